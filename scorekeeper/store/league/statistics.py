"""Reading what players' statistics and club records are made of, from the caches alone."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Row, and_, case, func, or_, select

from scorekeeper.league.careers import Outcome
from scorekeeper.store.db import db
from scorekeeper.store.game.games import COUNTED, ORDER_OF_PLAY, SCORING
from scorekeeper.store.models import Game, Player, Seat

# Where the lowest total wins, missing hands is the easy way to a low one.
_EARNED = ~Game.lowest_wins | (Seat.hands == Game.hands)
# For each feat, more is better, and NULL is no feat at all.
_FEATS = {
    "hand": func.nullif(Seat.best_hand, 0),
    "total": case((~Game.lowest_wins, Seat.total), (_EARNED, -Seat.total)),
    "margin": case((_EARNED & (Seat.margin > 0), Seat.margin)),
}


@dataclass(frozen=True, order=True)
class Scoring:
    """Points can be compared only between games of the same rules, name and way to win."""

    rules: str
    variant_key: str
    lowest_wins: bool
    variant: str = field(compare=False)  # One of its spellings.


@dataclass(frozen=True)
class Sums:
    games: int
    hands: int
    hands_won: int
    rummies: int
    left_total: int
    left_hands: int

    @property
    def average_left(self) -> float | None:
        return self.left_total / self.left_hands if self.left_hands else None


@dataclass(frozen=True)
class Feat:
    points: float
    uid: str
    played_on: date | None
    side: int
    names: list[str]  # Partners share one.


def outcomes(club_id: int) -> dict[int, Outcome]:
    """By game id, in order of play."""
    connection = db.session.connection()
    in_order = select(Game.id).where(Game.club_id == club_id, COUNTED).order_by(*ORDER_OF_PLAY)
    games: dict[int, list[tuple[int, int, int]]] = {
        game_id: [] for game_id in connection.scalars(in_order).all()
    }
    seats = select(Seat.game_id, Seat.player_id, Seat.side, Seat.place).join(Game)
    for game_id, player, side, place in connection.execute(seats.where(_counted(club_id))):
        games[game_id].append((player, side, place))
    return {game_id: tuple(sorted(seated)) for game_id, seated in games.items()}


def sums_by_scoring(club_id: int, player_id: int) -> dict[Scoring, Sums]:
    """The most played comes first."""
    columns = (Seat.hands, Seat.hands_won, Seat.rummies, Seat.left_total, Seat.left_hands)
    query = (
        select(*SCORING, func.min(Game.variant), func.count(), *map(func.sum, columns))
        .join_from(Seat, Game)
        .where(_counted(club_id), Seat.player_id == player_id)
        .group_by(*SCORING)
        .order_by(func.count().desc(), *SCORING)
    )
    return {
        Scoring(rules, key, lowest_wins, variant): Sums(*map(int, sums))
        for rules, key, lowest_wins, variant, *sums in db.session.execute(query)
    }


def hands_by_player(club_id: int) -> dict[int, tuple[int, int]]:
    """Hands won, and times gone rummy."""
    query = (
        select(Seat.player_id, func.sum(Seat.hands_won), func.sum(Seat.rummies))
        .join(Game)
        .where(_counted(club_id))
        .group_by(Seat.player_id)
    )
    return {player: (won, rummies) for player, won, rummies in db.session.execute(query)}


def feats(club_id: int, player_id: int | None = None) -> dict[Scoring, dict[str, Feat]]:
    """The club's or one player's best "hand", "total" and "margin". The first to get one has it."""
    found: dict[Scoring, dict[str, Feat]] = defaultdict(dict)
    for row in _best_seats(club_id, player_id):
        held = found[Scoring(row.rules, row.variant_key, row.lowest_wins, row.variant)]
        for name in _FEATS:
            if row._mapping[f"is_best_{name}"]:
                feat = Feat(
                    row._mapping[name], row.uid, row.played_on if row.dated else None, row.side, []
                )
                first = held.setdefault(name, feat)
                if (first.uid, first.side) == (feat.uid, feat.side):
                    first.names.append(row.name)
    return dict(sorted(found.items()))


def dates_and_uids(game_ids: Iterable[int]) -> dict[int, tuple[date, str]]:
    query = select(Game.id, Game.played_on, Game.uid).where(Game.id.in_(game_ids))
    return {game_id: (day, uid) for game_id, day, uid in db.session.execute(query)}


def players_by_id(club_id: int) -> dict[int, Player]:
    query = select(Player).where(Player.club_id == club_id).order_by(Player.id)
    return {player.id: player for player in db.session.scalars(query)}


def _best_seats(club_id: int, player_id: int | None) -> Iterable[Row[Any]]:
    """Every seat that equals a best of its kind, in order of play."""
    which = _counted(club_id)
    if player_id is not None:
        which &= Seat.player_id == player_id
    best = (
        select(*SCORING, *(func.max(feat).label(name) for name, feat in _FEATS.items()))
        .join_from(Seat, Game)
        .where(which)
        .group_by(*SCORING)
        .subquery()
    )
    is_best = [(feat == best.c[name]).label(f"is_best_{name}") for name, feat in _FEATS.items()]
    points = (Seat.best_hand.label("hand"), Seat.total, Seat.margin)
    return db.session.execute(
        select(
            *SCORING,
            Game.variant,
            Game.uid,
            Game.played_on,
            Game.dated,
            Seat.side,
            Player.name,
            *points,
            *is_best,
        )
        .join_from(Seat, Game)
        .join(Player, Player.id == Seat.player_id)
        .join(best, and_(*(best.c[column.key] == column for column in SCORING)))
        .where(which, or_(*is_best))
        .order_by(*ORDER_OF_PLAY, Seat.number)
    )


def _counted(club_id: int) -> ColumnElement[bool]:
    """The seats that have a result."""
    return (Game.club_id == club_id) & COUNTED & Seat.placed
