"""Bring the database's tables up to this version's."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, func, inspect, select, text

from scorekeeper.config import SetupError
from scorekeeper.store import backups
from scorekeeper.store.db import WRITING, db

if TYPE_CHECKING:
    from alembic.config import Config

MIGRATIONS = Path(__file__).with_name("migrations")
# Any number serves as a PostgreSQL advisory lock, as long as every process uses the same.
_LOCK_NUMBER = 0x5C04E
# How long a process waits for another that is backing up and migrating.
_WAIT_SECONDS = 300


def migrate() -> None:
    """Apply the revisions that the database lacks: all of them, or none if one fails."""
    if _is_current(stored_revision()):
        return

    # Alembic is slow to import, and most starts have no use for it.
    from alembic import command

    with _sole_writer() as connection:
        stored = _revision(connection)  # Another process may have migrated while this one waited.
        if not _is_current(stored):
            if stored is not None:
                _back_up(stored)
            command.upgrade(alembic_config(connection), "head")


def _is_current(stored: str | None) -> bool:
    known = revisions()
    if stored is not None and stored not in known:
        raise SetupError(
            f"The database is from a newer Scorekeeper (revision {stored}). Upgrade to open it."
        )
    return stored == known[-1]


def _back_up(revision: str) -> None:
    if db.engine.dialect.name != "sqlite":
        logging.getLogger(__name__).warning("Migrating with no backup: pg_dump makes those.")
        return
    try:
        backups.back_up_before_migration(Path(str(db.engine.url.database)), revision)
    except (SetupError, OSError) as error:
        raise SetupError(f"The database was not migrated, as its backup failed. {error}") from error


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def revisions() -> list[str]:
    """This version's revisions, oldest first: each file's name begins with its number."""
    return sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def stored_revision() -> str | None:
    with db.engine.connect() as connection:
        return _revision(connection)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


@contextmanager
def _sole_writer() -> Iterator[Connection]:
    """A transaction in which tables can be changed while other processes wait."""
    with db.engine.connect().execution_options(**WRITING) as connection:
        if connection.dialect.name == "sqlite":
            with _foreign_keys_checked_last(connection):
                yield connection
        else:
            with connection.begin():
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_WAIT_SECONDS}s'")
                connection.execute(select(func.pg_advisory_xact_lock(_LOCK_NUMBER)))
                yield connection


@contextmanager
def _foreign_keys_checked_last(connection: Connection) -> Iterator[None]:
    """SQLite rebuilds a table by dropping it, which with foreign keys on deletes its children."""
    connection.detach()  # Never hand this connection back to the pool.
    # The pragma does nothing inside a transaction, and SQLAlchemy would begin one.
    connection.connection.cursor().execute("PRAGMA foreign_keys = OFF")
    connection.connection.cursor().execute(f"PRAGMA busy_timeout = {_WAIT_SECONDS * 1000}")
    with connection.begin():
        yield
        if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise SetupError(
                f"The database was left as it was: after migrating, rows of {orphan.table} "
                f"would refer to missing rows of {orphan.parent}."
            )
