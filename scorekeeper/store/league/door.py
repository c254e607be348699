"""Saving the list at a night's door, which several phones may fill in at once."""

from dataclasses import dataclass

from sqlalchemy import exists, select, union

from scorekeeper.problems import Confirmed
from scorekeeper.store.db import db
from scorekeeper.store.league import drafts, newcomers, nights
from scorekeeper.store.models import Attendance, Game, Night, Player, Seat


@dataclass(frozen=True)
class Ticks:
    """What one phone changed in the list, and whom it added by name."""

    came: set[int]
    left: set[int]
    names: str | None = None
    guest: bool = False
    confirmed: Confirmed = False


def members(night: Night) -> set[int]:
    """Everyone but guests and the retired."""
    query = select(Player.id).where(Player.club_id == night.club_id, ~Player.retired, ~Player.guest)
    return set(db.session.scalars(query))


def came_last_time(night: Night) -> set[int]:
    """Everyone at the latest other night with a game, whether they stayed to its end or not."""
    played = exists().where(Game.night_id == Night.id, ~Game.deleted)
    others = select(Night.id).where(Night.club_id == night.club_id, Night.id != night.id, played)
    last = db.session.scalar(others.order_by(Night.held_on.desc(), Night.id.desc()).limit(1))
    if last is None:
        return set()
    came = union(
        select(Attendance.player_id).where(Attendance.night_id == last),
        select(Seat.player_id).join(Game).where(Game.night_id == last, ~Game.deleted),
    )
    return set(db.session.scalars(select(Player.id).where(Player.id.in_(came), ~Player.retired)))


def save(night: Night, ticks: Ticks) -> None:
    nights.mark_attendance(night, ticks.came, ticks.left)
    if ticks.names is not None:
        named = newcomers.find_or_add(night.club_id, ticks.names, ticks.guest, ticks.confirmed)
        nights.mark_attendance(night, [player.id for player in named])


def save_and_seat(
    night: Night, ticks: Ticks, number: int | None, revision: int | None, by_standings: bool
) -> None:
    """Seat round `number`, for a phone that saw the night at `revision`."""
    # Another phone's ticks are no reason to stop, but a round that it has started is.
    if number != night.rounds + 1:
        raise nights.Outdated
    resent = revision != night.revision
    save(night, ticks)
    # A second tap keeps the seating that the first one drew.
    if not (resent and drafts.draft_of(night)):
        drafts.draw_round(night, by_standings)
