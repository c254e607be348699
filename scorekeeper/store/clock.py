"""The time, as the database keeps it."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def local(moment: datetime, zone: str | None = None) -> datetime:
    """A stored time in the named zone, or with none, in the server's own."""
    return moment.replace(tzinfo=UTC).astimezone(ZoneInfo(zone) if zone else None)


def today(zone: str | None = None) -> date:
    return local(now(), zone).date()
