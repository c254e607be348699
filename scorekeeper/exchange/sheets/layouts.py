"""Telling which layout a table has."""

from collections.abc import Sequence

from scorekeeper.exchange.sheets.cells import Kind, kind_of
from scorekeeper.exchange.sheets.columns import (
    Column,
    aligned,
    check_widths,
    headed,
    read_columns,
)
from scorekeeper.exchange.sheets.drafts import Reading
from scorekeeper.exchange.sheets.headings import Role, means, names_a_hand
from scorekeeper.exchange.sheets.named_rows import read_across, read_long, read_pairs
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.exchange.sheets.wide import read_wide


def read_table(table: Table, chosen: Sequence[str]) -> Reading:
    table = aligned(table)
    columns = read_columns(table, table.rows)
    reading = _read_named_rows(table, columns, chosen)
    if reading is None:
        return read_wide(table, chosen)
    check_widths(table, table.rows)
    return reading


def _read_named_rows(table: Table, columns: list[Column], chosen: Sequence[str]) -> Reading | None:
    numeric = [column for column in columns if column.is_numeric]
    titles = {column.title.casefold() for column in columns}
    texts = [column for column in columns if _has_names(table, column, titles)]
    points = headed(numeric, Role.POINTS)
    named = headed(texts, Role.PLAYER)
    sides = [c for c in texts if means(c.title, Role.PLAYER, Role.WINNER, Role.LOSER)]
    for group in (named, sides):
        if len(group) == len(points) > 1:
            return read_pairs(table, columns, _paired(group, points), chosen)
    hands = [c for c in numeric if names_a_hand(c.title) or kind_of(c.title) is Kind.DATE]
    labels = [c for c in texts if not means(c.title, Role.OTHER, Role.WINNER, Role.DATE)]
    if len(hands) > 1 and (named or (labels and labels[0].index < hands[0].index)):
        return read_across(table, columns, (named or labels)[0], _hands(numeric, hands), chosen)
    if named:
        return _read_with_player_column(table, columns, named[0], chosen)
    if table.header is None and not chosen and _is_bare_across(table, columns, texts):
        return read_across(table, columns, texts[0], numeric, chosen)
    winners = headed(texts, Role.WINNER)
    if winners and len(points) == 1 and sum(bool(c.heading.name) for c in numeric) < 2:
        losers = [(column, None) for column in headed(texts, Role.LOSER)]
        return read_pairs(table, columns, [(winners[0], points[0]), *losers], chosen)
    return None


def _read_with_player_column(
    table: Table, columns: list[Column], who: Column, chosen: Sequence[str]
) -> Reading:
    numeric = [column for column in columns if column.is_numeric]
    points = headed(numeric, Role.POINTS) or headed(numeric, Role.TOTAL)
    unknown = _hands([column for column in numeric if column.index > who.index], [])
    repeats = len({cell.casefold() for cell in who.cells}) < len(who.cells)
    is_long = repeats or bool(headed(columns, Role.HAND))
    if points and (is_long or len(unknown) < 2):
        return read_long(table, columns, who, points[0], chosen)
    if len(unknown) == 1:
        return read_long(table, columns, who, unknown[0], chosen)
    if unknown and not headed(columns, Role.HAND):
        return read_across(table, columns, who, unknown, chosen)
    return Reading(table.grid)


def _has_names(table: Table, column: Column, titles: set[str]) -> bool:
    """Names that label the rows. If they are headings too, they only say who dealt or won."""
    if not column.mostly(Kind.TEXT) or 2 * len(column.cells) < len(table.rows):
        return False
    cells = {cell for cell in column.cells[:100] if not means(cell, Role.TOTAL)}
    labels = sum(cell.casefold() in titles or names_a_hand(cell) for cell in cells)
    return 2 * labels < len(cells)


def _paired(names: list[Column], points: list[Column]) -> list[tuple[Column, Column | None]]:
    """In order, except that “Loser score” goes with “Loser” wherever it stands."""

    def is_losers(column: Column) -> bool:
        return column.title.casefold().startswith(("los", "förl", "opp", "mot"))

    return list(zip(sorted(names, key=is_losers), sorted(points, key=is_losers), strict=True))


def _hands(numeric: list[Column], numbered: list[Column]) -> list[Column]:
    """Hands can also be headed by their contract or wild card, and a bonus counts as one."""
    first, known = numbered[0].index if numbered else 0, set(numbered)
    return [
        column
        for column in numeric
        if column in known
        or (column.index > first and (column.heading.role is Role.NAME or _is_extra(column)))
    ]


def _is_extra(column: Column) -> bool:
    return column.title.casefold() in ("bonus", "final hand", "final round") or (
        column.heading.role is Role.HAND and bool(column.heading.name)
    )


def _is_bare_across(table: Table, columns: list[Column], texts: list[Column]) -> bool:
    """No header, but each row starts with another name."""
    return texts[:1] == columns[:1] != [] and len(set(texts[0].cells)) == len(table.rows) > 1
