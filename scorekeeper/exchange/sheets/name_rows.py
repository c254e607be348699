"""Games from a table that has the players' names in its cells rather than in its header."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from scorekeeper.exchange.sheets import drafts, headings
from scorekeeper.exchange.sheets.breaks import Breaks, as_key, hand_number
from scorekeeper.exchange.sheets.cells import added, filled, read_number
from scorekeeper.exchange.sheets.dates import Written, read_date
from scorekeeper.exchange.sheets.drafts import Draft, Names, Reading, Stated
from scorekeeper.exchange.sheets.found import Role, Unreadable, placed
from scorekeeper.exchange.sheets.grid import Row
from scorekeeper.exchange.sheets.headings import Meaning, means, names_a_hand
from scorekeeper.exchange.sheets.layout import Layout
from scorekeeper.exchange.sheets.tables import Table, check_widths
from scorekeeper.message import msg
from scorekeeper.values import excerpt

# A hand's label or turn, and which of the row's hands it is.
Slot = tuple[str | int, int]


@dataclass
class _Game:
    """A game being collected: each hand's first row, and its points by player."""

    date: Written | None
    hands: dict[Slot, tuple[int, dict[str, int | None]]] = field(default_factory=dict)
    turns: Counter[str] = field(default_factory=Counter)
    sums: Counter[str] = field(default_factory=Counter)
    sides: dict[str, frozenset[str]] = field(default_factory=dict)
    stated: list[Stated] = field(default_factory=list)

    def add(self, slot: Slot, side: list[str], points: int | None, row: Row) -> None:
        for name in side:
            self.hands.setdefault(slot, (row.number, {}))[1][name] = points
            self.turns[name] += 1
            self.sums[name] += points or 0
            self.sides.setdefault(name, frozenset(side))


class NameRows:
    """A row is one side's points for one or more hands, or else a whole hand with all its sides."""

    def __init__(self, table: Table, layout: Layout, names: Names) -> None:
        self.table, self.names = table, names
        self.reading = Reading(table.grid, row_per_game=layout.row_per_game)
        self.breaks = Breaks(table, layout, self.reading)
        self.who, self.across = layout.indices(Role.NAME), layout.having(Role.HAND_POINTS)
        self.numbering = min(layout.indices(Role.HAND), default=None)
        self.total = max(layout.indices(Role.TOTAL), default=None)
        points = layout.indices(Role.POINTS)
        self.hands = [[column.index] for column in self.across] + ([points] if points else [])
        self.sides: dict[int | None, list[int]] = {}
        for column in self.who:
            self.sides.setdefault(layout.points_in.get(column), []).append(column)
        is_winner = means(table.header.at(self.who[0]), Meaning.WINNER)
        self.reading.hand_points = is_winner and len(points) == 1 and bool(layout.points_in)
        self.games: list[_Game] = []
        self.latest: dict[object, _Game] = {}
        self.label, self.sums, self.tables = "", Counter[str](), layout.having(Role.TABLE)

    def read(self) -> Reading:
        check_widths(self.table, self.table.rows)
        reading, rows_are_hands = self.reading, len(self.sides) > 1 or self.reading.hand_points
        lone = [row for row in self.table.remarks if sum(map(bool, row.cells)) == 1]
        captions = {number for number, cells in lone if headings.names_a_game("".join(cells))}
        for row in self.table.rows:
            cell = row.at(self.who[0]) or row.cells[0]
            is_statistic = headings.names_a_statistic(cell) and cell.lower() not in ("max", "min")
            is_total = rows_are_hands and means(row.cells[0], Meaning.TOTAL)
            if is_total or row.number - 1 in captions:
                self.latest.clear()
            if not (is_statistic or is_total or means(cell, Meaning.TOTAL)):
                (self._hand if rows_are_hands else self._side)(row)
        if not (rows_are_hands or self.across):
            is_hand = names_a_hand(self.table.header.at(self.hands[0][0]))
            is_bare = self.numbering is None and not (self.breaks.columns or is_hand)
            reading.is_summary = is_bare and all(len(game.hands) == 1 for game in self.games)
            reading.hand_points = self.total is not None
        everyone = list(dict.fromkeys(name for game in self.games for name in game.turns))
        couple = everyone if rows_are_hands and len(everyone) == 2 else []
        reading.drafts = [d for game in self.games if (d := self._draft(game, couple)).hands]
        return reading

    def _hand(self, row: Row) -> None:
        scores = [0 if c is None else added(self.table.grid, row, [c]) for c in self.sides]
        sides = [self._names(row, *each) for each in zip(self.sides.values(), scores, strict=True)]
        if self.breaks.starts_game(row) and not self.tables:  # Tables may take turns.
            self.latest.clear()
        game, lineup = self.latest.get(self.breaks.key), set(map(frozenset, filter(None, sides)))
        before, self.label = self.label, row.at(self.numbering)
        is_first = hand_number(self.label) == 1 < (hand_number(before) or 0)
        if not game or is_first or (len(sides) > 1 and lineup != set(game.sides.values())):
            game = self._start(self.breaks.key, self.breaks.date)
        for side, points in zip(sides, scores, strict=True):
            game.add((row.number, 0), side, points, row)

    def _side(self, row: Row) -> None:
        """Rows of one hand may come in any order. Rows that hold a game's hands stand together."""
        label = row.at(self.numbering)
        is_total = bool(label) and means(label, Meaning.TOTAL)
        if not is_total and self.breaks.starts_game(row) and self.across:
            self.latest.clear()
        points = [added(self.table.grid, row, columns) for columns in self.hands]
        if not (side := self._names(row, self.who, any(points))):
            return
        game, stated = self.latest.get((self.breaks.key, None)), read_number(row.at(self.total))
        if is_total:
            stated = points[0]
        else:
            self.label = as_key(label) if label else self.label
            by_turn = self.numbering is None and not (self.across or self.reading.row_per_game)
            turn = self.label or (game.turns[side[0]] if game and by_turn else 0)
            for position, (part, date) in enumerate(self._parts()):
                game = self._game(part, date, (turn, position), side[0], row)
                game.add((turn, position), side, points[position], row)
            self.sums[side[0]] += points[0] or 0
            # Beside one hand, a total may be that of the row, or of the player so far.
            so_far = (self.sums[side[0]], game and game.sums[side[0]])
            if not self.across and stated in (*points, *so_far):
                self.reading.has_running |= stated not in points
                stated = None
        if game and isinstance(stated, int):
            game.stated.append((row.number, dict.fromkeys(side, stated)))

    def _parts(self) -> Iterator[tuple[object, Written | None]]:
        """Columns headed by dates, or by “Game 1” and “Game 2”, are games of their own."""
        part: object = None
        for column in self.across:
            day = read_date(column.title)
            part = column if column.meaning is Meaning.GAME else day or part
            yield part, day or self.breaks.date
        if len(self.hands) > len(self.across):
            yield part, self.breaks.date

    def _game(self, part: object, date: Written | None, slot: Slot, name: str, row: Row) -> _Game:
        """A second score for a first hand begins another game."""
        game = self.latest.get((self.breaks.key, part))
        if game and not (slot in game.hands and name in game.hands[slot][1]):
            return game
        is_first = hand_number(self.label) in (0, 1)
        if game and self.label and not (self.across or (is_first and len(game.hands) > 1)):
            fault = msg("%(name)s has a second score for the same hand.", name=excerpt(name))
            raise Unreadable(placed(self.table.grid.place(row.number), fault))
        return self._start((self.breaks.key, part), date)

    def _start(self, key: object, date: Written | None) -> _Game:
        self.games.append(game := _Game(date))
        drafts.check_game_count(len(self.games))
        self.latest[key] = game
        return game

    def _names(self, row: Row, columns: list[int], has_score: int | None) -> list[str]:
        cells = [cell.removesuffix(":") for column in columns if (cell := filled(row, column))]
        if has_score and not cells:
            place = self.table.grid.place(row.number, columns[0])
            raise Unreadable(placed(place, msg("There is a score but no name.")))
        return list(filter(None, map(self.names.take, cells)))

    def _draft(self, game: _Game, couple: list[str]) -> Draft:
        hands = list(game.hands.values())
        numbers = [hand_number(str(label)) for label, _ in game.hands]
        if None not in numbers:
            hands = [hands[i] for i in sorted(range(len(hands)), key=lambda i: numbers[i] or 0)]
        scoring = {name for _, hand in hands for name in hand if hand[name] is not None}
        if hands and not self.reading.is_summary:
            drafts.check_table_size(len(scoring), self.table.grid.place(hands[0][0]))
        seated = couple or [name for name in game.turns if name in scoring or len(game.turns) == 2]
        draft = Draft(game.date, seated, stated=game.stated)
        for row, hand in hands:
            draft.add(tuple(map(hand.get, seated)), row)
        sides = list(dict.fromkeys(game.sides.values()))
        if 1 < len(sides) < len(seated) == sum(map(len, sides)):
            draft.sides = {name: sides.index(game.sides[name]) for name in seated}
        return draft
