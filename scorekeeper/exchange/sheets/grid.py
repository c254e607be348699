"""A file as rows of text, and how to tell someone where in it to look."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper import limits
from scorekeeper.exchange.sheets.found import Unreadable
from scorekeeper.message import Message, msg

NOT_A_SHEET = msg("This is not a score sheet that can be read. Save it as CSV or XLSX.")
ROWS, CELLS, _VALUES = msg("rows"), msg("cells"), msg("different values")
_END = 250


class Row(NamedTuple):
    number: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    """A text file, or one named sheet of a workbook, without its empty rows."""

    rows: list[Row]
    sheet: str = ""
    separator: str = ""

    def place(self, row: int, column: int | None = None) -> Message:
        place = msg("row %(row)s", row=str(row))
        if column is not None:
            place = msg("row %(row)s, column %(column)s", row=str(row), column=letters(column))
        if self.sheet:
            return msg("sheet “%(sheet)s”, %(place)s", sheet=self.sheet, place=place)
        return place


class Tally:
    """Gathers a file's rows, and stops as soon as they pass a limit."""

    def __init__(self, size: int) -> None:
        allowed = limits.CELLS_IN_ANY_FILE + limits.CELLS_A_BYTE * size
        self.most_cells = min(allowed, limits.CELLS_IN_FILE)
        self.row_count = self.span = 0
        self.known: dict[str, str] = {}  # Most cells are repeats, and can share one string.

    def rows(self, records: Iterable[tuple[int, list[str]]]) -> list[Row]:
        """Every row counts as wide as its sheet's widest, since columns are read top to bottom."""
        rows, width = [], 0
        for number, cells in records:
            if not any(cells):
                continue
            rows.append(Row(number, list(map(self.known.setdefault, cells, cells))))
            width = max(width, len(cells))
            at_most(limits.ROWS_IN_FILE, self.row_count + len(rows), ROWS)
            at_most(self.most_cells, self.span + width * len(rows), CELLS)
            at_most(limits.DIFFERENT_CELLS, len(self.known), _VALUES)
        self.row_count += len(rows)
        self.span += width * len(rows)
        return rows


def tidy(cell: str) -> str:
    """Only notes are long, and no more than their ends is ever looked at."""
    return (cell if len(cell) <= 2 * _END else f"{cell[:_END]}…{cell[-_END:]}").strip()


def at_most(limit: int, count: int, things: Message) -> None:
    if count > limit:
        fault = msg("The file has more than %(limit)s %(things)s. Split it into several files.")
        raise Unreadable(fault.filled(limit=limit, things=things))


def letters(column: int) -> str:
    """A column as spreadsheets name it: A for 0, AA for 26."""
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)
