"""Proposing which columns are players, in a table that has a row for each hand."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, pairwise

from scorekeeper import limits
from scorekeeper.exchange.sheets.cells import Kind, kind_of
from scorekeeper.exchange.sheets.columns import (
    SAMPLE_COLUMNS,
    Column,
    cancel_out,
    headed,
    is_lead,
    read_columns,
    row_sums,
)
from scorekeeper.exchange.sheets.found import Choices, Role
from scorekeeper.exchange.sheets.headings import (
    Meaning,
    names_a_statistic,
    names_a_total,
    names_extra_points,
)
from scorekeeper.exchange.sheets.layout import Layout
from scorekeeper.message import msg
from scorekeeper.values import excerpt, name_key

WHICH_PLAYERS = msg("Which of them are players?")
_TWO_PARTS = re.compile(r"(.+?)[\W_]+([^\W_]+)\W*")
_FINAL = re.compile("final|slut")
_SMALL = 5  # Points no larger than this, such as wins or tricks, look like a counter.


def propose_players(layout: Layout, choices: Choices) -> None:
    """Skipping one column must not change how the others look, so those are sized up too."""
    _leave_out_summaries(layout)
    columns = layout.having(Role.SKIP, Role.PLAYER, Role.TOTAL)
    numeric = [column for column in columns if column.is_numeric]
    if layout.tables[0].header is None:
        players = _name_columns(layout, numeric, choices.players)
    elif choices.players:
        players = _chosen(layout.columns, numeric, choices.players)
    else:
        players = _likely(layout, numeric, choices.running_totals)
        if len(players) < 2:
            # Decimals or many slips must not hide a player: reading them names the fault.
            players += [c for c in columns if c.numbers and _is_name(c) and not c.is_counter]
    sums = headed(numeric, Meaning.TOTAL) + list(running_totals(numeric, players).values())
    layout.propose(sums, Role.TOTAL)
    layout.propose(players, Role.PLAYER)
    first = min((column.index for column in players), default=0)
    counters = [c for c in numeric if c.index < first and _numbers_hands(layout, c)]
    layout.propose(counters if not layout.having(Role.HAND) else [], Role.HAND)
    layout.row_per_game = all(_FINAL.search(c.title.casefold()) for c in players) and bool(players)


def _leave_out_summaries(layout: Layout) -> None:
    """Size up the columns without the rows of totals and averages, where that leaves any cell."""
    header = layout.tables[0].headings
    words = {cell for column in layout.columns for cell in set(column.cells)} - set(header.cells)
    labels = {
        w for w in words if kind_of(w) is Kind.TEXT and (names_a_total(w) or names_a_statistic(w))
    }
    if labels:
        rows = [row for t in layout.tables for row in t.rows if labels.isdisjoint(row.cells)]
        columns = read_columns(header, rows)
        whole = {column.index: column for column in layout.columns}
        layout.columns = [
            c if c.cells else Column(c.index, c.title, whole[c.index].cells, c.sample_rows)
            for c in columns
        ]


def _name_columns(layout: Layout, numeric: list[Column], names: Sequence[str]) -> list[Column]:
    """Without a header, the user names the columns from left to right."""
    unskipped = [c for c in numeric if layout.told.roles.get(c.index, Role.PLAYER) is Role.PLAYER]
    told = layout.having(Role.PLAYER)
    players = [
        c for c in unskipped if c in told or not c.is_counter or len(names) == len(unskipped)
    ]
    if len(names) == len(players):
        layout.named = {column.index: name for column, name in zip(players, names, strict=True)}
    return players


def _chosen(columns: list[Column], numeric: list[Column], chosen: Sequence[str]) -> list[Column]:
    """By heading, or else by the name within one: Anne picks “Anne score”."""
    sums = running_totals(numeric, numeric).values()
    own = [column for column in numeric if column not in sums]
    by_name = {name_key(c.heading.name): c for c in own if c.heading.meaning is Meaning.TOTAL}
    by_name |= {name_key(c.heading.name): c for c in own if c.heading.meaning is Meaning.POINTS}
    by_name |= {name_key(excerpt(column.label)): column for column in reversed(columns)}
    return [by_name[key] for key in map(name_key, chosen) if key in by_name]


def running_totals(totals: list[Column], points: list[Column]) -> dict[Column, Column]:
    """For each column of points that has one, the column of its running totals."""
    return {
        own: total
        for own in points[:SAMPLE_COLUMNS]
        for total in totals[:SAMPLE_COLUMNS]
        if total is not own and not own.is_counter
        if total.accumulates(own.sample, 1 if _share_name(total, own) else 2)
    }


def _likely(layout: Layout, numeric: list[Column], are_running: bool | None) -> list[Column]:
    """Plain names and “Anne score” if there are any; failing that, “Anne total”."""
    plausible = [column for column in numeric if not _is_measure(column)]
    scored = [c for c in plausible if _is_somebodys(c, Meaning.POINTS, Meaning.HAND)]
    named = scored if len(scored) > 1 else [c for c in plausible if _is_name(c) or c in scored]
    totals = [column for column in plausible if _is_somebodys(column, Meaning.TOTAL)]
    if len(totals) > 1 and sum(not column.is_counter for column in named) < 2:
        named = totals
    if len(named) > 2 and named[0].is_counter and _numbers_hands(layout, named[0]):
        named = named[1:]
    players = _paying_each_other(layout, named) or _own_points(layout, numeric, named, are_running)
    extras = [c for c in plausible if names_extra_points(c.title) and c.heading.name]
    owned = [c for c in plausible if c.heading.name and c.heading.meaning is Meaning.OTHER]
    layout.doubt(players if _is_grid(players) else [], WHICH_PLAYERS)
    layout.doubt([c for c in extras if any(_share_name(c, p) for p in players)], WHICH_PLAYERS)
    layout.doubt(owned + players if len(players) < 2 <= len(owned) else [], WHICH_PLAYERS)
    return players


def _paying_each_other(layout: Layout, named: list[Column]) -> list[Column]:
    """The columns that sum to zero, if some do. The rest may be a stake or a check."""
    if len(named) > 12 or all(min(column.numbers, default=0) >= 0 for column in named):
        return []
    sizes = range(len(named), max(1, len(named) - 3), -1)
    groups = (group for size in sizes for group in combinations(named, size))
    players = [column for column in next(filter(cancel_out, groups), ()) if any(column.sample)]
    rest = [column for column in named if column not in players and not column.is_counter]
    layout.doubt(rest if players else [], WHICH_PLAYERS)
    return players


def _own_points(
    layout: Layout, numeric: list[Column], named: list[Column], are_running: bool | None
) -> list[Column]:
    """Without counters, and what is worked out from other columns."""
    running = running_totals(named, numeric)
    players = [column for column in named if column not in running.values()]
    if are_running and len(running) < len(players):
        layout.doubt(running.values(), WHICH_PLAYERS)
    if len(players) > 2 and len(players) < SAMPLE_COLUMNS:
        players = _without_sums(layout, [c for c in players if not c.is_counter]) + [
            c for c in players if c.is_counter
        ]
    counters = [column for column in players if column.is_counter]
    scorers = [column for column in players if not column.is_counter]
    if all(set(column.numbers) <= {0, 1} for column in players):
        return players
    if len(scorers) < 2 or max(column.largest for column in scorers) <= _SMALL:
        layout.doubt(counters if len(players) > 1 else [], WHICH_PLAYERS)
        return players
    # A number that never changes is a stake, or a running total that stands still.
    fixed = [c for c in players if len(c.numbers) > 3 and len(set(c.numbers)) == 1 and c.largest]
    layout.doubt([c for c in fixed if c.is_counter == bool(are_running)], WHICH_PLAYERS)
    return scorers


def _without_sums(layout: Layout, players: list[Column]) -> list[Column]:
    for total in headed(layout.columns, Meaning.TOTAL):
        before = [column for column in players if column.index < total.index]
        if len(before) > 1 and any(total.sample) and total.sample == row_sums(before):
            return before
    taken: list[Column] = []
    for column in players:
        others = [other for other in players if other is not column]
        rows = sum(sum(map(bool, row)) > 1 for row in zip(*(c.sample for c in others), strict=True))
        if (
            len(taken) > 1
            and sum(map(bool, column.sample)) > 3
            and column.sample == row_sums(taken)
        ):
            continue
        if rows > 2 and column.sample == row_sums(others):
            layout.doubt([column], WHICH_PLAYERS)
            return others
        if not is_lead(column, taken[:12]):
            taken.append(column)
    return taken


def _numbers_hands(layout: Layout, column: Column) -> bool:
    """It counts each row. Under an unknown heading it may be the dealer's, if it starts over."""
    steps = [b - a for a, b in pairwise(column.numbers)]
    is_index = column.heading.meaning is Meaning.INDEX
    may_start_over = (is_index and column.title) or sum(n < 0 for n in steps) < len(layout.tables)
    counts = column.is_counter or (is_index and set(steps) <= {1})
    return bool(counts and (is_index or _is_name(column)) and 0 not in steps and may_start_over)


def _is_grid(columns: list[Column]) -> bool:
    """Two beginnings with the same two endings: “Kim meld, Kim left, Lee meld, Lee left”."""
    endings = defaultdict(set)
    for column in columns[:SAMPLE_COLUMNS]:
        if parts := _TWO_PARTS.fullmatch(excerpt(column.title).casefold()):
            endings[parts[1]].add(parts[2])
    return any(len(one & other) > 1 for one, other in combinations(endings.values(), 2))


def _share_name(one: Column, other: Column) -> bool:
    return bool(one.heading.name) and name_key(one.heading.name) == name_key(other.heading.name)


def _is_name(column: Column) -> bool:
    """“Anne” and “Player 1”, but not “Dealer”."""
    return column.heading.meaning is Meaning.NAME or _is_somebodys(column, Meaning.PLAYER)


def _is_somebodys(column: Column, *meanings: Meaning) -> bool:
    heading = column.heading
    is_numbered = heading.numbered and heading.meaning is not Meaning.HAND
    return heading.meaning in meanings and (bool(heading.name) or is_numbered)


def _is_measure(column: Column) -> bool:
    unlike = sum(isinstance(n, float) or abs(n) > limits.NUMBER for n in column.numbers)
    return unlike > 2 and 2 * unlike > len(column.numbers)
