"""A file as rows of text, and how to tell someone where in it to look."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper import limits
from scorekeeper.exchange.sheets.found import Unreadable
from scorekeeper.message import Message, msg
from scorekeeper.problems import Refused

NOT_A_SHEET = msg("This is not a score sheet that can be read. Save it as CSV or XLSX.")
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
        self.most_cells = min(
            limits.CELLS_IN_ANY_FILE + limits.CELLS_A_BYTE * size, limits.CELLS_IN_FILE
        )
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
            if self.row_count + len(rows) > limits.ROWS_IN_FILE:
                raise too_many_rows()
            if self.span + width * len(rows) > self.most_cells:
                raise too_many_cells(self.most_cells)
            if len(self.known) > limits.DIFFERENT_CELLS:
                most = limits.DIFFERENT_CELLS
                raise Unreadable(
                    msg("The file has more than %(limit)s different values.", limit=most)
                )
        self.row_count += len(rows)
        self.span += width * len(rows)
        return rows


def tidy(cell: str) -> str:
    """Only notes are long, and no more than their ends is ever looked at."""
    return (cell if len(cell) <= 2 * _END else f"{cell[:_END]}…{cell[-_END:]}").strip()


def too_many_rows() -> Refused:
    message = msg(
        "The file has more than %(limit)s rows. Split it into several files.",
        limit=limits.ROWS_IN_FILE,
    )
    return Unreadable(message)


def too_many_cells(limit: int = limits.CELLS_IN_FILE) -> Refused:
    return Unreadable(msg("The file spans more than %(limit)s cells.", limit=limit))


def letters(column: int) -> str:
    """A column as spreadsheets name it: A for 0, AA for 26."""
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)
