"""The time, as the database keeps it."""

from datetime import UTC, date, datetime


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def local(moment: datetime) -> datetime:
    """A stored time in the server's own zone."""
    return moment.replace(tzinfo=UTC).astimezone()


def today() -> date:
    return local(now()).date()
