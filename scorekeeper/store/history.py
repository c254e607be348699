"""Going back: undoing a change, and restoring an earlier version."""

from scorekeeper.message import msg
from scorekeeper.rules import log, versions
from scorekeeper.rules.effects import effects
from scorekeeper.rules.log import Entry, Kind
from scorekeeper.rules.problems import Refused, error, refuse_any, refuse_errors
from scorekeeper.rules.setup import check_player_count
from scorekeeper.store import changes, hands, records, seats
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.records import Author, Record


def find_entry(record: Record, revision: int) -> Entry:
    entry = next((entry for entry in record.entries if entry.revision == revision), None)
    if entry is None:
        raise Missing
    return entry


def undo(game_id: int, author: Author, revision: int, confirm: bool = False) -> None:
    """Reverse that one change, unless something newer touched the same thing."""
    record = records.load(game_id, lock=True)
    entry = find_entry(record, revision)
    if any(other.undoes == revision for other in record.entries):
        return
    if not log.can_undo(record.entries, entry):
        raise Conflict(msg("That cannot be undone, because it has been changed since."))
    if record.is_shared(entry):
        raise Conflict(
            msg("Another phone entered that hand too. To remove it, open and delete it.")
        )
    before = record.sheet
    if entry.kind == Kind.JOINED:
        record = seats.unseat_last(record)
    elif entry.kind == Kind.NAME and entry.value:
        record = seats.rename_seat(
            record, entry.number, entry.value["was"], "roster" in entry.value
        )
    earlier = log.value_before(record.entries, entry)
    undone = records.append(record, author, entry.kind, entry.number, earlier, undoes=revision)
    _check_playable(undone)
    # Undoing the latest change only brings back the game as it just was.
    if entry != log.lasting(record.entries)[-1] and not confirm:
        refuse_any(effects(before, undone.sheet))


def restore(game_id: int, author: Author, revision: int, seen: int, confirm: bool = False) -> None:
    """Bring back the version set at `revision`, for someone who has seen the log up to `seen`."""
    record = records.load(game_id, lock=True)
    entry = find_entry(record, revision)
    if not versions.is_restorable(record.entries, entry):
        raise Refused(error("", msg("That change cannot be restored.")))
    # This is what makes a resend harmless, so it comes before the check for a conflict.
    if versions.is_in_force(record.setup, record.entries, entry):
        return
    if log.versions(record.entries, *entry.subject)[-1].revision > seen:
        raise Conflict(msg("That has been changed in the meantime, so nothing was restored."))
    if entry.kind == Kind.OPTIONS:
        restored = changes.change_options(record, author, versions.end_set_by(record.setup, entry))
    else:
        restored = records.append(record, author, entry.kind, entry.number, entry.value)
    hands.check_hand_count(len(restored.sheet.rows))
    if not confirm:
        refuse_any(effects(record.sheet, restored.sheet))


def _check_playable(record: Record) -> None:
    """Later changes may have taken the room that an undo needs."""
    sheet = record.sheet
    players = len(sheet.seating.staying)
    seats.check_enough_players(record)
    check_player_count(sheet.rules, players, "")
    refuse_errors(sheet.rules.check_table(sheet.options, players))
    hands.check_hand_count(len(sheet.rows))
