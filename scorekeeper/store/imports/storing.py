"""Storing games from files, as finished games of "Any game"."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy import select, update

from scorekeeper.rules.entries import Ended, Entry, Kind
from scorekeeper.rules.games.points import ANY_GAME, POINTS, WINS
from scorekeeper.rules.log import Log
from scorekeeper.rules.options import NAME, TEAMS
from scorekeeper.rules.setup import read_setup
from scorekeeper.rules.sheet import Sheet, replay
from scorekeeper.store import clock, clubs, links, players, time_zones
from scorekeeper.store.db import db
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.game import games, hands, records
from scorekeeper.store.game.records import Record
from scorekeeper.store.imports import bulk, moves
from scorekeeper.store.imports.hidden_clubs import hidden_club
from scorekeeper.store.imports.planning import HandPoints, ImportPlan, Incoming, Target, make_plan
from scorekeeper.store.league import seasons
from scorekeeper.store.models import Import


@dataclass(frozen=True)
class Filing:
    """What new games are filed under. Games that the club has keep their own."""

    lowest_wins: bool = False
    season_id: int | None = None
    name: str | None = None  # Any game's option.


@dataclass(frozen=True)
class Founding:
    """How an import gets a club, when there was none as it began."""

    find: Callable[[], int | None]  # The club, if the same import has made it in the meantime.
    make: Callable[[], int]
    time_zone: str | None = None


@dataclass(frozen=True)
class _Prepared:
    """All that is to be written, and the state of the club that it was worked out from."""

    new: Sequence[bulk.WholeGame]
    stand_ins: Sequence[bulk.WholeGame]
    club_id: int | None
    imports: set[str]
    revisions: Mapping[str, int]  # Of the games that get more hands.


def store_import(
    club: int | Founding, files: Sequence[tuple[str, Sequence[Incoming]]], filing: Filing
) -> tuple[int, ImportPlan]:
    """Add what is new in these named files, whole or not at all, in transactions of its own.

    Returns the club's id and what was done. An import that adds nothing leaves no trace.
    """
    for _ in range(moves.ATTEMPTS):
        club_id = club.find() if isinstance(club, Founding) else club
        plan = make_plan(club_id, [found for _, found in files], filing.name)
        if club_id and not plan.changes:
            return club_id, plan
        zone = club.time_zone if isinstance(club, Founding) else time_zones.zone_of(club)
        prepared = _prepare(club_id, plan, filing, clock.today(zone))
        if club_id := _carry_out(prepared, club, [name for name, _ in files], filing):
            return club_id, plan
    raise Conflict(moves.KEEPS_CHANGING)


def _imports_of(club_id: int | None) -> set[str]:
    return set(db.session.scalars(select(Import.uid).where(Import.club_id == club_id)))


def _prepare(club_id: int | None, plan: ImportPlan, filing: Filing, today: date) -> _Prepared:
    new, stand_ins, revisions = [], [], {}
    for target in plan.changes:
        if target.game_id is None:
            new.append(_new_game(target, filing, today))
        else:
            record = records.load(target.game_id)
            stand_ins.append(_extension(record, target.gains))
            revisions[record.uid] = record.revision
    return _Prepared(new, stand_ins, club_id, _imports_of(club_id), revisions)


def _carry_out(
    prepared: _Prepared, club: int | Founding, files: list[str], filing: Filing
) -> int | None:
    """The club's id, or None if the plan went out of date and nothing was stored."""
    # New games are moved over as they are. Stand-ins are only read, so they are kept apart.
    with hidden_club() as new, hidden_club() as more:
        with new.step():
            batch = _add_import(new.id, files)
        new.write(bulk.add_players(new.id, prepared.new))
        new.write(bulk.add_games(new.id, prepared.new, import_id=batch, made=True))
        new.write(bulk.add_links(new.id, prepared.new))
        more.write(bulk.add_players(more.id, prepared.stand_ins))
        more.write(bulk.add_games(more.id, prepared.stand_ins, import_id=batch, made=False))
        with new.step():
            more.keep()
            if club_id := _lock_destination(club, prepared):
                _publish(new.id, club_id, filing)
                moves.apply_stand_ins(more.id)
    return club_id


def _add_import(hidden_id: int, files: list[str]) -> int:
    batch = Import(
        club_id=hidden_id, uid=games.new_uid(), at=clock.now(), files=files, newcomers=[]
    )
    db.session.add(batch)
    db.session.flush()
    return batch.id


def _lock_destination(club: int | Founding, prepared: _Prepared) -> int | None:
    """The club's id, or None if the plan is out of date.

    Only another import, or a change to a game that gains hands, outdates it.
    """
    club_id = prepared.club_id
    if club_id is None:
        assert isinstance(club, Founding)
        clubs.lock_founding()
        return None if club.find() else club.make()
    players.lock_club(club_id)
    if not links.tokens(club_id):
        raise Missing  # The club has been deleted.
    no_rival = _imports_of(club_id) <= prepared.imports
    return club_id if no_rival and moves.lock_unchanged(club_id, prepared.revisions) else None


def _publish(hidden_id: int, club_id: int, filing: Filing) -> None:
    if filing.season_id is not None:
        seasons.find_season(club_id, filing.season_id)
    newcomers, now = moves.join_rosters(hidden_id, club_id), clock.now()
    batch = update(Import).where(Import.club_id == hidden_id)
    db.session.connection().execute(batch.values(newcomers=newcomers, at=now))
    moves.publish(hidden_id, club_id, season_id=filing.season_id, changed_at=now)


def _new_game(target: Target, filing: Filing, today: date) -> bulk.WholeGame:
    lowest_wins = filing.lowest_wins if target.lowest_wins is None else target.lowest_wins
    options = {
        WINS.name: "lowest" if lowest_wins else "highest",
        NAME.name: filing.name,
        TEAMS.name: len(target.sides) if len(target.sides[0]) > 1 else 0,
    }
    # The sides take turns around the table.
    seated = [name for turn in zip(*target.sides, strict=True) for name in turn]
    setup = read_setup(ANY_GAME.key, seated, options, 0)
    now, uid = clock.now(), games.new_uid()
    blank = replay(setup, Log())
    entries = _hand_entries(blank, 0, target.gains)
    ended = Entry(len(entries) + 1, Kind.ENDED, 0, Ended(), now)
    return bulk.whole_game(
        blank.extended([*entries, ended]),
        uid=uid,
        series=uid,
        played_on=target.day or today,
        dated=target.day is not None,
        changed_at=now,
    )


def _extension(record: Record, gains: Sequence[HandPoints]) -> bulk.WholeGame:
    """The game stays ended, or in play, as it was."""
    return bulk.stand_in(record, _hand_entries(record.sheet, record.revision, gains))


def _hand_entries(sheet: Sheet, revision: int, gains: Sequence[HandPoints]) -> list[Entry]:
    given = [{"sides": [{POINTS.name: cell} for cell in _not_all_blank(row)]} for row in gains]
    return hands.entries_for(sheet, revision, given, "en")


def _not_all_blank(row: HandPoints) -> HandPoints:
    """A row of blanks in a file is a hand with no score. The rules refuse it, so give zeros."""
    return [0] * len(row) if all(cell is None for cell in row) else row
