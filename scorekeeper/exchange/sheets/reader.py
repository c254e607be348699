"""From a file's bytes to its games."""

from collections.abc import Iterable, Sequence

from scorekeeper import limits
from scorekeeper.exchange.sheets.dates import settle_order
from scorekeeper.exchange.sheets.drafts import Reading
from scorekeeper.exchange.sheets.files import read_grids
from scorekeeper.exchange.sheets.found import Candidate, Choices, Found, Undecided, refusal
from scorekeeper.exchange.sheets.games import finish_games
from scorekeeper.exchange.sheets.grid import Grid, too_many_cells
from scorekeeper.exchange.sheets.headings import read_heading
from scorekeeper.exchange.sheets.layouts import read_table
from scorekeeper.exchange.sheets.own import read_own
from scorekeeper.exchange.sheets.running import settle_running
from scorekeeper.exchange.sheets.tables import Table, check_count, find_tables
from scorekeeper.exchange.sheets.totals import differences
from scorekeeper.message import Message, msg, nmsg
from scorekeeper.values import excerpt, name_key

_WARNINGS = 20


def read_sheets(name: str, data: bytes, choices: Choices) -> Found:
    """Raises Undecided (a kind of Refused) for an open question, and Refused for a bad file.

    Messages give the place within the file; the caller says which file.
    """
    grids, warnings = read_grids(name, data, choices.encoding)
    readings, left_out = _read_tables(grids, choices.players)
    warnings += left_out
    candidates = _candidates(readings)
    _check_chosen(choices.players, candidates)
    readings = [reading for reading in readings if reading.drafts]
    dates = (draft.date for reading in readings for draft in reading.drafts)
    day_first = settle_order(dates, choices.day_first)
    readings = settle_running(readings, choices.running_totals)
    games = tuple(finish_games(readings, day_first))
    if not games and len(candidates) > 1 and sum(each.taken for each in candidates) < 2:
        message = msg("A game needs at least two players. Which columns are players?")
        raise Undecided("players", message, candidates)
    if not games:
        message = msg(
            "No scores were found. A sheet needs at least two players’ names, with their points."
        )
        raise refusal(message)
    for reading in readings:
        warnings += [*reading.warnings, *differences(reading)]
    return Found(games, _shortened(warnings), candidates)


def _read_tables(grids: list[Grid], chosen: Sequence[str]) -> tuple[list[Reading], list[Message]]:
    exported, grids = read_own(grids, chosen)
    tables = [table for grid in grids for table in find_tables(grid)]
    check_count(tables)
    _check_span(tables)
    readings = [read_table(table, chosen) for table in tables]
    has_hands = any(reading.drafts and not reading.is_summary for reading in exported + readings)
    warnings = []
    for table, reading in zip(tables, readings, strict=True):
        if reading.is_summary and has_hands:
            reading.drafts, reading.candidates = [], []
        if not reading.drafts:
            message = msg(
                "The table in %(place)s has no hands for two or more players, and was left out.",
                place=table.place,
            )
            warnings.append(message)
    return exported + readings, warnings


def _check_span(tables: list[Table]) -> None:
    """A few very long rows among many short ones make a small file a huge table."""
    spans = (len(t.rows) * max(len(row.cells) for row in t.rows) for t in tables)
    if sum(spans) > limits.CELLS_IN_FILE:
        raise too_many_cells()


def _candidates(readings: Iterable[Reading]) -> tuple[Candidate, ...]:
    merged: dict[str, Candidate] = {}
    for reading in readings:
        for candidate in reading.candidates:
            first = merged.setdefault(key := name_key(candidate.name), candidate)
            merged[key] = Candidate(first.name, first.taken or candidate.taken)
    return tuple(merged.values())


def _check_chosen(chosen: Sequence[str], candidates: tuple[Candidate, ...]) -> None:
    taken = [candidate.name for candidate in candidates if candidate.taken]
    known = {name_key(form) for name in taken for form in (name, read_heading(name).name)}
    for name in chosen:
        if candidates and name_key(name) not in known:
            message = msg(
                "The file has no scores for “%(name)s”. Choose among: %(names)s.",
                name=excerpt(name),
                names=[excerpt(candidate.name) for candidate in candidates[:30]],
            )
            raise Undecided("players", message, candidates)


def _shortened(warnings: list[Message]) -> tuple[Message, ...]:
    if len(warnings) <= _WARNINGS:
        return tuple(warnings)
    more = nmsg(
        "And %(num)s more warning.", "And %(num)s more warnings.", len(warnings) - _WARNINGS
    )
    return (*warnings[:_WARNINGS], more)
