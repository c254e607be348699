"""The layout with a column for each player and a row for each hand."""

from collections.abc import Sequence
from operator import attrgetter

from scorekeeper.exchange.sheets.breaks import Breaks, hand_column, hand_number
from scorekeeper.exchange.sheets.cells import Kind, filled, kind_of, read_points
from scorekeeper.exchange.sheets.columns import Column, check_widths, headed, read_columns
from scorekeeper.exchange.sheets.dates import date_in_title, read_date
from scorekeeper.exchange.sheets.drafts import Draft, Reading, Stated
from scorekeeper.exchange.sheets.found import Points
from scorekeeper.exchange.sheets.grid import Row
from scorekeeper.exchange.sheets.headings import (
    Role,
    means,
    names_a_statistic,
    read_heading,
)
from scorekeeper.exchange.sheets.numbers import read_number
from scorekeeper.exchange.sheets.players import Players, find_players, name_columns
from scorekeeper.exchange.sheets.row_kinds import SortedRows, sort_rows
from scorekeeper.exchange.sheets.stray_words import find_stray_words
from scorekeeper.exchange.sheets.subtotals import lift_subtotals
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.exchange.sheets.totals import (
    check_beside,
    lift_unlabelled_totals,
    taken_for_hand,
    taken_for_totals,
)
from scorekeeper.message import msg
from scorekeeper.values import excerpt


def read_wide(table: Table, chosen: Sequence[str]) -> Reading:
    rows = sort_rows(table)
    hands = rows.hands
    check_widths(table, hands)
    columns = read_columns(table, hands)
    reading = Reading(table.grid)
    breaks = Breaks(table, columns, reading.warnings)
    taken = set(breaks.columns)
    others = [column for column in columns if column.index not in taken]
    players = (
        find_players(table, hands, others, chosen)
        if table.header
        else name_columns(table, others, chosen)
    )
    reading.candidates = players.candidates
    if len(players.columns) < 2:
        return reading
    # Games before dates, since a day's total does not add up its games' totals.
    for column in reversed(breaks.columns):
        _lift_stray_totals(table, rows, column, players)
    hands = rows.hands
    reading.warnings += players.warnings + rows.warnings
    reading.hand_points = bool(players.running)
    taken.update(players.columns)
    others = [column for column in others if column.index not in taken]
    _Walk(table, reading, players, breaks, hand_column(others)).through(hands, rows.totals)
    lift_subtotals(reading, rows.numbered)
    lift_unlabelled_totals(reading, _unnumbered(hands, columns, players.columns[0]))
    row_totals = [c.index for c in headed(others, Role.TOTAL)[:1]]
    reading.warnings += check_beside(table.grid, hands, players, row_totals)
    return reading


def _lift_stray_totals(table: Table, rows: SortedRows, column: int, players: Players) -> None:
    totals, doubtful = find_stray_words(rows.hands, column, players.columns, rows.numbered)
    rows.totals += [row for row in rows.hands if row.number in totals]
    rows.hands = [row for row in rows.hands if row.number not in totals]
    rows.warnings += [taken_for_hand(table.grid.place(row)) for row in sorted(doubtful)]
    rows.warnings += [taken_for_totals(table.grid.place(row)) for row in sorted(totals)]


def _unnumbered(hands: list[Row], columns: list[Column], first_player: int) -> set[int]:
    """The rows without a hand number, or the like, although most others have one."""
    usual = [c.index for c in columns if c.index < first_player and 2 * len(c.cells) > len(hands)]
    return {row.number for column in usual for row in hands if not row.at(column)}


class _Walk:
    """Goes down the rows, and starts a new game wherever the table shows one."""

    def __init__(
        self,
        table: Table,
        reading: Reading,
        players: Players,
        breaks: Breaks,
        numbering: Column | None,
    ) -> None:
        self.table, self.reading, self.players, self.breaks = table, reading, players, breaks
        self.numbering = numbering.index if numbering else None
        self.ended = True
        self.number = 0.0
        self.running: list[float] = []

    def through(self, hands: list[Row], totals: list[Row]) -> None:
        steps = {row.number: self._total for row in totals}
        steps |= {row.number: self._remark for row in self.table.remarks}
        first = hands[0].number
        # Totals above the first hand are for the whole table, like those below the last.
        rows = [*hands, *self.table.remarks, *(row for row in totals if row.number > first)]
        rows.sort(key=attrgetter("number"))
        for row in rows + [row for row in totals if row.number < first]:
            steps.get(row.number, self._hand)(row)

    def _hand(self, row: Row) -> None:
        hand = read_points(self.table.grid, row, self.players.columns)
        signs = (self.breaks.starts_game(row), self._counts_anew(row), self._adds_anew(row, hand))
        self.ended = self.ended or any(signs)
        if hand.count(None) < len(hand):
            if self.ended:
                self.reading.drafts.append(Draft(self.breaks.date, self.players.names))
            self.reading.drafts[-1].add(hand, row.number)
            self.ended = False

    def _counts_anew(self, row: Row) -> bool:
        number = hand_number(row.at(self.numbering))
        if number is None:
            return False
        before, self.number = self.number, number
        return number <= 1 < before and not self.breaks.game

    def _adds_anew(self, row: Row, hand: Points) -> bool:
        """The running totals beside the points start again from this hand."""
        if len(self.players.running) < 2:
            return False
        seats = [
            i for i, column in enumerate(self.players.columns) if column in self.players.running
        ]
        now = [read_number(row.at(column)) for column in self.players.running.values()]
        if now.count(None) == len(now):
            return False
        before, self.running = self.running, [total or 0 for total in now]
        only_this_hand = self.running == [hand[seat] or 0 for seat in seats]
        return only_this_hand and any(
            a and b is not None for a, b in zip(before, now, strict=False)
        )

    def _total(self, row: Row) -> None:
        cells = [row.at(column) for column in self.players.columns]
        if kind_of(cells[0]) is Kind.TEXT:  # With no column of its own, the label pushes the rest.
            cells = [row.at(column + 1) for column in self.players.columns]
        numbers = zip(self.players.names, map(read_number, cells), strict=True)
        totals = {name: total for name, total in numbers if isinstance(total, int)}
        if self.reading.drafts:
            self.reading.drafts[-1].stated.append(Stated(row.number, totals))
        self.ended = True

    def _remark(self, row: Row) -> None:
        cells = [cell for cell in row.cells if kind_of(cell) is not Kind.BLANK]
        text = " ".join(cells)
        if not cells or names_a_statistic(cells[0]) or means(cells[0], Role.TOTAL):
            return
        if filled(row, next(iter(self.breaks.columns), None)) and read_date(cells[0]):
            self._hand(row)
        elif (date := read_date(text) or date_in_title(text)) or _names_a_game(text):
            self.breaks.date = date or self.breaks.date
            self.ended = True
        elif any(filled(row, column) for column in self.players.columns):
            is_among_hands = self.table.rows[0].number < row.number < self.table.rows[-1].number
            if is_among_hands and " " not in cells[0]:
                self._hand(row)
            message = msg(
                "“%(text)s” in %(place)s has no scores, and was left out.",
                text=excerpt(text),
                place=self.table.grid.place(row.number),
            )
            self.reading.warnings.append(message)


def _names_a_game(text: str) -> bool:
    heading = read_heading(text)
    return heading.role is Role.GAME and (
        heading.numbered or heading.name.lower() in ("new", "nytt")
    )
