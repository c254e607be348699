"""Lining a table's headings up with its columns, and refusing rows that may have slid."""

import re
from dataclasses import replace

from scorekeeper.exchange.sheets.cells import Kind, kind_of, read_number
from scorekeeper.exchange.sheets.columns import is_counter, read_columns
from scorekeeper.exchange.sheets.delimited import SPACES
from scorekeeper.exchange.sheets.found import Unreadable
from scorekeeper.exchange.sheets.grid import Row
from scorekeeper.exchange.sheets.headings import Meaning, means
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.message import msg

_THREE_DECIMALS = re.compile(r"\d[.,]000$")


def aligned(table: Table) -> Table:
    table = _without_decimals(table)
    if table.header is None:
        return table
    number, cells = table.header
    widths = {len(row.cells) for row in table.rows}
    if cells[0] == "#" and widths == {len(cells) - 1}:
        cells = cells[1:]  # NumPy writes its header as a comment.
    elif cells[0].startswith("# ") and not means(cells[0], *Meaning):
        cells = [cells[0][2:], *cells[1:]]
    elif widths == {len(cells) + 1} and _has_row_names(table):
        cells = ["", *cells]
    return replace(table, header=Row(number, cells))


def check_widths(table: Table, rows: list[Row]) -> None:
    """Refuse a row whose numbers may have slid into the wrong columns."""
    if not table.grid.separator or not rows:
        return
    headings = (table.header or rows[0]).cells
    width = len(headings)
    if table.grid.separator in SPACES:
        ends_in_notes = means(headings[-1], Meaning.OTHER, Meaning.WINNER)
        odd = [
            row
            for row in rows
            if len(row.cells) < width - ends_in_notes
            or (not ends_in_notes and _has_number_past(row, width))
        ]
    else:
        odd = [row for row in rows if _has_number_past(row, width)]
        if len(odd) == len(rows) or table.header is None or means(headings[-1], Meaning.OTHER):
            return
    if odd:
        message = msg(
            "There are %(found)s cells in %(place)s, but %(expected)s columns. "
            "Give every row a cell for each column, with a dash for no score.",
            place=table.grid.place(odd[0].number),
            found=len(odd[0].cells),
            expected=width,
        )
        raise Unreadable(message)


def _has_number_past(row: Row, width: int) -> bool:
    return len(row.cells) > width and any(kind_of(c) is Kind.NUMBER for c in row.cells[width:])


def _has_row_names(table: Table) -> bool:
    """R starts each row with its number, and gives that column no heading."""
    names = [read_number(row.cells[0]) or 0 for row in table.rows]
    if names != sorted(set(names)) or not any(row.cells[-1] for row in table.rows):
        return False
    if means(table.headings.at(0), Meaning.HAND, Meaning.GAME, Meaning.INDEX):
        numbers = [read_number(row.cells[1]) or 0 for row in table.rows]
        return numbers == names or is_counter(numbers) or set(numbers) == {1}
    return names[0] <= 1 or is_counter(names)


def _without_decimals(table: Table) -> Table:
    """34.000 is 34 where whole columns are written like that, and otherwise thousands."""
    if not any(_THREE_DECIMALS.search(cell) for row in table.rows[:5] for cell in row.cells):
        return table
    padded = {
        column.index
        for column in read_columns(table.headings, table.rows)
        if all(_THREE_DECIMALS.search(c) for c in column.cells if kind_of(c) is Kind.NUMBER)
        and len(column.numbers) > 1
    }
    rows = [
        Row(number, [re.sub("[.,]000$", "", c) if i in padded else c for i, c in enumerate(cells)])
        for number, cells in table.rows
    ]
    return replace(table, rows=rows)
