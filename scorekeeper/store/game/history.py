"""Going back: undoing a change, and restoring an earlier version."""

from scorekeeper.message import Message, msg
from scorekeeper.problems import (
    Confirmed,
    Problem,
    Refused,
    error,
    refuse_any,
    refuse_errors,
    unconfirmed,
)
from scorekeeper.rules import amending, going_back
from scorekeeper.rules.effects import effects
from scorekeeper.rules.entries import Deleted, Entry, Kind, Renaming
from scorekeeper.rules.rounds import check_each_once
from scorekeeper.rules.setup import check_player_count
from scorekeeper.rules.sheet import Sheet
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.game import changes, hands, records, seats
from scorekeeper.store.game.records import Author, Record


def find_entry(record: Record, revision: int) -> Entry:
    entry = record.log.entry(revision)
    if entry is None:
        raise Missing
    return entry


def undo_on_offer(record: Record, phone: str | None) -> Entry | None:
    entry = going_back.change_to_undo(record.log, phone)
    return None if entry is None or _reason_to_keep(record, entry, phone) else entry


def undo(game_id: int, author: Author, revision: int, confirm: Confirmed = False) -> None:
    """Reverse that one change, unless something newer touched the same thing."""
    record = records.load_with_club(game_id)
    log, before, entry = record.log, record.sheet, find_entry(record, revision)
    if revision in log.undone:
        return
    if reason := _reason_to_keep(record, entry, author.phone):
        raise Conflict(reason)
    if entry.kind == Kind.JOINED:
        record = seats.unseat_last(record)
    elif isinstance(entry.value, Deleted):
        changes.check_can_return(record)
    elif isinstance(entry.value, Renaming):
        record = seats.rename_seat(record, entry.number, entry.value.was, entry.value.roster)
    earlier = log.value_before(entry)
    undone = records.append(record, author, entry.kind, entry.number, earlier, undoes=revision)
    _check_playable(undone)
    _check_readable(before, undone.sheet, entry, revision - 1)
    # Undoing the latest change only brings back the game as it just was.
    if not going_back.is_latest(log, entry):
        refuse_any(unconfirmed(_warnings(before, undone.sheet), confirm))


def _reason_to_keep(record: Record, entry: Entry, phone: str | None) -> Message | None:
    if not going_back.can_undo(record.log, entry):
        return msg("That cannot be undone, because it has been changed since.")
    if not (going_back.is_own(entry, phone) or going_back.is_scripted(entry)):
        return msg("That change was not made on this phone, so it cannot be undone here.")
    is_new = record.log.value_before(entry) is None
    if entry.kind == Kind.HAND and is_new and entry.number <= (record.agreed_hand or 0):
        return msg("Another phone entered that hand too. To remove it, open and delete it.")
    is_whole_game = entry.kind == Kind.RESULT and is_new and not record.sheet.rows
    # One stray tap must not put a past night's game back into play, and so out of the standings.
    if record.night_id and (entry.kind == Kind.ENDED or is_whole_game):
        return msg("Undo cannot reopen a league game. The organiser can, from its menu.")
    return None


def restore(game_id: int, author: Author, revision: int, confirm: Confirmed = False) -> None:
    """Bring back the version that was set at `revision`."""
    record = records.load(game_id, lock=True)
    record.require_seen(author)
    entry = find_entry(record, revision)
    if not going_back.is_restorable(record.log, entry):
        raise Refused(error("", msg("That change cannot be restored.")))
    # This is what makes a resend harmless, so it comes before the check for a conflict.
    if going_back.is_in_force(record.setup, record.log, entry):
        return
    if record.changed_unseen(author, *entry.subject):
        raise Conflict(msg("That has been changed in the meantime, so nothing was restored."))
    if entry.kind == Kind.OPTIONS:
        options = going_back.options_to_restore(record.setup, record.log, entry)
        restored = changes.change_options(record, author, options)
        players = len(restored.sheet.seating.staying)
        refuse_errors(restored.sheet.rules.check_table(restored.sheet.options, players))
    else:
        restored = records.append(record, author, entry.kind, entry.number, entry.value)
    _check_hands(restored)
    _check_readable(record.sheet, restored.sheet, entry, revision)
    refuse_any(unconfirmed(_warnings(record.sheet, restored.sheet), confirm))


def _warnings(before: Sheet, after: Sheet) -> list[Problem]:
    return [*amending.rescoring(before, after), *effects(before, after)]


def _check_readable(before: Sheet, after: Sheet, entry: Entry, back_to: int) -> None:
    """Old rules may not suit the present hands, nor an old hand the present rules."""
    if entry.kind == Kind.OPTIONS:
        refuse_errors(amending.check_readable(after, after.rows, before.options))
    elif entry.kind == Kind.HAND and (row := after.row(entry.number)):
        then = after.setup.options_after(after.log.value_at(Kind.OPTIONS, 0, back_to))
        refuse_errors(amending.check_readable(after, [row], then))


def _check_playable(record: Record) -> None:
    """After later changes, an undo may leave too many or too few players, or too many hands."""
    sheet = record.sheet
    players = len(sheet.seating.staying)
    seats.check_enough_players(sheet.start.seating)
    check_player_count(sheet.rules, players, "")
    refuse_errors(sheet.rules.check_table(sheet.options, players))
    _check_hands(record)


def _check_hands(record: Record) -> None:
    hands.check_hand_count(len(record.sheet.rows))
    if record.sheet.rules.has_rounds:
        refuse_errors(check_each_once(row.hand for row in record.sheet.rows))
