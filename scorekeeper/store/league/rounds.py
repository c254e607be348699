"""Playing a night: starting and ending its rounds, closing it, and taking each of those back."""

from dataclasses import replace
from random import Random

from sqlalchemy import ColumnElement, delete, select

from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.entries import Ended, Kind
from scorekeeper.rules.setup import read_setup
from scorekeeper.store import links
from scorekeeper.store.db import db
from scorekeeper.store.game import changes, games, records, seats
from scorekeeper.store.game.games import GameSummary
from scorekeeper.store.game.records import Author, Record
from scorekeeper.store.game.seats import Newcomer
from scorekeeper.store.league import cards, drafts, nights, round_clock
from scorekeeper.store.links import Role
from scorekeeper.store.models import Attendance, Game, LogEntry, Night, Season
from scorekeeper.store.retries import fingerprint_of

ROUND_UID = "round-"  # How the uid of a round's game begins, which tells of it after it has gone.


def start_round(night: Night, author: Author, rng: Random) -> list[Game]:
    """End the round in play, and give each table of the draft its game."""
    nights.check_tonight(night)
    draft = drafts.draft_of(night)
    if draft is None:
        raise Refused(error("", msg("Seat the round before you start it.")))
    end_round(night, author)
    night.rounds += 1
    round_clock.start(night)
    season = db.session.get_one(Season, night.season_id)
    cards.make_cards(night.club_id, draft.tables)
    started = []
    for table, players in draft.tables.items():
        names = [player.name for player in players]
        setup = read_setup(season.rules, names, season.options, rng.randrange(len(names)))
        series = cards.series_at(night, table)
        # Started again after it was taken back, it is the same game to a hand that waits for it.
        seats_and_rules = [player.id for player in players], season.rules, dict(setup.options)
        uid = ROUND_UID + fingerprint_of(night.id, series, night.rounds, *seats_and_rules)
        if not links.tokens(night.club_id, series):
            links.make_link(night.club_id, Role.SCORE, series)
            links.make_link(night.club_id, Role.VIEW, series)
        at_table = (Game.night_id == night.id) & (Game.series == series)
        games.revise(at_table & Game.rematch.is_(None), rematch=uid)
        game = games.add_game(night.club_id, setup, players, uid, series)
        game.season_id, game.night_id, game.played_on = season.id, night.id, night.held_on
        game.round, game.table_number = night.rounds, table
        started.append(game)
    return started


def end_round(night: Night, author: Author) -> None:
    """End every table at its present scores. One with no score is left out of the standings."""
    nights.check_open(night)
    # A game that reached its limit is marked too, or a correction could set it going again.
    for record in _lock(_in_round(night) | (Game.night_id == night.id) & ~Game.finished):
        changes.change(record, author, Kind.ENDED, 0, Ended())
        # Counted, a blank game would be a tie that gave points to everyone at it.
        if record.sheet.blank:
            games.revise(Game.id == record.id, counts=False)
    nights.touch(night)


def resume_round(night: Night, author: Author) -> None:
    """Take back `end_round`."""
    nights.check_open(night)
    for record in _lock(_in_round(night)):
        changes.change(record, author, Kind.ENDED, 0, None)
        if record.sheet.blank:
            games.revise(Game.id == record.id, counts=True)
    nights.touch(night)


def take_back_round(night: Night) -> None:
    """Make a round in which nothing is scored a draft again. The tables keep their links."""
    nights.check_open(night)
    started = _lock(_in_round(night))
    if not night.rounds or any(record.sheet.rows or not record.sheet.blank for record in started):
        raise Refused(error("", msg("Only a round with no hands can be taken back.")))
    uids = [record.uid for record in started]
    games.revise((Game.night_id == night.id) & Game.rematch.in_(uids), rematch=None)
    db.session.execute(delete(Game).where(_in_round(night)))
    nights.drop_draft(night)
    night.rounds -= 1
    night.clock_ends_at = None
    if nights.attending(night, night.rounds + 1) != nights.attending(night):
        nights.drop_draft(night)


def seat_latecomer(
    night: Night, author: Author, table: object, newcomer: Newcomer, guest: bool = False
) -> None:
    """Seat someone in the round in play, after the table's last seat."""
    player = nights.admit(night, newcomer.name, guest)
    tables = {summary.game.table_number: summary for summary in tables_of(night, night.rounds)}
    for number, summary in tables.items():
        if any(seat.player_id == player.id for _, seat in summary.seats):
            if number == table:
                return
            message = msg(
                "%(name)s is at table %(table)s in this round.", name=player.name, table=number
            )
            raise Refused(error("name", message))
    chosen = tables.get(table) if isinstance(table, int) else None
    record = records.load(chosen.game.id, lock=True) if chosen else None
    if record is None or record.sheet.finished:
        raise Refused(error("table", msg("Choose a table that is still playing.")))
    behind = record.sheet.seating.staying[-1]
    seats.join(record.id, author, replace(newcomer, name=player.name, behind=behind))
    place = {"table_number": table, "seat": len(record.player_ids)}
    # Someone who was sitting out keeps that on record, in case the round ends before they play.
    if player.id not in nights.attending(night, night.rounds):
        db.session.add(
            Attendance(night_id=night.id, round=night.rounds, player_id=player.id, **place)
        )
    nights.touch(night)


def close_night(night: Night, author: Author) -> None:
    if night.closed:
        return
    end_round(night, author)
    nights.drop_draft(night)
    nights.set_closed(night, True)


def reopen_night(night: Night) -> None:
    if not night.closed:
        return
    if other := nights.open_night(night.club_id):
        message = msg("The night of %(date)s is open. Close it first.", date=other.held_on)
        raise Refused(error("", message))
    nights.set_closed(night, False)


def cancel_night(night: Night) -> None:
    """Remove a night that has no games, as if it had never been started."""
    of_night = Game.night_id == night.id
    if db.session.scalar(select(Game.id).where(of_night, ~Game.deleted).limit(1)):
        raise Refused(error("", msg("This night has games, so it can only be closed.")))
    games.revise(of_night, night_id=None, round=None, table_number=None, closed=False)
    db.session.delete(night)


def tables_of(night: Night, number: int | None) -> list[GameSummary]:
    """A round's games, or with None, the night's games that belong to no round."""
    query = select(Game).where(Game.night_id == night.id, Game.round == number, ~Game.deleted)
    return games.summarise(db.session.scalars(query.order_by(Game.table_number, Game.id)))


def was_cut_short(night: Night) -> bool:
    """Whether a table of the latest round has been ended by hand."""
    ended = select(LogEntry.game_id).join(Game).where(_in_round(night), LogEntry.kind == Kind.ENDED)
    return db.session.scalar(ended.limit(1)) is not None


def _in_round(night: Night) -> ColumnElement[bool]:
    return (Game.night_id == night.id) & (Game.round == night.rounds)


def _lock(which: ColumnElement[bool]) -> list[Record]:
    return [records.load(game_id) for game_id in records.lock_games(which)]
