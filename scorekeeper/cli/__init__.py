"""The `scorekeeper` command. Each subcommand has a module of its own."""

import io
import sys

import click

from scorekeeper.cli import links, migrate, serve


@click.group(commands=[serve.serve, links.links, migrate.migrate])
@click.version_option(package_name="scorekeeper")
def main() -> None:
    """Keep score for Rummy played with real cards."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A player's name may have letters that the console's code page lacks.
        sys.stdout.reconfigure(errors="replace")
