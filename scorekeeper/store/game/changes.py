"""Changes to a game as a whole: its end, its rules, its next dealer, its deletion."""

from dataclasses import dataclass

from sqlalchemy import select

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
from scorekeeper.rules import amending
from scorekeeper.rules.describe import changed_settings
from scorekeeper.rules.effects import effects, unsettling
from scorekeeper.rules.entries import (
    ChangedOptions,
    ChosenDealer,
    Deleted,
    Ended,
    Entry,
    Kind,
    Value,
    store_value,
)
from scorekeeper.rules.facts import DEALER
from scorekeeper.rules.options import END, LIMIT, Options
from scorekeeper.rules.setup import read_options
from scorekeeper.rules.sheet import Sheet
from scorekeeper.store import clock
from scorekeeper.store.db import db
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game import records
from scorekeeper.store.game.records import Author, Record
from scorekeeper.store.models import Game, Player, Seat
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


def reopen_game(game_id: int, author: Author, confirm: Confirmed = False) -> Record:
    """A game that reached its limit stays finished until `change_end` moves the limit."""
    record = records.load(game_id, lock=True)
    if record.sheet.from_paper:
        raise Refused(error("", msg("This game’s totals were typed in. Remove them to play on.")))
    reopened = change(record, author, Kind.ENDED, 0, None)
    refuse_any(unconfirmed(unsettling(record.sheet, reopened.sheet), confirm))
    return reopened


def change_end(
    game_id: int, author: Author, end: object, limit: object, confirm: Confirmed
) -> Record:
    record = records.load(game_id, lock=True)
    before, unseen = record.sheet, record.unseen_by(author)
    if LIMIT.name not in before.options:
        raise Refused(error("", msg("%(game)s has no target.", game=before.rules.name)))
    if end == "open" and limit is None:
        limit = LIMIT.of(before.options)
    wanted = {**before.options, LIMIT.name: limit}
    if END.name in wanted:
        wanted[END.name] = end
    options = read_options(before.rules, wanted, len(before.seating.staying))
    record = change_options(record, author, options)
    after = record.sheet
    # Whoever saw that the game was over, and moves its limit, means to play on.
    plays_on = before.finished and not after.finished and not unseen
    warnings = list(amending.rescoring(before, after))
    if after.played != before.played or not plays_on:
        warnings += effects(before, after)
    else:
        warnings += unsettling(before, after)
    refuse_any(unconfirmed(warnings, confirm))
    return record


@dataclass(frozen=True)
class Amendment:
    """A game as it is, and as it would be under other rules."""

    before: Sheet
    after: Sheet

    @property
    def settings(self) -> list[Message]:
        return changed_settings(self.before.rules, self.before.options, self.after.options)

    @property
    def warnings(self) -> list[Problem]:
        return effects(self.before, self.after)

    @property
    def mark(self) -> str:
        """Stands for all that is shown of it, so that a button can say what it agrees to."""
        warned = [each.mark for each in self.warnings]
        return fingerprint_of(self.after.options, self.before.totals, self.after.totals, warned)


def change_rules(game_id: int, author: Author, given: Options, agreed: str) -> Amendment | None:
    """Unless `agreed` is the amendment's mark, nothing is changed, and it is given back to show."""
    record = records.load(game_id, lock=True)
    before = record.sheet
    refuse_errors(amending.check_fixed(before, {**before.options, **given}))
    kept = {each.name: each.of(before.options) for each in before.rules.options if each.fixed}
    options = read_options(before.rules, {**given, **kept}, len(before.seating.staying))
    if options == before.options:
        return None
    check_unchanged(record, author, Kind.OPTIONS, 0)
    trial = Entry(record.revision + 1, Kind.OPTIONS, 0, _difference(record, options), clock.now())
    after = before.extended([trial])
    refuse_errors(amending.check_readable(after, after.rows, before.options))
    amendment = Amendment(before, after)
    if agreed != amendment.mark:
        return amendment
    change_options(record, author, options)
    return None


def change_options(record: Record, author: Author, options: Options) -> Record:
    return change(record, author, Kind.OPTIONS, 0, _difference(record, options))


def _difference(record: Record, options: Options) -> ChangedOptions | None:
    """How the game's options, with these put in, differ from those that it began with."""
    wanted = {**record.sheet.options, **options}
    changed = {name: value for name, value in wanted.items() if value != record.setup.options[name]}
    return ChangedOptions(changed) if changed else None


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
    record = records.load_with_club(game_id)
    if not deleted and record.log.get(Deleted):
        check_can_return(record)
    change(record, author, Kind.DELETED, 0, Deleted() if deleted else None)


def check_can_return(record: Record) -> None:
    """A deleted table's players are free to sit at another, and must not get a round twice."""
    if record.round is None:
        return
    elsewhere = db.session.execute(
        select(Player.name, Game.table_number)
        .select_from(Seat)
        .join(Game)
        .join(Player, Player.id == Seat.player_id)
        .where(Game.night_id == record.night_id, Game.round == record.round, ~Game.deleted)
        .where(Seat.player_id.in_(record.player_ids))
        .order_by(Game.table_number, Seat.number)
    )
    refuse_any(
        error(
            "",
            msg(
                "%(name)s is now at table %(table)s in this round, and would get points twice. "
                "To restore this game, take them out of that one first, or delete it.",
                name=name,
                table=table,
            ),
        )
        for name, table in elsewhere
    )
