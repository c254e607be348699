"""Checking the totals that a file states against its hands."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from scorekeeper.exchange.sheets.drafts import Draft, Reading, Stated
from scorekeeper.exchange.sheets.found import Points
from scorekeeper.exchange.sheets.grid import Grid, Row
from scorekeeper.exchange.sheets.numbers import read_number
from scorekeeper.exchange.sheets.players import Players
from scorekeeper.message import Message, msg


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
        last = {name: n or 0 for name, n in zip(draft.players, draft.hands[-1], strict=True)}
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
    gaps = [i for i, (above, row) in enumerate(pairwise(draft.rows), 1) if row > above + 1]
    runs = pairwise([0, *gaps])
    return draft.split([end for start, end in runs if _ends_in_total(draft.hands[start:end])])


def _ends_in_total(hands: list[Points]) -> bool:
    """Running totals that stand still look the same, and so may one player's points alone."""
    if len(hands) < 3 or hands[-1] == hands[-2] or sum(map(bool, hands[-1])) < 2:
        return False
    columns = zip(*hands, strict=True)
    return all(sum(filter(None, above)) == (last or 0) for *above, last in columns)


def check_beside(
    grid: Grid, hands: list[Row], players: Players, row_totals: list[int]
) -> Iterator[Message]:
    """Compare with the running totals and the sum of each row, where columns have those."""
    for name, column in zip(players.names, players.columns, strict=True):
        if column in players.running:
            yield from _check_running(grid, hands, name, column, players.running[column])
    for column in row_totals:
        if column not in players.running.values():
            yield from _check_row_sums(grid, hands, players.columns, column)


def _check_running(
    grid: Grid, hands: list[Row], name: str, points: int, totals: int
) -> Iterator[Message]:
    expected = 0.0
    for row in hands:
        scored, total = read_number(row.at(points)) or 0, read_number(row.at(totals))
        expected += scored
        if total is not None:
            if total not in (expected, scored):
                yield differs(grid.place(row.number, totals), name, total, expected)
            expected = total


def _check_row_sums(grid: Grid, hands: list[Row], points: list[int], sums: int) -> list[Message]:
    wrong = [
        msg(
            "The total in %(place)s is %(stated)s, but the row adds up to %(sum)s.",
            place=grid.place(row.number, sums),
            stated=total,
            sum=added,
        )
        for row in hands
        if (total := read_number(row.at(sums))) is not None
        and total != (added := sum(read_number(row.at(column)) or 0 for column in points))
    ]
    # If most differ, the column is a total of something else.
    return wrong if 2 * len(wrong) <= len(hands) else []


def taken_for_hand(place: Message) -> Message:
    return msg(
        "The numbers in %(place)s were taken for a hand. If they are totals, write Total "
        "before them.",
        place=place,
    )


def taken_for_totals(place: Message) -> Message:
    return msg("The numbers in %(place)s were taken for totals.", place=place)


def differs(place: Message, name: str, stated: float, added: float) -> Message:
    return msg(
        "The total for %(name)s in %(place)s is %(stated)s, but the hands add up to %(sum)s.",
        name=name,
        place=place,
        stated=stated,
        sum=added,
    )
