"""Finding the tables in a grid: which rows are titles, headers and scores."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import pairwise

from scorekeeper import limits
from scorekeeper.exchange.sheets.cells import Kind, kind_of, read_number
from scorekeeper.exchange.sheets.columns import is_counter, read_columns
from scorekeeper.exchange.sheets.delimited import SPACES
from scorekeeper.exchange.sheets.found import Unreadable, placed
from scorekeeper.exchange.sheets.grid import Grid, Row, at_most
from scorekeeper.exchange.sheets.headings import Meaning, means, names_a_hand, read_heading
from scorekeeper.message import msg

NO_ROW = Row(0, [])
_FIGURES = (Kind.NUMBER, Kind.MISTYPED)
_TABLES = msg("tables")
_THREE_DECIMALS = re.compile(r"\d[.,]000$")


@dataclass(eq=False)
class Table:
    """`rows` have figures in them. `remarks` are the rows of words among and after those."""

    grid: Grid
    header: Row
    titles: list[Row]
    rows: list[Row] = field(default_factory=list)
    remarks: list[Row] = field(default_factory=list)
    is_beside: bool = False  # Next to another kind of table, so that it may hold no scores.

    @property
    def top(self) -> int:
        return self.header.number or self.rows[0].number

    @property
    def key(self) -> str:
        """The same for tables with the same header, which are read in the same way."""
        known_by = self.header.cells or (self.grid.sheet, self.rows[0])
        return sha256(repr(known_by).encode()).hexdigest()[:16]


def find_tables(grids: list[Grid]) -> list[Table]:
    tables = [table for grid in grids for table in _side_by_side(grid) or _stacked(grid)]
    at_most(limits.TABLES_IN_FILE, len(tables), _TABLES)
    at_most(limits.REMARKS_IN_FILE, sum(len(t.remarks) for t in tables), msg("rows without scores"))
    return [_aligned(_without_decimals(table)) for table in tables]


def _stacked(grid: Grid) -> list[Table]:
    tables: list[Table] = []
    words: list[Row] = []
    for row, following in pairwise([*grid.rows, NO_ROW]):
        if not _has_scores(row) or _numbers_the_hands(row, following, not (tables or words)):
            words.append(row)
            continue
        if words or not tables:
            _start_or_go_on(grid, tables, words, row)
            words = []
            at_most(limits.TABLES_IN_FILE, len(tables), _TABLES)
        tables[-1].rows.append(row)
    if tables:
        tables[-1].remarks += words
    if len(tables) > 1 and _is_preamble(tables[0]):
        preamble = tables.pop(0)
        tables[0].titles[:0] = preamble.titles + preamble.rows
    return tables


def _has_scores(row: Row) -> bool:
    kinds = list(map(kind_of, row.cells))
    figures = kinds.count(Kind.NUMBER) + kinds.count(Kind.MISTYPED)
    if figures != 1:
        return figures > 1
    first, *rest = filter(None, row.cells)
    is_caption = len(rest) == 1 and means(first, Meaning.GAME) and not names_a_hand(first)
    return not is_caption and not first.startswith("# ")


def _numbers_the_hands(row: Row, following: Row, is_top: bool) -> bool:
    """A header can have figures in it when the players have a row each: “Player, 1, 2, 3”."""
    first = row.cells[0]
    if first and kind_of(first) is not Kind.TEXT:
        return False
    name = following.at(0)
    if any(read_heading(cell) == (Meaning.PLAYER, "", False) for cell in row.cells[:3]):
        return True
    if kind_of(name) is not Kind.TEXT or read_heading(name).meaning is not Meaning.NAME:
        return False
    numbers = [cell for cell in row.cells if kind_of(cell) is Kind.NUMBER]
    counts = any(numbers == [str(n + start) for n in range(len(numbers))] for start in (0, 1))
    is_corner = means(first, Meaning.INDEX, Meaning.HAND, Meaning.GAME)
    return counts and len(numbers) > 1 and (is_corner or (is_top and len(numbers) > 2))


def _start_or_go_on(grid: Grid, tables: list[Table], words: list[Row], scores: Row) -> None:
    """The row that labels most of the columns below it is a new header; of equals, the nearest."""
    used = {column for column, cell in enumerate(scores.cells) if cell}
    figures = {column for column in used if kind_of(scores.cells[column]) in _FIGURES}
    ranked = []
    for index, row in enumerate(words):
        labels = {i for i, cell in enumerate(row.cells) if kind_of(cell) is not Kind.BLANK}
        may_replace = not tables or _replaces(row, tables[-1].header, figures)
        if len(labels) > 1 and may_replace and not _is_caption(row):
            ranked.append((len(labels & used), -abs(len(row.cells) - len(scores.cells)), index))
    if ranked:
        index = max(ranked)[2]
        header = _joined(words[index - 1] if index else NO_ROW, words[index])
        tables.append(Table(grid, header, words[:index], remarks=words[index + 1 :]))
    elif tables:
        tables[-1].remarks += words
    else:
        tables.append(Table(grid, NO_ROW, words))


def _replaces(row: Row, header: Row, figures: set[int]) -> bool:
    """Among the scores, a row is a new header if it stands above numbers and is no remark."""
    if header.cells in ([], row.cells) or any(means(cell, Meaning.PLAYER) for cell in row.cells):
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


def _joined(above: Row, below: Row) -> Row:
    """A header may have names above, in merged cells, and “Points” and “Total” below each."""
    labels = [c for c in below.cells if means(c, Meaning.POINTS, Meaning.TOTAL, Meaning.HAND)]
    if len(set(labels)) == len(labels) or sum(map(bool, above.cells)) < 2:
        return below
    cells, name = [], ""
    for column in range(max(len(above.cells), len(below.cells))):
        name = above.at(column) or name
        label = "points" if name and means(below.at(column), Meaning.HAND) else below.at(column)
        belongs = above.at(column) or means(label, Meaning.POINTS, Meaning.TOTAL)
        cells.append(f"{name} {label}".strip() if belongs else label)
    return Row(below.number, cells)


def _is_preamble(table: Table) -> bool:
    """A few lines such as “Target, 500” above the first header."""
    return (not table.header.cells or len(table.rows) == 1) and all(
        sum(kind_of(cell) is Kind.NUMBER for cell in row.cells) < 2
        and kind_of(next(filter(None, row.cells))) is Kind.TEXT
        for row in table.rows
    )


def _side_by_side(grid: Grid) -> list[Table]:
    """Tables with an empty column between them, if they repeat a heading or their rows differ."""
    used = {column for row in grid.rows for column, cell in enumerate(row.cells) if cell}
    starts = sorted(column for column in used if column - 1 not in used and column + 1 in used)
    if len(starts) < 2 or len(starts) * len(grid.rows) * max(used) > limits.CELLS_IN_ANY_FILE:
        return []
    blocks = zip(starts, _cut(grid, starts), strict=True)
    firsts = {start: found[0] for start, found in blocks if found and _stands_alone(found[0])}
    tables = list(firsts.values())
    headings = [cell.casefold() for table in tables for cell in table.header.cells if cell]
    is_level = len({table.header.number for table in tables}) == 1
    are_games = is_level and len(set(headings)) < len(headings)
    is_dense = all(t.rows[-1].number - t.rows[0].number < len(t.rows) for t in tables)
    ends_differ = is_dense and len({table.rows[-1].number for table in tables}) > 1
    cuts = list(firsts)[1:]
    has_labels = any(all(kind_of(r.at(i)) is Kind.TEXT for r in firsts[i].rows) for i in cuts)
    if not cuts or (is_level and not (are_games or ends_differ or has_labels)):
        return []
    parts = [replace(t, is_beside=not are_games) for part in _cut(grid, [0, *cuts]) for t in part]
    return sorted(parts, key=lambda table: table.top)


def _cut(grid: Grid, starts: list[int]) -> Iterator[list[Table]]:
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        cut = ((number, cells[start:end]) for number, cells in grid.rows)
        yield _stacked(replace(grid, rows=[Row(n, [""] * start + c) for n, c in cut if any(c)]))


def _stands_alone(table: Table) -> bool:
    """Columns such as “Date, Hand” and “Anne total, Ben total” belong to the scores beside."""
    meanings = {read_heading(cell).meaning for cell in table.header.cells if cell}
    return not meanings or bool(meanings & {Meaning.NAME, Meaning.PLAYER})


def _aligned(table: Table) -> Table:
    number, cells = table.header
    widths = {len(row.cells) for row in table.rows}
    if cells[:1] == ["#"] and widths == {len(cells) - 1}:
        cells = cells[1:]  # NumPy writes its header as a comment.
    elif cells and cells[0].startswith("# ") and not means(cells[0], *Meaning):
        cells = [cells[0][2:], *cells[1:]]
    elif cells and widths == {len(cells) + 1} and _has_row_names(table):
        cells = ["", *cells]
    return replace(table, header=Row(number, cells))


def check_widths(table: Table, rows: list[Row]) -> None:
    """Refuse a row of text whose numbers may have slid into the wrong columns."""
    if not table.grid.separator or not rows:
        return
    headings = table.header.cells or rows[0].cells
    width, ends_in_notes = len(headings), means(headings[-1], Meaning.OTHER, Meaning.WINNER)
    odd = [r for r in rows if not ends_in_notes and Kind.NUMBER in map(kind_of, r.cells[width:])]
    if table.grid.separator in SPACES:
        odd += [row for row in rows if len(row.cells) < width - ends_in_notes]
    elif len(odd) == len(rows) or not table.header.cells:
        return
    if odd:
        fault = msg("%(found)s cells stand in %(width)s columns. Write a dash for no score.")
        fault = fault.filled(found=len(odd[0].cells), width=width)
        raise Unreadable(placed(table.grid.place(odd[0].number), fault))


def _has_row_names(table: Table) -> bool:
    """R starts each row with its number, and gives that column no heading."""
    names = [read_number(row.cells[0]) or 0 for row in table.rows]
    if names != sorted(set(names)) or not any(row.cells[-1] for row in table.rows):
        return False
    if means(table.header.at(0), Meaning.HAND, Meaning.GAME, Meaning.INDEX):
        numbers = [read_number(row.cells[1]) or 0 for row in table.rows]
        return numbers == names or is_counter(numbers) or set(numbers) == {1}
    return names[0] <= 1 or is_counter(names)


def _without_decimals(table: Table) -> Table:
    """34.000 is 34 where whole columns are written like that, and otherwise thousands."""
    if not any(_THREE_DECIMALS.search(cell) for row in table.rows[:5] for cell in row.cells):
        return table
    for column in read_columns(table.header, table.rows):
        if 1 < len(column.numbers) == sum(bool(_THREE_DECIMALS.search(c)) for c in column.cells):
            for row in (r for r in table.rows if _THREE_DECIMALS.search(r.at(column.index))):
                row.cells[column.index] = row.cells[column.index][:-4]
    return table
