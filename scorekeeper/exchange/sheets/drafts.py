"""Games as the rows gave them, and finishing those: who was in each, within the limits."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from scorekeeper import limits
from scorekeeper.exchange.sheets.dates import Written
from scorekeeper.exchange.sheets.found import FoundGame, Points, Unreadable
from scorekeeper.exchange.sheets.grid import Grid
from scorekeeper.message import Message, msg
from scorekeeper.problems import Refused
from scorekeeper.rules.games.points import ANY_GAME
from scorekeeper.values import name_key, read_names


class Stated(NamedTuple):
    """Totals that the file gives, by player."""

    row: int
    totals: dict[str, int]


@dataclass
class Draft:
    """`rows` has the row that each hand was found in. Only an export tells who wins."""

    date: Written | None
    players: list[str]
    hands: list[Points] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    stated: list[Stated] = field(default_factory=list)
    lowest_wins: bool | None = None
    placed_otherwise: bool = False  # Its places did not follow from its totals alone.
    sides: dict[str, int] = field(default_factory=dict)

    def add(self, hand: Points, row: int) -> None:
        if hand.count(None) < len(hand):
            self.hands.append(hand)
            self.rows.append(row)

    def split(self, starts: Iterable[int]) -> Iterator["Draft"]:
        """As several games, with a new one from each of these hands."""
        for start, end in pairwise([0, *starts, len(self.hands)]):
            stated = self.stated if end == len(self.hands) else []
            hands, rows = self.hands[start:end], self.rows[start:end]
            yield replace(self, hands=hands, rows=rows, stated=stated)

    def gaps(self) -> list[int]:
        """The hands that have an empty row above them."""
        return [i for i, (above, row) in enumerate(pairwise(self.rows), 1) if row > above + 1]

    def sums(self) -> dict[str, int]:
        columns = zip(self.players, zip(*self.hands, strict=True), strict=False)
        return {name: sum(filter(None, points)) for name, points in columns}


@dataclass
class Reading:
    """One table's games.

    `hand_points` is set if the layout suggests that they are no running totals, and `has_running`
    if the table has those besides. A summary has one total for each player, which other tables
    in the file probably add up to.
    """

    grid: Grid
    drafts: list[Draft] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    hand_points: bool = False
    has_running: bool = False
    is_summary: bool = False
    row_per_game: bool = False


class Names:
    """The names in a file, each spelled as at first, and those that the user chose among them."""

    def __init__(self, chosen: Iterable[str]) -> None:
        self.seen: dict[str, str] = {}
        self._chosen = {name_key(name) for name in chosen}
        self._by_cell: dict[str, str] = {}

    def take(self, cell: str) -> str:
        """The player's name, or nothing if the user chose others."""
        if cell not in self._by_cell:
            key = name_key(cell)
            name = self.seen.setdefault(key, cell)
            self._by_cell[cell] = name if not self._chosen or key in self._chosen else ""
        return self._by_cell[cell]


def finish_games(readings: list[Reading], day_first: bool) -> Iterator[FoundGame]:
    spellings: dict[str, str] = {}
    checked: dict[tuple[str, ...], tuple[str, ...]] = {}
    for reading in readings:
        for draft in _games(reading):
            where = reading.grid.place(draft.rows[0])
            draft = _without_absent(draft)
            _check_limits(draft, where)
            written = tuple(draft.players)
            if written not in checked:
                names = _read_names(written, where)
                checked[written] = tuple(spellings.setdefault(name_key(n), n) for n in names)
            date = draft.date.resolve(day_first) if draft.date else None
            sides = tuple(draft.sides[name] for name in written) if draft.sides else ()
            players, hands = checked[written], tuple(draft.hands)
            yield FoundGame(date, players, hands, where, draft.lowest_wins, sides)


def _games(reading: Reading) -> Iterator[Draft]:
    for draft in reading.drafts:
        yield from draft.split(range(1, len(draft.hands))) if reading.row_per_game else [draft]


def check_table_size(players: int, where: Message) -> None:
    if players > ANY_GAME.players[-1]:
        message = msg(
            "The game from %(place)s has %(found)s players, and %(limit)s is the most. "
            "Choose the players, or split it into games.",
            place=where,
            found=players,
            limit=ANY_GAME.players[-1],
        )
        raise Unreadable(message)


def _without_absent(draft: Draft) -> Draft:
    """Someone with no number was not in the game, unless there is nobody else to have lost it."""
    is_export = draft.lowest_wins is not None
    if len(draft.players) == 2 or is_export:
        return draft
    columns = list(zip(*draft.hands, strict=True))
    seats = [seat for seat, points in enumerate(columns) if points.count(None) < len(points)]
    if len(seats) == len(columns):
        return draft
    hands = list(zip(*(columns[seat] for seat in seats), strict=True))
    return replace(draft, players=[draft.players[seat] for seat in seats], hands=hands)


def _check_limits(draft: Draft, where: Message) -> None:
    check_table_size(len(draft.players), where)
    if len(draft.players) < ANY_GAME.players[0]:
        message = msg(
            "Only %(name)s has points in the game from %(place)s. Write 0 for whoever else played.",
            name=draft.players[0][: limits.NAME_LENGTH],
            place=where,
        )
        raise Unreadable(message)
    if len(draft.hands) > limits.HANDS_IN_GAME:
        message = msg(
            "The game from %(place)s has more than %(limit)s hands. Split it into games.",
            place=where,
            limit=limits.HANDS_IN_GAME,
        )
        raise Unreadable(message)
    if any(abs(points) > limits.NUMBER for hand in draft.hands for points in hand if points):
        message = msg(
            "A hand in the game from %(place)s is past ±%(limit)s.",
            place=where,
            limit=limits.NUMBER,
        )
        raise Unreadable(message)


def _read_names(names: tuple[str, ...], where: Message) -> tuple[str, ...]:
    try:
        return read_names([" ".join(name.split()) for name in names])
    except Refused as refused:
        problem = refused.problems[0].message
        message = msg("In the game from %(place)s: %(problem)s", place=where, problem=problem)
        raise Unreadable(message) from None
