"""CSV that Excel opens right by a double click, in English and in Swedish."""

import codecs
import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO

from babel.numbers import format_decimal

from scorekeeper.exchange.reports.grid import (
    BLANK,
    CellValue,
    GridRow,
    game_rows,
    standings_rows,
    tidy_rows,
)
from scorekeeper.exchange.reports.model import Report

# Excel splits by the separator of the computer's region, whatever the file has.
_SEPARATOR = {"en": ",", "sv": ";"}

_MONTHS = (
    "jan|january|januari|feb|february|februari|mar|march|mars|apr|april|may|maj|jun|june|juni|jul|"
    "july|juli|aug|august|augusti|sep|sept|september|oct|october|okt|oktober|nov|november|dec|"
    "december"
)
_UNITS = "a|am|p|pm|fm|em|e|t|kr"  # As in 7 A for seven o'clock, 1E5 and 20 kr.

# Text that a spreadsheet may run as a formula, or take for a time, a date, a number or another
# value. It gets an apostrophe in front. Such text that already begins with apostrophes gets
# one more, so that the importer can always take one off.
NOT_LEFT_ALONE = re.compile(
    rf"""'*(?:
        [=+\-@].*
        | true | false | sant | falskt | \#\S+[!?] | \#n/a
        | (?=\D*\d) (?: [\d\s.,:/%()+\-−$€£¥] | (?:{_MONTHS}|{_UNITS})(?![a-z]) )+
    )""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)


def write(report: Report, out: BinaryIO) -> None:
    _write_rows((row.cells for row in _rows(report)), out, report.language)


def write_tidy(report: Report, out: BinaryIO) -> None:
    _write_rows(tidy_rows(report), out, report.language)


def _rows(report: Report) -> Iterator[GridRow]:
    for table in report.standings:
        yield from standings_rows(report, table)
        yield BLANK
    for game in report.games():
        yield from game_rows(game, report.language)
        yield BLANK


def _write_rows(rows: Iterable[Sequence[CellValue]], out: BinaryIO, language: str) -> None:
    out.write(codecs.BOM_UTF8)  # Without it, Excel reads Å as Ã….
    writer = csv.writer(codecs.getwriter("utf-8")(out), delimiter=_SEPARATOR[language])
    writer.writerows([_field(cell, language) for cell in row] for row in rows)


def _field(cell: CellValue, language: str) -> CellValue:
    if isinstance(cell, str) and NOT_LEFT_ALONE.fullmatch(cell):
        return f"'{cell}"
    if isinstance(cell, float):
        return format_decimal(round(cell, 2) or 0, "0.##", language)  # Never -0.
    return cell
