"""What the games up to a finished one add to it: records, a streak, and the evening's tally.

Nothing here looks at later games. Without `whole_club`, nothing looks beyond the game's own run of
rematches, which is all that its links reach.
"""

from sqlalchemy import ColumnElement, case, func, select, tuple_

from scorekeeper.rules.highlight import Best, Past
from scorekeeper.store.db import db
from scorekeeper.store.game import records, wins
from scorekeeper.store.game.games import COUNTED, ORDER_OF_PLAY, SCORING
from scorekeeper.store.game.records import Record
from scorekeeper.store.models import Game, Seat


def past_of(record: Record, whole_club: bool) -> Past:
    """A game that is left out sets no record, and one with no date has no known past."""
    if not (record.counts and record.dated):
        return Past()
    hand, margin = _bests(record, whole_club)
    return Past(hand, margin, _wins_in_a_row(record, whole_club), whole_club)


def is_tonight(game: Game | Record) -> bool:
    query = select(Game.id).where(Game.id == game.id, wins.tonight(game.club_id))
    return db.session.scalar(query) is not None


def evenings_wins(record: Record, whole_club: bool) -> list[int]:
    """By seat, the games won tonight, or for an older game on its day, this one included."""
    that_day = Game.dated & (Game.played_on == record.played_on)
    span = (wins.tonight(record.club_id) if is_tonight(record) else that_day) & _up_to(record)
    series = None if whole_club else record.series
    won = wins.wins_among(record.club_id, record.player_ids, span, series)
    return [won[player] for player in record.player_ids]


def version(game_id: int, whole_club: bool) -> str:
    """Changes whenever the answers above may. It reads no log, since each poll asks for it."""
    game = db.session.get_one(Game, game_id)
    query = select(func.count(), func.sum(Game.revision))
    count, revisions = db.session.execute(query.where(_may_precede(game, whole_club))).one()
    return f"{whole_club:d}{is_tonight(game):d}.{count}.{revisions}"


def _up_to(game: Game | Record) -> ColumnElement[bool]:
    return tuple_(*ORDER_OF_PLAY) <= (game.played_on, game.id)


def _may_precede(game: Game | Record, whole_club: bool) -> ColumnElement[bool]:
    """A game with no date may be older, whenever it was imported."""
    others = (Game.club_id == game.club_id) & (Game.id != game.id) & (_up_to(game) | ~Game.dated)
    return others if whole_club else others & (Game.series == game.series)


def _bests(record: Record, whole_club: bool) -> tuple[Best, Best]:
    own = records.game_columns(record.sheet)
    query = (
        select(
            func.max(Seat.best_hand),
            func.count(case((Seat.best_hand > 0, Game.id)).distinct()),
            func.max(Seat.margin),
            func.count(Game.id.distinct()),
        )
        .join_from(Seat, Game)
        .where(_may_precede(record, whole_club), COUNTED)
        .where(*(column == own[column.key] for column in SCORING))
    )
    hand, games_with_hands, margin, games = db.session.execute(query).one()
    return Best(hand or 0, games_with_hands), Best(margin or 0, games)


def _wins_in_a_row(record: Record, whole_club: bool) -> int:
    """Partners' run ends at the first game that they did not both win.

    A game with no date has no known place in a run.
    """
    sheet = record.sheet
    winners = [record.player_ids[seat] for seat in sheet.seating.sides[sheet.leaders[0]]]
    query = (
        select(func.count(case((wins.WON, 1))))
        .join_from(Seat, Game)
        .where(_may_precede(record, whole_club), Game.dated, COUNTED)
        .where(Seat.player_id.in_(winners), Seat.placed)
        .group_by(*ORDER_OF_PLAY)
        .order_by(*(column.desc() for column in ORDER_OF_PLAY))
    )
    won = db.session.connection().scalars(query).all()
    return next((run for run, count in enumerate(won) if count < len(winners)), len(won))
