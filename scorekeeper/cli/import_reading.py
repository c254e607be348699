"""How each table was read, for a person or for a script."""

import re
from collections.abc import Iterator, Sequence

from scorekeeper.cli.import_options import sides_of
from scorekeeper.exchange.incoming import at
from scorekeeper.exchange.sheets.found import ShownColumn, ShownTable
from scorekeeper.i18n import say

# Each table, after the name of its file.
Reading = Sequence[tuple[str, ShownTable]]

_MOST_TABLES = 10
_MOST_COLUMNS = 30
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """Without what would let a file's name or cells steer the terminal."""
    return _CONTROLS.sub("\ufffd", text)


def as_json(reading: Reading) -> list[dict[str, object]]:
    return [
        {
            "file": file,
            "sheet": table.sheet or None,
            "row": table.row,
            "columns": [
                {"letter": column.letter, "heading": column.heading, "role": column.role}
                for column in table.columns
            ],
            "sides": [
                {"names": [name.letter for name in names], "points": points.letter}
                for names, points in sides_of(table)
            ],
            "row_per_game": table.row_per_game,
        }
        for file, table in reading
    ]


def as_text(reading: Reading) -> str:
    """Ends with an empty line, unless there is nothing to show."""
    lines = [line for file, table in reading[:_MOST_TABLES] for line in _lines(file, table)]
    if len(reading) > _MOST_TABLES:
        lines += [f"and {len(reading) - _MOST_TABLES} more, with other headings.", ""]
    return harmless("".join(f"{line}\n" for line in lines))


def _lines(file: str, table: ShownTable) -> Iterator[str]:
    alike = f", and {table.alike - 1} more with the same headings" if table.alike > 1 else ""
    yield say(at(file, table.place), "en") + alike
    first = sorted(table.columns, key=lambda column: not column.in_doubt)[:_MOST_COLUMNS]
    width = max((len(column.heading) for column in first), default=0)
    for column in sorted(first):
        doubt = "?" if column.in_doubt else ""
        yield f"  {column.letter:<3}{column.heading:<{width}}  {column.role}{doubt}"
    if len(table.columns) > len(first):
        yield f"  and {len(table.columns) - len(first)} more."
    for names, points in list(sides_of(table))[:_MOST_COLUMNS]:
        who = " and ".join(map(_label, names))
        has = "are partners, with their" if len(names) > 1 else "has its"
        yield f"  {who} {has} points in {_label(points)}."
    if table.row_per_game:
        yield "  Each row is a whole game."
    yield ""


def _label(column: ShownColumn) -> str:
    return f"“{column.heading}”" if column.heading else column.letter
