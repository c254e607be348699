"""The layouts that have players' names in their cells rather than in the header."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from scorekeeper.exchange.sheets.breaks import Breaks, as_key, hand_column, hand_number
from scorekeeper.exchange.sheets.cells import filled, read_points, read_score
from scorekeeper.exchange.sheets.columns import Column, headed
from scorekeeper.exchange.sheets.dates import Written, read_date
from scorekeeper.exchange.sheets.drafts import Draft, Names, Reading, Stated
from scorekeeper.exchange.sheets.found import Points, refusal
from scorekeeper.exchange.sheets.games import check_table_size
from scorekeeper.exchange.sheets.grid import Row
from scorekeeper.exchange.sheets.headings import Role, means, names_a_statistic, read_heading
from scorekeeper.exchange.sheets.numbers import read_number
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.message import msg
from scorekeeper.values import excerpt


@dataclass
class _Game:
    """A game being collected: each hand's first row, and its points by player."""

    date: Written | None
    hands: dict[object, tuple[int, dict[str, int | None]]] = field(default_factory=dict)
    turns: Counter[str] = field(default_factory=Counter)
    stated: list[Stated] = field(default_factory=list)

    def add(self, hand: object, name: str, points: int | None, row: int) -> None:
        self.hands.setdefault(hand, (row, {}))[1][name] = points
        self.turns[name] += 1

    def has(self, hand: object, name: str) -> bool:
        return hand in self.hands and name in self.hands[hand][1]


def read_long(
    table: Table, columns: list[Column], who: Column, points: Column, chosen: Sequence[str]
) -> Reading:
    """A row for each player and hand, in any order."""
    reading, names = Reading(table.grid), Names(chosen)
    breaks = Breaks(table, columns, reading.warnings)
    numbering = hand_column(columns)
    games: list[_Game] = []
    latest: dict[object, _Game] = {}
    hand: object = None
    for row in table.rows:
        label = row.at(numbering.index) if numbering else ""
        if _is_summary_row(row, who):
            continue
        is_total = means(label, Role.TOTAL)
        if not is_total:
            breaks.starts_game(row)
        score = read_score(table.grid, row, points.index)
        if not (name := _name(table, row, who, names, score is not None)):
            continue
        game = latest.get(breaks.key)
        if is_total:
            if game and score is not None:
                game.stated.append(Stated(row.number, {name: score}))
            continue
        if not numbering:
            hand = game.turns[name] if game else 0
        elif label:
            hand = as_key(label)
        if game and game.has(hand, name):
            if hand_number(label) not in (0, 1) or len(game.hands) == 1:
                message = msg(
                    "In %(place)s, %(name)s has a second score for the same hand.",
                    place=table.grid.place(row.number),
                    name=excerpt(name),
                )
                raise refusal(message)
            game = None
        if game is None:
            game = latest[breaks.key] = _Game(breaks.date)
            games.append(game)
        game.add(hand, name, score, row.number)
    reading.hand_points = points.heading.role is Role.POINTS and bool(headed(columns, Role.TOTAL))
    reading.is_summary = not (numbering or breaks.columns) and len(set(who.cells)) == len(who.cells)
    return _finish(reading, games, names)


def read_pairs(
    table: Table,
    columns: list[Column],
    pairs: list[tuple[Column, Column | None]],
    chosen: Sequence[str],
) -> Reading:
    """A row for each hand, with names beside points: “Winner, Points” or “Player 1, Score 1”."""
    reading, names = Reading(table.grid, hand_points=len(pairs) == 1), Names(chosen)
    breaks = Breaks(table, columns, reading.warnings)
    games: list[_Game] = []
    for row in table.rows:
        if _is_summary_row(row, pairs[0][0]) or means(row.cells[0], Role.TOTAL):
            continue
        hand = {}
        for who, points in pairs:
            score = read_score(table.grid, row, points.index) if points else 0
            if name := _name(table, row, who, names, bool(score)):
                hand[name] = score
        is_new = breaks.starts_game(row) or not games
        if is_new or (len(pairs) > 1 and hand.keys() != games[-1].turns.keys()):
            games.append(_Game(breaks.date))
        for name, score in hand.items():
            games[-1].add(row.number, name, score, row.number)
    couple = [candidate.name for candidate in names.candidates() if candidate.taken]
    if len(couple) == 2:
        for game in games:
            game.turns = Counter(couple)
    return _finish(reading, games, names)


def read_across(
    table: Table, columns: list[Column], who: Column, hands: list[Column], chosen: Sequence[str]
) -> Reading:
    """A row for each player and a column for each hand."""
    reading, names = Reading(table.grid), Names(chosen)
    scored = set(hands)
    others = [column for column in columns if column not in scored]
    breaks = Breaks(table, others, reading.warnings)
    totals = [c.index for c in headed(others, Role.TOTAL, Role.POINTS)]
    groups: list[tuple[Written | None, dict[str, Row]]] = []
    for row in table.rows:
        if _is_summary_row(row, who):
            continue
        is_new = breaks.starts_game(row) or not groups
        name = _name(table, row, who, names, any(filled(row, c.index) for c in hands))
        if is_new or name in groups[-1][1]:
            groups.append((breaks.date, {}))
        if name:
            groups[-1][1][name] = row
    games = []
    for date, rows in groups:
        games += _games_across(table, date, rows, hands, totals[-1] if totals else None)
    return _finish(reading, games, names)


def _games_across(
    table: Table, date: Written | None, rows: dict[str, Row], hands: list[Column], total: int | None
) -> list[_Game]:
    """Columns headed by dates, or by “Game 1” and “Game 2”, are games of their own."""
    indices = [column.index for column in hands]
    scores: dict[str, Points] = {
        name: read_points(table.grid, row, indices) for name, row in rows.items()
    }
    games: list[_Game] = []
    for position, column in enumerate(hands):
        day = read_date(column.title) or date
        if not games or day != games[-1].date or read_heading(column.title).role is Role.GAME:
            games.append(_Game(day))
        for name, row in rows.items():
            if scores[name][position] is not None:
                games[-1].add(position, name, scores[name][position], row.number)
    games = [game for game in games if game.hands]
    for name, row in rows.items():
        if games and isinstance(stated := read_number(row.at(total)), int):
            games[-1].stated.append(Stated(row.number, {name: stated}))
    return games


def _is_summary_row(row: Row, who: Column) -> bool:
    cell = row.at(who.index) or row.cells[0]
    is_name = cell.casefold() in ("max", "min")
    return means(cell, Role.TOTAL) or (names_a_statistic(cell) and not is_name)


def _name(table: Table, row: Row, who: Column, names: Names, has_score: bool) -> str:
    cell = filled(row, who.index)
    if has_score and not cell:
        place = table.grid.place(row.number, who.index)
        raise refusal(msg("There is a score but no name in %(place)s.", place=place))
    return cell and names.take(cell.removesuffix(":"))


def _finish(reading: Reading, games: list[_Game], names: Names) -> Reading:
    reading.candidates = names.candidates()
    for game in games:
        hands = list(game.hands.values())
        numbers = [hand_number(key) if isinstance(key, str) else None for key in game.hands]
        if None not in numbers:
            hands = [hands[i] for i in sorted(range(len(hands)), key=lambda i: numbers[i] or 0)]
        scoring = {name for _, hand in hands for name in hand if hand[name] is not None}
        if hands and not reading.is_summary:
            check_table_size(len(scoring), reading.grid.place(hands[0][0]))
        seated = [name for name in game.turns if name in scoring or len(game.turns) == 2]
        draft = Draft(game.date, seated, stated=game.stated)
        for row, hand in hands:
            draft.add(tuple(map(hand.get, seated)), row)
        if draft.hands:
            reading.drafts.append(draft)
    return reading
