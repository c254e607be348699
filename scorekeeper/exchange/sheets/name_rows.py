"""Games from a table that has the players' names in its cells rather than in its header."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from scorekeeper.exchange.sheets.alignment import check_widths
from scorekeeper.exchange.sheets.breaks import Breaks, as_key, hand_number
from scorekeeper.exchange.sheets.cells import added, filled, read_number
from scorekeeper.exchange.sheets.dates import Written, read_date
from scorekeeper.exchange.sheets.drafts import Draft, Names, Reading, Stated, check_table_size
from scorekeeper.exchange.sheets.found import Role, Unreadable
from scorekeeper.exchange.sheets.grid import Row
from scorekeeper.exchange.sheets.headings import Meaning, means, names_a_statistic
from scorekeeper.exchange.sheets.layout import Layout
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.message import msg
from scorekeeper.values import excerpt


@dataclass
class _Game:
    """A game being collected: each hand's first row, and its points by player."""

    date: Written | None
    hands: dict[tuple[object, int], tuple[int, dict[str, int | None]]] = field(default_factory=dict)
    turns: Counter[str] = field(default_factory=Counter)
    so_far: Counter[str] = field(default_factory=Counter)
    partners: dict[str, frozenset[str]] = field(default_factory=dict)
    stated: list[Stated] = field(default_factory=list)


def read_name_rows(layout: Layout, names: Names) -> Iterator[Reading]:
    """A reading for each of the layout's tables."""
    for table in layout.tables:
        check_widths(table, table.rows)
        yield _Walk(table, layout, names).through()


class _Walk:
    """A row is one side's points for one or more hands, or else a whole hand with all its sides."""

    def __init__(self, table: Table, layout: Layout, names: Names) -> None:
        self.table, self.names, self.reading = table, names, Reading(table.grid)
        self.breaks = Breaks(table, layout, self.reading.warnings)
        self.who = layout.indices(Role.NAME)
        self.numbering = next(iter(layout.indices(Role.HAND)), None)
        self.total = next(reversed(layout.indices(Role.TOTAL)), None)
        self.points, self.across = layout.indices(Role.POINTS), layout.having(Role.HAND_POINTS)
        self.sides: dict[int | None, list[int]] = {}
        for column in self.who:
            self.sides.setdefault(layout.points_in.get(column), []).append(column)
        self.is_winners_log = means(table.headings.at(self.who[0]), Meaning.WINNER) and (
            len(self.points) == 1 and bool(layout.points_in)
        )
        self.games: list[_Game] = []
        self.latest: dict[object, _Game] = {}
        self.label, self.lineup = "", set[frozenset[str]]()
        self.so_far: Counter[str] = Counter()

    def through(self) -> Reading:
        rows_are_hands = len(self.sides) > 1 or self.is_winners_log
        for row in self.table.rows:
            cell = row.at(self.who[0]) or row.cells[0]
            is_statistic = names_a_statistic(cell) and cell.casefold() not in ("max", "min")
            if not (is_statistic or means(cell, Meaning.TOTAL)):
                (self._hand if rows_are_hands else self._side)(row)
        seen = list(dict.fromkeys(name for game in self.games for name in game.turns))
        reading, is_long = self.reading, not (rows_are_hands or self.across)
        reading.hand_points = self.is_winners_log
        reading.has_running = is_long and self.total is not None
        is_bare = is_long and self.numbering is None and not self.breaks.columns
        reading.is_summary = is_bare and all(n == 1 for g in self.games for n in g.turns.values())
        couple = seen if rows_are_hands and len(seen) == 2 else None
        reading.drafts = [d for game in self.games if (d := self._draft(game, couple)).hands]
        return reading

    def _hand(self, row: Row) -> None:
        if means(row.cells[0], Meaning.TOTAL):
            return
        hand = []
        for column, who in self.sides.items():
            points = 0 if column is None else added(self.table.grid, row, [column])
            hand.append((self._names(row, who, has_score=bool(points)), points))
        before, self.lineup = self.lineup, {frozenset(side) for side, _ in hand if side}
        is_new = not self.games or (self.lineup != before and len(self.sides) > 1)
        if self.breaks.starts_game(row) or is_new:
            self.games.append(_Game(self.breaks.date))
        for side, points in hand:
            self._add(self.games[-1], (row.number, 0), side, points, row)

    def _side(self, row: Row) -> None:
        """Rows of one hand may come in any order. Rows that hold a game's hands stand together."""
        label = row.at(self.numbering)
        is_total = means(label, Meaning.TOTAL) if label else False
        if not is_total and self.breaks.starts_game(row) and self.across:
            self.latest.clear()
        hands = [[column.index] for column in self.across] + [self.points] * bool(self.points)
        points = [added(self.table.grid, row, columns) for columns in hands]
        side = self._names(row, self.who, has_score=points.count(None) < len(points))
        game = self.latest.get((self.breaks.key, None))
        scored = sum(filter(None, points))
        stated = points[0] if is_total else read_number(row.at(self.total))
        if side and not is_total:
            self.label = as_key(label) if label else self.label
            by_turn = self.numbering is None and game and not self.across
            turn = game.turns[side[0]] if game and by_turn else self.label or 0
            for position, (part, date) in enumerate(self._parts()):
                game = self._game(part, date, (turn, position), side[0], row)
                self._add(game, (turn, position), side, points[position], row)
            self.so_far.update(dict.fromkeys(side, scored))
        if (
            side
            and game
            and isinstance(stated, int)
            and (is_total or self.across or not self._runs(game, side[0], stated, scored))
        ):
            game.stated.append(Stated(row.number, dict.fromkeys(side, stated)))

    def _runs(self, game: _Game, name: str, stated: int, scored: int) -> bool:
        """Whether a total beside a hand is that of the row, or of the player so far."""
        return stated in (scored, self.so_far[name], game.so_far[name])

    def _parts(self) -> Iterator[tuple[object, Written | None]]:
        """Columns headed by dates, or by “Game 1” and “Game 2”, are games of their own."""
        part: object = None
        for column in self.across:
            day = read_date(column.title)
            part = column if column.heading.meaning is Meaning.GAME else day or part
            yield part, day or self.breaks.date
        if self.points:
            yield part, self.breaks.date

    def _game(
        self, part: object, date: Written | None, hand: tuple[object, int], name: str, row: Row
    ) -> _Game:
        game = self.latest.get((self.breaks.key, part))
        if game and hand in game.hands and name in game.hands[hand][1]:
            if not self.across and (hand_number(self.label) not in (0, 1) or len(game.hands) == 1):
                message = msg(
                    "In %(place)s, %(name)s has a second score for the same hand.",
                    place=self.table.grid.place(row.number),
                    name=excerpt(name),
                )
                raise Unreadable(message)
            game = None
        if game is None:
            game = self.latest[self.breaks.key, part] = _Game(date)
            self.games.append(game)
        return game

    def _add(
        self, game: _Game, hand: tuple[object, int], side: list[str], points: int | None, row: Row
    ) -> None:
        for name in side:
            game.hands.setdefault(hand, (row.number, {}))[1][name] = points
            game.turns[name] += 1
            game.so_far[name] += points or 0
            if len(side) > 1:
                game.partners[name] = frozenset(side)

    def _names(self, row: Row, columns: list[int], *, has_score: bool) -> list[str]:
        cells = [cell for column in columns if (cell := filled(row, column))]
        if has_score and not cells:
            place = self.table.grid.place(row.number, columns[0])
            raise Unreadable(msg("There is a score but no name in %(place)s.", place=place))
        return [name for cell in cells if (name := self.names.take(cell.removesuffix(":")))]

    def _draft(self, game: _Game, couple: list[str] | None) -> Draft:
        order = list(game.hands)
        numbers = {key: hand_number(key[0]) if isinstance(key[0], str) else None for key in order}
        if None not in numbers.values():
            order.sort(key=lambda key: numbers[key] or 0)
        hands = [game.hands[key] for key in order]
        scoring = {name for _, hand in hands for name in hand if hand[name] is not None}
        if hands and not self.reading.is_summary:
            check_table_size(len(scoring), self.table.grid.place(hands[0][0]))
        seated = couple or [name for name in game.turns if name in scoring or len(game.turns) == 2]
        draft = Draft(game.date, seated, stated=game.stated)
        for row, hand in hands:
            draft.add(tuple(map(hand.get, seated)), row)
        sides = [game.partners.get(name, frozenset([name])) for name in seated]
        distinct = list(dict.fromkeys(sides))
        if game.partners and sum(map(len, distinct)) == len(seated):
            draft.sides = dict(zip(seated, map(distinct.index, sides), strict=True))
        return draft
