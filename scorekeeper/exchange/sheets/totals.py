"""Checking the totals that a file states against its hands."""

from collections import Counter
from collections.abc import Iterator

from scorekeeper.exchange.sheets.drafts import Draft, Reading, Stated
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
                    yield _differs(reading.grid.place(row), name, total, since[name])
        if draft.stated:
            since.clear()


def totals_are_sums(reading: Reading) -> bool:
    """Whether the stated totals show that the numbers are each hand's points."""
    stated = [
        total for draft in reading.drafts for _, totals in draft.stated for total in totals.values()
    ]
    adds_up = any(len(draft.hands) > 1 for draft in reading.drafts) or len(reading.drafts) > 1
    return adds_up and any(stated) and not any(differences(reading))


def lift_unlabelled_total(reading: Reading, unnumbered: set[int]) -> None:
    """A last row that equals the sums above it is their total, even if it does not say so."""
    if not reading.drafts:
        return
    table: Counter[str] = Counter()
    for draft in reading.drafts:
        table.update(draft.sums())
        row, hand = draft.rows[-1], draft.hands[-1]
        if draft.stated or len(draft.hands) < 3:
            continue
        last = {name: points or 0 for name, points in zip(draft.players, hand, strict=True)}
        doubled = {name: 2 * points for name, points in last.items()}
        place = reading.grid.place(row)
        if doubled in (draft.sums(), dict(table)) and (row in unnumbered or _no_chance(draft)):
            draft.hands.pop()
            draft.rows.pop()
            draft.stated.append(Stated(row, last))
            table.subtract(last)
            if row not in unnumbered:
                message = msg("The numbers in %(place)s were taken for totals.", place=place)
                reading.warnings.append(message)
        elif row in unnumbered and draft.rows[-2] not in unnumbered:
            message = msg(
                "The numbers in %(place)s were taken for a hand. If they are totals, write Total "
                "before them.",
                place=place,
            )
            reading.warnings.append(message)


def _no_chance(draft: Draft) -> bool:
    """Two players' sums of several numbers each are unlikely to be the next hand by chance."""
    return sum(
        sum(map(bool, points)) > 1 for points in zip(*draft.hands[:-1], strict=True)
    ) > 1 or (len(draft.hands) > 3 and sum(map(bool, draft.hands[-1])) > 1)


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
                yield _differs(grid.place(row.number, totals), name, total, expected)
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


def _differs(place: Message, name: str, stated: float, added: float) -> Message:
    return msg(
        "The total for %(name)s in %(place)s is %(stated)s, but the hands add up to %(sum)s.",
        name=name,
        place=place,
        stated=stated,
        sum=added,
    )
