"""What a column's cells and numbers are like, whatever role it is then given."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise

from scorekeeper import limits
from scorekeeper.exchange.sheets.cells import Kind, is_sum, kind_of, read_number
from scorekeeper.exchange.sheets.grid import Row, letters
from scorekeeper.exchange.sheets.headings import Heading, Meaning, means, read_heading

# Comparing columns with each other is not linear, so it looks at this much of a table.
SAMPLE_ROWS = 200
SAMPLE_COLUMNS = 30
_NEARLY_ALWAYS = 0.8


@dataclass(frozen=True, eq=False)
class Column:
    """`cells` are the ones that are filled in, from the top. `sample` keeps the rows in step."""

    index: int
    title: str
    cells: list[str]
    sample_rows: list[Row]

    @cached_property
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
    def sample(self) -> list[float]:
        return [read_number(row.at(self.index)) or 0 for row in self.sample_rows]

    @cached_property
    def largest(self) -> float:
        return max(map(abs, self.numbers), default=0)

    @cached_property
    def is_counter(self) -> bool:
        return is_counter(self.numbers[: limits.HANDS_IN_GAME])

    @cached_property
    def is_numeric(self) -> bool:
        """Slips count as numbers, so that they are reported rather than hide a player."""
        numbers, slips = self.kinds[Kind.NUMBER], self.kinds[Kind.MISTYPED]
        are_codes = not numbers and slips > 2 and not any(map(is_sum, self.cells))
        figures = 0 if are_codes else numbers + slips
        return figures > 0 and figures >= self.kinds[Kind.TEXT] + self.kinds[Kind.DATE]

    def mostly(self, kind: Kind) -> bool:
        return 2 * self.kinds[kind] > self.kinds.total() - self.kinds[Kind.BLANK]

    def accumulates(self, points: Sequence[float], at_least: int = 2) -> bool:
        """Whether it is the running total of these points, perhaps starting over now and then."""
        added = wrong = 0
        before = 0.0
        for row, scored in zip(self.sample_rows, points, strict=True):
            total = read_number(row.at(self.index))
            if total is not None:
                added += bool(before and scored) and total == before + scored
                wrong += total not in (before + scored, scored)
            before = before + scored if total is None else total
        return added >= max(at_least, 4 * wrong)


def read_columns(header: Row, rows: list[Row]) -> list[Column]:
    """Those that have a heading or a cell."""
    cells: list[list[str]] = [[] for _ in range(max(len(row.cells) for row in [header, *rows]))]
    for row in rows:
        for column, cell in zip(cells, row.cells, strict=False):
            if cell:
                column.append(cell)
    sample = rows[:SAMPLE_ROWS]
    return [Column(i, header.at(i), c, sample) for i, c in enumerate(cells) if c or header.at(i)]


def headed(columns: Sequence[Column], *meanings: Meaning) -> list[Column]:
    return [column for column in columns if means(column.title, *meanings)]


def row_sums(columns: Sequence[Column]) -> list[float]:
    return list(map(sum, zip(*(column.sample for column in columns), strict=True)))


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
    return ones > jumps and ones + stays >= _NEARLY_ALWAYS * len(steps)


def cancel_out(columns: Sequence[Column]) -> bool:
    """Whether they nearly always sum to zero, as when the losers pay the winners."""
    rows = [row for row in zip(*(column.sample for column in columns), strict=True) if any(row)]
    return len(rows) > 2 and list(map(sum, rows)).count(0) >= _NEARLY_ALWAYS * len(rows)


def is_lead(column: Column, others: Sequence[Column]) -> bool:
    """Whether it is the difference between two other columns all along, or the sum of that."""
    if sum(map(bool, column.sample)) < 4:
        return False
    for first, second in combinations((other.sample for other in others), 2):
        gaps = [a - b for a, b in zip(first, second, strict=True)]
        if any(first) and any(second) and list(map(abs, gaps)) == list(map(abs, column.sample)):
            return any(a and b for a, b in zip(first, second, strict=True))
        if column.accumulates(gaps) or column.accumulates([-gap for gap in gaps]):
            return True
    return False
