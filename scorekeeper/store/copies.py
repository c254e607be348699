"""Copying a SQLite database, in use or not, so that the copy is whole or does not exist."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from scorekeeper.config import SetupError
from scorekeeper.store.db import BUSY_SECONDS

PARTIAL = ".partial"


def open_existing(path: Path, timeout: float = BUSY_SECONDS) -> sqlite3.Connection:
    """A plain `connect` would answer a mistyped path with a new, empty database."""
    # Not `as_uri`, which makes a host of the server in \\nas\share, and SQLite refuses a host.
    name = quote(os.fsencode(path), safe="")
    return sqlite3.connect(f"file:{name}?mode=rw", timeout=timeout, uri=True)


@contextmanager
def staged_copy(source: Path, target: Path) -> Iterator[None]:
    """Make and check a copy, run the block, and only then give the copy the target's name."""
    if not source.is_file():
        raise SetupError(f"There is no database at {source}.")
    try:
        # Made for its owner alone, and beside the target, so that renaming it is one step.
        handle, name = tempfile.mkstemp(PARTIAL, f".{target.name}.", target.parent)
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


def copy(source: Path, target: Path) -> None:
    with staged_copy(source, target):
        pass


def _fill(partial: Path, source: Path) -> None:
    with closing(open_existing(source)) as original, closing(open_existing(partial)) as copied:
        # An open read holds one moment while writers go on. It also gives up on a lock, for
        # which `backup` would wait for ever.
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
    """A new name outlives a power cut only once its folder is on disk. Windows cannot ask that."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
