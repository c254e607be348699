"""The `scorekeeper` command. Each subcommand has a module of its own."""

import io
import sys

import click

from scorekeeper.cli import (
    backup,
    demo,
    export,
    import_files,
    links,
    migrate,
    new_club,
    rescore,
    serve,
)


@click.group(
    commands=[
        serve.serve,
        links.links,
        new_club.new_club,
        migrate.migrate,
        backup.backup,
        backup.restore,
        rescore.rescore,
        demo.demo,
        import_files.import_files,
        export.export,
    ]
)
@click.version_option(package_name="scorekeeper")
def main() -> None:
    """Keep score for Rummy played with real cards."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A player's name may have letters that the console's code page lacks.
        sys.stdout.reconfigure(errors="replace")
