"""The games between two players, from the caches alone."""

from datetime import date
from functools import lru_cache

from sqlalchemy import case, func, select

from scorekeeper.league.rivalry import FIRST, SECOND, SOMEONE_ELSE, TIE, Pair, Rivalry, Scores
from scorekeeper.store.db import db
from scorekeeper.store.game.games import COUNTED, OLDEST_FIRST, SCORING
from scorekeeper.store.game.wins import Span
from scorekeeper.store.models import Game, Seat
from scorekeeper.store.time_zones import today_in

_one, _other = (Seat.__table__.alias().c for _ in range(2))
_MET = (_one.game_id == Game.id) & (_other.game_id == Game.id) & (_one.side != _other.side)
_MET &= _one.placed & _other.placed
_WINNER = case(
    ((_one.place > 1) & (_other.place > 1), SOMEONE_ELSE),
    ((_one.place == 1) & (_one.tied == 1), FIRST),
    ((_other.place == 1) & (_other.tied == 1), SECOND),
    else_=TIE,
)
# Where the lowest total wins, missing hands is the easy way to a low one.
_IS_FAIR = ~Game.lowest_wins | (_one.hands == _other.hands)
# The pairs of `Scores`: first all of one player's figures, and then the other's.
_FIGURES = [
    figure
    for seat, rival in ((_one, _other), (_other, _one))
    for figure in (
        func.count(case((seat.place < rival.place, 1))),
        func.sum(case((_IS_FAIR, seat.total), else_=0)),
        func.sum(seat.hands_won),
        func.sum(seat.rummies),
        func.max(seat.best_hand),
    )
]
_WINNERS = select(_WINNER, *SCORING).order_by(*OLDEST_FIRST)
_SCORES = select(*SCORING, func.min(Game.variant), func.count(), *_FIGURES).group_by(*SCORING)


def rivalry(club_id: int, players: Pair, span: Span) -> Rivalry:
    between = (_one.player_id == players[0]) & (_other.player_id == players[1])
    which = (Game.club_id == club_id, COUNTED, span, _MET, between)
    execute = db.session.connection().execute
    scores = {}
    for rules, key, lowest_wins, variant, games, *figures in execute(_SCORES.where(*which)):
        half = len(figures) // 2
        pairs = zip(map(int, figures[:half]), map(int, figures[half:]), strict=True)
        scores[rules, key, lowest_wins] = Scores(variant, games, *pairs)
    played = execute(_WINNERS.where(*which)).all()
    return Rivalry([game[0] for game in played], [game[1:] for game in played], scores)


def all_time(club_id: int, players: Pair) -> Rivalry:
    """Earlier years seldom change, so they are kept in memory until one of their games does."""
    year = today_in(club_id).year
    state = select(func.count(), func.sum(Game.revision), func.max(Game.changed_at))
    stamp = db.session.execute(state.where(Game.club_id == club_id, _before(year))).one()
    earlier = _earlier_years(club_id, players, year, tuple(stamp))
    since = Game.dated & (Game.played_on >= date(year, 1, 1))
    return earlier.followed_by(rivalry(club_id, players, since))


@lru_cache(maxsize=8)
def _earlier_years(club_id: int, players: Pair, year: int, _stamp: object) -> Rivalry:
    return rivalry(club_id, players, _before(year))


def _before(year: int) -> Span:
    return ~Game.dated | (Game.played_on < date(year, 1, 1))
