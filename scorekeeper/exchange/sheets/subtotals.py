"""Sheets kept as with a pencil: each hand is written under the last sum, and added to it."""

from itertools import pairwise

from scorekeeper.exchange.sheets.drafts import Draft, Reading
from scorekeeper.exchange.sheets.totals import differs
from scorekeeper.message import msg

# One row can equal the two above it by chance.
_TELLING = 2

# By a subtotal's place among the rows, its slips: the name, the written sum and the right one.
Subtotals = dict[int, list[tuple[str, int, int]]]


def lift_subtotals(reading: Reading, numbered: set[int]) -> None:
    """Take the sums out from among the hands. A row with a hand number is never one."""
    games = [game for draft in reading.drafts for game in _games(draft, numbered)]
    if not any(_evidence(draft, found) >= _TELLING for draft, found in games):
        return
    first = next(draft.rows[min(found)] for draft, found in games if found)
    message = msg(
        "From %(place)s on, every second row adds up the two above it. "
        "Those rows were taken for subtotals.",
        place=reading.grid.place(first),
    )
    reading.warnings.append(message)
    reading.hand_points = True
    reading.drafts = [draft for draft, _ in games]
    for draft, found in games:
        for index, slips in found.items():
            place = reading.grid.place(draft.rows[index])
            reading.warnings += [differs(place, *slip) for slip in slips]
        draft.hands = [hand for i, hand in enumerate(draft.hands) if i not in found]
        draft.rows = [row for i, row in enumerate(draft.rows) if i not in found]


def _games(draft: Draft, numbered: set[int]) -> list[tuple[Draft, Subtotals]]:
    """Where the adding starts over after an empty row, so does the game."""
    if found := _subtotals(draft, numbered):
        return [(draft, found)]
    gaps = [i for i, (above, row) in enumerate(pairwise(draft.rows), 1) if row > above + 1]
    parts = [(part, _subtotals(part, numbered)) for part in draft.split(gaps)]
    return parts if all(found for _, found in parts) else [(draft, {})]


def _subtotals(draft: Draft, numbered: set[int]) -> Subtotals:
    """The first sum is in the third row, or in the second if it repeats the first hand."""
    return _every_second(draft, numbered, 2) or _every_second(draft, numbered, 1)


def _every_second(draft: Draft, numbered: set[int], first: int) -> Subtotals:
    """Nothing, unless each such row is right for at least half of those who have points."""
    found: Subtotals = {}
    sums = [0] * len(draft.players)
    for index, row in enumerate(draft.hands):
        if index < first or (index - first) % 2:
            sums = [total + (points or 0) for total, points in zip(sums, row, strict=True)]
            continue
        cells = zip(draft.players, row, sums, strict=True)
        written = [(name, a, b) for name, a, b in cells if a is not None and (a or b)]
        found[index] = [(name, a, b) for name, a, b in written if a != b]
        if draft.rows[index] in numbered or 2 * len(found[index]) > len(written):
            return {}
        sums = [old if new is None else new for old, new in zip(sums, row, strict=True)]
    return found if 3 * sum(map(bool, found.values())) <= len(found) else {}


def _evidence(draft: Draft, found: Subtotals) -> int:
    """The exact sums of two rows with points. Running totals that stand still are no such sums."""
    hands = draft.hands
    return sum(
        i > 1 and not slips and any(hands[i - 1]) and any(hands[i - 2])
        for i, slips in found.items()
    )
