"""What kind of thing a cell holds, and reading one that must hold points."""

import re
from collections.abc import Sequence
from enum import IntEnum, auto
from functools import lru_cache

from scorekeeper import limits
from scorekeeper.exchange.sheets.dates import read_date
from scorekeeper.exchange.sheets.found import Points, refusal
from scorekeeper.exchange.sheets.grid import Grid, Row
from scorekeeper.exchange.sheets.numbers import read_number
from scorekeeper.message import msg
from scorekeeper.values import excerpt

# Letter case matters, because Nan and Na are names.
_NO_SCORE = re.compile(r"[-−–—‐_=:+.\s\u200b]*|NA|na|#?N/A|n/a|NaN|nan|<NA>|NULL|null|None|\\N")
_TIME = re.compile(r"\d\d?:\d\d.*")
_ALMOST_NUMBER = re.compile(r"[-−+(]?\d\S*|[-−]?[lIoO]\d+|=[A-Z(…].*|#[A-Z/0]+[!?]")
_SUM = re.compile(r"[-−+=(]*\d+(?: ?[-−+*×] ?\d+){1,50}\)?(?: ?= ?[-−]?\d+)?")


class Kind(IntEnum):
    BLANK = auto()
    NUMBER = auto()
    MISTYPED = auto()
    DATE = auto()
    TEXT = auto()


@lru_cache(maxsize=1 << 16)
def kind_of(cell: str) -> Kind:
    if read_number(cell) is not None:
        return Kind.NUMBER
    if _NO_SCORE.fullmatch(cell):
        return Kind.BLANK
    if read_date(cell):
        return Kind.DATE
    if is_sum(cell) or (_ALMOST_NUMBER.fullmatch(cell) and not _TIME.fullmatch(cell)):
        return Kind.MISTYPED
    return Kind.TEXT


def is_sum(cell: str) -> bool:
    """Such as “10+5”. With hyphens alone it may as well be a month or a standing: “3-1”."""
    return bool(_SUM.fullmatch(cell)) and not set(cell).isdisjoint("+*×= −")


def filled(row: Row, column: int | None) -> str:
    """The cell, or nothing if it only marks a blank."""
    cell = row.at(column)
    return cell if cell and kind_of(cell) is not Kind.BLANK else ""


def read_points(grid: Grid, row: Row, columns: Sequence[int]) -> Points:
    return tuple([read_score(grid, row, column) for column in columns])


def read_score(grid: Grid, row: Row, column: int) -> int | None:
    cell = row.at(column)
    value = read_number(cell)
    if isinstance(value, int) and abs(value) <= limits.NUMBER:
        return value
    if kind_of(cell) is Kind.BLANK:
        return None
    at = {"place": grid.place(row.number, column), "cell": excerpt(cell)}
    if isinstance(value, int):
        raise refusal(
            msg("In %(place)s, “%(cell)s” is past ±%(limit)s.", limit=limits.NUMBER, **at)
        )
    if value is not None:
        raise refusal(msg("In %(place)s, “%(cell)s” is not a whole number.", **at))
    if cell.startswith("=") and grid.sheet:
        message = msg(
            "In %(place)s, the formula “%(cell)s” has no result. Open the file and save it again.",
            **at,
        )
        raise refusal(message)
    raise refusal(msg("In %(place)s, “%(cell)s” is not a number.", **at))
