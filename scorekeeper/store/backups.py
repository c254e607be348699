"""Backups of the SQLite database: on request, daily and before a migration; and restoring one."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from scorekeeper.config import SetupError
from scorekeeper.store import clock, copies

KEPT = 14
_FOLDER = "backups"
_SIDE_FILES = ("-wal", "-shm", "-journal")
_SQLITE_HEADER = b"SQLite format 3\0"
_ABANDONED_SECONDS = 3600


def back_up(database: Path, target: Path | None = None) -> Path:
    """A backup that is never removed. `target` is a file or a folder."""
    target = target or _folder(database)
    if target.is_dir():
        target /= f"manual-{_stamp()}.db"
    _check_replaceable(target, database)
    copies.copy(database, target)
    return target


def back_up_daily(database: Path) -> None:
    """Make today's backup, unless it is there."""
    target = _folder(database) / f"daily-{clock.today()}.db"
    if not target.exists():
        _back_up_in_turn(database, target, "daily-*.db")


def back_up_before_migration(database: Path, revision: str) -> None:
    # Counted apart, so that a service that fails and restarts cannot push the daily ones out.
    target = _folder(database) / f"migration-{_stamp()}-from-{revision}.db"
    _back_up_in_turn(database, target, "migration-*.db")


def existing(database: Path) -> list[Path]:
    """The backups beside the database, of every kind."""
    files = database.with_name(_FOLDER).glob("*.db")
    return [path for path in files if path.is_file() and path.stat().st_size]


def restore(backup: Path, database: Path) -> Path | None:
    """Put a backup in the database's place. Returns where the database that was there went."""
    if backup.resolve() == database.resolve():
        raise SetupError(f"{backup} is the database itself.")
    if _in_use(database):
        raise SetupError("The database is in use. Stop the server, then restore.")
    aside = database.with_name(f"replaced-{_stamp()}.db")
    while aside.exists():
        aside = aside.with_stem(f"{aside.stem}+")
    with copies.staged_copy(backup, database):
        # A -wal file that stayed would be played into the backup, and spoil it.
        for ending in ("", *_SIDE_FILES):
            with suppress(FileNotFoundError):
                Path(f"{database}{ending}").rename(f"{aside}{ending}")
    return aside if aside.exists() else None


def _folder(database: Path) -> Path:
    folder = database.with_name(_FOLDER)
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def _stamp() -> str:
    return f"{clock.local(clock.now()):%Y-%m-%d-%H%M%S}"


def _back_up_in_turn(database: Path, target: Path, kind: str) -> None:
    """Old backups go only once the new one is safe.

    Those dated after it neither count nor go. The clock was wrong then or is wrong now, and there
    is no telling which.
    """
    copies.copy(database, target)
    earlier = sorted((path for path in target.parent.glob(kind) if path < target), reverse=True)
    for path in earlier[KEPT - 1 :]:
        path.unlink(missing_ok=True)
    for path in target.parent.glob(f".*{copies.PARTIAL}"):  # Left by a process that was killed.
        with suppress(FileNotFoundError):
            if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                path.unlink()


def _check_replaceable(target: Path, database: Path) -> None:
    own = {Path(f"{database.resolve()}{ending}") for ending in ("", *_SIDE_FILES)}
    if target.resolve() in own or Path(f"{target}-wal").exists():
        raise SetupError(f"{target} belongs to a database in use. Choose another name.")
    if target.exists() and not (target.is_file() and _header(target) in (b"", _SQLITE_HEADER)):
        raise SetupError(f"{target} exists and is not a backup. Choose another name.")


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER))


def _in_use(database: Path) -> bool:
    """In WAL mode even an idle connection holds a shared lock, and a server always has one."""
    try:
        with closing(copies.open_existing(database, timeout=0)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        # Any other error means missing or damaged, which is what a restore is for.
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False
