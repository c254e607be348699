"""Databases for tests: made empty, and quickly put back to how a migration left them."""

import os
import secrets
import shutil
from contextlib import contextmanager

import psycopg
import pytest
from sqlalchemy import event, make_url

from scorekeeper import create_app
from scorekeeper.config import Settings
from scorekeeper.store.db import db

KINDS = ["sqlite", "postgresql"]


def close(app):
    with app.app_context():
        db.engine.dispose()


@contextmanager
def recorded_sql(app):
    """A list that gets every statement which the app runs meanwhile."""
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", note)
    yield statements
    event.remove(engine, "before_cursor_execute", note)


@contextmanager
def empty_database(kind, folder):
    """Settings for a database that has no tables yet."""
    if kind == "sqlite":
        yield Settings(folder, f"sqlite:///{folder / 'scorekeeper.db'}")
        return
    server = os.environ.get("TEST_POSTGRES_URL")
    if not server:
        pytest.skip("No PostgreSQL named in TEST_POSTGRES_URL. Run `.ci/with-postgres make test`.")
    name = f"scorekeeper_test_{secrets.token_hex(6)}"
    url = make_url(server).set(drivername="postgresql+psycopg", database=name)
    with _connect(server) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield Settings(folder, url.render_as_string(hide_password=False))
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def reusable_database(kind, folder):
    """Settings for a migrated database, and a function that undoes all that was done to it."""
    with empty_database(kind, folder / "instance") as settings:
        close(create_app(settings))
        if kind == "sqlite":
            yield settings, _folder_restorer(settings.instance)
        else:
            with _connect(settings.database_url) as connection:
                yield settings, _postgres_restorer(settings, connection)


def _connect(url):
    plain = make_url(url).set(drivername="postgresql").render_as_string(hide_password=False)
    # A transaction that a test left open should fail the run, not hang it.
    return psycopg.connect(plain, autocommit=True, options="-c lock_timeout=30s")


def _folder_restorer(folder):
    files = {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}

    def restore(app):
        close(app)
        shutil.rmtree(folder)
        folder.mkdir(mode=0o700)
        for name, content in files.items():
            (folder / name).touch(mode=0o600)
            (folder / name).write_bytes(content)

    return restore


def _postgres_restorer(settings, connection):
    restore_folder = _folder_restorer(settings.instance)
    # For tables this small, DELETE is many times quicker than TRUNCATE.
    tables = [table.name for table in reversed(db.metadata.sorted_tables)]
    emptying = [f'DELETE FROM "{table}"' for table in tables if table != "installation"]
    emptying.append("SELECT setval(oid, 1, false) FROM pg_class WHERE relkind = 'S'")
    migration_left = (
        "SELECT *, (SELECT count(*) FROM pg_tables WHERE schemaname = 'public') "
        "FROM installation, alembic_version"
    )
    expected = connection.execute(migration_left).fetchall()
    [(secret,)] = connection.execute("SELECT secret FROM installation")

    def restore(app):
        try:
            connection.execute(";".join(emptying))
            intact = connection.execute(migration_left).fetchall() == expected
        except psycopg.ProgrammingError:
            intact = False
        if not intact:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
            close(create_app(settings))
            connection.execute("UPDATE installation SET secret = %s", [secret])
        if not intact or any(settings.instance.iterdir()):
            restore_folder(app)

    return restore
