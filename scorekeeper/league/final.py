"""Who tops a season's table, who goes to its final, and who partners whom there."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from scorekeeper.rules.seating import Sides


class Contender(NamedTuple):
    """A ranked row of the table: one player, or a fixed pair."""

    player_ids: tuple[int, ...]
    name: str
    rank: int
    points: float


class Cut(NamedTuple):
    through: list[Contender]
    tied: list[Contender]  # They share a place, and there is not room for all of them.


def cut(contenders: Sequence[Contender], places: int) -> Cut:
    first_out = contenders[places].rank if places < len(contenders) else None
    through = [each for each in contenders[:places] if each.rank != first_out]
    tied = [each for each in contenders if each.rank == first_out]
    return Cut(through, tied if len(through) < places else [])


def leaders(contenders: Sequence[Contender]) -> list[int]:
    return sorted(player for each in contenders if each.rank == 1 for player in each.player_ids)


def seat_finalists(finalists: Sequence[Contender], sides: Sides) -> list[int]:
    """The players by seat. Sides are filled back and forth, so first partners last."""
    free = [list(seats) for seats in sides]
    seated = {}
    for finalist, seats in zip(finalists, cycle([*free, *reversed(free)])):
        for player in finalist.player_ids:
            seated[seats.pop(0)] = player
    return [seated[seat] for seat in sorted(seated)]
