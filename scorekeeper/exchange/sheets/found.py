"""What the reader is told, what it finds, and what it asks."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from scorekeeper.message import Message
from scorekeeper.problems import Refused, error

Choice = Literal["players", "running_totals", "day_first", "encoding"]
Points = tuple[int | None, ...]


@dataclass(frozen=True)
class Choices:
    """The user's answers. None, or no players, leaves it to the file."""

    players: tuple[str, ...] = ()
    running_totals: bool | None = None
    day_first: bool | None = None
    encoding: str | None = None


@dataclass(frozen=True)
class FoundGame:
    """Each hand has a cell for each player: that hand's own points, or None for a blank."""

    date: date | None
    players: tuple[str, ...]
    hands: tuple[Points, ...]
    where: Message
    lowest_wins: bool | None = None  # Known only for Scorekeeper's own exports.

    @property
    def totals(self) -> dict[str, int]:
        return {
            name: sum(hand[seat] or 0 for hand in self.hands)
            for seat, name in enumerate(self.players)
        }


@dataclass(frozen=True)
class Candidate:
    """A column (or a row, where players have rows) that `Choices.players` can pick by name."""

    name: str
    taken: bool


@dataclass(frozen=True)
class Found:
    games: tuple[FoundGame, ...]
    warnings: tuple[Message, ...]
    candidates: tuple[Candidate, ...]


class Undecided(Refused):
    """The file leaves a question open, and this choice would settle it.

    For `players` without candidates the file has no header, and needs a name for each column.
    """

    def __init__(
        self, choice: Choice, message: Message, candidates: tuple[Candidate, ...] = ()
    ) -> None:
        super().__init__(error(choice, message))
        self.choice = choice
        self.message = message
        self.candidates = candidates


def refusal(message: Message) -> Refused:
    return Refused(error("file", message))
