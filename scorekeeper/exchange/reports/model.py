"""What every writer is given. All its text is already in the reader's language.

A tuple of cards, points or totals has one item for each of the game's `sides`, in their order.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Side:
    name: str  # Partners share one: "Anne & Ben".
    players: tuple[str, ...]
    total: int  # The points of the hands that count, and of the extras.
    place: int
    left: bool = False  # Whoever left is placed after those who stayed, whatever the totals.
    status: str = ""  # What else its place rests on: "on phase 7", "is out".

    @property
    def with_status(self) -> str:
        return f"{self.name} ({self.status})" if self.status else self.name


@dataclass(frozen=True)
class ReportedHand:
    number: int | None  # A void hand or an adjustment has none.
    label: str  # The number, or "Void hand" or "Adjustment".
    dealer: str
    out: str  # The side that went out, or "".
    cards: tuple[str, ...]  # "K♥ 7♠", "[17]" for a total given in their place, or "".
    shared_cards: str  # Those that are no one side's: "All together: K♥ 7♠".
    points: tuple[int | None, ...]  # None for a side that was not in it, and in a void hand.
    totals: tuple[int, ...]  # A hand that does not count leaves them as they were.
    mark: str  # Short enough to stand beside the number: "×2".
    feats: str  # In words: "Going rummy".
    note: str
    counted: bool
    round: str = ""  # "Sevens are wild", in a game with rounds.


@dataclass(frozen=True)
class Extra:
    """Points that are in the totals but in no hand: an end bonus, or a result from paper."""

    label: str
    points: tuple[int, ...]


@dataclass(frozen=True)
class ReportedGame:
    title: str  # "Rummy to 500".
    day: date | None  # An imported game may have none.
    rules: str  # One line: the house rules, and which total wins.
    placement: str  # "Round 2 · Table 1", "Left out of the standings", or "".
    sides: Sequence[Side]  # In the order they sit.
    hands: Sequence[ReportedHand]
    extras: Sequence[Extra]
    lowest_wins: bool
    finished: bool
    result: str  # "Anne won", or "Not finished".
    departures: str = ""  # A sentence on who left and what that did to their place, or "".
    placing: str = ""  # How places go, where that is not by the totals. It also ends `rules`.
    notes: Sequence[str] = ()  # A settled tie, changed seats, and the game's own note.

    @property
    def by_place(self) -> list[Side]:
        return sorted(self.sides, key=lambda side: side.place)


@dataclass(frozen=True)
class BlankGame:
    """What a sheet to fill in by pencil says beforehand. It may know nothing but the names."""

    names: Sequence[str] = ()
    title: str = ""
    rules: Sequence[str] = ()  # A line each.
    rounds: Sequence[tuple[str, str]] = ()  # Such as "Sevens are wild" and "7 each".
    stages: Sequence[str] = ()  # For each side to tick off.


Figure = str | int | float | None


@dataclass(frozen=True)
class Standings:
    """A row is a rank (None if not ranked yet), a name, points, and then other numbers."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Figure]]
    method: str  # Sentences on how it is worked out, or "".
    outcome: str = ""  # "Champion: Anne", once a season has ended.


@dataclass(frozen=True)
class Report:
    language: str
    title: str
    period: str  # A date, the first and the last, or "".
    day: date | None  # The last that is known.
    # Oldest first. They are loaded as they are asked for, so do not keep them all.
    games: Callable[[], Iterator[ReportedGame]]
    game_count: int = 1
    rules: str = ""
    # Empty for a single game, whose title, date and rules are the report's too.
    standings: Sequence[Standings] = ()
    # For a chat, in place of the standings: league points mean nothing to those with no league.
    tally: Standings | None = None
    highlights: Sequence[str] = ()  # A night's best hand and the like, a line each.
    champions: Sequence[str] = ()  # An ended season's.


def joined(*parts: str) -> str:
    """Those that are not empty, on one line."""
    return " · ".join(filter(None, parts))
