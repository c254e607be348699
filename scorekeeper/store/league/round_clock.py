"""The round clock. It only tells the time: nothing here or elsewhere ends a game by it."""

from datetime import timedelta

from sqlalchemy import select, update

from scorekeeper.store import clock
from scorekeeper.store.db import db
from scorekeeper.store.game import games
from scorekeeper.store.league import nights
from scorekeeper.store.models import Club, Game, Night

EXTRA_TIME = timedelta(minutes=5)


def minutes_of(club_id: int) -> int | None:
    """How long the club's rounds are, or None if it plays without a clock."""
    return db.session.scalar(select(Club.round_minutes).where(Club.id == club_id))


def set_minutes(night: Night, minutes: int | None) -> None:
    """For this and later nights. A round in play gets that long from now."""
    nights.check_open(night)
    db.session.execute(update(Club).where(Club.id == night.club_id).values(round_minutes=minutes))
    start(night)
    _show_everywhere(night)


def start(night: Night) -> None:
    minutes = minutes_of(night.club_id) if night.rounds else None
    night.clock_ends_at = clock.now() + timedelta(minutes=minutes) if minutes else None


def add_time(night: Night) -> None:
    nights.check_open(night)
    if night.clock_ends_at:
        night.clock_ends_at = max(night.clock_ends_at, clock.now()) + EXTRA_TIME
        _show_everywhere(night)


def _show_everywhere(night: Night) -> None:
    """Open pages are drawn again only when a revision has changed."""
    games.revise((Game.night_id == night.id) & (Game.round == night.rounds))
    nights.touch(night)
