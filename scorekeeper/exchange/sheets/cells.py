"""What a cell holds: numbers as people and spreadsheets spell them, and what is not one."""

import re
import unicodedata
from collections.abc import Sequence
from enum import IntEnum, auto
from functools import lru_cache

from scorekeeper import limits
from scorekeeper.exchange.sheets.dates import read_date
from scorekeeper.exchange.sheets.found import Points, Unreadable, placed
from scorekeeper.exchange.sheets.grid import Grid, Row
from scorekeeper.message import msg
from scorekeeper.values import excerpt

_MINUS = str.maketrans(dict.fromkeys("−–—‐‑‒", "-") | dict.fromkeys("\u200b\u200e\u200f", ""))
_WRAPPED = re.compile(r"""="(.*)"|['=](.*)|(.*\d) ?(?:p|pts?|points?|poäng)\.?""", re.IGNORECASE)
_NEGATIVE = re.compile(r"- ?(.+)|\((.+)\)|(.+)-")
_GROUPED = re.compile(r"([1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_PLAIN = re.compile(r"(?:\d+\.?|\d*[.,]\d+)(?:[eE][-+]?\d{1,2})?")
_LONGEST = 40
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
def read_number(cell: str) -> int | float | None:
    """An int if it is whole. Points are whole, so 1,234 and 1.234 both have a thousands mark."""
    if cell.isdecimal() and len(cell) <= _LONGEST:
        return int(cell)
    if len(cell) > _LONGEST or not set(cell).isdisjoint("¹²³"):
        return None
    text = unicodedata.normalize("NFKC", cell).translate(_MINUS).strip()
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[wrapped.lastindex or 0]
    if negative := _NEGATIVE.fullmatch(text):
        size = _unsigned(negative[negative.lastindex or 0])
        return None if size is None else -size
    return _unsigned(text.removeprefix("+").lstrip())


def _unsigned(text: str) -> int | float | None:
    if grouped := _GROUPED.fullmatch(text):
        text = f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"
    elif not _PLAIN.fullmatch(text):
        return None
    value = float(text.replace(",", "."))
    return round(value) if abs(value - round(value)) < 1e-7 else value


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


def added(grid: Grid, row: Row, columns: Sequence[int]) -> int | None:
    points = [n for column in columns if (n := read_score(grid, row, column)) is not None]
    return sum(points) if points else None


def read_score(grid: Grid, row: Row, column: int) -> int | None:
    cell = row.at(column)
    value = read_number(cell)
    if isinstance(value, int) and abs(value) <= limits.NUMBER:
        return value
    if kind_of(cell) is Kind.BLANK:
        return None
    fault = msg("“%(cell)s” is not a number.")
    if isinstance(value, int):
        fault = msg("“%(cell)s” is past ±%(limit)s.")
    elif value is not None:
        fault = msg("“%(cell)s” is not a whole number. Points must be whole numbers.")
    elif cell.startswith("=") and grid.sheet:
        fault = msg("The formula “%(cell)s” has no result. Open the file and save it again.")
    fault = fault.filled(cell=excerpt(cell), limit=limits.NUMBER)
    raise Unreadable(placed(grid.place(row.number, column), fault))
