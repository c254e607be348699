"""Going back: undoing a change."""

from scorekeeper.message import msg
from scorekeeper.rules import log
from scorekeeper.rules.log import Entry, Kind
from scorekeeper.store import records, seats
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
    if entry.undoes or not log.still_stands(record.entries, entry) or _is_built_on(record, entry):
        raise Conflict(msg("That cannot be undone, because it has been changed since."))
    if entry.kind == Kind.JOINED:
        record = seats.unseat_last(record)
    elif entry.kind == Kind.NAME and entry.value:
        record = seats.rename_seat(record, entry.number, entry.value["was"])
    earlier = log.value_before(record.entries, entry)
    seats.check_enough_players(
        records.append(record, author, entry.kind, entry.number, earlier, undoes=revision)
    )


def _is_built_on(record: Record, entry: Entry) -> bool:
    """Any later change may involve a newcomer's seat, so a join is only undone as the last."""
    if entry.kind != Kind.JOINED:
        return False
    until_then = [other for other in record.entries if other.revision <= entry.revision]
    return log.current(until_then) != log.current(record.entries)
