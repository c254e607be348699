"""A club's time zone, which decides the day that its games belong to."""

from datetime import date, datetime
from functools import cache
from zoneinfo import available_timezones

from sqlalchemy import select, update

from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.store import clock
from scorekeeper.store.db import db
from scorekeeper.store.models import Club, PlannedNight
from scorekeeper.values import excerpt


@cache
def known_zones() -> frozenset[str]:
    # These two are files in some systems' zone folders, and no place on Earth.
    return frozenset(available_timezones() - {"localtime", "Factory"})


def read_zone(given: object) -> str | None:
    """An IANA name, or None for the server's own zone."""
    if given is None or (isinstance(given, str) and given in known_zones()):
        return given
    message = msg(
        "“%(name)s” is not a time zone. Give a name like Europe/Stockholm.", name=excerpt(given)
    )
    raise Refused(error("time_zone", message))


def zone_of(club_id: int) -> str | None:
    return db.session.scalar(select(Club.time_zone).where(Club.id == club_id))


def set_zone(club_id: int, zone: str | None) -> None:
    """Games that are already dated keep their dates, and planned nights their time of day."""
    db.session.execute(update(Club).where(Club.id == club_id).values(time_zone=zone))
    planned = update(PlannedNight).where(PlannedNight.club_id == club_id)
    db.session.execute(planned.values(revision=PlannedNight.revision + 1, changed_at=clock.now()))


def today_in(club_id: int) -> date:
    return clock.today(zone_of(club_id))


def evening_in(club_id: int) -> date:
    return clock.evening(zone_of(club_id))


def day_in(club_id: int, moment: datetime) -> date:
    return clock.local(moment, zone_of(club_id)).date()
