"""Running totals: when to ask whether the numbers are those, and turning them into hands."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from scorekeeper.exchange.sheets.drafts import Draft, Reading
from scorekeeper.exchange.sheets.found import Choices, Points, Undecided
from scorekeeper.exchange.sheets.totals import totals_are_sums
from scorekeeper.message import msg

# How many rises a part of the file needs to raise the question by itself.
_TELLING = 8


def settle_running(readings: list[Reading], choices: Choices) -> list[Reading]:
    """The readings with each hand's own points."""
    if choices.running_totals is False:
        return readings
    may_be = [not each.has_running for each in readings]
    unproven = [
        not (each.has_running or each.hand_points or totals_are_sums(each)) for each in readings
    ]
    if choices.running_totals:
        # The answer was meant for other tables than those that show their points to be hands.
        meant = unproven if choices.for_many or any(unproven) else may_be
        return [_as_hands(r) if m else r for r, m in zip(readings, meant, strict=True)]
    doubted = [r for r, u in zip(readings, unproven, strict=True) if u and not r.row_per_game]
    steps = [_steps(each.drafts) for each in doubted]
    within = [counts for counts, _ in steps]
    everything = sum((inside + between for inside, between in steps), Counter[int]())
    parts = [*within, sum(within, Counter[int]())]
    if _rises(everything, 1) or any(_rises(part, _TELLING) for part in parts):
        sign = msg("The numbers mostly rise from one hand to the next.")
    elif _drift([draft for each in doubted for draft in each.drafts]):
        sign = msg("The numbers stay close to those in the row above.")
    else:
        return readings
    message = msg("%(sign)s Are they running totals, or each hand’s own points?", sign=sign)
    raise Undecided("running_totals", message)


def _drift(drafts: list[Draft]) -> bool:
    """Totals that sum to zero, or only sink, do not rise. But their steps are smaller than they."""
    size = steps = rows = 0
    for draft in filter(_cannot_rise, drafts):
        rows += len(draft.hands) - 1
        for above, hand in pairwise(draft.hands):
            pairs = [
                (a, b) for a, b in zip(above, hand, strict=True) if a is not None and b is not None
            ]
            size += sum(abs(b) for _, b in pairs)
            steps += sum(abs(b - a) for a, b in pairs)
    return rows > 1 and steps < size


def _cannot_rise(draft: Draft) -> bool:
    sums = [sum(filter(None, hand)) for hand in draft.hands]
    if sums.count(0) >= 0.8 * len(sums):
        return True
    return len(sums) > 2 and max(sums) <= 0 and not _steps([draft])[0][1]


def _rises(steps: Counter[int], at_least: int) -> bool:
    return steps[1] >= max(at_least, 2 * steps[-1])


def _steps(drafts: Iterable[Draft]) -> tuple[Counter[int], Counter[int]]:
    """How often a player's number rises (1) and falls (-1): within games, and between them."""
    within: Counter[int] = Counter()
    between: Counter[int] = Counter()
    last: dict[str, int] = {}
    for draft in drafts:
        for name, column in zip(draft.players, zip(*draft.hands, strict=True), strict=True):
            if numbers := [number for number in column if number is not None]:
                within.update([(b > a) - (b < a) for a, b in pairwise(numbers)])
                if name in last:
                    between[(numbers[0] > last[name]) - (numbers[0] < last[name])] += 1
                last[name] = numbers[-1]
    return within, between


def _as_hands(reading: Reading) -> Reading:
    warnings = list(reading.warnings)
    within, between = _steps(reading.drafts)
    place = reading.grid.place(reading.drafts[0].rows[0])
    if within[-1] >= max(_TELLING, 0.75 * within[1]) and not _drift(reading.drafts):
        message = msg(
            "The numbers from %(place)s on were read as running totals, but they often fall.",
            place=place,
        )
        warnings.append(message)
    carries_on = _rises(between, 1) or _drift(_joins(reading.drafts))
    if carries_on:
        message = msg(
            "The running totals from %(place)s on go on from game to game. "
            "Each game got the points that were added in it.",
            place=place,
        )
        warnings.append(message)
    drafts: list[Draft] = []
    before: dict[str, int] = {}
    for whole in reading.drafts:
        for draft in _split_at_fresh_starts(whole):
            warnings += [
                msg(
                    "Every running total falls in %(place)s. "
                    "If a new game starts there, put an empty row above it.",
                    place=reading.grid.place(row),
                )
                for row, hands in zip(draft.rows[1:], pairwise(draft.hands), strict=True)
                if _starts_over(*hands)
            ]
            drafts.append(_differences(draft, before if carries_on else {}))
    return replace(reading, drafts=[draft for draft in drafts if draft.hands], warnings=warnings)


def _joins(drafts: list[Draft]) -> list[Draft]:
    """The last row of each game, with the first of the next."""
    pairs = [(a, b) for a, b in pairwise(drafts) if a.players == b.players]
    return [replace(a, hands=[a.hands[-1], b.hands[0]]) for a, b in pairs]


def _split_at_fresh_starts(draft: Draft) -> Iterator[Draft]:
    """After an empty row, totals that all fall belong to a new game."""
    return draft.split(i for i in draft.gaps() if _starts_over(*draft.hands[i - 1 : i + 1]))


def _starts_over(before: Points, after: Points) -> bool:
    pairs = [(a, b) for a, b in zip(before, after, strict=True) if a and b is not None]
    return (
        len(pairs) > 1
        and all(abs(b) < abs(a) for a, b in pairs)
        and (2 * sum(abs(b) for _, b in pairs) < sum(abs(a) for a, _ in pairs))
    )


def _differences(draft: Draft, before: dict[str, int]) -> Draft:
    """`before` holds the totals to start from, and is brought up to date."""
    result = replace(draft, hands=[], rows=[])
    for index, (row, totals) in enumerate(zip(draft.rows, draft.hands, strict=True)):
        if index == 0 and not any(totals):
            before.clear()
            continue
        hand = []
        for name, total in zip(draft.players, totals, strict=True):
            hand.append(None if total is None else total - before.get(name, 0))
            if total is not None:
                before[name] = total
        result.add(tuple(hand), row)
    return result
