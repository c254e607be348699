"""What other options do to the hands that a game already has."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from scorekeeper.message import msg
from scorekeeper.problems import Problem, error, warning
from scorekeeper.rules.describe import hand_title
from scorekeeper.rules.fold import Row
from scorekeeper.rules.options import Options
from scorekeeper.rules.sheet import Sheet


def check_fixed(sheet: Sheet, options: Options) -> Iterator[Problem]:
    for option in sheet.rules.options:
        if option.fixed and option.of(options) != option.of(sheet.options):
            message = msg("The teams cannot change once the game has begun. Start a new game.")
            yield error(option.path, message)


def check_readable(sheet: Sheet, rows: Iterable[Row], earlier: Options) -> Iterator[Problem]:
    """The first of these hands that suited the `earlier` options, but does not suit the sheet's."""
    if earlier == sheet.options:
        return
    for row in rows:
        if not row.hand.void and (fault := _new_fault(sheet, row, earlier)):
            message = msg(
                "%(hand)s cannot be read under these rules. %(cause)s",
                hand=hand_title(row),
                cause=fault.message,
            )
            yield error("", message)
            return


def _new_fault(sheet: Sheet, row: Row, earlier: Options) -> Problem | None:
    """What was already wrong, as after a correction, is not held against the options."""
    state, check = sheet.state_before(row.id), sheet.rules.check
    faults = [problem for problem in check(state, row.hand) if problem.level == "error"]
    known = list(check(replace(state, options=earlier), row.hand)) if faults else []
    return next((fault for fault in faults if fault not in known), None)


def rescoring(before: Sheet, after: Sheet) -> Iterator[Problem]:
    """A warning with the totals, if other options score the same hands differently."""
    if before.options == after.options:
        return
    if [row.points for row in before.rows] != [row.points for row in after.rows]:
        names = after.seating.side_names
        totals = [
            msg("%(name)s from %(was)s to %(now)s", name=name, was=was, now=now)
            for name, was, now in zip(names, before.totals, after.totals, strict=True)
            if was != now
        ]
        if totals:
            yield warning("", msg("This changes the totals: %(totals)s.", totals=totals))
