"""Which rows are hands, totals or neither, by their labels, in a table with a row for each hand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import add, sub

from scorekeeper.exchange.sheets.cells import Kind, filled, kind_of, read_number
from scorekeeper.exchange.sheets.found import Role
from scorekeeper.exchange.sheets.grid import Row
from scorekeeper.exchange.sheets.headings import (
    Meaning,
    means,
    names_a_hand,
    names_a_statistic,
    names_a_total,
    read_heading,
)
from scorekeeper.exchange.sheets.layout import Layout
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.exchange.sheets.totals import taken_for_hand, taken_for_totals
from scorekeeper.message import Message, msg
from scorekeeper.values import excerpt

_PLAIN_LABELS = {"total", "totals", "totalt", "sum", "summa", "average", "mean", "medel"}


class SortedRows:
    """Averages and the like are neither `hands` nor `totals`. `numbered` have a hand number."""

    def __init__(self, table: Table, layout: Layout, warnings: list[Message]) -> None:
        self._table, self._warnings = table, warnings
        self._players = layout.indices(Role.PLAYER)
        # A program's index has no heading, and numbers the totals row too.
        self._numbering = next((c.index for c in layout.having(Role.HAND) if c.title), None)
        self.hands: list[Row] = []
        self.totals: list[Row] = []
        self.numbered: set[int] = set()
        self._sort()
        if self.totals:
            self._leave_out_footers()
        # Games before dates, since a day's total does not add up its games' totals.
        for column in layout.indices(Role.GAME) + layout.indices(Role.DATE):
            self._lift_stray_words(column)

    def _sort(self) -> None:
        names = {read_heading(cell).name.casefold() for cell in self._table.headings.cells}
        announced = {row.number + 1 for row in self._table.remarks if _says_only_total(row)}
        for row in self._table.rows:
            number = row.at(self._numbering)
            if number and (kind_of(number) is Kind.NUMBER or names_a_hand(number)):
                self.numbered.add(row.number)
                self.hands.append(row)
                continue
            label = row.at(self._label_column(row))
            if not (label and names_a_statistic(label) and label.casefold() not in names):
                is_total = row.number in announced or (label and names_a_total(label))
                (self.totals if is_total else self.hands).append(row)

    def _label_column(self, row: Row) -> int | None:
        """Among notes and dealers, and right of the players, only the plainest words count."""
        for column, cell in enumerate(row.cells):
            if kind_of(cell) is Kind.TEXT:
                is_aside = (column > self._players[-1] and self._numbering is None) or means(
                    self._table.headings.at(column), Meaning.OTHER, Meaning.WINNER, Meaning.LOSER
                )
                if not is_aside or _is_plain(cell):
                    return column
        return None

    def _leave_out_footers(self) -> None:
        """Under a total, a row with a label such as “To go” does not begin another game."""
        totals = {row.number for row in self.totals}
        hands: list[Row] = []
        hand_labels: set[str] = set()
        total: Row | None = None
        for row in sorted(self.hands + self.totals):
            if row.number in totals:
                total = row if hands else None
                continue
            label = "" if row.number in self.numbered else self._footer_label(row, total)
            # Where hands go by name, such as their contract, a later total shows that these do.
            may_be_hand = label.casefold() in hand_labels or (
                2 * len(hand_labels) > len(hands) and row.number < self.totals[-1].number
            )
            if total and label and not may_be_hand:
                message = msg(
                    "“%(text)s” in %(place)s stands under the totals, and was left out.",
                    text=excerpt(label),
                    place=self._table.grid.place(row.number),
                )
                self._warnings.append(message)
                continue
            hands.append(row)
            hand_labels.update([label.casefold()] if label else [])
            total = None
        self.hands = hands

    def _footer_label(self, row: Row, total: Row | None) -> str:
        """Left of the players, or below the total's label. Words in place of a score are a slip."""
        column = self._label_column(row)
        if column is not None and column < self._players[0]:
            return "" if names_a_hand(row.at(column)) else row.at(column)
        if total and _count_numbers(row) >= _count_numbers(total):
            below = row.at(self._label_column(total))
            return below if kind_of(below) is Kind.TEXT else ""
        return ""

    def _lift_stray_words(self, column: int) -> None:
        """Totals with a word that is in no list, such as “Gesamt”, for their date or game.

        A word is a label if it never goes on for two rows, and at least half its rows add up.
        """
        cells = [filled(row, column) for row in self.hands]
        # Among games that go by name a word is nothing odd, so it takes more to make it a label.
        by_name = all(map(_is_word, filter(None, cells)))
        rows_of: dict[str, set[int]] = defaultdict(set)
        games = set(cells[:1] if by_name else [])
        for row, cell, below in zip(self.hands, cells, [*cells[1:], None], strict=False):
            if _is_word(cell):
                rows_of[cell].add(row.number)
                if row.number in self.numbered or below == cell or (by_name and below == ""):
                    games.add(cell)
        labels = [rows for word, rows in rows_of.items() if word not in games]
        if lone := set().union(*labels):
            sums = set(_adding_up(self.hands, self._players, lone, at_least=2 if by_name else 1))
            totals = set().union(*(rows for rows in labels if 2 * len(rows & sums) >= len(rows)))
            self.totals += [row for row in self.hands if row.number in totals]
            self.hands = [row for row in self.hands if row.number not in totals]
            for number in sorted(totals if by_name else lone):
                taken_for = taken_for_totals if number in totals else taken_for_hand
                self._warnings.append(taken_for(self._table.grid.place(number)))


def _is_word(cell: str) -> bool:
    return kind_of(cell) is Kind.TEXT and cell[0].isalpha() and not names_a_hand(cell)


def _adding_up(
    hands: list[Row], players: Sequence[int], among: set[int], at_least: int
) -> Iterator[int]:
    """The rows that are the sum of some hands just above, with `at_least` hands and scorers."""
    so_far = (0.0,) * len(players)
    counted = 0
    reached_after = {so_far: counted}
    for row in hands:
        points = [read_number(row.at(column)) or 0 for column in players]
        start = reached_after.get(tuple(map(sub, so_far, points)), counted)
        if row.number in among and min(counted - start, sum(map(bool, points))) >= at_least:
            yield row.number
        else:
            so_far, counted = tuple(map(add, so_far, points)), counted + 1
            reached_after.setdefault(so_far, counted)


def _count_numbers(row: Row) -> int:
    return sum(kind_of(cell) is Kind.NUMBER for cell in row.cells)


def _is_plain(cell: str) -> bool:
    """“Total” and “Grand total:”, but neither “Final” nor “total disaster”."""
    words = cell.casefold().rstrip(":").split()
    return not _PLAIN_LABELS.isdisjoint(words) and not read_heading(cell).name


def _says_only_total(row: Row) -> bool:
    first, *rest = filter(None, row.cells)
    return not rest and means(first, Meaning.TOTAL)
