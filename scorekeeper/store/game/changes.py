"""Changes to a game as a whole: its end, its next dealer, its deletion."""

from scorekeeper.message import msg
from scorekeeper.problems import Confirmed, Refused, error, refuse_any, unconfirmed
from scorekeeper.rules.effects import effects
from scorekeeper.rules.entries import (
    ChangedOptions,
    ChosenDealer,
    Deleted,
    Ended,
    Kind,
    Value,
    store_value,
)
from scorekeeper.rules.facts import DEALER
from scorekeeper.rules.options import LIMIT, Options
from scorekeeper.rules.setup import read_options
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game import records
from scorekeeper.store.game.records import Author, Record
from scorekeeper.store.retries import fingerprint_of, is_retry
from scorekeeper.values import read_number


def change(record: Record, author: Author, kind: Kind, number: int, value: Value | None) -> Record:
    """Append unless it would change nothing, which makes a double tap harmless."""
    fingerprint = fingerprint_of(kind, number, store_value(value))
    if record.log.value_at(kind, number) == value:
        return record
    if is_retry(record.log.with_key(author.key), fingerprint):
        return record
    check_unchanged(record, author, kind, number)
    return records.append(record, author, kind, number, value, fingerprint=fingerprint)


def check_unchanged(record: Record, author: Author, kind: Kind, number: int) -> None:
    """A request that is sent again, or from an old page, must not overrule a newer change."""
    if record.changed_unseen(author, kind, number):
        raise _outdated()


def _outdated() -> Conflict:
    return Conflict(msg("The game has changed in the meantime, so this was not done."))


def end_game(game_id: int, author: Author) -> None:
    record = records.load(game_id, lock=True)
    # A game that is already won gets no end mark, so a correction that undoes the win reopens it.
    if record.sheet.finished:
        return
    # Any unseen change may have reopened the game, and an old page must not end it again.
    if record.unseen_by(author):
        raise _outdated()
    change(record, author, Kind.ENDED, 0, Ended())


def reopen_game(game_id: int, author: Author) -> Record:
    """A game that reached its limit stays finished until `change_end` moves the limit."""
    record = records.load(game_id, lock=True)
    if record.sheet.from_paper:
        raise Refused(error("", msg("This game’s totals were typed in. Remove them to play on.")))
    return change(record, author, Kind.ENDED, 0, None)


def change_end(
    game_id: int, author: Author, end: object, limit: object, confirm: Confirmed
) -> Record:
    record = records.load(game_id, lock=True)
    before, unseen = record.sheet, record.unseen_by(author)
    if end == "open" and limit is None:
        limit = LIMIT.of(before.options)
    wanted = {**before.options, "end": end, "limit": limit}
    record = change_options(
        record, author, read_options(before.rules, wanted, len(before.seating.playing))
    )
    # Whoever saw that the game was over, and moves its limit, means to play on.
    plays_on = before.finished and not record.sheet.finished and not unseen
    recounts = record.sheet.played != before.played
    if recounts or not plays_on:
        refuse_any(unconfirmed(effects(before, record.sheet), confirm))
    return record


def change_options(record: Record, author: Author, options: Options) -> Record:
    wanted = {**record.sheet.options, **options}
    changed = {name: value for name, value in wanted.items() if value != record.setup.options[name]}
    return change(record, author, Kind.OPTIONS, 0, ChangedOptions(changed) if changed else None)


def choose_dealer(game_id: int, author: Author, seat: object) -> None:
    record = records.load(game_id, lock=True)
    sheet = record.sheet
    if sheet.next is None:
        raise Refused(error("dealer", msg("This game is over, so nobody deals.")))
    seat = read_number(seat, "dealer", DEALER.label, 0, len(sheet.seating.names) - 1)
    if seat not in sheet.seating.playing:
        raise Refused(error("dealer", msg("Only someone who is playing can deal.")))
    if seat == sheet.next.dealer:
        return
    if any(entry.kind == Kind.HAND for entry in record.unseen_by(author)):
        raise _outdated()  # The choice was for a hand that has since been played.
    change(record, author, Kind.DEALER, 0, ChosenDealer(seat, after=record.log.last_hand_id))


def set_deleted(game_id: int, author: Author, deleted: bool) -> None:
    change(
        records.load(game_id, lock=True), author, Kind.DELETED, 0, Deleted() if deleted else None
    )
