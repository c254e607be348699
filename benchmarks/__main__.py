"""`make bench`: run the parts named, or all, and print the figures for docs/performance.md."""

from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.harness import Row

# Each is a function that takes an empty folder and yields rows. Only those that run are imported.
PARTS = {
    "save": "tables.save",
    "poll": "tables.poll",
    "crowded": "tables.crowded",
    "long": "tables.long_game",
    "league": "league.measure",
    "household": "household.measure",
    "files": "files.measure",
    "exports": "busy.exports",
    "imports": "busy.imports",
    "load": "tables_load.on_sqlite",
    "load-postgres": "tables_load.on_postgresql",
    "browser": "tables_browser.measure",
}
VERDICTS = {True: "holds", False: "**falls short**", None: "not measured"}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Measure the PARTS, or all of them. Fails if a figure falls short of its target."""
    click.echo("| Part | What | Measured | Baseline | At most | Verdict |\n" + "|---" * 6 + "|")
    verdicts = []
    for part in parts or PARTS:
        module, function = PARTS[part].split(".")
        measure = getattr(import_module(f"benchmarks.{module}"), function)
        with TemporaryDirectory(prefix="scorekeeper-bench-") as folder:
            for row in measure(Path(folder)):
                click.echo(_line(part, row))
                verdicts.append(row.holds)
    raise SystemExit(False in verdicts)


def _line(part: str, row: Row) -> str:
    cells = f"`{part}`", row.what, row.measured, row.baseline, row.target, VERDICTS[row.holds]
    return f"| {' | '.join(cells)} |"


main()
