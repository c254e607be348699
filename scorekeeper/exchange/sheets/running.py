"""Running totals: when to ask whether the numbers are those, and turning them into hands."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from scorekeeper.exchange.sheets.columns import NEARLY_ALWAYS, SAMPLE_ROWS
from scorekeeper.exchange.sheets.drafts import Draft, Reading
from scorekeeper.exchange.sheets.found import Choices, Points, Undecided
from scorekeeper.exchange.sheets.totals import totals_are_sums
from scorekeeper.message import msg

# How many rises a part of the file needs to raise the question by itself.
_TELLING = 8
_WHICH = msg("The numbers build up. Are they running totals, or each hand’s own points?")


def settle_running(readings: list[Reading], choices: Choices) -> None:
    """Leave the readings with each hand's own points."""
    readings = [each for each in readings if each.drafts and not each.has_running]
    unproven = [each for each in readings if not (each.hand_points or totals_are_sums(each))]
    if choices.running_totals:
        # Tables that show their points to be hands are spared if the answer fits others.
        for reading in unproven if unproven or choices.for_many else readings:
            _to_hands(reading)
    elif choices.running_totals is None and _look_running(unproven):
        raise Undecided("running_totals", _WHICH)


def _look_running(readings: list[Reading]) -> bool:
    readings = [each for each in readings if not each.row_per_game]
    steps = [_steps(each.drafts) for each in readings]
    within = [counts for counts, _ in steps]
    everything = sum((inside + between for inside, between in steps), Counter[int]())
    some_rise = any(_rises(part, _TELLING) for part in [*within, sum(within, Counter[int]())])
    return some_rise or _rises(everything, 1) or _drift([d for r in readings for d in r.drafts])


def _drift(drafts: list[Draft], times: int = 1) -> bool:
    """Totals that sum to zero, or only sink, do not rise. But their steps are smaller than they."""
    rows = [pair for draft in drafts for pair in pairwise(_level_rows(draft))]
    pairs = [(a or 0, b) for row in rows for a, b in zip(*row, strict=True) if b is not None]
    steps = sum(abs(b - a) for a, b in pairs)
    return len(rows) > 1 and times * steps < sum(abs(b) for _, b in pairs)


def _level_rows(draft: Draft) -> list[Points]:
    """Its rows, if their sum stays at zero or at what all began with, or if they only sink."""
    began = sum(n for n in draft.hands[0] if n and n >= 100) if len(set(draft.hands[0])) == 1 else 0
    # Whoever sits out may have a blank, and then keeps the total above it.
    kept = draft.hands[:1]
    for row in draft.hands[1:SAMPLE_ROWS]:
        kept.append(tuple(a if b is None else b for a, b in zip(kept[-1], row, strict=True)))
    for rows in (draft.hands, kept):
        sums = [sum(filter(None, row)) for row in rows]
        if sums.count(began) >= NEARLY_ALWAYS * len(sums):
            return rows
    return draft.hands if len(sums) > 2 and max(sums) <= 0 and not _steps([draft])[0][1] else []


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


def _to_hands(reading: Reading) -> None:
    wholes, reading.drafts = reading.drafts, []
    within, between = _steps(wholes)
    if within[-1] >= max(_TELLING, 0.75 * within[1]) and not _drift(wholes):
        fault = msg("The numbers were read as running totals, but they often fall.")
        reading.warn(wholes[0].rows[0], fault)
    pairs = [(a, b) for a, b in pairwise(wholes) if a.players == b.players]
    joins = [replace(a, hands=[a.hands[-1], b.hands[0]]) for a, b in pairs]
    if carries_on := _rises(between, 1) or _drift(joins, times=2):
        note = msg("The totals go on from game to game. Each game got the points added in it.")
        reading.warn(wholes[0].rows[0], note)
    before: dict[str, int] = {}
    for whole in wholes:
        falls = {i for i, rows in enumerate(pairwise(whole.hands), 1) if _starts_over(*rows)}
        starts = falls.intersection(whole.gaps())
        for index in sorted(falls - starts):
            fault = msg("Every total falls. If a new game starts here, put an empty row above it.")
            reading.warn(whole.rows[index], fault)
        for draft in whole.split(sorted(starts)):
            hands = _differences(draft, before if carries_on else {})
            reading.drafts += [hands] if hands.hands else []


def _starts_over(before: Points, after: Points) -> bool:
    pairs = [(a, b) for a, b in zip(before, after, strict=True) if a and b is not None]
    have_halved = 2 * sum(abs(b) for _, b in pairs) < sum(abs(a) for a, _ in pairs)
    return len(pairs) > 1 and have_halved and all(abs(b) < abs(a) for a, b in pairs)


def _differences(draft: Draft, before: dict[str, int]) -> Draft:
    """`before` holds the totals to start from, and is brought up to date."""
    result = replace(draft, hands=[], rows=[])
    for index, (row, totals) in enumerate(zip(draft.rows, draft.hands, strict=True)):
        if index == 0 and not any(totals):
            before.clear()
            continue
        now = {name: n for name, n in zip(draft.players, totals, strict=True) if n is not None}
        scored = {name: total - before.get(name, 0) for name, total in now.items()}
        result.add(tuple(map(scored.get, draft.players)), row)
        before.update(now)
    return result
