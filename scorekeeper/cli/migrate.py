"""`scorekeeper migrate`: update the database without serving."""

import click

from scorekeeper.cli.startup import start_app


@click.command()
def migrate() -> None:
    """Bring the database up to date, without serving."""
    start_app()  # Every start migrates.
    click.echo("The database is up to date.")
