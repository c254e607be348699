"""Start the app for a command, or say in one line why it cannot start."""

import click
from flask import Flask
from sqlalchemy.exc import DBAPIError

from scorekeeper import create_app
from scorekeeper.config import Settings, SetupError


def start() -> tuple[Flask, Settings]:
    try:
        settings = Settings.from_environment()
        return create_app(settings), settings
    except SetupError as error:
        raise click.ClickException(str(error)) from error
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise click.ClickException(f"Cannot open the database: {cause}") from error
