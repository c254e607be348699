"""`scorekeeper backup` and `restore`. Neither starts the app, which would migrate or refuse."""

from pathlib import Path

import click

from scorekeeper.cli.startup import failing_in_one_line
from scorekeeper.config import Settings
from scorekeeper.store import backups
from scorekeeper.store.backups import refuse_if_lost
from scorekeeper.store.db import sqlite_file


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@failing_in_one_line()
def backup(file: Path | None) -> None:
    """Copy the SQLite database, even while it serves.

    FILE may be a folder. The default is backups/ beside the database.
    """
    database = _database("Back it up with: pg_dump --format=custom --file=FILE DATABASE")
    refuse_if_lost(database)
    if not database.exists():
        raise click.ClickException(
            f"There is no database at {database}. SCOREKEEPER_INSTANCE sets the data folder."
        )
    click.echo(f"Backed up to {backups.back_up(database, file)}")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@failing_in_one_line()
def restore(file: Path) -> None:
    """Put a backup in the SQLite database's place.

    Stop the server first. The database that was there is kept under another name.
    """
    database = _database("Restore into an empty one with: pg_restore --dbname=DATABASE FILE")
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    aside = backups.restore(file, database)
    click.echo(f"Restored {file} to {database}")
    if aside:
        click.echo(f"The database that was there is now {aside}")


def _database(advice: str) -> Path:
    if database := sqlite_file(Settings.from_environment()):
        return database
    raise click.ClickException(f"The database is PostgreSQL, which has its own tools. {advice}")
