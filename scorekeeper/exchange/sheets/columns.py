"""What a column's cells and numbers are like, whatever role it is then given."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from scorekeeper.exchange.sheets import headings
from scorekeeper.exchange.sheets.cells import Kind, is_sum, kind_of, read_number
from scorekeeper.exchange.sheets.grid import Row, letters

# Comparing columns with each other is not linear, so it looks at this much of a table.
SAMPLE_ROWS = 200
SAMPLE_COLUMNS = 30
NEARLY_ALWAYS = 0.8


class Column:
    """`cells` are those that are filled in. `sample` has a number for each of the first `rows`."""

    def __init__(self, index: int, title: str, cells: list[str], rows: list[Row]) -> None:
        self.index, self.title, self.cells, self.rows = index, title, cells, rows
        self.letter = letters(index)
        self.label = title or self.letter
        self.meaning, self.name, self.is_numbered = headings.read_heading(title)
        self.kinds = Counter(map(kind_of, cells))
        self.numbers = [number for number in map(read_number, cells) if number is not None]
        self.sample = [read_number(row.at(index)) or 0 for row in rows]
        self.largest = max(map(abs, self.numbers), default=0)
        self.is_counter = is_counter(self.numbers[: 10 * SAMPLE_ROWS])
        # Slips count as numbers, so that they are reported rather than hide a player.
        figures = len(self.numbers) + self.kinds[Kind.MISTYPED]
        are_codes = not self.numbers and figures > 2 and not any(map(is_sum, cells))
        others = self.kinds[Kind.TEXT] + self.kinds[Kind.DATE]
        self.is_numeric = figures >= max(1, others) and not are_codes

    def mostly(self, kind: Kind) -> bool:
        return 2 * self.kinds[kind] > self.kinds.total() - self.kinds[Kind.BLANK]

    def shares_name(self, other: "Column") -> bool:
        return bool(self.name) and self.name.casefold() == other.name.casefold()

    def accumulates(self, points: Sequence[float], at_least: int = 2) -> bool:
        """Whether it is the running total of these points, perhaps starting over now and then."""
        added, wrong, before = 0, 0, 0.0
        for row, scored in zip(self.rows, points, strict=True):
            total = read_number(row.at(self.index))
            added += bool(before and scored) and total == before + scored
            wrong += total not in (None, before + scored, scored)
            before = before + scored if total is None else total
            if wrong > added + 5:
                return False
        return added >= max(at_least, 4 * wrong)


def read_columns(header: Row, rows: list[Row]) -> list[Column]:
    """Those that have a heading or a cell. Totals and averages would hide what they are like."""
    words = {cell for row in rows for cell in row.cells if kind_of(cell) is Kind.TEXT}
    labels = {w for w in words if headings.names_a_total(w) or headings.names_a_statistic(w)}
    labels.difference_update(header.cells)  # Max may be a player, and so the dealer.
    plain = [row for row in rows if labels.isdisjoint(row.cells)] or rows
    columns = []
    for index in range(max(len(row.cells) for row in [header, *rows])):
        cells = [cell for row in plain if (cell := row.at(index))]
        if (title := header.at(index)) or cells:
            cells = cells or [cell for row in rows if (cell := row.at(index))]
            columns.append(Column(index, title, cells, plain[:SAMPLE_ROWS]))
    return columns


def headed(columns: Sequence[Column], *meanings: headings.Meaning) -> list[Column]:
    return [column for column in columns if headings.means(column.title, *meanings)]


def row_sums(columns: Sequence[Column]) -> list[float]:
    return list(map(sum, zip(*(column.sample for column in columns), strict=True)))


def running_totals(totals: list[Column], points: list[Column]) -> dict[Column, Column]:
    """For each column of points that has one, the column of its running totals."""
    return {
        own: total
        for own in points[:SAMPLE_COLUMNS]
        for total in totals[:SAMPLE_COLUMNS]
        if total is not own and not own.is_counter
        if total.accumulates(own.sample, 1 if total.shares_name(own) else 2)
    }


def is_counter(numbers: Sequence[float]) -> bool:
    """It nearly always stays or rises by 1, though it may start over.

    Losing hand after hand also stays, at 0 or at a running total. So 0 after 0 says nothing, and
    the rises of 1 must outnumber the larger ones.
    """
    steps = [(a, b) for a, b in pairwise(numbers) if a or b]
    ones = sum(b - a == 1 for a, b in steps)
    jumps = sum(b - a > 1 for a, b in steps)
    stays = sum(a == b or 0 <= b <= 1 < a for a, b in steps)
    if len(steps) < 2:
        return list(numbers) == [1, 2]
    if len(numbers) > 5 and (set(numbers) == {0, 1} or len(set(numbers)) == 1):
        return True
    return ones > jumps and ones + stays >= NEARLY_ALWAYS * len(steps)
