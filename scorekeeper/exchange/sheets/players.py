"""Choosing the columns that are players, in a table with a column for each."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

from scorekeeper import limits
from scorekeeper.exchange.sheets.cells import Kind
from scorekeeper.exchange.sheets.columns import Column
from scorekeeper.exchange.sheets.found import Candidate, Undecided
from scorekeeper.exchange.sheets.grid import Row
from scorekeeper.exchange.sheets.headings import Role
from scorekeeper.exchange.sheets.numbers import read_number
from scorekeeper.exchange.sheets.patterns import accumulates, is_worked_out
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.message import Message, msg, nmsg
from scorekeeper.values import excerpt, name_key

# Comparing columns with each other is not linear, so it looks at this much of a table.
_SAMPLE_ROWS = 200
_SAMPLE_COLUMNS = 30
_TWO_PARTS = re.compile(r"(.+?)[\W_]+([^\W_]+)\W*")


@dataclass
class Players:
    """`running` maps a player's column to the column of their running totals, if there is one."""

    columns: list[int]
    names: list[str]
    candidates: list[Candidate]
    running: dict[int, int] = field(default_factory=dict)
    warnings: list[Message] = field(default_factory=list)


def name_columns(table: Table, columns: list[Column], names: Sequence[str]) -> Players:
    """Without a header, the user names the columns from left to right."""
    numeric = [column for column in columns if column.is_numeric]
    scores = [column for column in numeric if not column.is_counter]
    if len(names) == len(numeric):
        scores = numeric
    if len(scores) < 2:
        return Players([], [], [])
    if len(names) != len(scores):
        message = nmsg(
            "There are no names above the scores in %(place)s. Name the %(num)s player, in order.",
            "There are no names above the scores in %(place)s. Name the %(num)s players, in order.",
            len(scores),
            place=table.place,
        )
        raise Undecided("players", message)
    candidates = [Candidate(name, True) for name in names]
    return Players([column.index for column in scores], list(names), candidates)


def find_players(
    table: Table, rows: list[Row], columns: list[Column], chosen: Sequence[str]
) -> Players:
    numeric = [column for column in columns if column.is_numeric]
    sample = {
        column: [read_number(row.at(column.index)) for row in rows[:_SAMPLE_ROWS]]
        for column in numeric[:_SAMPLE_COLUMNS]
    }
    running = {
        points: totals
        for points in sample
        for totals in sample
        if totals is not points
        and accumulates(sample[totals], sample[points], 1 if _share_name(totals, points) else 2)
        and not points.is_counter
    }
    own = [column for column in numeric if column not in running.values()]
    taken = _chosen(columns, own, chosen) if chosen else _likely(own, sample)
    if len(taken) < 2 and not chosen:
        # Too many slips in a player's column must not hide them: reading it reports the first.
        taken += [c for c in columns if c.numbers and not c.is_numeric and _is_name(c)]
        taken.sort(key=lambda column: column.index)
    is_taken, known = set(taken), {name_key(column.heading.name) for column in taken}
    offered = [
        column
        for column in columns
        if column.numbers
        or column in is_taken
        or (column.mostly(Kind.MISTYPED) and _is_name(column))
    ]
    if not chosen and _is_grid(taken):
        message = msg(
            "The headings in %(place)s seem to give each player several columns. "
            "Which columns are players?",
            place=table.place,
        )
        raise Undecided(
            "players", message, tuple(Candidate(excerpt(c.label), False) for c in offered)
        )
    return Players(
        [column.index for column in taken],
        _names(taken),
        [Candidate(excerpt(column.label), column in is_taken) for column in offered],
        {column.index: running[column].index for column in taken if column in running},
        [
            _left_out(table, column)
            for column in offered
            if not chosen and column not in is_taken and column not in running.values()
            if _could_be_player(column, taken, known)
        ],
    )


def _chosen(columns: list[Column], own: list[Column], chosen: Sequence[str]) -> list[Column]:
    """By heading, or else by the name within one: Anne picks “Anne score”."""
    by_name = {name_key(c.heading.name): c for c in own if c.heading.role is Role.TOTAL}
    by_name |= {name_key(c.heading.name): c for c in own if c.heading.role is Role.POINTS}
    by_name |= {name_key(excerpt(column.label)): column for column in reversed(columns)}
    picked = {by_name[key] for key in map(name_key, chosen) if key in by_name}
    return [column for column in columns if column in picked]


def _likely(numeric: list[Column], sample: dict[Column, list[float | None]]) -> list[Column]:
    """Plain names and “Anne score” if there are any; failing that, “Anne total”."""
    plausible = [column for column in numeric if _looks_like_points(column)]
    scored = [column for column in plausible if _is_somebodys(column, Role.POINTS, Role.HAND)]
    named = [
        column
        for column in plausible
        if _is_name(column) or _is_somebodys(column, Role.POINTS, Role.HAND)
    ]
    if len(named) < 2:
        totals = [column for column in plausible if _is_somebodys(column, Role.TOTAL)]
        named = totals if len(totals) > 1 else named
    elif len(scored) > 1:
        named = scored
    taken: list[Column] = []
    numbers = {column: [number or 0 for number in sample[column]] for column in sample}
    for column in named:
        if column not in sample or not is_worked_out(
            numbers[column], [numbers[c] for c in taken[:12]]
        ):
            taken.append(column)
    return taken


def _is_grid(columns: list[Column]) -> bool:
    """Two beginnings with the same two endings: “Kim meld, Kim left, Lee meld, Lee left”."""
    endings = defaultdict(set)
    for column in columns[:_SAMPLE_COLUMNS]:
        if parts := _TWO_PARTS.fullmatch(excerpt(column.title).casefold()):
            endings[parts[1]].add(parts[2])
    return any(len(one & other) > 1 for one, other in combinations(endings.values(), 2))


def _share_name(one: Column, other: Column) -> bool:
    return one.heading.name.casefold() == other.heading.name.casefold() != ""


def _is_name(column: Column) -> bool:
    """“Anne” and “Player 1”, but not “Dealer”."""
    return column.heading.role is Role.NAME or _is_somebodys(column, Role.PLAYER)


def _is_somebodys(column: Column, *roles: Role) -> bool:
    heading = column.heading
    is_numbered = heading.numbered and heading.role is not Role.HAND
    return heading.role in roles and (bool(heading.name) or is_numbered)


def _looks_like_points(column: Column) -> bool:
    unlike = sum(isinstance(n, float) or abs(n) > limits.NUMBER for n in column.numbers)
    is_measure = unlike > 2 and 2 * unlike > len(column.numbers)
    return not is_measure and not column.is_counter


def _names(taken: list[Column]) -> list[str]:
    """“Anne score” and “Ben score” are Anne and Ben, but “Team A” and “Team B” stay."""
    names = [
        column.heading.name
        if column.heading.role in (Role.POINTS, Role.HAND, Role.TOTAL) and column.heading.name
        else column.label.removesuffix(":")
        for column in taken
    ]
    return names if len(set(names)) == len(names) else [column.label for column in taken]


def _could_be_player(column: Column, taken: list[Column], known: set[str]) -> bool:
    """Whether leaving it out was a judgement, which the user should hear about."""
    if not column.title:
        is_first = not taken or column.index < taken[0].index
        return column.mostly(Kind.NUMBER) and not (is_first and column.is_counter)
    return bool(column.heading.name) and name_key(column.heading.name) not in known


def _left_out(table: Table, column: Column) -> Message:
    return msg(
        "Column “%(column)s” in %(place)s has numbers, but was not taken for a player.",
        column=excerpt(column.label),
        place=table.place,
    )
