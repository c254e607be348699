"""A file as rows of text, and how to tell someone where in it to look."""

from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper import limits
from scorekeeper.exchange.sheets.found import refusal
from scorekeeper.message import Message, msg
from scorekeeper.problems import Refused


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


def too_many_cells() -> Refused:
    return refusal(msg("The file spans more than %(limit)s cells.", limit=limits.CELLS_IN_FILE))


def letters(column: int) -> str:
    """A column as spreadsheets name it: A for 0, AA for 26."""
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)
