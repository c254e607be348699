"""A club's schedule, and the nights that it plans. A planned night is a notice, not a `Night`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date, time, timedelta

from sqlalchemy import Exists, Select, delete, exists, select

from scorekeeper import limits
from scorekeeper.message import msg, nmsg
from scorekeeper.problems import Confirmed, Refused, error, refuse_any, unconfirmed, warning
from scorekeeper.store import clock
from scorekeeper.store.db import db
from scorekeeper.store.errors import Missing
from scorekeeper.store.models import Night, PlannedNight, Schedule
from scorekeeper.store.players import lock_club
from scorekeeper.store.time_zones import today_in
from scorekeeper.values import read_text

WEEK = timedelta(weeks=1)


@dataclass(frozen=True)
class Plan:
    """A night each week from `first` to `last`. Monday is 0, and the time is the club's."""

    weekday: int
    starts: time
    place: str
    first: date
    last: date

    def days_from(self, today: date) -> list[date]:
        start = max(self.first, today)
        start += timedelta(days=(self.weekday - start.weekday()) % 7)
        return [start + WEEK * weeks for weeks in range((self.last - start) // WEEK + 1)]


def schedule_of(club_id: int) -> Schedule | None:
    return db.session.get(Schedule, club_id)


def all_planned(club_id: int) -> Sequence[PlannedNight]:
    return db.session.scalars(_in_order(club_id)).all()


def nights_to_come(club_id: int) -> Sequence[PlannedNight]:
    """Cancelled ones too."""
    return db.session.scalars(_to_come(club_id)).all()


def next_night(club_id: int) -> PlannedNight | None:
    """Today's, until its first round has started."""
    query = _to_come(club_id).where(~PlannedNight.cancelled, ~_begun(club_id))
    return db.session.scalar(query.limit(1))


def find_planned(club_id: int, uid: str) -> PlannedNight:
    for planned in all_planned(club_id):
        if planned.uid == uid:
            return planned
    raise Missing


def _in_order(club_id: int) -> Select[PlannedNight]:
    query = select(PlannedNight).where(PlannedNight.club_id == club_id)
    return query.order_by(PlannedNight.day, PlannedNight.uid)


def _to_come(club_id: int) -> Select[PlannedNight]:
    """Today's is to come until it has been played and closed."""
    played = _begun(club_id).where(Night.closed)
    return _in_order(club_id).where(PlannedNight.day >= today_in(club_id), ~played)


def _begun(club_id: int) -> Exists:
    return exists().where(
        Night.club_id == club_id, Night.held_on == PlannedNight.day, Night.rounds > 0
    )


def read_place(given: object) -> str:
    return read_text(given, "place", msg("Venue"), limits.PLACE_LENGTH)


def set_schedule(club_id: int, plan: Plan, confirmed: Confirmed = True) -> None:
    """Plan the nights to come. Each week keeps its night, and whatever was changed in it alone."""
    lock_club(club_id)
    today, old = today_in(club_id), schedule_of(club_id)
    days = {_monday(day): day for day in _checked_days(plan, today)}
    dropped = []
    for planned in all_planned(club_id):
        day = days.pop(_monday(planned.usual_day), None) if planned.usual_day >= today else None
        if planned.day < today:
            continue
        if day:
            _follow(planned, day, plan, old)
        elif planned.usual_day >= today:
            dropped.append(planned)
    _drop(dropped, confirmed)
    db.session.add_all(
        PlannedNight(club_id=club_id, usual_day=day, day=day, starts=plan.starts, place=plan.place)
        for day in days.values()
    )
    db.session.merge(Schedule(club_id=club_id, **asdict(plan)))
    _check_one_a_day(club_id, "weekday")


def remove_schedule(club_id: int, confirmed: Confirmed) -> None:
    """Past nights stay in the members' calendars."""
    lock_club(club_id)
    _drop(nights_to_come(club_id), confirmed)
    db.session.execute(delete(Schedule).where(Schedule.club_id == club_id))


def move_night(club_id: int, uid: str, day: date, starts: time, place: str) -> PlannedNight:
    lock_club(club_id)
    planned = find_planned(club_id, uid)
    _check_to_come(day, today_in(club_id), "day")
    _revise(planned, day=day, starts=starts, place=place)
    _check_one_a_day(club_id, "day")
    return planned


def set_cancelled(club_id: int, uid: str, cancelled: bool) -> PlannedNight:
    lock_club(club_id)
    planned = find_planned(club_id, uid)
    _revise(planned, cancelled=cancelled)
    _check_one_a_day(club_id, "day")
    return planned


def _monday(day: date) -> date:
    return day - timedelta(days=day.weekday())


def _checked_days(plan: Plan, today: date) -> list[date]:
    if plan.last < plan.first:
        raise Refused(error("last", msg("The last date is before the first.")))
    if plan.first.year < limits.FIRST_YEAR:
        message = msg("That date is before %(year)s. Check the year.", year=limits.FIRST_YEAR)
        raise Refused(error("first", message))
    _check_to_come(plan.last, today, "last")
    if days := plan.days_from(today):
        return days
    raise Refused(error("weekday", msg("That weekday does not come between those dates.")))


def _check_to_come(day: date, today: date, field: str) -> None:
    if day < today:
        raise Refused(error(field, msg("%(date)s has passed.", date=day)))
    if day > (last := today + WEEK * limits.WEEKS_PLANNED):
        raise Refused(error(field, msg("Nights can be planned up to %(date)s.", date=last)))


def _check_one_a_day(club_id: int, field: str) -> None:
    counts = Counter(planned.day for planned in nights_to_come(club_id) if not planned.cancelled)
    refuse_any(
        error(field, msg("That makes two nights on %(date)s. Move or cancel one first.", date=day))
        for day, count in counts.items()
        if count > 1
    )


def _follow(planned: PlannedNight, day: date, plan: Plan, old: Schedule | None) -> None:
    _revise(
        planned,
        day=day if planned.day == planned.usual_day else planned.day,
        starts=plan.starts if not old or planned.starts == old.starts else planned.starts,
        place=plan.place if not old or planned.place == old.place else planned.place,
    )
    planned.usual_day = day


def _revise(planned: PlannedNight, **columns: object) -> None:
    if any(getattr(planned, name) != value for name, value in columns.items()):
        for name, value in columns.items():
            setattr(planned, name, value)
        planned.revision, planned.changed_at = planned.revision + 1, clock.now()


def _drop(dropped: Sequence[PlannedNight], confirmed: Confirmed) -> None:
    if days := [planned.day for planned in dropped if not planned.cancelled]:
        message = nmsg(
            "This takes the night of %(first)s off the schedule.",
            "This takes %(num)s nights off the schedule, from %(first)s to %(last)s.",
            len(days),
            first=days[0],
            last=days[-1],
        )
        refuse_any(unconfirmed([warning("", message)], confirmed))
    for planned in dropped:
        db.session.delete(planned)
