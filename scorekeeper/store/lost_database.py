"""Telling a SQLite database that has been lost from a first start."""

import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from scorekeeper.config import SetupError
from scorekeeper.store import backups, clock, copies


def refuse_if_lost(database: Path) -> None:
    """Starting as new would hide the loss, and its daily backups would push out the good ones."""
    found = sorted(backups.existing(database), key=_made)
    if not found or _has_content(database):
        return
    today = str(clock.today())
    past = [backup for backup in found if _made(backup)[0] <= today]
    newest = (past or found)[-1]
    doubt = (
        "" if newest == found[-1] else f"{found[-1].name} is dated in the future: check it too. "
    )
    raise SetupError(
        f"The database {database} is {'empty' if database.exists() else 'missing'}, but it has "
        f'backups. `scorekeeper restore "{newest}"` brings back the newest. {doubt}'
        f"To start afresh on purpose, move the folder {newest.parent} somewhere else."
    )


def _made(backup: Path) -> tuple[str, datetime]:
    """The day and the time. The day in a name comes first, as copying a file changes its time."""
    written = datetime.fromtimestamp(backup.stat().st_mtime, UTC).astimezone()
    named = re.search(r"\d{4}-\d\d-\d\d", backup.name)
    return named[0] if named else str(written.date()), written


def _has_content(database: Path) -> bool:
    # Opening an empty file would delete the -wal file beside it, which may hold the last hands.
    if not database.exists() or not database.stat().st_size:
        return False
    try:
        with closing(copies.open_existing(database)) as connection:
            return connection.execute("SELECT 1 FROM sqlite_master").fetchone() is not None
    except sqlite3.DatabaseError:
        return True  # Damaged or locked, which whatever opens it next will report.
