"""The options that say how a sheet is read, and which of them answers a question."""

import csv
import re
import shlex
from collections.abc import Iterator, Sequence

import click

from scorekeeper.exchange.sheets.found import Role, ShownColumn, ShownTable, Undecided
from scorekeeper.exchange.sheets.layout import SCORES

ROLES = ", ".join(Role)
_PLAYING = (*SCORES, Role.NAME)
_LONGEST_EXAMPLE = 60
_SIDE = re.compile(r'(?P<names>.+)=\s*(?P<points>".+"|[^="]+)\s*')
_ANSWERS = {
    "columns": "Say what each holds with --column, or name the players with --players A,B.",
    "sides": "Give each side’s names and points with --side, and add --row-per-game if each row is "
    "a whole game. If they are something else, say what with --column.",
    "players": "Name the players with --players A,B.",
    "running_totals": "Use --running-totals or --hand-points.",
    "day_first": "Use --day-first or --month-first.",
    "encoding": "Name the encoding with --encoding, such as cp1252 or mac-roman.",
}


def read_column(given: str) -> tuple[str, Role]:
    heading, _, role = (part.strip() for part in given.rpartition("="))
    if not heading or role.lower() not in list(Role):
        raise click.BadParameter(f"{given!r} is not HEADING=ROLE. The roles are: {ROLES}.")
    return heading, Role(role.lower())


def read_side(given: str) -> tuple[tuple[str, ...], str]:
    """A heading that holds a comma or an equals sign is put in double quotes, as in CSV."""
    if parts := _SIDE.fullmatch(given):
        names, points = _headings(parts["names"]), parts["points"].strip()
        points = _headings(points)[0] if points.startswith('"') else points
        if names and all(names) and points:
            return names, points
    raise click.BadParameter(
        f"{given!r} is not A,B=C: the headings or letters of the columns with the partners’ "
        "names, and then of the one with their points. Put a heading with , or = in double quotes."
    )


def _headings(listed: str) -> tuple[str, ...]:
    (cells,) = csv.reader([" ".join(listed.split())], skipinitialspace=True)
    return tuple(cell.strip() for cell in cells)


def how_to_answer(question: Undecided) -> str:
    """For columns in doubt, also the options that confirm what was proposed."""
    answer = _ANSWERS[question.choice]
    if question.choice not in ("columns", "sides"):
        return answer
    example = list(dict.fromkeys(_confirming(question.tables)))
    # With fewer, the reading gives no game, and confirming it would only bring the question back.
    scores = sum(column.role in _PLAYING for table in question.tables for column in table.columns)
    if scores > 1 and 0 < len(example) <= _LONGEST_EXAMPLE:
        answer += f"\nIf the reading above is right, add:\n  {' '.join(example)}"
    return f"{answer}\nThe form is --column HEADING=ROLE, and the roles are: {ROLES}."


def _confirming(tables: Sequence[ShownTable]) -> Iterator[str]:
    doubted = [column for table in tables for column in table.columns if column.in_doubt]
    # Naming one player skips every column of points that is not named.
    name_all = any(column.role is Role.PLAYER for column in doubted)
    for table in tables:
        asked = [c for c in table.columns if c.in_doubt or (name_all and c.role in _PLAYING)]
        if not asked:
            continue
        if table.row_per_game:
            yield "--row-per-game"
        for names, points in sides_of(table):
            side = ",".join(_called(name, table) for name in names)
            yield f"--side {shlex.quote(f'{side}={_called(points, table)}')}"
            asked = [column for column in asked if column not in (*names, points)]
        for column in asked:
            yield f"--column {shlex.quote(f'{_called(column, table)}={column.role}')}"


def sides_of(table: ShownTable) -> Iterator[tuple[list[ShownColumn], ShownColumn]]:
    """Each column of points that belongs to certain columns of names, and those."""
    for points in table.columns:
        if names := [column for column in table.columns if column.points_in == points.number]:
            yield names, points


def _called(column: ShownColumn, table: ShownTable) -> str:
    """By its letter, if the heading is missing, shared, cut short or hard to type."""
    heading = column.heading
    alike = sum(other.heading.casefold() == heading.casefold() for other in table.columns)
    is_plain = heading.isprintable() and not re.search('[,="…\ufffd]', heading)
    return heading if heading and alike == 1 and is_plain else column.letter
