"""Start the app for a command, and say in one line what stops a command."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
from flask import Flask
from sqlalchemy.exc import DBAPIError

from scorekeeper import create_app
from scorekeeper.config import Settings, SetupError
from scorekeeper.store.db import db, sqlite_file
from scorekeeper.store.wal import empty_log


def start_app() -> tuple[Flask, Settings]:
    """The app, whose database is closed when the command ends."""
    with failing_in_one_line():
        settings = Settings.from_environment()
        app = create_app(settings)
    click.get_current_context().call_on_close(lambda: _close_database(app, settings))
    return app, settings


def _close_database(app: Flask, settings: Settings) -> None:
    with app.app_context():
        db.engine.dispose()
    # SQLite only empties the -wal file by itself if no other process has the database open.
    if database := sqlite_file(settings):
        empty_log(database)


@contextmanager
def failing_in_one_line() -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise click.ClickException(str(error)) from error
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise click.ClickException(f"Cannot use the database: {cause}") from error
    except OSError as error:
        if error.filename is None:  # Such as a closed pipe, which click ends on quietly.
            raise
        raise click.ClickException(f"Cannot use {error.filename}: {error.strerror}.") from error
