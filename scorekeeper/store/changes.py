"""Changes to a game as a whole: its end, its next dealer, its deletion."""

from scorekeeper.message import msg, nmsg
from scorekeeper.rules.facts import DEALER
from scorekeeper.rules.log import Kind, Value
from scorekeeper.rules.problems import Refused, error, warning
from scorekeeper.rules.setup import read_options
from scorekeeper.rules.values import read_number
from scorekeeper.store import records
from scorekeeper.store.records import Author, Record
from scorekeeper.store.retries import fingerprint_of, is_retry


def change(record: Record, author: Author, kind: Kind, number: int, value: Value) -> Record:
    """Append unless it would change nothing, which makes a double tap harmless."""
    fingerprint = fingerprint_of(kind, number, value)
    if record.value(kind, number) == value:
        return record
    if is_retry(record.entry_with_key(author.key), fingerprint):
        return record
    return records.append(record, author, kind, number, value, fingerprint=fingerprint)


def end_game(game_id: int, author: Author) -> None:
    record = records.load(game_id, lock=True)
    # Marking a game that was just won would keep it shut when a correction undoes the win.
    if not record.sheet.finished:
        change(record, author, Kind.ENDED, 0, {})


def reopen_game(game_id: int, author: Author) -> Record:
    """A game that reached its limit stays finished until `change_end` moves the limit."""
    record = records.load(game_id, lock=True)
    if record.sheet.from_paper:
        raise Refused(error("", msg("This game’s totals were typed in. Remove them to play on.")))
    return change(record, author, Kind.ENDED, 0, None)


def change_end(game_id: int, author: Author, end: object, limit: object, confirm: bool) -> Record:
    record = records.load(game_id, lock=True)
    before = record.sheet
    if end == "open" and limit is None:
        limit = before.options["limit"]
    wanted = {**before.options, "end": end, "limit": limit}
    read_options(before.rules, wanted, len(before.seating.playing))
    record = change_options(record, author, {"end": end, "limit": limit})
    dropped = before.played - record.sheet.played
    if dropped > 0 and not confirm:
        message = nmsg(
            "The game would have ended earlier, and its last hand would not count.",
            "The game would have ended earlier, and its last %(num)s hands would not count.",
            dropped,
        )
        raise Refused(warning("options.limit", message))
    return record


def change_options(record: Record, author: Author, options: dict[str, object]) -> Record:
    wanted = {**record.sheet.options, **options}
    changed = {name: value for name, value in wanted.items() if value != record.setup.options[name]}
    return change(record, author, Kind.OPTIONS, 0, changed or None)


def choose_dealer(game_id: int, author: Author, seat: object) -> None:
    record = records.load(game_id, lock=True)
    sheet = record.sheet
    if sheet.next is None:
        raise Refused(error("dealer", msg("This game is over, so nobody deals.")))
    seat = read_number(seat, "dealer", DEALER.label, 0, len(sheet.seating.names) - 1)
    if seat not in sheet.seating.playing:
        raise Refused(error("dealer", msg("Only someone who is playing can deal.")))
    if seat != sheet.next.dealer:
        change(record, author, Kind.DEALER, 0, {"seat": seat, "after": sheet.next_hand_id - 1})


def set_deleted(game_id: int, author: Author, deleted: bool) -> None:
    change(records.load(game_id, lock=True), author, Kind.DELETED, 0, {} if deleted else None)
