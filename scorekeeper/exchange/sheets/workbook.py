"""From an XLSX file to a grid for each sheet."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from scorekeeper import limits
from scorekeeper.exchange.sheets.found import refusal
from scorekeeper.exchange.sheets.grid import Grid, Row, too_many_cells
from scorekeeper.message import msg
from scorekeeper.problems import Refused
from scorekeeper.values import excerpt

# Empty cells and rows take time to pass too, so they count towards the limit: a row as this many.
_EMPTY_ROW = 4


def read_workbook(data: bytes) -> list[Grid]:
    try:
        _check_contents(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They concern styles and extensions, not values.
            grids, has_formulas = _read(data, results=False)
            if has_formulas:
                results, _ = _read(data, results=True)
                grids = [_worked_out(*pair) for pair in zip(grids, results, strict=True)]
    except Refused:
        raise
    except Exception as error:  # A damaged workbook can make openpyxl raise almost anything.
        raise refusal(msg("The workbook is damaged. Open it and save it again.")) from error
    return grids


def _check_contents(data: bytes) -> None:
    """The stated sizes can be trusted, as zipfile never unpacks more than is stated."""
    with ZipFile(BytesIO(data)) as packed:
        parts = packed.infolist()
    if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
        size = limits.UNPACKED_BYTES // 1024**2
        raise refusal(msg("Unpacked, the file is larger than %(size)s MB.", size=size))
    if not any(part.filename.startswith("xl/") for part in parts):
        raise refusal(msg("This is not a score sheet that can be read. Save it as CSV or XLSX."))


def _read(data: bytes, *, results: bool) -> tuple[list[Grid], bool]:
    from openpyxl import load_workbook

    grids, has_formulas, passed = [], False, 0
    book = load_workbook(BytesIO(data), read_only=True, data_only=results, keep_links=False)
    with closing(book):
        for sheet in book.worksheets:
            rows = []
            for number, cells in enumerate(_cells(sheet), 1):
                passed += len(cells) or _EMPTY_ROW
                if passed > limits.CELLS_IN_FILE:
                    raise too_many_cells()
                has_formulas = has_formulas or any(cell.data_type == "f" for cell in cells)
                texts = [_text(cell) for cell in cells]
                while texts and not texts[-1]:
                    texts.pop()
                if texts:
                    rows.append(Row(number, texts))
            grids.append(Grid(rows, excerpt(sheet.title)))
    return grids, has_formulas


def _cells(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # The size that a sheet states for itself is often wrong.
    yield from sheet.iter_rows()


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return "-" if cell.data_type == "str" else ""  # A formula whose result is "".
        case date():
            return value.isoformat()[:10]
        case float():
            # Never three decimals, which would look like a thousands mark.
            return f"{value:.6f}".removesuffix(".000000")
        case _ if cell.data_type == "f" and not isinstance(value, str):
            return "=…"
        case _:
            return str(value).strip()


def _worked_out(formulas: Grid, results: Grid) -> Grid:
    """A formula that was saved without its result stays as text, and is never taken for blank."""
    known = {row.number: row for row in results.rows}
    rows = []
    for row in formulas.rows:
        result = known.get(row.number, row)
        rows.append(Row(row.number, [result.at(i) or cell for i, cell in enumerate(row.cells)]))
    return Grid(rows, formulas.sheet)
