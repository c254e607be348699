"""Scorekeeper's own exports, which are read by position, so that a player can be called anything.

The words are spelled out here rather than translated: old files must outlive changes of wording.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from scorekeeper import limits
from scorekeeper.exchange.reports.csv import NOT_LEFT_ALONE
from scorekeeper.exchange.sheets.cells import read_number, read_points, read_score
from scorekeeper.exchange.sheets.dates import read_headed_date
from scorekeeper.exchange.sheets.drafts import Draft, Names, Reading, check_table_size
from scorekeeper.exchange.sheets.grid import Grid, Row
from scorekeeper.message import msg

_OPENINGS = (["Game", "Date", "Rules", "Hand"], ["Spel", "Datum", "Regler", "Giv"])
_SUMS = ("Sum", "Summa")
_AFTER_SUM = ("Place", "Plats", "Result", "Resultat", "About the game", "Om partiet")
_STANDINGS = (["Place", "Player", "Points", "Wins"], ["Plats", "Spelare", "Poäng", "Vinster"])
_TIDY = (
    ["Game", "Date", "Rules", "Line", "Hand", "Kind", "Player", "Side", "Points"],
    ["Spel", "Datum", "Regler", "Rad", "Giv", "Typ", "Spelare", "Lag", "Poäng"],
)
_GAME, _DATE, _RULES, _LINE, _SIDE, _POINTS, _LEFT = 0, 1, 2, 3, 7, 8, 17
# The tidy files that lack the column for who left put an apostrophe before fewer names.
_GUARDED_AT_FIRST = re.compile(r"'*(?:[=+\-@].*|0\d+|\d+[.,:/%-][\d.,:/%-]*)")
# How the line of rules ends.
_PLACED_OTHERWISE = ("and then by the lowest total.", "och sedan efter lägst summa.")
_LOWEST_WINS = ("The lowest total wins.", "Lägst summa vinner.", *_PLACED_OTHERWISE)
_ONLY_POINTS = msg(
    "Some of these games were not decided by points alone, but only points are read in. "
    "A game that is new here may get other places."
)


def read_own(grids: list[Grid], names: Names) -> tuple[list[Reading], list[Grid]]:
    """The exported games, and the grids with only what somebody has added to the file."""
    readings, others = [], []
    for grid in grids:
        rest: list[Row] = []
        is_tidy = bool(grid.rows) and grid.rows[0].cells[: _POINTS + 1] in _TIDY
        drafts = list(_tidy(grid, names) if is_tidy else _blocks(grid, names, rest))
        if drafts:
            played = [draft for draft in drafts if draft.hands]
            cells = (cell for row in grid.rows for cell in row.cells[: _RULES + 1])
            warnings = [_ONLY_POINTS] if any(c.endswith(_PLACED_OTHERWISE) for c in cells) else []
            readings.append(Reading(grid, played, warnings, has_running=True))
        others.append(replace(grid, rows=rest))
    return readings, [_without_standings(grid) for grid in others] if readings else grids


def _blocks(grid: Grid, names: Names, rest: list[Row]) -> Iterator[Draft]:
    labels = [row.cells[0] for row in grid.rows]
    starts = [i for i in range(len(labels)) if labels[i : i + 4] in _OPENINGS]
    rest += grid.rows[: starts[0]] if starts else grid.rows
    for start, end in pairwise([*starts, len(labels)]):
        last = next((index for index in range(start + 4, end) if labels[index] in _SUMS), None)
        if last is None:
            rest += grid.rows[start:end]
        else:
            yield _block(grid, grid.rows[start : last + 1], names)
            rest += [row for row in grid.rows[last + 1 : end] if row.cells[0] not in _AFTER_SUM]


def _block(grid: Grid, rows: list[Row], names: Names) -> Draft:
    _, day, rules, header, *hands, sums = rows
    written = {column: header.at(column) for column, total in enumerate(sums.cells[1:], 1) if total}
    sides = {}
    for column, cell in written.items():
        # "Total: Anne" never needs a guard, so an apostrophe that it also has is the name's own.
        as_typed = header.at(column + len(written) + 1).endswith(f": {cell}")
        if name := _name(grid, cell, None if as_typed else NOT_LEFT_ALONE, names):
            sides[column] = name
    draft = _draft(day.at(1), rules.at(1), list(sides.values()))
    check_table_size(len(sides), grid.place(header.number))
    for row in hands:
        draft.add(read_points(grid, row, list(sides)), row.number)
    totals = zip(draft.players, (read_number(sums.at(column)) for column in sides), strict=True)
    draft.stated = [(sums.number, {name: n for name, n in totals if isinstance(n, int)})]
    return draft


def _tidy(grid: Grid, names: Names) -> Iterator[Draft]:
    guarded = NOT_LEFT_ALONE if grid.rows[0].at(_LEFT) else _GUARDED_AT_FIRST
    games: dict[str, list[Row]] = {}
    for row in grid.rows[1:]:
        games.setdefault(row.at(_GAME), []).append(row)
    for rows in games.values():
        lines: dict[str, dict[str, Row]] = {}
        for row in rows:
            if side := _name(grid, row.at(_SIDE), guarded, names):
                # Partners have a row each, with the same points.
                lines.setdefault(row.at(_LINE), {})[side] = row
        sides = list(dict.fromkeys(side for line in lines.values() for side in line))
        check_table_size(len(sides), grid.place(rows[0].number))
        draft = _draft(rows[0].at(_DATE), rows[0].at(_RULES), sides)
        for line in lines.values():
            points = {side: read_score(grid, row, _POINTS) for side, row in line.items()}
            draft.add(tuple(map(points.get, sides)), next(iter(line.values())).number)
        yield draft


def _draft(day: str, rules: str, sides: list[str]) -> Draft:
    return Draft(read_headed_date(day), sides, lowest_wins=rules.endswith(_LOWEST_WINS))


def _name(grid: Grid, cell: str, guarded: re.Pattern[str] | None, names: Names) -> str:
    """Without the apostrophe that guards it in CSV. Two partners' names may need shortening."""
    is_guarded = guarded and not grid.sheet and guarded.fullmatch(cell)
    return names.take(cell.removeprefix("'" if is_guarded else "")[: limits.NAME_LENGTH].rstrip())


def _without_standings(grid: Grid) -> Grid:
    rows = []
    for _, unbroken in groupby(enumerate(grid.rows), lambda pair: pair[1].number - pair[0]):
        run = [row for _, row in unbroken]
        if not any(row.cells[:4] in _STANDINGS for row in run[:2]):
            rows += run
    return replace(grid, rows=rows)
