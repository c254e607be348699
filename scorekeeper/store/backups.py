"""Backups of the SQLite database: making one, restoring one, and noticing that one is needed."""

import os
import re
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from scorekeeper.config import SetupError
from scorekeeper.store import clock
from scorekeeper.store.db import open_existing

KEPT = 14
_FOLDER = "backups"
_SIDE_FILES = ("-wal", "-shm", "-journal")
_SQLITE_HEADER = b"SQLite format 3\0"
_ABANDONED_SECONDS = 3600

_PARTIAL = ".partial"


def back_up(database: Path, target: Path | None = None) -> Path:
    """A backup that is never removed. `target` is a file or a folder."""
    target = target or _folder(database)
    if target.is_dir():
        target /= f"manual-{_stamp()}.db"
    _check_replaceable(target, database)
    _copy(database, target)
    return target


def back_up_daily(database: Path) -> None:
    """Make today's backup, unless it is there."""
    target = _folder(database) / f"daily-{clock.today()}.db"
    if not target.exists():
        _back_up_in_turn(database, target, "daily-*.db")


def back_up_before_migration(database: Path, revision: str) -> None:
    # These have their own quota, so a server that keeps restarting cannot push out the daily ones.
    target = _folder(database) / f"migration-{_stamp()}-from-{revision}.db"
    _back_up_in_turn(database, target, "migration-*.db")


def _existing(database: Path) -> list[Path]:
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
    with _staged_copy(backup, database):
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
    """Make a backup, and only then remove the oldest of its kind.

    Backups dated in the future are left alone: the clock may have been wrong then, or be wrong now.
    """
    _copy(database, target)
    earlier = sorted((path for path in target.parent.glob(kind) if path < target), reverse=True)
    for path in earlier[KEPT - 1 :]:
        path.unlink(missing_ok=True)
    for path in target.parent.glob(f".*{_PARTIAL}"):  # Left by a process that was killed.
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
        with closing(open_existing(database, timeout=0)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        # Any other error means missing or damaged, which is what a restore is for.
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def refuse_if_lost(database: Path) -> None:
    """Refuse to start on a missing or empty database that has backups.

    Starting afresh would hide the loss, and its daily backups would push out the good ones.
    """
    found = sorted(_existing(database), key=_made)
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
    """A sort key. The date in the name goes first, as copying a file changes its time."""
    written = datetime.fromtimestamp(backup.stat().st_mtime, UTC).astimezone()
    named = re.search(r"\d{4}-\d\d-\d\d", backup.name)
    return named[0] if named else str(written.date()), written


def _has_content(database: Path) -> bool:
    # Opening an empty file would delete the -wal file beside it, which may hold the last hands.
    if not database.exists() or not database.stat().st_size:
        return False
    try:
        with closing(open_existing(database)) as connection:
            return connection.execute("SELECT 1 FROM sqlite_master").fetchone() is not None
    except sqlite3.DatabaseError:
        return True  # Damaged or locked, which whatever opens it next will report.


@contextmanager
def _staged_copy(source: Path, target: Path) -> Iterator[None]:
    """Make and check a copy, run the block, and only then give the copy the target's name."""
    if not source.is_file():
        raise SetupError(f"There is no database at {source}.")
    try:
        # Made for its owner alone, and beside the target, so that renaming it is one step.
        handle, name = tempfile.mkstemp(_PARTIAL, f".{target.name}.", target.parent)
        os.close(handle)
        partial = Path(name)
        try:
            _fill(partial, source)
            yield
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
        _sync(target.parent)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SetupError(f"Cannot copy {source} to {target}: {cause}.") from error


def _copy(source: Path, target: Path) -> None:
    with _staged_copy(source, target):
        pass


def _fill(partial: Path, source: Path) -> None:
    with closing(open_existing(source)) as original, closing(open_existing(partial)) as copied:
        # A read transaction gives the copy one snapshot while writers go on. It also times out on
        # a locked database, where `backup` alone would wait for ever.
        original.execute("BEGIN")
        tables = {name for (name,) in original.execute("SELECT name FROM sqlite_master")}
        if not {"alembic_version", "installation"} <= tables:
            raise SetupError(f"{source} is not a Scorekeeper database.")
        copied.execute("PRAGMA journal_mode = OFF")  # A copy that fails is thrown away.
        original.backup(copied)
        copied.execute("PRAGMA journal_mode = DELETE")  # One file, with no -wal beside it.
        if copied.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise SetupError(f"{source} is damaged, so it was not copied.")
    with partial.open("r+b") as file:
        os.fsync(file.fileno())


def _sync(folder: Path) -> None:
    """A rename survives a power cut only once the folder is synced, which Windows cannot do."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
