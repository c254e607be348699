"""Finding the tables in a grid: which rows are titles, headers and scores."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from itertools import pairwise

from scorekeeper import limits
from scorekeeper.exchange.sheets.cells import Kind, kind_of
from scorekeeper.exchange.sheets.dates import Written, date_in_title
from scorekeeper.exchange.sheets.found import Unreadable
from scorekeeper.exchange.sheets.grid import Grid, Row
from scorekeeper.exchange.sheets.headings import Meaning, means, names_a_hand, read_heading
from scorekeeper.message import Message, msg

_FIGURES = (Kind.NUMBER, Kind.MISTYPED)
_MOST_APART = 8


@dataclass
class Table:
    """`rows` have figures in them. `remarks` are the rows of words among and after those."""

    grid: Grid
    header: Row | None
    titles: list[Row]
    rows: list[Row] = field(default_factory=list)
    remarks: list[Row] = field(default_factory=list)
    is_beside: bool = False  # Next to another kind of table, so that it may hold no scores.

    @cached_property
    def date(self) -> Written | None:
        titles = [" ".join(row.cells) for row in reversed(self.titles)]
        return next(filter(None, map(date_in_title, [*titles, self.grid.sheet])), None)

    @property
    def top(self) -> int:
        return (self.header or self.rows[0]).number

    @property
    def place(self) -> Message:
        return self.grid.place(self.top)

    @property
    def headings(self) -> Row:
        return self.header or Row(0, [])

    @cached_property
    def key(self) -> str:
        """The same for tables with the same header, which are read in the same way."""
        first = next(i for i, cell in enumerate(self.rows[0].cells) if cell)
        known_by = self.header.cells if self.header else [self.grid.sheet, self.top, first]
        return sha256(repr(known_by).encode()).hexdigest()[:16]


def find_tables(grid: Grid) -> list[Table]:
    return _apart(grid) or [part for table in _stacked(grid) for part in _side_by_side(table)]


def _stacked(grid: Grid) -> list[Table]:
    tables: list[Table] = []
    words: list[Row] = []
    for row, following in pairwise([*grid.rows, Row(0, [])]):
        if not _has_scores(row) or _numbers_the_hands(row, following):
            words.append(row)
            continue
        if words or not tables:
            _start_or_go_on(grid, tables, words, row)
            words = []
            check_count(tables)
        tables[-1].rows.append(row)
    if tables:
        tables[-1].remarks += words
    if len(tables) > 1 and _is_preamble(tables[0]):
        preamble = tables.pop(0)
        tables[0].titles[:0] = preamble.titles + preamble.rows
    return tables


def check_count(tables: list[Table]) -> None:
    """Each table is sized up by itself, which costs far more than a row does."""
    if len(tables) > limits.TABLES_IN_FILE:
        message = msg(
            "The file has more than %(limit)s tables. Split it into several files.",
            limit=limits.TABLES_IN_FILE,
        )
        raise Unreadable(message)


def _has_scores(row: Row) -> bool:
    kinds = list(map(kind_of, row.cells))
    figures = kinds.count(Kind.NUMBER) + kinds.count(Kind.MISTYPED)
    if figures != 1:
        return figures > 1
    first, *rest = filter(None, row.cells)
    is_caption = len(rest) == 1 and means(first, Meaning.GAME) and not names_a_hand(first)
    return not is_caption and not first.startswith("# ")


def _numbers_the_hands(row: Row, following: Row) -> bool:
    """A header can have figures in it when the players have a row each: “Player, 1, 2, 3”."""
    first = row.cells[0]
    if first and kind_of(first) is not Kind.TEXT:
        return False
    name = following.at(0)
    if any(
        means(cell, Meaning.PLAYER) and not read_heading(cell).numbered for cell in row.cells[:3]
    ):
        return True
    if kind_of(name) is not Kind.TEXT or read_heading(name).meaning is not Meaning.NAME:
        return False
    numbers = [cell for cell in row.cells if kind_of(cell) is Kind.NUMBER]
    counts = any(numbers == [str(n + start) for n in range(len(numbers))] for start in (0, 1))
    return counts and len(numbers) > 1 and means(first, Meaning.INDEX, Meaning.HAND, Meaning.GAME)


def _start_or_go_on(grid: Grid, tables: list[Table], words: list[Row], scores: Row) -> None:
    """Decide what the rows of words before these scores are: a new header, or only remarks."""
    previous = tables[-1] if tables else None
    index = _find_header(words, scores, previous)
    if index is None:
        if previous:
            previous.remarks += words
        else:
            tables.append(Table(grid, None, words))
        return
    header = words[index]
    if index and _is_lower_half(header, words[index - 1]):
        header = _joined(words[index - 1], header)
    tables.append(Table(grid, header, words[:index], remarks=words[index + 1 :]))


def _find_header(words: list[Row], scores: Row, previous: Table | None) -> int | None:
    """The row that labels most of the columns below it; of equals, the nearest."""
    used = {column for column, cell in enumerate(scores.cells) if cell}
    figures = {column for column in used if kind_of(scores.cells[column]) in _FIGURES}
    in_use = previous.header if previous else None
    ranked = []
    for index, row in enumerate(words):
        labels = {i for i, cell in enumerate(row.cells) if kind_of(cell) is not Kind.BLANK}
        if len(labels) < 2 or _is_caption(row):
            continue
        if in_use is None or _replaces(row, in_use, figures):
            ranked.append((len(labels & used), -abs(len(row.cells) - len(scores.cells)), index))
    return max(ranked)[2] if ranked else None


def _replaces(row: Row, header: Row, figures: set[int]) -> bool:
    """Among the scores, a row is a new header if it stands above numbers and is no remark."""
    if row.cells == header.cells or any(means(cell, Meaning.PLAYER) for cell in row.cells):
        return True
    first = row.cells[0]
    if means(first, Meaning.WINNER, Meaning.OTHER) and first.casefold() != header.at(0).casefold():
        return False
    labelled = [column for column in figures if kind_of(row.at(column)) is Kind.TEXT]
    return len(labelled) >= min(2, len(figures))


def _is_caption(row: Row) -> bool:
    """Such as “Date: 5 March”, “Game 2” and “Total”, in however many cells."""
    cells = [cell for cell in row.cells if cell]
    if len(cells) != 2:
        return False
    is_label = cells[0].endswith(":") and not cells[1].endswith(":")
    return is_label or kind_of(cells[1]) is not Kind.TEXT


def _is_lower_half(header: Row, above: Row) -> bool:
    """Names above, often in merged cells, and “Points” and “Total” below each of them."""
    labels = [
        cell for cell in header.cells if means(cell, Meaning.POINTS, Meaning.TOTAL, Meaning.HAND)
    ]
    return len(set(labels)) < len(labels) and sum(map(bool, above.cells)) > 1


def _joined(above: Row, below: Row) -> Row:
    cells, name = [], ""
    for column in range(max(len(above.cells), len(below.cells))):
        name = above.at(column) or name
        label = "points" if name and means(below.at(column), Meaning.HAND) else below.at(column)
        belongs = above.at(column) or means(label, Meaning.POINTS, Meaning.TOTAL)
        cells.append(f"{name} {label}".strip() if belongs else label)
    return Row(below.number, cells)


def _is_preamble(table: Table) -> bool:
    """A few lines such as “Target, 500” above the first header."""
    return (table.header is None or len(table.rows) == 1) and all(
        sum(kind_of(cell) is Kind.NUMBER for cell in row.cells) < 2
        and kind_of(next(filter(None, row.cells))) is Kind.TEXT
        for row in table.rows
    )


def _side_by_side(table: Table) -> Iterator[Table]:
    """Games beside each other have an empty column between them, and repeat a heading."""
    header = table.headings
    used = "".join("x" if cell else " " for cell in header.cells)
    spans = [found.span() for found in re.finditer("x+", used)]
    headings = [cell.casefold() for cell in header.cells if cell]
    if (
        not 1 < len(spans) <= 100
        or len(set(headings)) == len(headings)
        or any(end - start < 2 for start, end in spans)
        or any(row.at(end) for _, end in spans[:-1] for row in table.rows)
    ):
        yield table
        return
    for start, end in spans:
        rows = [part for row in table.rows if any((part := _only(row, start, end)).cells)]
        titles = [_only(row, start, end) for row in table.titles]
        if rows:
            yield replace(table, header=_only(header, start, end), titles=titles, rows=rows)


def _only(row: Row, start: int, end: int | None) -> Row:
    return Row(row.number, [""] * start + row.cells[start:end])


def _apart(grid: Grid) -> list[Table]:
    """Tables with an empty column between them, if their rows show that they are not one."""
    used = {column for row in grid.rows for column, cell in enumerate(row.cells) if cell}
    starts = sorted(column for column in used if column - 1 not in used and column + 1 in used)
    if not 1 < len(starts) <= _MOST_APART:
        return []
    blocks = {s: t for s, t in zip(starts, _cut(grid, starts), strict=True) if _stands_alone(t)}
    firsts = [tables[0] for tables in blocks.values()]
    headings = [cell for table in firsts for cell in table.headings.cells if cell]
    is_dense = all(t.rows[-1].number - t.rows[0].number < len(t.rows) for t in firsts)
    is_labelled = any(
        all(kind_of(row.at(start)) is Kind.TEXT for row in tables[0].rows)
        for start, tables in list(blocks.items())[1:]
    )
    ends_differ = is_dense and len({table.rows[-1].number for table in firsts}) > 1
    if len({table.headings.number for table in firsts}) < 2 and (
        len(set(headings)) < len(headings) or not (is_labelled or ends_differ)
    ):
        return []
    return [replace(t, is_beside=True) for part in _cut(grid, [0, *list(blocks)[1:]]) for t in part]


def _cut(grid: Grid, starts: list[int]) -> Iterator[list[Table]]:
    for start, end in pairwise([*starts, None]):
        rows = [_only(row, start or 0, end) for row in grid.rows if any(row.cells[start:end])]
        yield _stacked(replace(grid, rows=rows))


def _stands_alone(tables: list[Table]) -> bool:
    """Columns such as “Date, Hand” and “Anne total, Ben total” belong to the scores beside."""
    meanings = {read_heading(cell).meaning for t in tables[:1] for cell in t.headings.cells if cell}
    return bool(tables) and (
        not meanings or not meanings.isdisjoint({Meaning.NAME, Meaning.PLAYER})
    )
