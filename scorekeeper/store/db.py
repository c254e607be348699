"""The database connection, and the transaction that every write runs in."""

import errno
import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import quote

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, MetaData, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError
from sqlalchemy.orm import DeclarativeBase

from scorekeeper.config import Settings, SetupError

# The longest wait for a lock or a connection. Phones give up on a request after 8 seconds.
BUSY_SECONDS = 5
# Execution options that mark a connection's next transaction as a write.
WRITING = {"writing": True}


class Base(DeclarativeBase):
    # SQLite alters a table by rebuilding it, and can only drop constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_N_name)s_%(referred_table_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
        }
    )


db = SQLAlchemy(model_class=Base, session_options={"expire_on_commit": False})


def connect(app: Flask, settings: Settings) -> None:
    """Make the data folder, and give the app its database."""
    url = _parse(settings.database_url)
    file = sqlite_file(settings)
    try:
        settings.instance.mkdir(mode=0o700, parents=True, exist_ok=True)
        if file:
            _make_private(file)
    except OSError as error:
        raise SetupError(
            f"Cannot write to {error.filename}: {error.strerror}. "
            "SCOREKEEPER_INSTANCE sets the data folder."
        ) from error

    app.config["SQLALCHEMY_DATABASE_URI"] = url.set(database=str(file)) if file else url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        "pool_size": 8,  # One connection for each of the server's threads.
        "pool_timeout": BUSY_SECONDS,
        "hide_parameters": True,  # They hold tokens, and errors are logged.
        "json_serializer": partial(json.dumps, ensure_ascii=False, separators=(",", ":")),
        **({"connect_args": {"timeout": BUSY_SECONDS}} if file else _postgresql_options(url)),
    }
    try:
        db.init_app(app)
    except (ImportError, ArgumentError) as error:
        raise SetupError(f"Cannot load the database driver {url.drivername}: {error}") from error
    with app.app_context():
        event.listen(db.engine, "connect", _prepare_sqlite if file else _prepare_postgresql)
        event.listen(db.engine, "begin", _begin_sqlite if file else _begin_postgresql)


def sqlite_file(settings: Settings) -> Path | None:
    """Where the database is, or None on PostgreSQL."""
    url = _parse(settings.database_url)
    on_sqlite = url.get_backend_name() == "sqlite"
    return (settings.instance / str(url.database)).absolute() if on_sqlite else None


def open_existing(path: Path, timeout: float = BUSY_SECONDS) -> sqlite3.Connection:
    """A plain `connect` would answer a mistyped path with a new, empty database."""
    # Not `as_uri`, which makes a host of the server in \\nas\share, and SQLite refuses a host.
    name = quote(os.fsencode(path), safe="")
    return sqlite3.connect(f"file:{name}?mode=rw", timeout=timeout, uri=True)


@contextmanager
def transaction() -> Iterator[None]:
    """Store all that the block does, or none of it. Rows loaded earlier are read afresh."""
    session = db.session()
    if session.info.get("writing"):
        raise RuntimeError("Transactions do not nest: the outer one would be stored in part.")
    # End any open read: it holds an old snapshot, from which SQLite refuses to write.
    session.rollback()
    session.expire_all()
    session.info["writing"] = True
    try:
        session.connection(execution_options=WRITING)
        yield
        session.commit()
    except BaseException:
        session.rollback()
        raise
    finally:
        session.info["writing"] = False


def is_id(number: int) -> bool:
    """Whether a number from an address can be a row's id. A larger one makes a query fail."""
    return 0 <= number < 2**31


def _parse(database_url: str) -> URL:
    # The message leaves the URL out, as it may hold a password.
    refusal = SetupError(
        "SCOREKEEPER_DATABASE_URL must be sqlite:///FILE or postgresql://HOST/NAME."
    )
    try:
        url = make_url(database_url)
    except (ArgumentError, ValueError):
        raise refusal from None
    is_file = url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")
    if not is_file and url.get_backend_name() != "postgresql":
        raise refusal
    return url


def _make_private(path: Path) -> None:
    """The SQLite file holds every link and the cookie secret, so is its owner's alone."""
    if not path.exists():
        path.touch(mode=0o600)
    # SQLite would open it read-only, and the first hand would be the first sign.
    for needed in (path, path.parent):
        if not os.access(needed, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(needed))


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # The driver would begin too late; see _begin_sqlite.
    _switch_to_wal(connection)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    # Overwrite freed space, or old versions of a club's rows would outlive its deletion.
    connection.execute("PRAGMA secure_delete = ON")


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """The first switch ignores the busy timeout, so it fails while another process makes it."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _begin_sqlite(connection: Connection) -> None:
    """A writer locks before it reads, so that two cannot both build on the same old state."""
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")


def _postgresql_options(url: URL) -> dict[str, object]:
    patience = {"connect_timeout": BUSY_SECONDS, "tcp_user_timeout": int(BUSY_SECONDS * 1000)}
    return {
        "connect_args": {name: value for name, value in patience.items() if name not in url.query},
        "isolation_level": "REPEATABLE READ",  # A page's several queries see one moment.
        "pool_pre_ping": True,  # The server may have restarted since last time.
    }


def _prepare_postgresql(connection: DBAPIConnection, _record: object) -> None:
    connection.cursor().execute(f"SET lock_timeout = '{BUSY_SECONDS}s'")
    connection.commit()


def _begin_postgresql(connection: Connection) -> None:
    if connection.get_execution_options().get("writing"):
        # A writer that has waited for a row's lock must see what the one before it stored.
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
        # A machine that dies in mid-write must not keep the game locked.
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")
