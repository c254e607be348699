"""Games from a table with a column for each player and a row for each hand."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from operator import add, sub

from scorekeeper.exchange.sheets import headings
from scorekeeper.exchange.sheets.breaks import Breaks, hand_number
from scorekeeper.exchange.sheets.cells import Kind, added, filled, kind_of, read_number, read_points
from scorekeeper.exchange.sheets.columns import Column, running_totals
from scorekeeper.exchange.sheets.dates import date_in_title, read_date
from scorekeeper.exchange.sheets.drafts import Draft, Reading, check_game_count
from scorekeeper.exchange.sheets.found import Role
from scorekeeper.exchange.sheets.grid import Row
from scorekeeper.exchange.sheets.headings import Meaning, means, names_a_hand
from scorekeeper.exchange.sheets.layout import NOT_COUNTED, SCORES, Layout, labels
from scorekeeper.exchange.sheets.tables import NO_ROW, Table, check_widths
from scorekeeper.exchange.sheets.totals import AS_HAND, AS_TOTALS, differs, lift_subtotals
from scorekeeper.message import msg
from scorekeeper.values import excerpt

Running = dict[Column, Column]
Seats = list[tuple[str, list[int]]]
_UNDER_TOTALS = msg("“%(text)s” is under the totals, and was left out.")


def read_hand_rows(layout: Layout) -> Iterator[Reading]:
    """A reading for each of the layout's tables."""
    seats = _seats(layout)
    running = running_totals(layout.having(Role.TOTAL), layout.having(Role.PLAYER))
    return (_Walk(table, layout, seats, running).through() for table in layout.tables)


def _seats(layout: Layout) -> Seats:
    """“Anne score” is Anne, and “Anne bonus” is added to her. But “Team A” stays as it is."""
    columns = layout.having(*SCORES)
    sharing = Counter(name for name, _ in {(c.name, c.title) for c in columns} if name)
    seats: dict[object, tuple[str, list[int]]] = {}
    for column in columns:
        meaning, name = column.meaning, column.name
        is_shared = sharing[name] > 1
        if not (is_shared or (name and meaning in (Meaning.POINTS, Meaning.HAND, Meaning.TOTAL))):
            name = layout.named.get(column) or column.label.removesuffix(":")
        seats.setdefault(name if is_shared else column, (name, []))[1].append(column.index)
    return list(seats.values())


class _Walk:
    """Goes down the rows, tells hands from totals, and starts a game wherever the table does."""

    def __init__(self, table: Table, layout: Layout, seats: Seats, running: Running) -> None:
        self.table, self.layout, self.seats, self.running = table, layout, seats, running
        self.reading = Reading(table.grid, has_running=bool(running))
        self.reading.row_per_game = layout.row_per_game
        self.breaks = Breaks(table, layout, self.reading)
        self.names = [name for name, _ in seats]
        self.columns = [column for _, columns in seats for column in columns]
        # A program's index has no heading, and numbers the totals row too.
        self.numbering = next((c.index for c in layout.having(Role.HAND) if c.title), None)
        self.marks = layout.having(Role.DATE, Role.GAME, Role.HAND)
        blanks = [sum(not row.at(i) for row in table.rows) for i in range(self.columns[0])]
        self.usual = [i for i, count in enumerate(blanks) if 2 * count < len(table.rows)]
        self.hands: list[Row] = []
        self.ended, self.number = True, 0.0
        self.beside: list[float] = []  # The running totals beside the last hand.
        # The table's sums so far, and after how many hands each was reached and a game began.
        self.sums = self.at_start = (0.0,) * len(self.columns)
        self.reached, self.starts = {self.sums: 0}, {0}
        self.labels: Counter[str] = Counter()
        self.total_words: set[str] = set()

    def through(self) -> Reading:
        table, total = self.table, NO_ROW
        cells = ((row.number, row.at(self.numbering)) for row in table.rows)
        numbered = {n for n, cell in cells if kind_of(cell) is Kind.NUMBER or names_a_hand(cell)}
        labels = {r.number: r.at(self._label(r)) for r in table.rows if r.number not in numbered}
        totals = {number for number, label in labels.items() if headings.names_a_total(label)}
        announced = {r.number + 1 for r in table.remarks if means("".join(r.cells), Meaning.TOTAL)}
        totals |= announced & labels.keys()
        remarks, last_total = {row.number for row in table.remarks}, max(totals, default=0)
        for row, below in pairwise([*sorted(table.rows + table.remarks), NO_ROW]):
            label = labels.get(row.number, "")
            if row.number in remarks:
                self._remark(row)
            elif label and headings.names_a_statistic(label) and label not in self.names:
                continue
            elif row.number in totals:
                self._total(row)
                total = row if self.hands else NO_ROW
            elif total.cells and row.number in labels and self._is_footer(row, total, last_total):
                words = " ".join(cell for cell in row.cells if kind_of(cell) is Kind.TEXT)
                self.reading.warn(row.number, _UNDER_TOTALS.filled(text=excerpt(words)))
            elif row.number in numbered or below.number in totals or not self._is_sum(row, below):
                self._hand(row)
                self.labels[label.casefold()] += 1
                total = NO_ROW
        # Totals above the first hand are for the whole table, like those below the last.
        for row in table.rows:
            if row.number in totals and self.hands and row < self.hands[0]:
                self._total(row)
        are_totals = all(c.meaning is Meaning.TOTAL for c in self.layout.having(Role.PLAYER))
        self.reading.is_summary = are_totals and len(self.hands) == 1
        check_widths(table, self.hands)
        if not self.reading.row_per_game:
            lift_subtotals(self.reading, numbered)
        for column in self.layout.having(Role.TOTAL):
            self._check(column)
        return self.reading

    def _label(self, row: Row) -> int | None:
        """Among notes and dealers, and right of the players, only the plainest words count."""
        for column, cell in enumerate(row.cells):
            if kind_of(cell) is Kind.TEXT and not names_a_hand(cell):
                is_aside = (column > self.columns[-1] and self.numbering is None) or means(
                    self.table.header.at(column), Meaning.OTHER, Meaning.WINNER, Meaning.LOSER
                )
                if not is_aside or headings.is_plain_label(cell):
                    return column
        return None

    def _is_footer(self, row: Row, total: Row, last_total: int) -> bool:
        """Such as “To go”. Words in place of a score are a slip, and hands may go by name."""
        column = self._label(row)
        if column is None or column >= self.columns[0]:
            figures = [list(map(kind_of, each.cells)).count(Kind.NUMBER) for each in (row, total)]
            column = self._label(total) if figures[0] >= figures[1] else None
        go_by_name = row.number < last_total and 2 * self.labels[""] < len(self.hands)
        return self._is_new_word(row.at(column)) and not go_by_name

    def _is_new_word(self, cell: str) -> bool:
        is_word = kind_of(cell) is Kind.TEXT and cell[0].isalpha() and not names_a_hand(cell)
        return is_word and not self.labels[cell.casefold()]

    def _is_sum(self, row: Row, below: Row) -> bool:
        """Deal with a row that only its numbers show to be totals, and say whether it was one.

        It must stand out, since in a long log a hand equals a sum by chance now and then.
        """
        above = self.hands[-1] if self.hands else NO_ROW
        word, is_odd = self._stray_word(row, below)
        has_next = below.number == row.number + 1 and any(filled(below, i) for i in self.columns)
        has_next = has_next and not headings.names_a_statistic(below.at(0))
        is_bare = any(above.at(i) and not row.at(i) for i in self.usual)
        if has_next and not word and not (is_bare and self._starts_anew(above, below)):
            return False
        points, count = self._numbers(row), len(self.hands)
        start = self.reached.get(tuple(map(sub, self.sums, points)), count)
        is_telling = is_bare or (sum(map(bool, points)) > 1 and points != self._numbers(above))
        is_game_sum = count - start > 1 and start in self.starts and is_telling
        adds_up = is_game_sum or (is_odd and start < count)
        # One sum that is right shows such a row to be totals, with slips in the others.
        may_slip = is_odd or (is_bare and not has_next and count > 1)
        sums = map(sub, self.sums, self.at_start)
        has_sum = any(n and n == added for n, added in zip(points, sums, strict=True))
        is_sum = adds_up or word in self.total_words or (may_slip and has_sum and not self.ended)
        if is_sum:
            self._total(row, is_checked=is_game_sum or not adds_up)
            self.total_words.update([word] if word else [])
        if (is_sum and (word or not is_bare)) or (may_slip and not is_sum):
            self.reading.warn(row.number, AS_TOTALS if is_sum else AS_HAND)
        return is_sum

    def _stray_word(self, row: Row, below: Row) -> tuple[str, bool]:
        """A lone word such as “Gesamt” for a date, game or hand, and whether it is odd there."""
        for column in self.marks:
            if self._is_new_word(word := row.at(column.index)):
                cells = column.cells
                is_odd = column.kinds[Kind.TEXT] < len(cells) or names_a_hand(cells[0])
                goes_on = below.cells and below.at(column.index) in (word, word if is_odd else "")
                if not goes_on and (is_odd or column.index != self.numbering):
                    return word, is_odd
        return "", False

    def _starts_anew(self, above: Row, below: Row) -> bool:
        differs = any(below.at(i) not in ("", above.at(i)) for i in self.breaks.columns)
        return differs or hand_number(below.at(self.numbering)) == 1

    def _numbers(self, row: Row) -> list[float]:
        return [read_number(row.at(column)) or 0 for column in self.columns]

    def _hand(self, row: Row) -> None:
        hand = cells = read_points(self.table.grid, row, self.columns)
        if len(cells) > len(self.seats):
            hand = tuple(added(self.table.grid, row, columns) for _, columns in self.seats)
        self.ended |= self.breaks.starts_game(row) | self._counts_anew(row) | self._adds_anew(row)
        if hand.count(None) < len(hand):
            if self.ended:
                self.reading.drafts.append(Draft(self.breaks.date, self.names))
                check_game_count(len(self.reading.drafts))
                self.starts.add(self.reached[self.sums])
                self.at_start = self.sums
            self.reading.drafts[-1].add(hand, row.number)
            self.hands.append(row)
            self.sums = tuple(map(add, self.sums, [points or 0 for points in cells]))
            self.reached.setdefault(self.sums, len(self.hands))
            self.ended = False

    def _counts_anew(self, row: Row) -> bool:
        if (number := hand_number(row.at(self.numbering))) is None:
            return False
        before, self.number = self.number, number
        return number <= 1 < before and not any(c.numbers for c in self.layout.having(Role.GAME))

    def _adds_anew(self, row: Row) -> bool:
        """The running totals beside the points start again from this hand."""
        now = [read_number(row.at(total.index)) for total in self.running.values()]
        if len(now) < 2 or now.count(None) == len(now):
            return False
        before, self.beside = self.beside, [total or 0 for total in now]
        is_one_hand = self.beside == [read_number(row.at(c.index)) or 0 for c in self.running]
        return is_one_hand and any(a and b is not None for a, b in zip(before, now, strict=False))

    def _total(self, row: Row, *, is_checked: bool = True) -> None:
        # With no column of its own, the label pushes the rest along.
        push = kind_of(row.at(self.columns[0])) is Kind.TEXT
        numbers = {name: read_number(row.at(c[0] + push)) for name, c in self.seats if len(c) == 1}
        totals = {name: total for name, total in numbers.items() if isinstance(total, int)}
        if self.reading.drafts and is_checked:
            self.reading.drafts[-1].stated.append((row.number, totals))
        self.ended = True

    def _remark(self, row: Row) -> None:
        cells = [cell for cell in row.cells if kind_of(cell) is not Kind.BLANK]
        text = " ".join(cells)
        if not cells or headings.names_a_statistic(cells[0]) or means(cells[0], Meaning.TOTAL):
            return
        if filled(row, next(iter(self.breaks.columns), None)) and read_date(cells[0]):
            self._hand(row)
        elif (date := read_date(text) or date_in_title(text)) or headings.names_a_game(text):
            self.breaks.date, self.ended = date or self.breaks.date, True
        elif any(filled(row, column) for column in self.columns):
            if self.table.rows[0] < row < self.table.rows[-1] and " " not in cells[0]:
                self._hand(row)  # One word among the hands is a slip, which reading it reports.
            fault = msg("“%(text)s” has no scores, and was left out.", text=excerpt(text))
            self.reading.warn(row.number, fault)

    def _check(self, total: Column) -> None:
        """Compare a column of totals with one player's points so far, or else with each row."""
        owner = next((own for own, column in self.running.items() if column is total), None)
        wrong, before = {}, 0.0
        for row in self.hands:
            scored = read_number(row.at(owner.index)) or 0 if owner else sum(self._numbers(row))
            stated, expected = read_number(row.at(total.index)), scored + before
            if stated is not None and stated not in (scored, expected):
                wrong[row.number] = differs(total.label, stated, expected)
            before = (expected if stated is None else stated) if owner else 0
        if 2 * len(wrong) > len(self.hands):  # It is a total of something else.
            wrong = {self.table.top: NOT_COUNTED.filled(name=labels([total]))}
        for number, fault in wrong.items():
            self.reading.warn(number, fault)
