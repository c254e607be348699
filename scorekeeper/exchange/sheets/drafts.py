"""Games as a layout found them, before running totals and the order of dates are settled."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.exchange.sheets.dates import Written
from scorekeeper.exchange.sheets.found import Candidate, Points
from scorekeeper.exchange.sheets.grid import Grid
from scorekeeper.message import Message
from scorekeeper.values import name_key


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

    def add(self, hand: Points, row: int) -> None:
        if hand.count(None) < len(hand):
            self.hands.append(hand)
            self.rows.append(row)

    def split(self, starts: list[int]) -> Iterator["Draft"]:
        """As several games, with a new one from each of these hands."""
        for start, end in pairwise([0, *starts, len(self.hands)]):
            stated = self.stated if end == len(self.hands) else []
            yield Draft(
                self.date, self.players, self.hands[start:end], self.rows[start:end], stated
            )

    def sums(self) -> dict[str, int]:
        columns = zip(self.players, zip(*self.hands, strict=True), strict=False)
        return {name: sum(filter(None, points)) for name, points in columns}


@dataclass
class Reading:
    """One table's games. `hand_points` is set if the table shows that they are no running totals.

    A summary has one total for each player, which other tables in the file probably add up to.
    """

    grid: Grid
    drafts: list[Draft] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    hand_points: bool = False
    is_summary: bool = False


class Names:
    """The players that a table names in its cells, each spelled as at first."""

    def __init__(self, chosen: Iterable[str]) -> None:
        self._chosen = {name_key(name) for name in chosen}
        self._by_key: dict[str, str] = {}
        self._by_cell: dict[str, str] = {}

    def take(self, cell: str) -> str:
        """The player's name, or nothing if the user chose others."""
        if cell not in self._by_cell:
            key = name_key(cell)
            name = self._by_key.setdefault(key, cell)
            self._by_cell[cell] = name if self._is_chosen(key) else ""
        return self._by_cell[cell]

    def candidates(self) -> list[Candidate]:
        return [Candidate(name, self._is_chosen(key)) for key, name in self._by_key.items()]

    def _is_chosen(self, key: str) -> bool:
        return not self._chosen or key in self._chosen
