"""Splitting people into groups, so that those who have been together before are kept apart."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice
from random import Random

# For any two, the cost of putting them together: the season's part, plus a multiple of `TONIGHT`.
Costs = Mapping[int, Mapping[int, int]]
TONIGHT = 10**12  # One repeat within a night outweighs all of a season's.

Group = list[int]
_Free = Mapping[int, Sequence[int]]  # Whom each may still be paired with.

# Where repeats cannot be avoided, these keep the searches short.
_TRIES_A_GROUP = 500
_SWAPS_A_GROUP = 150
_STEPS_A_PLAN = 5_000
_MOST_PLANNED = 24  # More people than this would need as many rounds to run out of new pairs.


def split(people: Sequence[int], sizes: Sequence[int], costs: Costs, rng: Random) -> list[Group]:
    """By lot, among the cheapest groups that a short search finds."""
    drawn = rng.sample(people, len(people))

    def cost(groups: Sequence[Group]) -> int:
        return sum(_cost(group, costs) for group in groups)

    in_twos = set(sizes) == {2} and len(drawn) <= _MOST_PLANNED
    planned = min(_round_robin(drawn, costs), key=cost, default=None) if in_twos else None
    if planned and cost(planned) < TONIGHT:
        return planned
    groups = min((_fill(drawn, sizes, costs, limit) for limit in (1, TONIGHT)), key=cost)
    _swap_away_repeats(groups, costs, rng)
    return groups


def _cost(group: Group, costs: Costs) -> int:
    return sum(costs[one][other] for one, other in combinations(group, 2))


def _round_robin(people: Sequence[int], costs: Costs) -> list[list[Group]]:
    """Rounds of twos that use each of the season's rarest pairs once, or none if it finds no way.

    Looking one round ahead is not enough. After five rounds with no repeat, eight people can be
    left with a ring of three and a ring of five, which cannot be paired off.
    """
    rarest = min(costs[one][other] % TONIGHT for one, other in combinations(people, 2))
    free = {
        one: [other for other in people if other != one and costs[one][other] % TONIGHT == rarest]
        for one in people
    }
    if len({len(others) for others in free.values()}) > 1:
        return []
    return _rounds(free, iter(range(_STEPS_A_PLAN))) or []


def _rounds(free: _Free, steps: Iterator[int]) -> list[list[Group]] | None:
    if not any(free.values()):
        return []
    for pairs in _pairings(free, steps):
        mate = {one: other for pair in pairs for one, other in (pair, pair[::-1])}
        rest = {one: [other for other in free[one] if other != mate[one]] for one in free}
        if (later := _rounds(rest, steps)) is not None:
            return [pairs, *later]
    return None


def _pairings(free: _Free, steps: Iterator[int]) -> Iterator[list[Group]]:
    """Each way to pair everyone off, until the steps run out. The hardest to place go first."""
    if not free:
        yield []
        return
    one = min(free, key=lambda person: len(free[person]))
    for other, _ in zip(free[one], steps, strict=False):
        pair = [one, other]
        rest = {a: [b for b in free[a] if b not in pair] for a in free if a not in pair}
        yield from ([pair, *pairs] for pairs in _pairings(rest, steps))


def _fill(waiting: Group, sizes: Sequence[int], costs: Costs, limit: int) -> list[Group]:
    """One group at a time, of people who cost less than `limit` together if there are any.

    With sixteen players at tables of four, this alone gives three rounds with no repeat: the first
    two are the rows and columns of a square, and the third completes a Latin square.
    """

    def strangers(group: Group, free: Group, size: int) -> Iterator[Group]:
        yield group
        if len(group) < size:
            for index, one in enumerate(free):
                rest = [other for other in free[index + 1 :] if costs[one][other] < limit]
                yield from strangers([*group, one], rest, size)

    groups = []
    for size in sizes:
        tries = islice(strangers([], waiting, size), _TRIES_A_GROUP)
        group = next((group for group in tries if len(group) == size), waiting[:size])
        groups.append(group)
        waiting = [one for one in waiting if one not in group]
    return groups


def _swap_away_repeats(groups: list[Group], costs: Costs, rng: Random) -> None:
    """Swaps that gain nothing are made too, since they lead on to ones that do."""
    paid = [_cost(group, costs) for group in groups]
    for _ in range(_SWAPS_A_GROUP * (len(groups) - 1)):
        if not any(paid):
            return
        here = rng.choices(range(len(groups)), paid)[0]
        there = (here + rng.randrange(1, len(groups))) % len(groups)
        one, two = groups[here].copy(), groups[there].copy()
        a, b = rng.randrange(len(one)), rng.randrange(len(two))
        one[a], two[b] = two[b], one[a]
        after = _cost(one, costs), _cost(two, costs)
        if sum(after) <= paid[here] + paid[there]:
            groups[here], groups[there] = one, two
            paid[here], paid[there] = after
