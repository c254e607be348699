"""Results from paper: giving one to its table or its night, once, and moving it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from sqlalchemy import exists, select

from scorekeeper import limits
from scorekeeper.league.pairs import line_ups
from scorekeeper.message import Message, msg
from scorekeeper.problems import Confirmed, Problem, Refused, error, unconfirmed, warning
from scorekeeper.rules.entries import Deleted, Kind, PaperResult
from scorekeeper.rules.seating import Sides
from scorekeeper.rules.setup import Setup, read_setup
from scorekeeper.store.db import db
from scorekeeper.store.game import changes, games, records
from scorekeeper.store.game.records import Author, Record
from scorekeeper.store.league import nights, pairs, paper_nights, rounds
from scorekeeper.store.league.paper_nights import Destination, When
from scorekeeper.store.league.results import read_result
from scorekeeper.store.league.seasons import find_season
from scorekeeper.store.models import Attendance, Game, LogEntry, Night, Season, Seat
from scorekeeper.store.players import find_player, lock_club, read_player_names
from scorekeeper.store.retries import fingerprint_of, is_retry
from scorekeeper.values import name_key, read_text

_BETWEEN_NAMES = re.compile(r"[&+/,]| and | och ", re.IGNORECASE)

Side = frozenset[str]  # The keys of its players' names.


@dataclass(frozen=True)
class PaperGame:
    """A game that was scored on paper, as someone typed it in."""

    names: Sequence[object]  # By seat.
    totals: Sequence[object]  # By side, as are the places.
    when: When
    places: Sequence[object] = ()
    confirm: Confirmed = False
    replaces: str | None = None  # The uid of a table whose score it is to replace.


class Doubted(Refused):
    """Warnings to confirm. Rather than add a game, the result could replace one of `tables`."""

    def __init__(self, problems: Sequence[Problem], tables: Sequence[Record]) -> None:
        super().__init__(*problems)
        self.tables = tables


@dataclass(frozen=True)
class _Slip:
    """A result that has been read."""

    names: Sequence[str]
    sides: Sides
    result: PaperResult

    @property
    def teams(self) -> list[Side]:
        return _teams(self.names, self.sides)

    def result_for(self, teams: Sequence[Side]) -> PaperResult:
        """With the sides in another order."""
        order = [self.teams.index(team) for team in teams]
        totals, places = self.result.totals, self.result.places
        if places:
            return PaperResult(tuple(totals[i] for i in order), tuple(places[i] for i in order))
        return PaperResult(tuple(totals[i] for i in order))


def add_result(club_id: int, season_id: int, author: Author, paper: PaperGame) -> Record:
    """The game that got the result: a table of the night that had these players, or a new one."""
    lock_club(club_id)
    season = find_season(club_id, season_id)
    fingerprint = fingerprint_of(paper.names, paper.totals, str(paper.when), *paper.places)
    if earlier := _saved_under(club_id, author.key):
        is_retry(earlier.log.with_key(author.key), fingerprint)  # Refuses other content.
        return earlier
    to = paper_nights.destination(season, paper.when)
    setup, slip = _read(season, to, paper)
    questions = [*paper_nights.doubts(season, paper.when, to), *_strangers(club_id, slip)]
    questions += _unpaired(to, slip)
    record = _table_for(to.night, slip, questions, paper.confirm, paper.replaces)
    if record is None:
        game = games.start_game(club_id, setup)
        games.revise(Game.id == game.id, **_filed_under(paper_nights.night_at(to)))
        record = records.load(game.id, lock=True)
    return _give_result(record, author, slip, fingerprint)


def move_result(
    game_id: int, author: Author, when: When, confirm: Confirmed, replaces: str | None = None
) -> Record:
    """To another night. If a table there takes the result, the game that held it is deleted."""
    record = records.load_with_club(game_id)
    club_id, result = record.club_id, record.log.get(PaperResult)
    if earlier := _saved_under(club_id, author.key):
        return earlier  # A resend finds the table that took the result.
    if (
        record.round
        or record.log.get(Deleted)
        or not (result and record.season_id and record.night_id)
    ):
        raise Refused(error("", msg("Only a result from paper that has no table can be moved.")))
    season, was = (
        find_season(club_id, record.season_id),
        nights.find_night(club_id, record.night_id),
    )
    to = paper_nights.destination(season, when)
    if to.night is was:
        return record
    slip = _Slip(record.setup.names, record.sheet.seating.sides, result)
    questions = [*paper_nights.doubts(season, when, to), *_unpaired(to, slip)]
    is_same_game = to.season.rules == record.setup.rules.key
    if not is_same_game:
        message = msg("%(season)s is played as another game.", season=to.season.name)
        questions.append(warning("", message))
    table = _table_for(to.night if is_same_game else None, slip, questions, confirm, replaces)
    if table:
        changes.set_deleted(game_id, replace(author, key=None), True)
        table = _give_result(table, author, slip, fingerprint=None)
    else:
        games.revise(Game.id == game_id, **_filed_under(paper_nights.night_at(to)))
    nights.touch(was)
    if _is_empty(was):
        rounds.cancel_night(was)
    return table or records.load(game_id)


def _saved_under(club_id: int, key: str | None) -> Record | None:
    query = select(Game.id).join(LogEntry).where(Game.club_id == club_id, LogEntry.key == key)
    game_id = db.session.scalar(query.where(LogEntry.kind == Kind.RESULT)) if key else None
    return records.load(game_id) if game_id else None


def _read(season: Season, to: Destination, paper: PaperGame) -> tuple[Setup, _Slip]:
    """By the rules of the night's season, provided that the page asked for what those need."""
    _check_one_name_each(season.club_id, paper)
    asked = read_setup(season.rules, paper.names, season.options, 0)
    setup = read_setup(to.season.rules, paper.names, to.season.options, 0)
    sides = setup.rules.sides(setup.options, len(setup.names))
    if setup.rules is not asked.rules or sides != asked.rules.sides(
        asked.options, len(asked.names)
    ):
        message = msg(
            "%(date)s is in %(season)s, which has other rules. "
            "Enter the result from one of that season’s nights.",
            date=to.day,
            season=to.season.name,
        )
        raise Refused(error("night", message))
    names = read_player_names(season.club_id, setup.names)
    side_names = {seats[0]: " & ".join(names[seat] for seat in seats) for seats in sides}
    return setup, _Slip(
        names, sides, read_result(setup.rules, side_names, paper.totals, paper.places)
    )


def _check_one_name_each(club_id: int, paper: PaperGame) -> None:
    """“Ann & Ben” in one field would otherwise become a player."""
    for seat, typed in enumerate(paper.names):
        name = read_text(typed, f"players.{seat}", msg("Name"), limits.NAME_LENGTH)
        parts = [part for part in _BETWEEN_NAMES.split(name) if name_key(part)]
        if len(parts) > 1 and not find_player(club_id, name):
            message = msg(
                "“%(name)s” looks like several people. Give each a field of their own, "
                "or if it is one name, add it under Players first.",
                name=name,
            )
            raise Refused(error(f"players.{seat}", message))


def _strangers(club_id: int, slip: _Slip) -> Iterator[Problem]:
    """A slip in a name would otherwise give its points to a new player."""
    for seat, name in enumerate(slip.names):
        if find_player(club_id, name) is None:
            yield warning(f"players.{seat}", msg("%(name)s is not on the roster.", name=name))


def _unpaired(to: Destination, slip: _Slip) -> Iterator[Problem]:
    """A stand-in whom nobody named would otherwise cost a fixed pair its points, unsaid."""
    fixed = pairs.pairs_of(to.season.id) if to.season.fixed_pairs else []
    if not fixed:
        return
    stand_ins = pairs.stand_ins_of(to.season.id).get(to.night.id, {}) if to.night else {}
    for seats in slip.sides:
        names = [slip.names[seat] for seat in seats]
        players = (find_player(to.season.club_id, name) for name in names)
        if len(names) > 1 and not line_ups(fixed, stand_ins, {p.id for p in players if p}):
            message = msg(
                "%(names)s are not a fixed pair, so no pair gets their points. "
                "If one of them stood in, add that stand-in to the night.",
                names=" & ".join(names),
            )
            yield warning("", message)


def _table_for(
    night: Night | None,
    slip: _Slip,
    questions: Sequence[Problem],
    confirm: Confirmed,
    replaces: str | None,
) -> Record | None:
    """The night's table that is to get the result, once every doubt is confirmed."""
    theirs = _games_of(night, slip.names) if night else []
    tables = [record for record in theirs if record.round]
    scored = [t for t in tables if not t.sheet.blank and set(_teams_of(t)) == set(slip.teams)]
    if chosen := next((table for table in scored if table.uid == replaces), None):
        return chosen
    waiting = next((t for t in tables if t.sheet.blank and _can_take(t, slip)), None)
    doubts = [*questions, *(warning("", each) for each in _repeats(night, slip, theirs, waiting))]
    if problems := unconfirmed(doubts, confirm):
        raise Doubted(problems, [table for table in scored if not _has_result(table, slip)])
    return waiting


def _games_of(night: Night, names: Collection[str]) -> list[Record]:
    """The night's games of exactly these players, in the order of play, and locked."""
    query = select(Game).where(Game.night_id == night.id, ~Game.deleted).order_by(Game.id)
    keys = set(map(name_key, names))
    return [
        records.load(summary.game.id, lock=True)
        for summary in games.summarise(db.session.scalars(query))
        if {name_key(name) for name, _ in summary.seats} == keys
    ]


def _repeats(
    night: Night | None, slip: _Slip, theirs: Sequence[Record], waiting: Record | None
) -> Iterator[Message]:
    """Why saving may count a game twice."""
    scored = [record for record in theirs if record.round and not record.sheet.blank]
    if any(_has_result(record, slip) for record in theirs):
        yield msg("This night has this very result already. Saved again, it counts twice.")
    elif scored:
        yield msg(
            "These players have a score already, at table %(table)s in round %(number)s.",
            table=scored[-1].table_number,
            number=scored[-1].round,
        )
        if not waiting:
            yield msg("Saving anyway adds an extra game.")
    elif night and night.rounds and not waiting:
        yield msg("No table of this night had just these players, so this is an extra game.")
    if scored and waiting:
        yield msg(
            "Saving gives the result to table %(table)s in round %(number)s, which has no score.",
            table=waiting.table_number,
            number=waiting.round,
        )


def _teams(names: Sequence[str], sides: Sides) -> list[Side]:
    return [frozenset(name_key(names[seat]) for seat in seats) for seats in sides]


def _teams_of(record: Record) -> list[Side]:
    return _teams(record.setup.names, record.sheet.seating.sides)


def _has_result(record: Record, slip: _Slip) -> bool:
    theirs = dict(zip(_teams_of(record), record.sheet.totals, strict=True))
    typed = dict(zip(slip.teams, slip.result.totals, strict=True))
    return not record.sheet.blank and theirs == typed


def _can_take(table: Record, slip: _Slip) -> bool:
    """A table that was seated before the season's rules changed may be of another game."""
    same_places = bool(table.setup.rules.placing) == bool(slip.result.places)
    return same_places and tuple(table.sheet.seating.sides) == tuple(slip.sides)


def _give_result(record: Record, author: Author, slip: _Slip, fingerprint: str | None) -> Record:
    if set(_teams_of(record)) != set(slip.teams):
        record = _reseat(record, slip)
    result = slip.result_for(_teams_of(record))
    return records.append(record, author, Kind.RESULT, 0, result, fingerprint=fingerprint)


def _reseat(record: Record, slip: _Slip) -> Record:
    """A table with no score chose other partners than it was given, and the paper knows best."""
    ids = dict(zip(map(name_key, record.setup.names), record.player_ids, strict=True))
    for number, name in enumerate(slip.names):
        db.session.get_one(Seat, (record.id, number)).player_id = ids[name_key(name)]
    return records.load(record.id)


def _filed_under(night: Night) -> dict[str, int | date]:
    return {
        "season_id": night.season_id,
        "night_id": night.id,
        "played_on": night.held_on,
        "closed": night.closed,
    }


def _is_empty(night: Night) -> bool:
    """Whether a night was nothing but results from paper, and has none left."""
    has_games = exists().where(Game.night_id == night.id, ~Game.deleted)
    has_people = exists().where(Attendance.night_id == night.id)
    return night.closed and not db.session.scalar(select(has_games | has_people))
