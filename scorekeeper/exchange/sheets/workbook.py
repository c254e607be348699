"""From an XLSX file to a grid for each sheet.

`load_workbook` builds whatever a file holds before anything can be counted, and gives formulas or
their results but not both. So openpyxl's steps are taken one by one here, and only those needed.
"""

import warnings
from collections.abc import Iterator
from datetime import date
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import XMLPullParser, fromstring
from xml.parsers.expat import ParserCreate
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from scorekeeper import limits
from scorekeeper.exchange.sheets.found import Unreadable
from scorekeeper.exchange.sheets.grid import NOT_A_SHEET, Grid, Tally, tidy
from scorekeeper.message import msg
from scorekeeper.values import excerpt

_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_ZIP_ENTRY = b"PK\x01\x02"
_TAG_BYTES = 40  # A tag takes as long to read as this many plain bytes.
_LONGEST = 255  # Of a namespace or a number format.
_CHUNK = 64 * 1024
_STYLES = "xl/styles.xml"


class _Package(ZipFile):
    """Counts what is unpacked: in all, and since the last row or string was handed over."""

    def __init__(self, data: bytes) -> None:
        _allow(data.count(_ZIP_ENTRY) <= 2 * limits.TABLES_IN_FILE)
        super().__init__(BytesIO(data))
        # Other methods of packing are unpacked in one go, however little is asked for.
        methods = {part.compress_type for part in self.infolist()} - {ZIP_STORED, ZIP_DEFLATED}
        if methods or not any(name.startswith("xl/") for name in self.namelist()):
            raise Unreadable(NOT_A_SHEET)
        self.room = min(limits.XML_IN_ANY_FILE + limits.XML_A_BYTE * len(data), limits.XML_IN_FILE)
        self.held = 0

    def read(self, name: Any, pwd: bytes | None = None) -> bytes:
        return b"".join(self._chunks(name))

    def elements(self, name: str, tag: str) -> Iterator[Any]:
        parser: Any = XMLPullParser()
        for xml in self._chunks(name):
            parser.feed(xml)
            for _, element in parser.read_events():
                if element.tag == _MAIN + tag:
                    yield element
                    element.clear()
                    self.held = 0
                elif element.tag == f"{_MAIN}sheetData":
                    return  # What follows the cells is about their looks.
        parser.close()

    def _chunks(self, name: str) -> Iterator[bytes]:
        # Entities and namespaces are copied wherever they are used, which no count would show.
        guard = ParserCreate(namespace_separator=" ")
        guard.StartDoctypeDeclHandler = lambda *_: _allow(False)
        guard.StartNamespaceDeclHandler = lambda _, uri: _allow(len(uri or "") <= _LONGEST)
        with self.open(name) as part:
            while xml := part.read(_CHUNK):
                cost = len(xml) + _TAG_BYTES * (xml.count(b"<") - xml.count(b"</"))
                self.room -= cost
                self.held += cost
                _allow(self.room >= 0 and self.held <= limits.XML_AT_ONCE)
                guard.Parse(xml)
                yield xml


def _allow(fits: bool) -> None:
    if not fits:
        raise Unreadable(msg("The workbook holds too much. Save the sheets with scores as CSV."))


def read_workbook(data: bytes) -> list[Grid]:
    try:
        with _Package(data) as package, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They concern styles and extensions, not values.
            return list(_grids(data, package))
    except Unreadable:
        raise
    except Exception as error:  # A damaged workbook can make openpyxl raise almost anything.
        raise Unreadable(msg("The workbook is damaged. Open it and save it again.")) from error


def _grids(data: bytes, package: _Package) -> Iterator[Grid]:
    from openpyxl.cell.text import Text
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.worksheet._reader import WorkSheetParser
    from openpyxl.xml.constants import SHARED_STRINGS

    reader: Any = ExcelReader(BytesIO(data), keep_links=False)
    reader.archive = package
    reader.read_manifest()
    reader.read_workbook()
    shared = reader.package.find(SHARED_STRINGS)
    items = package.elements(shared.PartName[1:], "si") if shared else ()
    strings = [text.content.replace("x005F_", "") for text in map(Text.from_tree, items) if text]
    dates, durations = _time_styles(package)
    tally = Tally(len(data))
    for sheet, link in reader.parser.find_sheets():
        if link.target in package.NameToInfo and "chartsheet" not in link.Type:
            parser = WorkSheetParser(link.target, strings, True, reader.wb.epoch, dates, durations)
            records = (_record(parser, row) for row in package.elements(link.target, "row"))
            yield Grid(tally.rows(records), excerpt(sheet.name))


def _time_styles(package: _Package) -> Iterator[set[int]]:
    """The styles that make a number a date, and then those that make it a duration."""
    from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format

    styles = fromstring(package.read(_STYLES) if _STYLES in package.NameToInfo else "<none/>")
    codes = BUILTIN_FORMATS | {
        int(own.attrib["numFmtId"]): own.get("formatCode", "")[:_LONGEST]
        for own in styles.iterfind("{*}numFmts/*")
    }
    used = [int(style.get("numFmtId", 0)) for style in styles.iterfind("{*}cellXfs/*")]
    for test in (is_date_format, is_timedelta_format):
        passed = {number for number, code in codes.items() if test(code)}
        yield {style for style, number in enumerate(used) if number in passed}


def _record(parser: Any, row: Any) -> tuple[int, list[str]]:
    number, cells = parser.parse_row(row)
    parser.row_dimensions.clear()
    texts = {cell["column"]: _text(cell, xml) for cell, xml in zip(cells, row, strict=True)}
    width = max((column for column, text in texts.items() if text), default=0)
    return number, [texts.get(column, "") for column in range(1, width + 1)]


def _text(cell: dict[str, Any], xml: Any) -> str:
    match value := cell["value"]:
        case None if cell["data_type"] == "str":
            return "-"  # A formula whose result is "".
        case None:
            # A formula that was saved without its result must never be taken for a blank.
            formula = xml.find(f"{_MAIN}f")
            return "" if formula is None else f"={formula.text or '…'}"
        case date():
            return value.isoformat()[:10]
        case float():
            # Never three decimals, which would look like a thousands mark.
            return f"{value:.6f}".removesuffix(".000000")
        case _:
            return tidy(str(value))
