"""Telling from its numbers that a column is not a player's points."""

from collections.abc import Sequence
from itertools import combinations, pairwise

Numbers = Sequence[float]

_NEARLY_ALWAYS = 0.8


def is_counter(numbers: Numbers) -> bool:
    """It nearly always stays or rises by 1, though it may start over.

    Losing hand after hand also stays, at 0 or at a running total. So 0 after 0 says nothing, and
    the rises of 1 must outnumber the larger ones.
    """
    steps = [(a, b) for a, b in pairwise(numbers) if a or b]
    ones = sum(b - a == 1 for a, b in steps)
    jumps = sum(b - a > 1 for a, b in steps)
    stays = sum(a == b or 0 <= b <= 1 < a for a, b in steps)
    if len(steps) < 2:
        return list(numbers) == [1, 2]
    if len(numbers) > 5 and set(numbers) == {0, 1}:
        return True
    if len(numbers) > 5 and len(set(numbers)) == 1:
        return True
    return ones > jumps and ones + stays >= _NEARLY_ALWAYS * len(steps)


def accumulates(
    totals: Sequence[float | None], points: Sequence[float | None], at_least: int = 2
) -> bool:
    """Whether `totals` is the running total of `points`, perhaps starting over now and then."""
    added = wrong = 0
    before = 0.0
    for total, scored in zip(totals, points, strict=True):
        if total is None:
            before += scored or 0
            continue
        if total == before + (scored or 0):
            added += bool(before and scored)
        elif total != (scored or 0):
            wrong += 1
        before = total
    return added >= max(at_least, 4 * wrong)


def is_worked_out(column: Numbers, others: Sequence[Numbers]) -> bool:
    """Whether it is the sum of the other columns, or the difference between two, all along."""
    if len(others) < 2 or sum(map(bool, column)) < 4:
        return False
    if list(column) == [sum(row) for row in zip(*others, strict=True)]:
        return True
    for first, second in combinations(others, 2):
        gaps = [a - b for a, b in zip(first, second, strict=True)]
        if any(first) and any(second) and list(map(abs, gaps)) == list(map(abs, column)):
            # Where players pay each other, the sizes can match by themselves.
            return any(a and b and a + b + c for a, b, c in zip(first, second, column, strict=True))
        if accumulates(column, gaps) or accumulates(column, [-gap for gap in gaps]):
            return True
    return False
