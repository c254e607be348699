"""What each column of a table holds, and the repairs that line headings up with their columns."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from scorekeeper import limits
from scorekeeper.exchange.sheets.cells import Kind, kind_of
from scorekeeper.exchange.sheets.delimited import SPACES
from scorekeeper.exchange.sheets.found import refusal
from scorekeeper.exchange.sheets.grid import Row, letters
from scorekeeper.exchange.sheets.headings import Heading, Role, means, read_heading
from scorekeeper.exchange.sheets.numbers import read_number
from scorekeeper.exchange.sheets.patterns import is_counter
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.message import msg

_THREE_DECIMALS = re.compile(r"\d[.,]000$")


@dataclass(frozen=True, eq=False)
class Column:
    """`cells` are the ones that are filled in, from top to bottom."""

    index: int
    title: str
    cells: list[str]

    @property
    def heading(self) -> Heading:
        return read_heading(self.title)

    @property
    def label(self) -> str:
        return self.title or letters(self.index)

    @cached_property
    def kinds(self) -> Counter[Kind]:
        return Counter(map(kind_of, self.cells))

    @cached_property
    def numbers(self) -> list[float]:
        return [number for number in map(read_number, self.cells) if number is not None]

    @cached_property
    def is_counter(self) -> bool:
        return is_counter(self.numbers[: limits.HANDS_IN_GAME])

    @cached_property
    def is_numeric(self) -> bool:
        """Slips count as numbers, so that they are reported rather than hide a player."""
        numbers, slips = self.kinds[Kind.NUMBER], self.kinds[Kind.MISTYPED]
        figures = numbers + slips if numbers or slips < 3 else 0
        return figures > 0 and figures >= self.kinds[Kind.TEXT] + self.kinds[Kind.DATE]

    def mostly(self, kind: Kind) -> bool:
        return 2 * self.kinds[kind] > self.kinds.total() - self.kinds[Kind.BLANK]


def read_columns(table: Table, rows: list[Row]) -> list[Column]:
    cells: list[list[str]] = [[] for _ in range(max((len(row.cells) for row in rows), default=0))]
    for row in rows:
        for column, cell in zip(cells, row.cells, strict=False):
            if cell:
                column.append(cell)
    return [Column(i, table.heading(i), column) for i, column in enumerate(cells) if column]


def headed(columns: list[Column], *roles: Role) -> list[Column]:
    return [column for column in columns if means(column.title, *roles)]


def date_column(columns: list[Column]) -> Column | None:
    dated = [column for column in columns if column.mostly(Kind.DATE)]
    named = [
        column
        for column in headed(columns, Role.DATE)
        if "dat" in column.title.casefold() or min(column.numbers, default=0) > 10**9
    ]
    return next(iter(headed(dated, Role.DATE) or named or dated), None)


def aligned(table: Table) -> Table:
    table = _without_decimals(table)
    if table.header is None:
        return table
    number, cells = table.header
    widths = Counter(len(row.cells) for row in table.rows)
    if cells[0] == "#" and set(widths) == {len(cells) - 1}:
        cells = cells[1:]  # NumPy writes its header as a comment.
    elif cells[0].startswith("# ") and not means(cells[0], *Role):
        cells = [cells[0][2:], *cells[1:]]
    elif set(widths) == {len(cells) + 1} and _has_row_names(table):
        cells = ["", *cells]
    return replace(table, header=Row(number, cells))


def check_widths(table: Table, rows: list[Row]) -> None:
    """Refuse a row whose numbers may have slid into the wrong columns."""
    if not table.grid.separator or not rows:
        return
    headings = (table.header or rows[0]).cells
    width = len(headings)
    if table.grid.separator in SPACES:
        ends_in_notes = means(headings[-1], Role.OTHER, Role.WINNER)
        odd = [
            row
            for row in rows
            if len(row.cells) < width - ends_in_notes
            or (not ends_in_notes and _has_number_past(row, width))
        ]
    else:
        odd = [row for row in rows if _has_number_past(row, width)]
        if len(odd) == len(rows) or table.header is None or means(headings[-1], Role.OTHER):
            return
    if odd:
        message = msg(
            "There are %(found)s cells in %(place)s, but %(expected)s columns. "
            "Give every row a cell for each column, with a dash for no score.",
            place=table.grid.place(odd[0].number),
            found=len(odd[0].cells),
            expected=width,
        )
        raise refusal(message)


def _has_number_past(row: Row, width: int) -> bool:
    return len(row.cells) > width and any(kind_of(c) is Kind.NUMBER for c in row.cells[width:])


def _has_row_names(table: Table) -> bool:
    """R starts each row with its number, and gives that column no heading."""
    names = [read_number(row.cells[0]) or 0 for row in table.rows]
    if names != sorted(set(names)) or not any(row.cells[-1] for row in table.rows):
        return False
    if means(table.heading(0), Role.HAND, Role.GAME, Role.INDEX):
        numbers = [read_number(row.cells[1]) or 0 for row in table.rows]
        return numbers == names or is_counter(numbers) or set(numbers) == {1}
    return names[0] <= 1 or is_counter(names)


def _without_decimals(table: Table) -> Table:
    """34.000 is 34 where whole columns are written like that, and otherwise thousands."""
    if not any(_THREE_DECIMALS.search(cell) for row in table.rows[:5] for cell in row.cells):
        return table
    padded = {
        column.index
        for column in read_columns(table, table.rows)
        if column.numbers
        and all(_THREE_DECIMALS.search(c) for c in column.cells if kind_of(c) is Kind.NUMBER)
        and len(column.numbers) > 1
    }
    rows = [
        Row(number, [re.sub("[.,]000$", "", c) if i in padded else c for i, c in enumerate(cells)])
        for number, cells in table.rows
    ]
    return replace(table, rows=rows)
