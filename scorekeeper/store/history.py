"""Going back: undoing a change."""

from scorekeeper.message import msg
from scorekeeper.rules import log
from scorekeeper.rules.log import Entry, Kind
from scorekeeper.rules.problems import refuse_errors
from scorekeeper.rules.setup import check_player_count
from scorekeeper.store import hands, records, seats
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.records import Author, Record


def find_entry(record: Record, revision: int) -> Entry:
    entry = next((entry for entry in record.entries if entry.revision == revision), None)
    if entry is None:
        raise Missing
    return entry


def undo(game_id: int, author: Author, revision: int) -> None:
    """Reverse that one change, unless something newer touched the same thing."""
    record = records.load(game_id, lock=True)
    entry = find_entry(record, revision)
    if any(other.undoes == revision for other in record.entries):
        return
    if not log.can_undo(record.entries, entry):
        raise Conflict(msg("That cannot be undone, because it has been changed since."))
    if entry.kind == Kind.JOINED:
        record = seats.unseat_last(record)
    elif entry.kind == Kind.NAME and entry.value:
        record = seats.rename_seat(record, entry.number, entry.value["was"])
    earlier = log.value_before(record.entries, entry)
    _check_playable(
        records.append(record, author, entry.kind, entry.number, earlier, undoes=revision)
    )


def _check_playable(record: Record) -> None:
    """Later changes may have taken the room that an undo needs."""
    sheet = record.sheet
    players = len(sheet.seating.staying)
    seats.check_enough_players(record)
    check_player_count(sheet.rules, players, "")
    refuse_errors(sheet.rules.check_table(sheet.options, players))
    hands.check_hand_count(len(sheet.rows))
