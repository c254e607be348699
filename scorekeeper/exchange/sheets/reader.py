"""From a file's bytes to its games: grids, tables, a role for each column, and rows."""

from collections import defaultdict
from collections.abc import Iterator

from scorekeeper import limits
from scorekeeper.exchange.sheets.cells import Kind
from scorekeeper.exchange.sheets.dates import settle_order
from scorekeeper.exchange.sheets.drafts import Names, Reading, finish_games
from scorekeeper.exchange.sheets.files import read_grids
from scorekeeper.exchange.sheets.found import Choices, Found, Role, Undecided, Unreadable, placed
from scorekeeper.exchange.sheets.grid import at_most
from scorekeeper.exchange.sheets.hand_rows import read_hand_rows
from scorekeeper.exchange.sheets.layout import SCORES, Layout, labels, tell
from scorekeeper.exchange.sheets.name_rows import NameRows
from scorekeeper.exchange.sheets.own import read_own
from scorekeeper.exchange.sheets.proposal import propose
from scorekeeper.exchange.sheets.running import settle_running
from scorekeeper.exchange.sheets.tables import Table, find_tables
from scorekeeper.exchange.sheets.totals import differences, lift_tables_of_totals
from scorekeeper.message import Message, msg, nmsg

_WARNINGS = 20
_NO_HANDS = msg("The table has no hands for two or more players, and was left out.")
_NO_NAMES = msg("There are no names above the scores. Name the %(count)s players, in order.")
_TWO_WAYS = msg("There is more than one way to read %(columns)s. %(question)s")
_WHICH_TABLE = msg("Which of the tables beside each other hold scores?")
_TOO_FEW = msg("No game has two players. Which columns are players, or hold names and points?")
_NOTHING = msg("No scores were found. A sheet needs at least two players, with plain numbers.")


def read_sheets(name: str, data: bytes, choices: Choices) -> Found:
    """Raises Undecided for an open question, and Unreadable for a bad file.

    Messages give the place within the file; the caller says which file.
    """
    grids, warnings = read_grids(name, data, choices.encoding)
    names, readings = Names(choices.players), list[Reading]()
    if choices.for_many or not (choices.columns or choices.sides):
        readings, grids = read_own(grids, names)
    tables, alike = find_tables(grids), defaultdict(list)
    for table in tables:
        alike[table.key].append(table)
    widths = (max(len(r.cells) for t in ts for r in [t.header, *t.rows]) for ts in alike.values())
    at_most(limits.COLUMNS_IN_FILE, sum(widths), msg("columns"))
    layouts = [Layout(each) for each in alike.values()]
    try:
        warnings += _give_roles(layouts, choices)
        readings += _read_tables(tables, layouts, names, choices, bool(readings))
        dates = (draft.date for reading in readings for draft in reading.drafts)
        day_first = settle_order(dates, choices.day_first)
        settle_running(readings, choices)
        if not (games := tuple(finish_games(readings, day_first))):
            raise _no_games(layouts)
    except Unreadable as stopped:
        layouts.sort(key=lambda layout: not layout.doubts)
        stopped.tables = tuple(layout.shown() for layout in layouts)
        raise
    warnings += [each for read in readings for each in (*read.warnings, *differences(read))]
    if (num := len(warnings) - _WARNINGS) > 0:
        more = nmsg("And %(num)s more warning.", "And %(num)s more warnings.", num)
        warnings = [*warnings[:_WARNINGS], more]
    return Found(games, tuple(warnings), tuple(layout.shown() for layout in layouts))


def _give_roles(layouts: list[Layout], choices: Choices) -> list[Message]:
    missing = tell(layouts, choices) if layouts else []
    has_players = any(layout.having(Role.PLAYER) for layout in layouts)
    for layout in layouts:
        propose(layout, choices, only_told=has_players and bool(choices.columns))
    if missing and not choices.for_many:
        raise Unreadable(missing[0])
    _ask(layouts)
    return missing


def _ask(layouts: list[Layout]) -> None:
    if doubted := next((layout for layout in layouts if layout.doubts), None):
        choice, ask = next(iter(doubted.doubts.values()))
        columns = labels(column for column in doubted.columns if column.index in doubted.doubts)
        question = _TWO_WAYS.filled(columns=columns, question=ask)
        raise Undecided(choice, placed(doubted.first.grid.place(doubted.first.top), question))


def _read_tables(
    tables: list[Table], layouts: list[Layout], names: Names, choices: Choices, has_hands: bool
) -> list[Reading]:
    scores = sum(len(column.cells) for layout in layouts for column in layout.having(*SCORES))
    at_most(limits.SCORES_IN_FILE, scores, msg("scores"))
    read: dict[Table, Reading] = {}
    for layout in layouts:
        read.update(zip(layout.tables, _read_rows(layout, names), strict=True))
    names.check_chosen()
    has_hands = has_hands or any(each.drafts and not each.is_summary for each in read.values())
    for table, reading in read.items():
        if not reading.drafts or (reading.is_summary and has_hands):
            reading.drafts, reading.warnings = [], []
            reading.warn(table.top, _NO_HANDS)
    lift_tables_of_totals([read[table] for table in tables], choices.running_totals)
    used = [layout for layout in layouts if any(read[table].drafts for table in layout.tables)]
    beside = [layout for layout in used if layout.first.is_beside]
    if len(beside) > 1 and not (choices.players or choices.columns or choices.tables):
        for layout in beside:
            layout.doubt(layout.having(*SCORES), _WHICH_TABLE)
        _ask(beside)
    for layout in used:
        read[layout.first].warn(layout.first.top, *layout.notes())
    return [read[table] for table in tables]


def _read_rows(layout: Layout, names: Names) -> Iterator[Reading]:
    players, first = layout.having(Role.PLAYER), layout.first
    if not players and layout.having(Role.NAME) and layout.having(*SCORES):
        return (NameRows(table, layout, names).read() for table in layout.tables)
    if len(players) > 1 and not first.header.cells and not layout.named:
        question = _NO_NAMES.filled(count=len(players))
        raise Undecided("players", placed(first.grid.place(first.top), question))
    for column in layout.columns:
        if column.numbers and (first.header.cells or column in layout.named):
            names.offer(layout.named.get(column, column.label), column.name)
    return read_hand_rows(layout) if len(players) > 1 else (Reading(t.grid) for t in layout.tables)


def _no_games(layouts: list[Layout]) -> Unreadable:
    for layout in layouts:
        useful = [c for c in layout.columns if c.numbers or (c.cells[1:] and c.mostly(Kind.TEXT))]
        if len(useful) > 1 and any(column.numbers for column in useful):
            layout.doubt(useful[:12], _TOO_FEW)
            return Undecided("columns", _TOO_FEW)
    return Unreadable(_NOTHING)
