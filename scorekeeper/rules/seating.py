"""Who sits where, who is playing, and whose turn it is to deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

Sides = tuple[tuple[int, ...], ...]  # The seats of each.


def each_alone(players: int) -> Sides:
    return tuple((seat,) for seat in range(players))


@dataclass(frozen=True)
class Seating:
    """Seat and side numbers are permanent; `order` is where the seats are, clockwise."""

    names: tuple[str, ...]
    sides: Sides
    order: tuple[int, ...]
    joined: Mapping[int, int]  # Seat: the last hand id before they came.
    left: Mapping[int, int]  # Seat: the last hand id before they went.
    resting: frozenset[int]
    out: frozenset[int] = frozenset()  # The sides that the game's rules have put out.

    @property
    def founders(self) -> int:
        """How many there were at the start."""
        return len(self.names) - len(self.joined)

    @cached_property
    def side_names(self) -> tuple[str, ...]:
        return tuple(" & ".join(self.names[seat] for seat in seats) for seats in self.sides)

    @cached_property
    def side_order(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(self.side_of(seat) for seat in self.order))

    @cached_property
    def staying(self) -> tuple[int, ...]:
        """The seats of those who have not left, clockwise."""
        return tuple(seat for seat in self.order if seat not in self.left)

    @cached_property
    def playing(self) -> tuple[int, ...]:
        """The seats that are dealt into the next hand, clockwise."""
        present = (seat for seat in self.staying if seat not in self.resting)
        return tuple(seat for seat in present if self.side_of(seat) not in self.out)

    @cached_property
    def playing_sides(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(self.side_of(seat) for seat in self.playing))

    def side_of(self, seat: int) -> int:
        return next(side for side, seats in enumerate(self.sides) if seat in seats)

    def sides_in_game(self, hand_id: int) -> list[int]:
        """The sides that had come and not yet gone when this hand was played."""
        return [
            side
            for side, (seat, *_) in enumerate(self.sides)
            if self.joined.get(seat, 0) < hand_id <= self.left.get(seat, hand_id)
        ]

    def left_of(self, seat: int) -> int:
        """The next seat clockwise that is playing."""
        start = self.order.index(seat) + 1
        clockwise = self.order[start:] + self.order[:start]
        return next((other for other in clockwise if other in self.playing), seat)

    def dealer_from(self, seat: int) -> int:
        """The deal skips whoever is not playing."""
        return seat if seat in self.playing else self.left_of(seat)

    def may_sit_next(self, seated: Sequence[int]) -> list[int]:
        """Who can sit to the left of these, when all sit down anew. The sides must take turns."""
        too_near = {self.side_of(seat) for seat in seated[1 - len(self.sides) :]}
        standing = (seat for seat in self.staying if seat not in seated)
        return [seat for seat in standing if self.side_of(seat) not in too_near]

    def can_sit(self, seated: Sequence[int]) -> bool:
        return all(seat in self.may_sit_next(seated[:place]) for place, seat in enumerate(seated))

    def reordered(self, staying: Sequence[int]) -> tuple[int, ...]:
        """All the seats. A leaver's stays just before that of whoever they passed the deal to."""

        def place(seat: int) -> tuple[int, int]:
            start = self.order.index(seat)
            clockwise = self.order[start:] + self.order[:start]
            heir = next(other for other in clockwise if other in staying)
            return staying.index(heir), -clockwise.index(heir)

        return tuple(sorted(self.order, key=place))
