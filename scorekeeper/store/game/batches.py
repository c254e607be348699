"""Reading any number of games with their logs, a few at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, func, select

from scorekeeper.store.db import db
from scorekeeper.store.game import records
from scorekeeper.store.game.records import Record
from scorekeeper.store.models import Game, Night

GAMES_A_BATCH = 200
ENTRIES_A_BATCH = 5000


@dataclass(frozen=True)
class Listed:
    id: int
    day: date | None
    revision: int


def of_club(club_id: int) -> list[Listed]:
    return _listed(Game.club_id == club_id)


def by_id(club_id: int) -> dict[int, Listed]:
    """The deleted too."""
    return {game.id: game for game in _listed(Game.club_id == club_id, deleted_too=True)}


def of_season(season_id: int) -> list[Listed]:
    return _listed(Game.season_id == season_id)


def of_game(game_id: int) -> list[Listed]:
    return _listed(Game.id == game_id)


def of_night(night: Night) -> list[Listed]:
    """As in the standings, a season's casual game belongs to the first night of its date."""
    wanted = Game.night_id == night.id
    same_day = (Night.season_id == night.season_id) & (Night.held_on == night.held_on)
    if db.session.scalar(select(func.min(Night.id)).where(same_day)) == night.id:
        wanted |= Game.night_id.is_(None) & (Game.played_on == night.held_on)
    return _listed((Game.season_id == night.season_id) & wanted)


def _listed(wanted: ColumnElement[bool], deleted_too: bool = False) -> list[Listed]:
    """Oldest first."""
    query = select(Game.id, Game.played_on, Game.dated, Game.revision)
    query = query.where(wanted if deleted_too else wanted & ~Game.deleted)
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
            yield from records.load_many(batch)
            batch, entries = [], 0
    if batch:
        yield from records.load_many(batch)
