"""Why a request to the store could not be met, other than for bad input."""

import sqlite3

from sqlalchemy import exc

from scorekeeper.message import Message, msg

BUSY = msg("The database is busy. Try again in a moment.")
FULL = msg("The server's disk is full. Ask whoever runs it to make room, then try again.")
FAILING = msg("The server cannot use its disk, which may be full. Tell whoever runs it.")
UNREACHABLE = msg("The server cannot reach its database. Try again in a moment.")

# By how SQLite's name for an error, or PostgreSQL's SQLSTATE, begins. The first match counts.
_CAUSES = {
    "SQLITE_BUSY": BUSY,
    "SQLITE_LOCKED": BUSY,
    "SQLITE_PROTOCOL": BUSY,
    "SQLITE_FULL": FULL,
    "SQLITE_IOERR": FAILING,
    "SQLITE_CANTOPEN": FAILING,
    "SQLITE_READONLY": FAILING,
    "08": UNREACHABLE,  # The connection failed.
    "25006": UNREACHABLE,  # Only a read-only standby answers.
    "40": BUSY,  # Rolled back, as after a deadlock.
    "53100": FULL,
    "53": BUSY,  # Out of connections or memory.
    "55P03": BUSY,  # The wait for a lock ran out.
    "57014": BUSY,  # The statement was cancelled.
    "57": UNREACHABLE,  # Shutting down or starting up.
    "58": FAILING,
}


class Missing(Exception):
    """The thing asked for does not exist within this club or game."""


class TooMany(Exception):
    """The same thing was done too often in a short time."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Conflict(Exception):
    """Someone else changed the same thing first. `hand_id` is the rival hand, if it is one."""

    def __init__(self, message: Message, hand_id: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hand_id = hand_id


def outage(failure: exc.SQLAlchemyError) -> Message | None:
    """The cause, if the database cannot serve just now. None if the fault is the app's."""
    if isinstance(failure, exc.TimeoutError):  # Every connection of the pool is in use.
        return BUSY
    if not isinstance(failure, exc.DBAPIError):
        return None
    on_sqlite = isinstance(failure.orig, sqlite3.Error)
    code = getattr(failure.orig, "sqlite_errorname" if on_sqlite else "sqlstate", None)
    # PostgreSQL's driver gives no code when no server answered.
    unanswered = not on_sqlite and code is None and isinstance(failure, exc.OperationalError)
    if unanswered or failure.connection_invalidated:
        return UNREACHABLE
    return next((cause for start, cause in _CAUSES.items() if str(code).startswith(start)), None)
