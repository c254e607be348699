"""Seating a round: how many tables, who sits out, and who meets whom."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, islice, pairwise, permutations
from math import gcd

from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.seating import each_alone

# How often each player has sat with each other one.
Meetings = Mapping[int, Counter[int]]
Sides = Callable[[int], Sequence[Sequence[int]]]  # As `RuleSet.sides`.

# Where repeats cannot be avoided, these keep the searches short.
_TRIES_A_TABLE = 500
_SWAPS_A_TABLE = 150
_LARGEST_TRIED_IN_FULL = 6  # Twelve players can sit in 479 million ways.


@dataclass(frozen=True)
class Round:
    tables: tuple[tuple[int, ...], ...]
    sitting_out: tuple[int, ...]


def seat_round(
    players: Sequence[int],
    *,
    table_size: int,
    allowed: Sequence[int],
    history: Sequence[Sequence[Sequence[int]]],
    sat_out: Mapping[int, int],
    rng: random.Random,
    by_rank: bool = False,
    sides: Sides = each_alone,
) -> Round:
    """By lot, avoiding the meetings in `history`; or with `by_rank`, in the order given."""
    sizes = table_sizes(len(players), table_size, allowed)
    drawn = rng.sample(players, len(players))
    drawn.sort(key=lambda player: sat_out.get(player, 0))
    sitting_out = drawn[: len(players) - sum(sizes)]
    seated = [player for player in players if player not in sitting_out]
    if by_rank:
        tables = [seated[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
    else:
        met = _meetings(history)
        tables = _fill(rng.sample(seated, len(seated)), sizes, met)
        _swap_away_repeats(tables, met, rng)
    partnered = _meetings([_partners(table, sides) for table in chain.from_iterable(history)])
    tables = [_with_new_partners(table, sides, partnered, rng) for table in tables]
    return Round(tuple(map(tuple, tables)), tuple(sitting_out))


def _partners(table: Sequence[int], sides: Sides) -> list[list[int]]:
    return [[table[seat] for seat in seats] for seats in sides(len(table)) if len(seats) > 1]


def _with_new_partners(
    table: list[int], sides: Sides, partnered: Meetings, rng: random.Random
) -> list[int]:
    """The order round the table that repeats the fewest partnerships."""

    def repeats(order: Sequence[int]) -> int:
        pairs = (pair for side in _partners(order, sides) for pair in permutations(side, 2))
        return sum(partnered[player][other] for player, other in pairs)

    if not repeats(table):
        return table
    if len(table) <= _LARGEST_TRIED_IN_FULL:
        return list(min(permutations(table), key=repeats))
    return min((rng.sample(table, len(table)) for _ in range(_TRIES_A_TABLE)), key=repeats)


def table_sizes(players: int, table_size: int, allowed: Sequence[int]) -> list[int]:
    """Seats as many as the game allows, at tables as near the wanted size as they can be.

    Smaller tables come before larger ones, as they finish sooner: nine at fours are 3+3+3.
    Five at fours share one table, since 3+2 is further from four.
    """

    def misfit(sizes: list[int]) -> tuple[int, bool, int]:
        return max(abs(size - table_size) for size in sizes), sizes[0] > table_size, len(sizes)

    # With two teams, tables grow two players at a time.
    step = gcd(*allowed)
    for steps in range(players // step, 0, -1):
        splits = ([step * size for size in _split(steps, tables)] for tables in range(1, steps + 1))
        if possible := [sizes for sizes in splits if {sizes[0], sizes[-1]} <= set(allowed)]:
            return min(possible, key=misfit)
    raise Refused(error("", msg("A round takes at least %(num)s players.", num=min(allowed))))


def _split(players: int, tables: int) -> list[int]:
    size, extra = divmod(players, tables)
    return [size + 1] * extra + [size] * (tables - extra)


def _meetings(history: Sequence[Sequence[Sequence[int]]]) -> Meetings:
    met: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for table in chain.from_iterable(history):
        for player, other in permutations(table, 2):
            met[player][other] += 1
    return met


def _fill(waiting: list[int], sizes: Sequence[int], met: Meetings) -> list[list[int]]:
    """One table at a time, with people who have not met if there are any.

    With sixteen players at tables of four, this alone gives three rounds with no repeat: the first
    two are the rows and columns of a square, and the third completes a Latin square.
    """
    tables = []
    for size in sizes:
        tries = islice(_strangers([], waiting, size, met), _TRIES_A_TABLE)
        table = next((group for group in tries if len(group) == size), waiting[:size])
        tables.append(table)
        waiting = [player for player in waiting if player not in table]
    return tables


def _strangers(group: list[int], free: list[int], size: int, met: Meetings) -> Iterator[list[int]]:
    """Depth first, each way to add to the group without a second meeting."""
    yield group
    if len(group) < size:
        for index, player in enumerate(free):
            rest = [other for other in free[index + 1 :] if other not in met[player]]
            yield from _strangers([*group, player], rest, size, met)


def _swap_away_repeats(tables: list[list[int]], met: Meetings, rng: random.Random) -> None:
    """Swaps that gain nothing are made too, since they lead on to ones that do."""

    def repeats(table: Sequence[int]) -> int:
        # Squared, so that a third meeting is worse than two second ones.
        return sum(met[player][other] ** 2 for player, other in permutations(table, 2))

    costs = [repeats(table) for table in tables]
    for _ in range(_SWAPS_A_TABLE * (len(tables) - 1)):
        if not any(costs):
            return
        here = rng.choices(range(len(tables)), costs)[0]
        there = (here + rng.randrange(1, len(tables))) % len(tables)
        one, two = tables[here].copy(), tables[there].copy()
        a, b = rng.randrange(len(one)), rng.randrange(len(two))
        one[a], two[b] = two[b], one[a]
        after = repeats(one), repeats(two)
        if sum(after) <= costs[here] + costs[there]:
            tables[here], tables[there] = one, two
            costs[here], costs[there] = after
