"""Which rows are hands, totals or neither, in a table with a column for each player."""

from dataclasses import dataclass, field
from itertools import pairwise

from scorekeeper.exchange.sheets.breaks import hand_column
from scorekeeper.exchange.sheets.cells import Kind, kind_of
from scorekeeper.exchange.sheets.columns import Column, read_columns
from scorekeeper.exchange.sheets.grid import Row
from scorekeeper.exchange.sheets.headings import (
    Role,
    means,
    names_a_hand,
    names_a_statistic,
    names_a_total,
    read_heading,
)
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.message import Message, msg
from scorekeeper.values import excerpt

_PLAIN_LABELS = {"total", "totals", "totalt", "sum", "summa", "average", "mean", "medel"}


@dataclass
class SortedRows:
    """`numbered` has the rows that carry a hand number of their own."""

    hands: list[Row] = field(default_factory=list)
    totals: list[Row] = field(default_factory=list)
    numbered: set[int] = field(default_factory=set)
    warnings: list[Message] = field(default_factory=list)


def sort_rows(table: Table) -> SortedRows:
    """Averages and the like are neither hands nor totals."""
    labels = _Labels(table)
    headings = table.header.cells if table.header else []
    names = {read_heading(cell).name.casefold() for cell in headings}
    announced = {row.number + 1 for row in table.remarks if _is_only(row, Role.TOTAL)}
    found = SortedRows()
    for row in table.rows:
        label = row.at(labels.column(row))
        if labels.has_hand_number(row):
            found.numbered.add(row.number)
            found.hands.append(row)
        elif not (label and names_a_statistic(label) and label.casefold() not in names):
            is_total = row.number in announced or (label and names_a_total(label))
            (found.totals if is_total else found.hands).append(row)
    if found.totals:
        _leave_out_footers(table, labels, found)
    return found


class _Labels:
    """Tells the words that say what a row is from notes about it."""

    def __init__(self, table: Table) -> None:
        self._table = table
        columns = read_columns(table, table.rows)
        scores = [c.index for c in columns if _may_be_player(table, c)] or [0]
        self.first_player, self._last_player = scores[0], scores[-1]
        counters = [
            column
            for column in columns
            if column.index < self.first_player
            and column.heading.role in (Role.INDEX, Role.NAME)
            and column.is_counter
            and all(above != number for above, number in pairwise(column.numbers))
        ]
        # A program's index has no heading, and numbers the totals row too.
        numbering = hand_column(columns) or next((c for c in counters if c.title), None)
        self._numbering = numbering.index if numbering else None

    def has_hand_number(self, row: Row) -> bool:
        cell = row.at(self._numbering)
        return kind_of(cell) is Kind.NUMBER or names_a_hand(cell)

    def column(self, row: Row) -> int | None:
        """Among notes and dealers, and right of the players, only the plainest words count."""
        for column, cell in enumerate(row.cells):
            if kind_of(cell) is Kind.TEXT and (_is_plain(cell) or not self.is_aside(column)):
                return column
        return None

    def is_aside(self, column: int) -> bool:
        if means(self._table.heading(column), Role.OTHER, Role.WINNER, Role.LOSER):
            return True
        return column > self._last_player and self._numbering is None


def _leave_out_footers(table: Table, labels: _Labels, found: SortedRows) -> None:
    """Under a total, a row with a label such as “To go” does not begin another game."""
    totals = {row.number for row in found.totals}
    hands: list[Row] = []
    hand_labels: set[str] = set()
    total: Row | None = None
    for row in sorted(found.hands + found.totals, key=lambda row: row.number):
        if row.number in totals:
            total = row if hands else None
            continue
        label = "" if row.number in found.numbered else _footer_label(labels, row, total)
        # Where hands go by name, such as their contract, a later total shows that these are hands.
        may_be_hand = label.casefold() in hand_labels or (
            2 * len(hand_labels) > len(hands) and row.number < found.totals[-1].number
        )
        if total and label and not may_be_hand:
            message = msg(
                "“%(text)s” in %(place)s stands under the totals, and was left out.",
                text=excerpt(label),
                place=table.grid.place(row.number),
            )
            found.warnings.append(message)
            continue
        hands.append(row)
        hand_labels.update([label.casefold()] if label else [])
        total = None
    found.hands = hands


def _footer_label(labels: _Labels, row: Row, total: Row | None) -> str:
    """Left of the players, or below the total's label. Words in place of a score are a slip."""
    column = labels.column(row)
    if column is not None and column < labels.first_player:
        return "" if names_a_hand(row.at(column)) else row.at(column)
    if total and (column := labels.column(total)) is not None:
        has_every_score = _numbers(row) >= _numbers(total)
        if kind_of(row.at(column)) is Kind.TEXT and has_every_score:
            return row.at(column)
    return ""


def _numbers(row: Row) -> int:
    return sum(kind_of(cell) is Kind.NUMBER for cell in row.cells)


def _may_be_player(table: Table, column: Column) -> bool:
    is_somebodys = table.header is None or column.heading.name or column.heading.numbered
    return bool(is_somebodys and column.numbers) and not column.is_counter


def _is_plain(cell: str) -> bool:
    """“Total” and “Grand total:”, but neither “Final” nor “total disaster”."""
    words = cell.casefold().rstrip(":").split()
    return not _PLAIN_LABELS.isdisjoint(words) and not read_heading(cell).name


def _is_only(row: Row, role: Role) -> bool:
    cells = list(filter(None, row.cells))
    return len(cells) == 1 and means(cells[0], role)
