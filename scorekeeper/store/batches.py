"""Reading any number of games with their logs, a few at a time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from datetime import date

from sqlalchemy import ColumnElement, func, select

from scorekeeper.rules.log import Entry, Kind
from scorekeeper.rules.registry import RULE_SETS
from scorekeeper.rules.setup import Setup
from scorekeeper.store.db import db
from scorekeeper.store.models import Game, LogEntry, Night, Player, Seat
from scorekeeper.store.records import Record

GAMES_A_BATCH = 200
ENTRIES_A_BATCH = 5000

_game, _entry = Game.__table__.c, LogEntry.__table__.c
_COPIED = [field.name for field in fields(Record) if field.name in _game]


@dataclass(frozen=True)
class Listed:
    id: int
    day: date | None
    revision: int


def of_club(club_id: int) -> list[Listed]:
    return _listed(Game.club_id == club_id)


def of_season(season_id: int) -> list[Listed]:
    return _listed(Game.season_id == season_id)


def of_night(night: Night) -> list[Listed]:
    """As in the standings, a season's casual game belongs to the first night of its date."""
    wanted = Game.night_id == night.id
    same_day = (Night.season_id == night.season_id) & (Night.held_on == night.held_on)
    if db.session.scalar(select(func.min(Night.id)).where(same_day)) == night.id:
        wanted |= Game.night_id.is_(None) & (Game.played_on == night.held_on)
    return _listed((Game.season_id == night.season_id) & wanted)


def _listed(wanted: ColumnElement[bool]) -> list[Listed]:
    """Oldest first, without the deleted."""
    query = select(Game.id, Game.played_on, Game.dated, Game.revision).where(wanted, ~Game.deleted)
    return [
        Listed(game_id, day if dated else None, revision)
        for game_id, day, dated, revision in db.session.execute(
            query.order_by(Game.played_on, Game.id)
        )
    ]


def load_each(games: Sequence[Listed]) -> Iterator[Record]:
    batch: list[int] = []
    entries = 0
    for game in games:
        batch.append(game.id)
        entries += game.revision
        if len(batch) == GAMES_A_BATCH or entries >= ENTRIES_A_BATCH:
            yield from _load(batch)
            batch, entries = [], 0
    if batch:
        yield from _load(batch)


def _load(ids: Sequence[int]) -> Iterator[Record]:
    execute = db.session.connection().execute
    games = {game.id: game for game in execute(select(Game.__table__).where(_game.id.in_(ids)))}
    seats, entries = _seats(ids), _entries(ids)
    for game_id in ids:
        game = games[game_id]
        player_ids, names = zip(*seats[game_id], strict=True)
        yield Record(
            **{name: getattr(game, name) for name in _COPIED},
            setup=Setup(RULE_SETS[game.rules], game.options, names, game.first_dealer),
            player_ids=player_ids,
            entries=tuple(entries[game_id]),
        )


def _seats(ids: Sequence[int]) -> dict[int, list[tuple[int, str]]]:
    query = select(Seat.game_id, Player.id, Player.name).join(Player).where(Seat.game_id.in_(ids))
    seats = defaultdict(list)
    for game_id, player_id, name in db.session.execute(query.order_by(Seat.game_id, Seat.number)):
        seats[game_id].append((player_id, name))
    return seats


def _entries(ids: Sequence[int]) -> dict[int, list[Entry]]:
    query = (
        select(_entry.game_id, *(_entry[field.name] for field in fields(Entry)))
        .where(_entry.game_id.in_(ids))
        .order_by(_entry.game_id, _entry.revision)
    )
    entries = defaultdict(list)
    for game_id, revision, kind, *rest in db.session.connection().execute(query):
        entries[game_id].append(Entry(revision, Kind(kind), *rest))
    return entries
