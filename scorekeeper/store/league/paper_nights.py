"""Which night a result from paper belongs to."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy import func, select

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error, warning
from scorekeeper.store import time_zones
from scorekeeper.store.db import db
from scorekeeper.store.league import nights
from scorekeeper.store.models import Night, Season

NIGHTS_OFFERED = 8
YEARS_BACK = 10  # A date before that is a slip, such as 1926 for 2026.

When = int | date  # A night's id, or a date that may have no night yet.


@dataclass(frozen=True)
class Destination:
    season: Season
    day: date
    night: Night | None  # None until it is made.


def offered(club_id: int, also: int | None = None) -> list[tuple[Night, str]]:
    """The recent nights and the one with the id `also`, latest first, with their seasons' names."""
    latest_first = Night.held_on.desc(), Night.id.desc()
    ours = Night.club_id == club_id
    recent = select(Night.id).where(ours).order_by(*latest_first).limit(NIGHTS_OFFERED)
    query = select(Night, Season.name).join(Season)
    query = query.where(ours, Night.id.in_(recent) | (Night.id == also)).order_by(*latest_first)
    return [(night, season) for night, season in db.session.execute(query)]


def likeliest(club_id: int) -> When:
    """Tonight's night, or last night's for whoever types next morning. Otherwise today."""
    today = time_zones.today_in(club_id)
    fresh = (n.id for n, _ in offered(club_id) if (today - nights.last_evening(n)).days <= 1)
    return next(fresh, today)


def destination(season: Season, when: When) -> Destination:
    """A date that has a night leads to it, whatever its season. `season` is the one on the page."""
    ours = select(Night).where(Night.club_id == season.club_id)
    if isinstance(when, date):
        on_day = ours.where(Night.held_on == when)
        night = db.session.scalar(on_day.order_by(Night.season_id != season.id, Night.id.desc()))
        if night is None:
            _check_is_plausible(season.club_id, when)
            return Destination(_season_around(season, when), when, None)
    elif not (night := db.session.scalar(ours.where(Night.id == when))):
        raise Refused(error("night", msg("That night is gone. Choose another.")))
    return Destination(db.session.get_one(Season, night.season_id), night.held_on, night)


def doubts(season: Season, when: When, to: Destination) -> Iterator[Problem]:
    """What the organiser may not have meant by a date."""
    if to.night is None:
        message = msg(
            "There is no night on %(date)s. Saving makes one, in %(season)s.",
            date=to.day,
            season=to.season.name,
        )
        yield warning("", message)
        if time_zones.today_in(season.club_id) - to.day > timedelta(days=300):
            yield warning("date", msg("That is long ago. Check the year."))
    elif isinstance(when, date) and to.season is not season:
        message = msg(
            "The night of %(date)s is in %(season)s, so the result counts there.",
            date=to.day,
            season=to.season.name,
        )
        yield warning("", message)


def night_at(to: Destination) -> Night:
    """One made here is closed from the start, so it never stands in the way of tonight's."""
    if to.night:
        return to.night
    night = Night(club_id=to.season.club_id, season_id=to.season.id, held_on=to.day, closed=True)
    db.session.add(night)
    db.session.flush()
    return night


def _check_is_plausible(club_id: int, day: date) -> None:
    today = time_zones.today_in(club_id)
    if day > today:
        raise Refused(error("date", msg("That date has not come yet.")))
    if day.year < (first := today.year - YEARS_BACK):
        message = msg("That date is before %(year)s. Check the year.", year=first)
        raise Refused(error("date", message))


def _season_around(season: Season, day: date) -> Season:
    """The season that had nights both before and after this day, if `season` did not."""
    spanning = db.session.scalars(
        select(Night.season_id)
        .where(Night.club_id == season.club_id)
        .group_by(Night.season_id)
        .having(func.min(Night.held_on) < day, func.max(Night.held_on) > day)
    ).all()
    if not spanning or season.id in spanning:
        return season
    return db.session.get_one(Season, max(spanning))
