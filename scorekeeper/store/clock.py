"""The time, as the database keeps it."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

# An evening that runs past midnight is still tonight until this hour.
DAWN = 5


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def around_now(span: timedelta) -> tuple[datetime, datetime]:
    """The first and last time that count as recent.

    The future is bounded too. After the clock is set back, stored times lie ahead of it, and they
    must not count as recent for years.
    """
    moment = now()
    return moment - span, moment + span


def is_recent(moment: datetime, span: timedelta) -> bool:
    first, last = around_now(span)
    return first < moment < last


def local(moment: datetime, zone: str | None = None) -> datetime:
    """A stored time in the named zone, or with none, in the server's own."""
    return moment.replace(tzinfo=UTC).astimezone(ZoneInfo(zone) if zone else None)


def from_local(on_the_wall: datetime, zone: str | None = None) -> datetime:
    """In UTC, and marked so. A time that the end of summer time repeats is the first of the two."""
    return on_the_wall.replace(tzinfo=ZoneInfo(zone) if zone else None).astimezone(UTC)


def today(zone: str | None = None) -> date:
    return local(now(), zone).date()


def evening(zone: str | None = None) -> date:
    """The date of tonight, which until dawn is yesterday's."""
    return (local(now(), zone) - timedelta(hours=DAWN)).date()
