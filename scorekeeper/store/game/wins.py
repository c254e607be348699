"""Who has won how many games: tonight, this year or ever. Read from the caches alone."""

from collections import Counter
from collections.abc import Collection
from datetime import UTC, date, datetime, time

from sqlalchemy import ColumnElement, exists, func, select, true
from sqlalchemy.orm import aliased

from scorekeeper.rules.entries import Kind
from scorekeeper.store import clock, time_zones
from scorekeeper.store.db import db
from scorekeeper.store.game.games import COUNTED, OLDEST_FIRST
from scorekeeper.store.models import Game, LogEntry, Player, Seat

# A condition on `Game`.
Span = ColumnElement[bool]
ALL_TIME: Span = true()

# Who plays most is judged by this many of the latest games.
LATELY = 100

# A shared first place is a tie, and nobody's win.
WON = (Seat.place == 1) & (Seat.tied == 1)

# When the last hand was first entered. Unlike `changed_at`, a correction does not move it.
_ENDED_AT = func.coalesce(
    select(LogEntry.at)
    .where(LogEntry.game_id == Game.id, LogEntry.kind == Kind.HAND)
    .order_by(LogEntry.number.desc(), LogEntry.revision)
    .limit(1)
    .scalar_subquery(),
    Game.changed_at,
)


def tonight(club_id: int) -> Span:
    """The games since the last dawn, in the club's time zone."""
    zone = time_zones.zone_of(club_id)
    now, evening = clock.local(clock.now(), zone), clock.evening(zone)
    dawn = datetime.combine(evening, time(clock.DAWN), now.tzinfo)
    # The date alone would take in last night's games from after midnight.
    return _days(evening, now.date()) & (dawn.astimezone(UTC).replace(tzinfo=None) <= _ENDED_AT)


def this_year(club_id: int) -> Span:
    year = time_zones.today_in(club_id).year
    return _days(date(year, 1, 1), date(year, 12, 31))


def _days(first: date, last: date) -> Span:
    """An imported game with no date belongs to no day."""
    return Game.dated & Game.played_on.between(first, last)


def wins_among(
    club_id: int, player_ids: Collection[int], span: Span = ALL_TIME, series: str | None = None
) -> dict[int, int]:
    """Each player's wins in games against at least one of the others. Partners both get the win.

    With `series`, only that game and its rematches count.
    """
    rival = aliased(Seat)
    has_rival = exists().where(
        rival.game_id == Seat.game_id,
        rival.side != Seat.side,
        rival.player_id.in_(player_ids),
        rival.placed,
    )
    query = (
        select(Seat.player_id, func.count())
        .join(Game)
        .where(Game.club_id == club_id, COUNTED, span)
        .where(Seat.player_id.in_(player_ids), WON, has_rival)
        .group_by(Seat.player_id)
    )
    if series:
        query = query.where(Game.series == series)
    return dict.fromkeys(player_ids, 0) | dict(db.session.execute(query).all())


def regulars(club_id: int, span: Span = ALL_TIME) -> list[Player]:
    """Those who play most, in the order that they joined. Two or more, if any game counts.

    They are whoever plays most, that player's usual opponent, and those who play half as often.
    """
    latest = (
        select(Game.id)
        .where(Game.club_id == club_id, COUNTED, span)
        .order_by(*(column.desc() for column in OLDEST_FIRST))
        .limit(LATELY)
    )
    query = select(Seat.game_id, Seat.player_id, Seat.side).where(Seat.game_id.in_(latest))
    seats = db.session.execute(query.order_by(Seat.game_id.desc(), Seat.number)).all()
    if not seats:
        return []
    played = Counter(player for _, player, _ in seats).most_common()
    keenest, most = played[0]
    own_side = {game: side for game, player, side in seats if player == keenest}
    met = Counter(player for game, player, side in seats if own_side.get(game, side) != side)
    chosen = {player for player, count in played if 2 * count >= most} | {met.most_common()[0][0]}
    return list(db.session.scalars(select(Player).where(Player.id.in_(chosen)).order_by(Player.id)))
