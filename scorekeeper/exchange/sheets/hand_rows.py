"""Games from a table with a column for each player and a row for each hand."""

from collections import Counter
from collections.abc import Iterator

from scorekeeper.exchange.sheets.alignment import check_widths
from scorekeeper.exchange.sheets.breaks import Breaks, hand_number
from scorekeeper.exchange.sheets.cells import Kind, added, filled, kind_of, read_number, read_points
from scorekeeper.exchange.sheets.columns import Column
from scorekeeper.exchange.sheets.dates import date_in_title, read_date
from scorekeeper.exchange.sheets.drafts import Draft, Reading, Stated
from scorekeeper.exchange.sheets.found import Role
from scorekeeper.exchange.sheets.grid import Row
from scorekeeper.exchange.sheets.headings import Meaning, means, names_a_statistic, read_heading
from scorekeeper.exchange.sheets.layout import Layout, not_counted
from scorekeeper.exchange.sheets.players import running_totals
from scorekeeper.exchange.sheets.row_kinds import SortedRows
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.exchange.sheets.totals import differs, lift_subtotals, lift_unlabelled_totals
from scorekeeper.message import Message, msg
from scorekeeper.values import excerpt


def read_hand_rows(layout: Layout) -> Iterator[Reading]:
    """A reading for each of the layout's tables."""
    seats = _seats(layout)
    running = running_totals(layout.having(Role.TOTAL), layout.having(Role.PLAYER))
    for table in layout.tables:
        reading = Reading(table.grid, has_running=len(running) == len(seats))
        rows = SortedRows(table, layout, reading.warnings)
        check_widths(table, rows.hands)
        walk = _Walk(table, layout, reading, seats, running)
        walk.through(rows)
        lift_subtotals(reading, rows.numbered)
        lift_unlabelled_totals(reading, _unnumbered(rows.hands, walk.columns[0]))
        for total in layout.having(Role.TOTAL):
            reading.warnings += walk.check(total, rows.hands)
        yield reading


def _seats(layout: Layout) -> list[tuple[str, list[int]]]:
    """“Anne score” is Anne, and “Anne bonus” is added to her. But “Team A” stays as it is."""
    columns = layout.having(Role.PLAYER, Role.POINTS)
    sharing = Counter(name for name, _ in {(c.heading.name, c.title) for c in columns})
    seats: dict[object, tuple[str, list[int]]] = {}
    for column in columns:
        meaning, name, _ = column.heading
        is_shared = bool(name) and sharing[name] > 1
        if not (is_shared or (name and meaning in (Meaning.POINTS, Meaning.HAND, Meaning.TOTAL))):
            name = layout.named.get(column.index) or column.label.removesuffix(":")
        seats.setdefault(name if is_shared else column, (name, []))[1].append(column.index)
    return list(seats.values())


def _unnumbered(hands: list[Row], first_player: int) -> set[int]:
    """The rows without a hand number, or the like, although most others have one."""
    blanks = ([row.number for row in hands if not row.at(i)] for i in range(first_player))
    return {number for rows in blanks if 2 * len(rows) < len(hands) for number in rows}


class _Walk:
    """Goes down the rows, and starts a new game wherever the table shows one."""

    def __init__(
        self,
        table: Table,
        layout: Layout,
        reading: Reading,
        seats: list[tuple[str, list[int]]],
        running: dict[Column, Column],
    ) -> None:
        self.table, self.reading, self.seats, self.running = table, reading, seats, running
        self.names = [name for name, _ in seats]
        self.columns = [column for _, columns in seats for column in columns]
        self.breaks = Breaks(table, layout, reading.warnings)
        self.numbering = next(iter(layout.indices(Role.HAND)), None)
        self.ended, self.number = True, 0.0
        self.so_far: list[float] = []

    def through(self, rows: SortedRows) -> None:
        steps = {row.number: self._total for row in rows.totals}
        steps |= {row.number: self._remark for row in self.table.remarks}
        # Totals above the first hand are for the whole table, like those below the last.
        above = [row for row in rows.totals if rows.hands and row < rows.hands[0]]
        below = [row for row in rows.totals if rows.hands and row > rows.hands[0]]
        for row in sorted(rows.hands + self.table.remarks + below) + above:
            steps.get(row.number, self._hand)(row)

    def _hand(self, row: Row) -> None:
        hand = read_points(self.table.grid, row, self.columns)
        if len(hand) > len(self.seats):
            hand = tuple(added(self.table.grid, row, columns) for _, columns in self.seats)
        signs = (self.breaks.starts_game(row), self._counts_anew(row), self._adds_anew(row))
        self.ended = self.ended or any(signs)
        if hand.count(None) < len(hand):
            if self.ended:
                self.reading.drafts.append(Draft(self.breaks.date, self.names))
            self.reading.drafts[-1].add(hand, row.number)
            self.ended = False

    def _counts_anew(self, row: Row) -> bool:
        number = hand_number(row.at(self.numbering))
        if number is None:
            return False
        before, self.number = self.number, number
        return number <= 1 < before and not self.breaks.game

    def _adds_anew(self, row: Row) -> bool:
        """The running totals beside the points start again from this hand."""
        now = [read_number(row.at(total.index)) for total in self.running.values()]
        if len(now) < 2 or now.count(None) == len(now):
            return False
        before, self.so_far = self.so_far, [total or 0 for total in now]
        only_this_hand = self.so_far == [read_number(row.at(c.index)) or 0 for c in self.running]
        return only_this_hand and any(
            a and b is not None for a, b in zip(before, now, strict=False)
        )

    def _total(self, row: Row) -> None:
        # With no column of its own, the label pushes the rest along.
        push = kind_of(row.at(self.columns[0])) is Kind.TEXT
        numbers = {name: read_number(row.at(c[0] + push)) for name, c in self.seats if len(c) == 1}
        totals = {name: total for name, total in numbers.items() if isinstance(total, int)}
        if self.reading.drafts:
            self.reading.drafts[-1].stated.append(Stated(row.number, totals))
        self.ended = True

    def _remark(self, row: Row) -> None:
        cells = [cell for cell in row.cells if kind_of(cell) is not Kind.BLANK]
        text = " ".join(cells)
        if not cells or names_a_statistic(cells[0]) or means(cells[0], Meaning.TOTAL):
            return
        if filled(row, next(iter(self.breaks.columns), None)) and read_date(cells[0]):
            self._hand(row)
        elif (date := read_date(text) or date_in_title(text)) or _names_a_game(text):
            self.breaks.date = date or self.breaks.date
            self.ended = True
        elif any(filled(row, column) for column in self.columns):
            is_among_hands = self.table.rows[0].number < row.number < self.table.rows[-1].number
            if is_among_hands and " " not in cells[0]:
                self._hand(row)
            message = msg(
                "“%(text)s” in %(place)s has no scores, and was left out.",
                text=excerpt(text),
                place=self.table.grid.place(row.number),
            )
            self.reading.warnings.append(message)

    def check(self, total: Column, hands: list[Row]) -> list[Message]:
        """Compare a column of totals with one player's points so far, or else with each row."""
        owner = next((own for own, column in self.running.items() if column is total), None)
        columns, wrong, before = [owner.index] if owner else self.columns, [], 0.0
        for row in hands:
            scored = sum(read_number(row.at(column)) or 0 for column in columns)
            stated, expected = read_number(row.at(total.index)), scored + before * bool(owner)
            if stated not in (None, scored, expected):
                place = self.table.grid.place(row.number, total.index)
                name = excerpt(owner.label) if owner else msg("the row")
                wrong.append(differs(place, name, stated or 0, expected))
            before = expected if stated is None else stated
        # If most differ, the column is a total of something else.
        return wrong if 2 * len(wrong) <= len(hands) else [not_counted(total, self.table)]


def _names_a_game(text: str) -> bool:
    heading = read_heading(text)
    return heading.meaning is Meaning.GAME and (
        heading.numbered or heading.name.lower() in ("new", "nytt")
    )
