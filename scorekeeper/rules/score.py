"""What a hand scores, with the arithmetic that leads there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.message import Message


@dataclass(frozen=True, slots=True)
class Line:
    """One step of a side's arithmetic, such as "Going rummy ×2: 17"."""

    side: int
    label: Message
    points: int


@dataclass(frozen=True, slots=True)
class Score:
    lines: Sequence[Line] = ()
    winner: int | None = None
    mark: Message | None = None  # A short tag for the sheet, such as "×2".
    working: str = ""  # The sum on one line, where it fits on one.
    name: Message | None = None  # What such a result is called, such as "Undercut".
    notes: Sequence[Message] = ()  # How the app came to a figure that nobody entered.
    went_rummy: bool = False  # The winner did, which the statistics count.

    def points(self, sides: int) -> tuple[int, ...]:
        points = [0] * sides
        for line in self.lines:
            points[line.side] += line.points
        return tuple(points)


def best_scorer(points: Mapping[int, int]) -> int | None:
    """The one side with the most points in a hand, if there is just one."""
    most = max(points.values())
    best = [side for side, scored in points.items() if scored == most]
    return best[0] if len(best) == 1 else None
