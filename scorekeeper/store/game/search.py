"""Finding a club's games by player, game and date."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, func, select

from scorekeeper.store.db import db
from scorekeeper.store.game.games import GameSummary, summarise
from scorekeeper.store.league.statistics import ORDER_OF_PLAY
from scorekeeper.store.models import Game, Seat


@dataclass(frozen=True)
class Search:
    club_id: int
    player_id: int | None = None
    rules: str | None = None
    first_day: date | None = None
    last_day: date | None = None


def count_games(search: Search) -> int:
    return db.session.scalars(select(func.count(Game.id)).where(_matches(search))).one()


def find_games(search: Search, skip: int, most: int) -> list[GameSummary]:
    """The newest first."""
    newest = [column.desc() for column in ORDER_OF_PLAY]
    # Sorting ids rather than whole rows keeps the last page nearly as quick as the first.
    ids = select(Game.id).where(_matches(search)).order_by(*newest).offset(skip).limit(most)
    return summarise(db.session.scalars(select(Game).where(Game.id.in_(ids)).order_by(*newest)))


def _matches(search: Search) -> ColumnElement[bool]:
    which = (Game.club_id == search.club_id) & ~Game.deleted
    if search.player_id:
        which &= Game.id.in_(select(Seat.game_id).where(Seat.player_id == search.player_id))
    if search.rules:
        which &= Game.rules == search.rules
    if search.first_day:
        which &= Game.played_on >= search.first_day
    if search.last_day:
        which &= Game.played_on <= search.last_day
    return which
