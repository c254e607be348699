"""Checking the totals that a file gives, and leaving out subtotals and whole tables of totals."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from scorekeeper.exchange.sheets.drafts import Draft, Reading
from scorekeeper.exchange.sheets.found import placed
from scorekeeper.message import Message, msg
from scorekeeper.values import excerpt

AS_TOTALS = msg("The numbers were taken for totals.")
AS_HAND = msg("The numbers were taken for a hand. If they are totals, write Total first.")
_TELLING_ROWS = 50
Slips = dict[int, list[Message]]


def differs(name: str, stated: float, added: float) -> Message:
    values = {"name": excerpt(name), "stated": stated, "sum": added}
    return msg("“%(name)s” has the total %(stated)s, but the points add up to %(sum)s.", **values)


def differences(reading: Reading) -> Iterator[Message]:
    """A total may be for its game, for all since the last total, or for the table so far."""
    so_far, since = Counter[str](), Counter[str]()
    for draft in reading.drafts if any(draft.stated for draft in reading.drafts) else []:
        so_far.update(sums := draft.sums())
        since.update(sums)
        for row, totals in draft.stated:
            for name, total in totals.items():
                meant = (sums.get(name, 0), since[name], so_far[name])
                _, nearest = min((abs(added - total), added) for added in meant)
                if nearest != total:
                    yield placed(reading.grid.place(row), differs(name, total, nearest))
        if draft.stated:
            since.clear()


def totals_are_sums(reading: Reading) -> bool:
    """Whether the stated totals show that the numbers are each hand's points."""
    stated = (any(totals.values()) for draft in reading.drafts for _, totals in draft.stated)
    hands = sum(len(draft.hands) for draft in reading.drafts)
    return hands > 1 and any(stated) and not any(differences(reading))


def lift_subtotals(reading: Reading, numbered: set[int]) -> None:
    """As with a pencil, each hand may be written under the last sum and added to it."""
    games: list[tuple[Draft, Slips]] = []
    for whole in reading.drafts:
        # Where the adding starts over after an empty row, so does the game.
        parts = [(whole, _subtotals(whole, numbered))]
        if not parts[0][1] and (gaps := whole.gaps()):
            parts = [(part, _subtotals(part, numbered)) for part in whole.split(gaps)]
        games += parts if all(sums for _, sums in parts) else [(whole, {})]
    # One row can equal the two above it by chance, and running totals may stand still.
    exact = ([d.hands[i - 2 : i] for i in sums if i > 1 and not sums[i]] for d, sums in games)
    if not any(sum(all(map(any, pair)) for pair in pairs) > 1 for pairs in exact):
        return
    note = msg("From here on, every second row adds up the two above, and was taken for subtotals.")
    reading.warn(next(draft.rows[min(sums)] for draft, sums in games if sums), note)
    reading.drafts, reading.has_running = [draft for draft, _ in games], True
    for draft, sums in games:
        for index, slips in sums.items():
            reading.warn(draft.rows[index], *slips)
        draft.hands = [hand for i, hand in enumerate(draft.hands) if i not in sums]
        draft.rows = [row for i, row in enumerate(draft.rows) if i not in sums]


def _subtotals(draft: Draft, numbered: set[int], first: int = 2) -> Slips:
    """The slips in each, by its place. The first is third, or second if it repeats the first hand.

    Nothing, unless each such row is right for at least half of those who have points.
    """
    found: Slips = {}
    sums = [0] * len(draft.players)
    for index, row in enumerate(draft.hands):
        if index < first or (index - first) % 2:
            sums = [total + (points or 0) for total, points in zip(sums, row, strict=True)]
            continue
        cells = zip(draft.players, row, sums, strict=True)
        written = [(name, a, b) for name, a, b in cells if a is not None and (a or b)]
        if draft.rows[index] in numbered or 2 * sum(a != b for _, a, b in written) > len(written):
            found = {}
            break
        found[index] = [differs(name, a, b) for name, a, b in written if a != b]
        sums = [old if new is None else new for old, new in zip(sums, row, strict=True)]
    if found and 3 * sum(map(bool, found.values())) <= len(found):
        return found
    return _subtotals(draft, numbered, 1) if first == 2 else {}


def lift_tables_of_totals(readings: list[Reading], running_totals: bool | None) -> None:
    """Leave out a table whose rows repeat the totals of other games or tables, or of all above."""
    known, above, tables = set(), Counter[str](), []
    for reading in readings if len(readings) > 1 else []:
        table: Counter[str] = Counter()
        for draft in reading.drafts:
            sums = draft.sums(-1 if running_totals else 0)
            table.update(sums)
            known.add(_figures(sums.values() if len(draft.hands) > 1 else []))
        known.add(_figures(table.values() if len(reading.drafts) > 1 else []))
        tables.append((reading, table))
    for reading, table in tables:
        hands = islice((hand for draft in reading.drafts for hand in draft.hands), _TELLING_ROWS)
        rows, grand = list(map(_figures, hands)), _figures(above.values())
        repeats = {r for r in rows if len(r) > 1 and (r in known or sorted(r) == sorted(grand))}
        if repeats and len(repeats) == len(rows):
            reading.warn(reading.drafts[0].rows[0], AS_TOTALS)
            reading.drafts = []
            continue
        if rows and 2 * len({abs(n) for n in rows[0] if n in grand}) > max(2, len(grand)):
            reading.warn(reading.drafts[0].rows[0], AS_HAND)
        above.update(table)


def _figures(points: Iterable[int | None]) -> tuple[int, ...]:
    """Without names, since “Anne” may be “Anne Gesamt” there."""
    return tuple(filter(None, points))
