"""Start the app for a command, and say in one line what stops a command."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
from flask import Flask
from sqlalchemy.exc import DBAPIError

from scorekeeper import create_app
from scorekeeper.config import Settings, SetupError


def start() -> tuple[Flask, Settings]:
    with failing_in_one_line():
        settings = Settings.from_environment()
        return create_app(settings), settings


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
