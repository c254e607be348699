"""Totals among the hands: finding those that only their sums give away, and checking them all."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from scorekeeper.exchange.sheets.drafts import Draft, Reading, Stated
from scorekeeper.exchange.sheets.found import Points
from scorekeeper.message import Message, msg
from scorekeeper.values import name_key

_ROWS = 50  # A table of totals shows that it is one in its first rows.

# By a subtotal's place among the rows, its slips: the name, the written sum and the right one.
Subtotals = dict[int, list[tuple[str, int, int]]]


def differences(reading: Reading) -> Iterator[Message]:
    """A total may be for its game, for all since the last total, or for the table so far."""
    so_far: Counter[str] = Counter()
    since: Counter[str] = Counter()
    for draft in reading.drafts:
        sums = draft.sums()
        so_far.update(sums)
        since.update(sums)
        for row, totals in draft.stated:
            for name, total in totals.items():
                if total not in (sums.get(name), since[name], so_far[name]):
                    yield differs(reading.grid.place(row), name, total, since[name])
        if draft.stated:
            since.clear()


def totals_are_sums(reading: Reading) -> bool:
    """Whether the stated totals show that the numbers are each hand's points."""
    stated = [
        total for draft in reading.drafts for _, totals in draft.stated for total in totals.values()
    ]
    adds_up = any(len(draft.hands) > 1 for draft in reading.drafts) or len(reading.drafts) > 1
    return adds_up and any(stated) and not any(differences(reading))


def lift_unlabelled_totals(reading: Reading, unnumbered: set[int]) -> None:
    """A closing row that equals the sums above it is their total, even if it does not say so."""
    reading.drafts = [part for draft in reading.drafts for part in _split_after_totals(draft)]
    table: Counter[str] = Counter()
    for draft, following in zip_longest(reading.drafts, reading.drafts[1:]):
        table.update(draft.sums())
        row = draft.rows[-1]
        if draft.stated or len(draft.hands) < 3:
            continue
        last = _row(draft, -1)
        is_sum = {name: 2 * n for name, n in last.items()} in (draft.sums(), dict(table))
        # In the midst of a long log, a hand will equal the sums by chance now and then.
        stands_apart = following is None or following.rows[0] > row + 1
        place = reading.grid.place(row)
        closes = row in unnumbered and draft.rows[-2] not in unnumbered and stands_apart
        # One sum that is right shows a closing row to be totals, with slips in the others.
        has_sum = any(total and total == 2 * last[name] for name, total in draft.sums().items())
        if (closes and has_sum) or (
            is_sum and (row in unnumbered or (stands_apart and _ends_in_total(draft.hands)))
        ):
            draft.hands.pop()
            draft.stated.append(Stated(draft.rows.pop(), last))
            table.subtract(last)
            if row not in unnumbered:
                reading.warnings.append(taken_for_totals(place))
        elif closes:
            reading.warnings.append(taken_for_hand(place))


def _split_after_totals(draft: Draft) -> Iterator[Draft]:
    """Games may have nothing between them but their totals and an empty row."""
    runs = pairwise([0, *draft.gaps()])
    return draft.split([end for start, end in runs if _ends_in_total(draft.hands[start:end])])


def _ends_in_total(hands: list[Points]) -> bool:
    """Running totals that stand still look the same, and so may one player's points alone."""
    if len(hands) < 3 or hands[-1] == hands[-2] or sum(map(bool, hands[-1])) < 2:
        return False
    columns = zip(*hands, strict=True)
    return all(sum(filter(None, above)) == (last or 0) for *above, last in columns)


def lift_subtotals(reading: Reading, numbered: set[int]) -> None:
    """Take the sums out from among the hands. A row with a hand number is never one."""
    games = [game for draft in reading.drafts for game in _games(draft, numbered)]
    # One row can equal the two above it by chance.
    if not any(_evidence(draft, found) > 1 for draft, found in games):
        return
    first = next(draft.rows[min(found)] for draft, found in games if found)
    message = msg(
        "From %(place)s on, every second row adds up the two above it. "
        "Those rows were taken for subtotals.",
        place=reading.grid.place(first),
    )
    reading.warnings.append(message)
    reading.has_running = True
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
    parts = [(part, _subtotals(part, numbered)) for part in draft.split(draft.gaps())]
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


def lift_tables_of_totals(readings: list[Reading], running_totals: bool | None) -> None:
    """Leave out a table whose rows repeat the totals of other games, tables or the whole file."""
    known: set[frozenset[tuple[str, int]]] = set()
    everything: Counter[str] = Counter()
    for reading in readings:
        table: Counter[str] = Counter()
        for draft in reading.drafts:
            sums = _row(draft, -1) if running_totals else draft.sums()
            table.update(sums)
            known.update([_signature(sums)] if len(draft.hands) > 1 else [])
        known.update([_signature(table)] if len(reading.drafts) > 1 else [])
    for reading in readings:
        rows = [_row(draft, i) for draft in reading.drafts[:_ROWS] for i in range(len(draft.hands))]
        above = _signature(everything)
        repeats = [len(s) > 1 and (s in known or s == above) for s in map(_signature, rows[:_ROWS])]
        if 2 * sum(repeats) > len(repeats):
            reading.warnings = [taken_for_totals(reading.grid.place(reading.drafts[0].rows[0]))]
            reading.drafts = []
        for draft in reading.drafts:
            everything.update(_row(draft, -1) if running_totals else draft.sums())


def _row(draft: Draft, index: int) -> dict[str, int]:
    return {name: n or 0 for name, n in zip(draft.players, draft.hands[index], strict=True)}


def _signature(totals: dict[str, int]) -> frozenset[tuple[str, int]]:
    return frozenset((name_key(name), total) for name, total in totals.items() if total)


def taken_for_hand(place: Message) -> Message:
    return msg(
        "The numbers in %(place)s were taken for a hand. If they are totals, write Total "
        "before them.",
        place=place,
    )


def taken_for_totals(place: Message) -> Message:
    return msg("The numbers in %(place)s were taken for totals.", place=place)


def differs(place: Message, name: str | Message, stated: float, added: float) -> Message:
    return msg(
        "The total for %(name)s in %(place)s is %(stated)s, but the hands add up to %(sum)s.",
        name=name,
        place=place,
        stated=stated,
        sum=added,
    )
