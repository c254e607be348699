"""What the draw remembers of a season: who has met whom, and whose turn it is to be left over."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations, product
from math import lcm

from scorekeeper.league.grouping import TONIGHT, Costs

Table = Sequence[Sequence[int]]  # The players of each side.
Turn = tuple[bool, int, int]  # The lowest is next.


@dataclass(frozen=True)
class PastRound:
    tables: Sequence[Table]
    sat_out: Collection[int]
    tonight: bool

    @cached_property
    def seated(self) -> list[int]:
        return [player for table in self.tables for side in table for player in side]

    @property
    def alone(self) -> list[int]:
        return [side[0] for table in self.tables for side in table if len(side) == 1]


def partner_costs(players: Sequence[int], past: Sequence[PastRound]) -> Costs:
    return _costs(
        players, past, lambda table: chain.from_iterable(combinations(side, 2) for side in table)
    )


def opponent_costs(players: Sequence[int], past: Sequence[PastRound]) -> Costs:
    return _costs(
        players,
        past,
        lambda table: chain.from_iterable(product(*sides) for sides in combinations(table, 2)),
    )


def _costs(
    players: Sequence[int],
    past: Sequence[PastRound],
    twos: Callable[[Table], Iterable[tuple[int, ...]]],
) -> Costs:
    costs = {player: dict.fromkeys(players, 0) for player in players}
    for weight, rounds in ((1, past), (TONIGHT, [each for each in past if each.tonight])):
        tables = (table for each in rounds for table in each.tables)
        met = Counter((a, b) if a < b else (b, a) for table in tables for a, b in twos(table))
        for (a, b), times in met.items():
            if a in costs and b in costs:
                # Squared, so that a third meeting is worse than two second ones.
                costs[a][b] = costs[b][a] = costs[a][b] + weight * times**2
    return costs


def turns_to_sit_out(past: Sequence[PastRound]) -> Callable[[int], Turn]:
    return _turns([(each.tonight, each.sat_out, [*each.seated, *each.sat_out]) for each in past])


def turns_to_play_alone(past: Sequence[PastRound]) -> Callable[[int], Turn]:
    return _turns([(each.tonight, each.alone, each.seated) for each in past])


def _turns(
    rounds: Sequence[tuple[bool, Collection[int], Collection[int]]],
) -> Callable[[int], Turn]:
    """From whether each round was tonight, who was left over in it, and who was there.

    Those who have had no turn tonight go first. After that it is whoever has had the fewest turns
    beyond their share of the rounds that they were at, tonight and then in the season. So a
    newcomer starts level, and nobody owes turns for a night that they missed.
    """
    rounds = [each for each in rounds if each[1]]
    whole = lcm(*(len(there) for _, _, there in rounds))  # Exact shares keep equals equal.
    season, night = defaultdict[int, int](int), defaultdict[int, int](int)
    for tonight, left_over, there in rounds:
        share = whole * len(left_over) // len(there)
        for beyond_share in (season, night) if tonight else (season,):
            for player in there:
                beyond_share[player] -= share
            for player in left_over:
                beyond_share[player] += whole
    had_one = {player for tonight, left_over, _ in rounds if tonight for player in left_over}
    return lambda player: (player in had_one, night[player], season[player])
