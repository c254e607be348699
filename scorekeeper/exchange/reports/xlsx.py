"""A workbook: each table of standings on a sheet, and then the games."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import chain, islice
from typing import BinaryIO

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._write_only import WriteOnlyWorksheet

from scorekeeper.exchange.reports.grid import (
    BLANK,
    CellValue,
    GridRow,
    RowStyle,
    game_rows,
    standings_rows,
)
from scorekeeper.exchange.reports.model import Report, ReportedGame
from scorekeeper.i18n import say
from scorekeeper.message import msg

# Up to so many games get a tab each, with the names frozen at the top. More share one tab.
MOST_GAME_TABS = 30
ROWS_A_SHEET = 1_000_000  # Excel's 1,048,576, less room for the longest game.
_ROWS_MEASURED = 500
_NARROWEST, _WIDEST = 12, 50

_BOLD = Font(name="Calibri", size=11, bold=True)
_SHADE = PatternFill("solid", fgColor="DDEBE4")
_RULED = Border(top=Side("thin"))
_LEFT, _RIGHT = Alignment(horizontal="left"), Alignment(horizontal="right")
_INDENTED = Alignment(horizontal="left", indent=1)  # Or a name would touch the number before it.


def write(report: Report, out: BinaryIO) -> None:
    book = Workbook(write_only=True)  # Rows go to disk as they come.
    book.properties.creator = "Scorekeeper"
    for table in report.standings:
        _add_worksheet(book, table.title, standings_rows(report, table), freeze="C3")
    if report.game_count > MOST_GAME_TABS:
        games = report.games()
        for first in games:
            rows = _until_full(chain([first], games), report.language)
            _add_worksheet(book, say(msg("Games"), report.language), rows, freeze="B1")
    else:
        for number, game in enumerate(report.games(), 1):
            title = say(msg("Game %(number)s", number=number), report.language)
            _add_worksheet(book, title, game_rows(game, report.language), freeze="B5")
    book.save(out)


def _until_full(games: Iterable[ReportedGame], language: str) -> Iterable[GridRow]:
    used = 0
    for game in games:
        rows = [*game_rows(game, language), BLANK]
        yield from rows
        used += len(rows)
        if used >= ROWS_A_SHEET:
            return


def _add_worksheet(book: Workbook, title: str, rows: Iterable[GridRow], freeze: str) -> None:
    worksheet = book.create_sheet(title)
    worksheet.freeze_panes = freeze
    # Widths come before the rows in the file, so only the first rows are measured.
    rest = iter(rows)
    first = list(islice(rest, _ROWS_MEASURED))
    for column, width in _widths(first).items():
        worksheet.column_dimensions[get_column_letter(column + 1)].width = width
    numeric = _numeric_columns(first)
    for row in chain(first, rest):
        worksheet.append(
            [
                _cell(worksheet, value, row.style, column in numeric)
                for column, value in enumerate(row.cells)
            ]
        )


def _widths(rows: Sequence[GridRow]) -> dict[int, int]:
    widths: dict[int, int] = {}
    for row in rows:
        for column, value in enumerate(() if row.style == RowStyle.CAPTION else row.cells):
            wanted = min(len(value) + 3, _WIDEST) if isinstance(value, str) else 0
            widths[column] = max(widths.get(column, _NARROWEST), wanted)
    return widths


def _numeric_columns(rows: Sequence[GridRow]) -> set[int]:
    return {
        column
        for row in rows
        for column, value in enumerate(row.cells)
        if isinstance(value, int | float)
    }


def _cell(
    worksheet: WriteOnlyWorksheet, value: CellValue, style: RowStyle, numeric: bool
) -> Cell | CellValue:
    if value is None or value == "":
        return None
    if style == RowStyle.PLAIN and isinstance(value, int):
        return value  # Most cells are these, and a bare value is written fastest.
    cell = WriteOnlyCell(worksheet)
    if isinstance(value, str):
        cell.value = ILLEGAL_CHARACTERS_RE.sub("", value)
        cell.data_type = "s"  # Or =1+1 would be a formula, and #N/A an error.
    else:
        cell.value = value
    if isinstance(value, date):
        cell.alignment = _LEFT
    elif isinstance(value, float):
        cell.number_format = "0.00"
    elif style != RowStyle.CAPTION:
        cell.alignment = _RIGHT if numeric or isinstance(value, int) else _INDENTED
    if style == RowStyle.HEADER:
        cell.font, cell.fill = _BOLD, _SHADE
    elif style == RowStyle.TOTAL:
        cell.font, cell.border = _BOLD, _RULED
    return cell
