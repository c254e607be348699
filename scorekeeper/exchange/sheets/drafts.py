"""Games as the rows gave them, and finishing those: who was in each, within the limits."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise

from scorekeeper import limits
from scorekeeper.exchange.sheets.dates import Written
from scorekeeper.exchange.sheets.found import FoundGame, Points, Undecided, Unreadable, placed
from scorekeeper.exchange.sheets.grid import Grid, at_most
from scorekeeper.message import Message, msg
from scorekeeper.problems import Refused
from scorekeeper.rules.games.points import ANY_GAME
from scorekeeper.values import excerpt, name_key, read_names

Stated = tuple[int, dict[str, int]]  # A row, and the totals that it gives.


@dataclass
class Draft:
    """`rows` has the row that each hand was found in. Only an export tells who wins."""

    date: Written | None
    players: list[str]
    hands: list[Points] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    stated: list[Stated] = field(default_factory=list)
    lowest_wins: bool | None = None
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

    def sums(self, start: int = 0) -> dict[str, int]:
        columns = zip(self.players, zip(*self.hands[start:], strict=True), strict=False)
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

    def warn(self, row: int, *faults: Message) -> None:
        self.warnings += [placed(self.grid.place(row), fault) for fault in faults]


class Names:
    """The names in a file, each spelled as at first, and those that the user chose among them."""

    def __init__(self, chosen: Iterable[str]) -> None:
        self._chosen = {name_key(name): name for name in chosen}
        self._seen: dict[str, str] = {}
        self.take = cache(self._take)

    def offer(self, *names: str) -> None:
        self._seen.update((name_key(form), form) for n in names if n for form in (n, excerpt(n)))

    def check_chosen(self) -> None:
        for key, name in self._chosen.items():
            if self._seen and key not in self._seen:
                fault = msg("The file has no scores for “%(name)s”. Choose among: %(names)s.")
                names = list(map(excerpt, self._seen.values()))[:30]
                raise Undecided("players", fault.filled(name=excerpt(name), names=names))

    def _take(self, cell: str) -> str:
        """The player's name, or nothing if the user chose others."""
        name = self._seen.setdefault(name_key(cell), cell)
        return name if not self._chosen or name_key(cell) in self._chosen else ""


def finish_games(readings: list[Reading], day_first: bool) -> Iterator[FoundGame]:
    check_game_count(sum(len(d.hands) if r.row_per_game else 1 for r in readings for d in r.drafts))
    spellings: dict[str, str] = {}

    @cache
    def spelled(*written: str) -> tuple[str, ...]:
        names = read_names([" ".join(name.split()) for name in written])
        return tuple(spellings.setdefault(name_key(name), name) for name in names)

    for reading in readings:
        drafts = reading.drafts
        if reading.row_per_game:
            drafts = [row for draft in drafts for row in draft.split(range(1, len(draft.hands)))]
        for draft in map(_without_absent, drafts):
            where = reading.grid.place(draft.rows[0])
            check_table_size(len(draft.players), where)
            try:
                _check_limits(draft)
                players = spelled(*draft.players)
            except Refused as refused:
                raise Unreadable(placed(where, refused.problems[0].message)) from None
            date = draft.date.resolve(day_first) if draft.date else None
            sides = tuple(draft.sides[name] for name in draft.players if draft.sides)
            yield FoundGame(date, players, tuple(draft.hands), where, draft.lowest_wins, sides)


def check_game_count(count: int) -> None:
    at_most(limits.GAMES_IN_FILE, count, msg("games"))


def check_table_size(players: int, where: Message) -> None:
    if players > (most := ANY_GAME.players[-1]):
        fault = msg("The game has %(found)s players, and %(most)s is the most. Choose the players.")
        raise Unreadable(placed(where, fault.filled(found=players, most=most)))


def _without_absent(draft: Draft) -> Draft:
    """Someone with no number was not in the game, unless there is nobody else to have lost it."""
    columns = zip(draft.players, zip(*draft.hands, strict=True), strict=True)
    present = [(name, points) for name, points in columns if points.count(None) < len(points)]
    is_export = draft.lowest_wins is not None
    if len(draft.players) in (2, len(present)) or is_export:
        return draft
    hands = list(zip(*(points for _, points in present), strict=True))
    return replace(draft, players=[name for name, _ in present], hands=hands)


def _check_limits(draft: Draft) -> None:
    if len(draft.players) < ANY_GAME.players[0]:
        fault = msg("Only %(name)s has points in this game. Write 0 for whoever else played.")
        raise Unreadable(fault.filled(name=excerpt(draft.players[0])))
    if len(draft.hands) > limits.HANDS_IN_GAME:
        fault = msg("The game has more than %(limit)s hands. Split it into games.")
        raise Unreadable(fault.filled(limit=limits.HANDS_IN_GAME))
    if any(abs(points) > limits.NUMBER for hand in draft.hands for points in hand if points):
        raise Unreadable(msg("A hand in this game is past ±%(limit)s.", limit=limits.NUMBER))
