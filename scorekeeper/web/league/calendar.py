"""A club's planned nights as iCalendar."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from icalendar import STATUS, Calendar, Event, Timezone, vText

from scorekeeper.store import clock
from scorekeeper.store.models import PlannedNight

# A schedule has no closing time, and calendars draw an event without one as a thin line.
LENGTH = timedelta(hours=3)
REFRESH = timedelta(hours=6)


class _Verbatim(vText):
    """icalendar would turn a typed backslash and N into a line break."""

    def to_ical(self) -> bytes:
        return rb"\\".join(vText(part).to_ical() for part in self.split("\\"))


def calendar_file(name: str, nights: Sequence[PlannedNight], zone: str | None) -> bytes:
    calendar = Calendar()
    calendar.prodid, calendar.version = "-//Scorekeeper//Schedule//EN", "2.0"
    calendar.refresh_interval = REFRESH
    calendar["NAME"] = calendar["X-WR-CALNAME"] = _Verbatim(name)
    for planned in nights:
        calendar.add_component(_event(name, planned, zone))
    if not nights:
        # RFC 5545 wants at least one component, and this one shows nothing.
        calendar.add_component(Timezone.from_tzinfo(UTC, "UTC"))
    return bytes(calendar.to_ical())


def _event(name: str, planned: PlannedNight, zone: str | None) -> Event:
    start = clock.from_local(datetime.combine(planned.day, planned.starts), zone)
    event = Event.new(
        uid=planned.uid,
        sequence=planned.revision,
        stamp=planned.changed_at.replace(tzinfo=UTC),
        start=start,
        end=start + LENGTH,
        status=STATUS.CANCELLED if planned.cancelled else STATUS.CONFIRMED,
    )
    event["SUMMARY"] = _Verbatim(name)
    if planned.place:
        event["LOCATION"] = _Verbatim(planned.place)
    return event
