"""From a file's bytes to its games: grids, tables, a role for each column, and rows."""

from collections.abc import Iterator

from scorekeeper import limits
from scorekeeper.exchange.sheets.alignment import aligned
from scorekeeper.exchange.sheets.cells import read_number, read_score
from scorekeeper.exchange.sheets.dates import settle_order
from scorekeeper.exchange.sheets.drafts import Names, Reading, finish_games
from scorekeeper.exchange.sheets.files import read_grids
from scorekeeper.exchange.sheets.found import (
    Choices,
    Found,
    FoundGame,
    Role,
    ShownTable,
    Told,
    Undecided,
    Unreadable,
)
from scorekeeper.exchange.sheets.grid import too_many_cells
from scorekeeper.exchange.sheets.hand_rows import read_hand_rows
from scorekeeper.exchange.sheets.layout import SCORES, Layout
from scorekeeper.exchange.sheets.name_rows import read_name_rows
from scorekeeper.exchange.sheets.own import read_own
from scorekeeper.exchange.sheets.proposal import propose
from scorekeeper.exchange.sheets.running import settle_running
from scorekeeper.exchange.sheets.tables import Table, check_count, find_tables
from scorekeeper.exchange.sheets.totals import differences, lift_tables_of_totals
from scorekeeper.message import Message, msg, nmsg
from scorekeeper.values import excerpt, name_key

_WARNINGS = 20


def read_sheets(name: str, data: bytes, choices: Choices) -> Found:
    """Raises Undecided for an open question, and Unreadable for a bad file.

    Messages give the place within the file; the caller says which file.
    """
    grids, warnings = read_grids(name, data, choices.encoding)
    names, exported = Names(choices.players), list[Reading]()
    if choices.for_many or not (choices.columns or choices.sides):
        exported, grids = read_own(grids, names)
    tables = [table for grid in grids for table in find_tables(grid)]
    check_count(tables)
    # A few very long rows among many short ones make a small file a huge table.
    if (
        sum(len(t.rows) * max(len(row.cells) for row in t.rows) for t in tables)
        > limits.CELLS_IN_FILE
    ):
        raise too_many_cells()
    tables = list(map(aligned, tables))
    layouts: dict[str, Layout] = {}
    for table in tables:
        layouts.setdefault(table.key, Layout([])).tables.append(table)
    try:
        warnings += _give_roles(list(layouts.values()), choices)
        walks = {key: _read_rows(layout, names) for key, layout in layouts.items()}
        readings = [next(walks[table.key]) for table in tables]
        _check_chosen(choices, names)
        warnings += _left_out(tables, readings, any(each.drafts for each in exported))
        lift_tables_of_totals(readings, choices.running_totals)
        used = {
            table.key: layouts[table.key]
            for table, r in zip(tables, readings, strict=True)
            if r.drafts
        }
        _doubt_neighbours(list(used.values()), choices)
        warnings += [note for layout in used.values() for note in layout.notes()]
        games = _games(exported + readings, choices, warnings)
        if not games:
            raise _no_games(list(layouts.values()))
    except Unreadable as stopped:
        stopped.tables = _shown(layouts)
        raise
    return Found(games, _shortened(warnings), _shown(layouts))


def _give_roles(layouts: list[Layout], choices: Choices) -> Iterator[Message]:
    """What the user says, and proposals for the rest."""
    for layout in layouts:
        told = choices.tables.get(layout.tables[0].key, Told())
        known = {column.index for column in layout.columns}
        layout.told = Told(dict(told.roles), {})
        for name, points in told.points_in.items():
            layout.tell_side([name] if {name, points} <= known else [], points)
    for heading, role in choices.columns:
        for layout, columns in _find(layouts, heading).items():
            layout.told.roles.update(dict.fromkeys(columns, role))
    for partners, heading in choices.sides:
        for layout, columns in _find(layouts, heading).items():
            who = [i for each in partners for i in _find(layouts, each).get(layout, [])]
            layout.tell_side(who, columns[0])
    for heading in [h for h, _ in choices.columns] + [
        h for who, p in choices.sides for h in (*who, p)
    ]:
        if layouts and not _find(layouts, heading):
            message = msg("The file has no column “%(column)s”.", column=excerpt(heading))
            if not choices.for_many:
                raise Unreadable(message)
            yield message
    only_told = any(role is Role.PLAYER and _find(layouts, h) for h, role in choices.columns)
    for layout in layouts:
        propose(layout, choices)
        if only_told:
            layout.proposed = {
                i: r for i, r in layout.proposed.items() if r not in (*SCORES, Role.NAME)
            }
            layout.doubts.clear()
    if doubted := next((layout for layout in layouts if layout.doubts), None):
        raise doubted.asked()


def _find(layouts: list[Layout], heading: str) -> dict[Layout, list[int]]:
    """A heading wins over a letter."""
    found = {layout: columns for layout in layouts if (columns := layout.find(heading))}
    return found or {layout: c for layout in layouts if (c := layout.find_letter(heading))}


def _read_rows(layout: Layout, names: Names) -> Iterator[Reading]:
    players, table = layout.having(Role.PLAYER), layout.tables[0]
    for column in layout.having(*SCORES):
        # Decimals are named before any other fault, since no other role would mend them.
        if any(isinstance(number, float) for number in column.sample):
            rows = (
                r for r in column.sample_rows if isinstance(read_number(r.at(column.index)), float)
            )
            if 2 * sum(isinstance(n, float) for n in column.numbers) > len(column.numbers):
                read_score(table.grid, next(rows), column.index)
    if len(players) > 1 and table.header is None and not layout.named:
        message = nmsg(
            "There are no names above the scores in %(place)s. Name the %(num)s player, in order.",
            "There are no names above the scores in %(place)s. Name the %(num)s players, in order.",
            len(players),
            place=table.place,
        )
        raise Undecided("players", message)
    if len(players) > 1:
        readings = read_hand_rows(layout)
    elif layout.having(Role.NAME) and layout.having(Role.POINTS, Role.HAND_POINTS):
        readings = read_name_rows(layout, names)
    else:
        readings = (Reading(table.grid) for table in layout.tables)
    for column in layout.columns if not layout.having(Role.NAME) else []:
        for name in (layout.named.get(column.index), excerpt(column.label), column.heading.name):
            names.take(name) if name and (column.numbers or column in players) else None
    for reading in readings:
        reading.row_per_game = layout.row_per_game
        yield reading


def _check_chosen(choices: Choices, names: Names) -> None:
    for name in choices.players:
        if names.seen and name_key(name) not in names.seen:
            message = msg(
                "The file has no scores for “%(name)s”. Choose among: %(names)s.",
                name=excerpt(name),
                names=[excerpt(each) for each in names.seen.values()][:30],
            )
            raise Undecided("players", message)


def _left_out(tables: list[Table], readings: list[Reading], has_exports: bool) -> Iterator[Message]:
    has_hands = has_exports or any(each.drafts and not each.is_summary for each in readings)
    for table, reading in zip(tables, readings, strict=True):
        if reading.is_summary and has_hands:
            reading.drafts = []
        if not reading.drafts:
            yield msg(
                "The table in %(place)s has no hands for two or more players, and was left out.",
                place=table.place,
            )


def _doubt_neighbours(layouts: list[Layout], choices: Choices) -> None:
    beside = [layout for layout in layouts if layout.tables[0].is_beside]
    if len(beside) > 1 and not (choices.players or choices.columns or choices.tables):
        for layout in beside:
            layout.doubt(
                layout.having(*SCORES), msg("Which of the tables beside each other hold scores?")
            )
        raise beside[0].asked()


def _games(
    readings: list[Reading], choices: Choices, warnings: list[Message]
) -> tuple[FoundGame, ...]:
    warnings += [warning for each in readings if not each.drafts for warning in each.warnings]
    readings = [reading for reading in readings if reading.drafts]
    dates = (draft.date for reading in readings for draft in reading.drafts)
    day_first = settle_order(dates, choices.day_first)
    readings = settle_running(readings, choices)
    for reading in readings:
        warnings += [*reading.warnings, *differences(reading)]
    return tuple(finish_games(readings, day_first))


def _no_games(layouts: list[Layout]) -> Unreadable:
    for layout in layouts:
        if len(numeric := [column for column in layout.columns if column.numbers]) > 1:
            layout.doubts = {column.index for column in numeric[:12]}
            message = msg("A game needs at least two players. Which columns are players?")
            return Undecided("columns", message)
    return Unreadable(
        msg("No scores were found. A sheet needs at least two players’ names, with their points.")
    )


def _shown(layouts: dict[str, Layout]) -> tuple[ShownTable, ...]:
    return tuple(
        each.shown() for each in sorted(layouts.values(), key=lambda each: not each.doubts)
    )


def _shortened(warnings: list[Message]) -> tuple[Message, ...]:
    if len(warnings) <= _WARNINGS:
        return tuple(warnings)
    more = nmsg(
        "And %(num)s more warning.", "And %(num)s more warnings.", len(warnings) - _WARNINGS
    )
    return (*warnings[:_WARNINGS], more)
