"""XLSX files."""

import io
from datetime import date
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from tests.exchange.sheets.reading import read, refusal, totals, warnings, workbook

GAME = [["Anne", "Ben"], [30, 5], [10, 0]]


def edited(data, old, new, packing=ZIP_DEFLATED):
    out = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as source, ZipFile(out, "w", packing) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return out.getvalue()


def test_a_formula_counts_as_its_saved_result_and_never_as_a_blank():
    data = workbook(March=[*GAME, ["=2+5", 0]])
    assert "sheet “March”, row 4, column A: The formula “=2+5” has no result" in refusal(data)
    assert totals(read(edited(data, b"</f><v />", b"</f><v>7</v>"))) == {"Anne": 47, "Ben": 5}


def test_a_merged_date_covers_its_rows():
    rows = [["Date", "Anne", "Ben"], [date(2026, 3, 5), 30, 5], [None, 10, 0]]
    (game,) = read(workbook(merged=["A2:A3"], March=rows)).games
    assert (game.date, len(game.hands)) == (date(2026, 3, 5), 2)


def test_a_sheet_of_totals_is_not_counted_again():
    found = read(workbook(Summary=[["Player", "Total"], ["Anne", 40], ["Ben", 5]], March=GAME))
    assert totals(found) == {"Anne": 40, "Ben": 5}
    assert "Summary" in warnings(found)


def test_the_size_that_a_sheet_claims_is_ignored():
    data = edited(workbook(March=GAME), b"A1:B3", b"A1:XFD1048576")
    assert totals(read(data)) == {"Anne": 40, "Ben": 5}


def test_shared_strings_are_read_with_their_formatted_parts():
    strings = "<si><t>Ben</t></si><si/><si><r><t>Cl</t></r><r><rPr><b/></rPr><t>eo</t></r></si>"
    data = with_strings(workbook(March=[[2, 0], [30, 5]]), strings)
    data = edited(edited(data, b'A1" t="n"', b'A1" t="s"'), b'B1" t="n"', b'B1" t="s"')
    assert totals(read(data)) == {"Cleo": 30, "Ben": 5}


def with_strings(data, strings):
    kind = f'<Override PartName="/xl/strings.xml" ContentType="{SHARED_STRINGS}"/>'
    out = io.BytesIO(edited(data, b"<Default ", f"{kind}<Default ".encode()))
    with ZipFile(out, "a", ZIP_DEFLATED) as packed:
        packed.writestr("xl/strings.xml", f'<sst xmlns="{SHEET_MAIN_NS}">{strings}</sst>')
    return out.getvalue()


@pytest.mark.parametrize(
    ("before", "xml", "count"),
    [
        (b"</row></sheetData>", b"<c/>", 2_000_000),
        (b"</row></sheetData>", b"<deep>", 100_000),
        (b"</row></sheetData>", b"long", 1_000_000),
        (b"</sheetData>", b"<row/>", 400_000),
        (b"</sheetData>", b'<a xmlns="%b"/>' % (b"u" * 1000), 1),
        (b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "a">]>', 1),
        (b"</cellXfs>", b"<xf/>", 100_000),
        (b"</sheets>", b'<sheet name="Again" sheetId="1" r:id="rId1"/>', 20_000),
    ],
    ids=["row", "depth", "text", "rows", "namespace", "entity", "styles", "sheets"],
)
def test_a_small_workbook_that_swells_is_refused(before, xml, count):
    assert "holds too much" in refusal(edited(workbook(March=GAME), before, xml * count + before))


def test_shared_strings_that_swell_are_refused():
    strings = f"<si>{'<r/>' * 100_000}</si>"
    assert "holds too much" in refusal(with_strings(workbook(March=GAME), strings))


def test_cells_far_to_the_right_count_with_those_before_them():
    rows = b"".join(b'<row><c r="XFD%d"><v>1</v></c></row>' % row for row in range(4, 100))
    assert "cells" in refusal(edited(workbook(March=GAME), b"</sheetData>", rows + b"</sheetData>"))


def test_looks_are_not_read():
    merged = b"<mergeCells>%b</mergeCells>" % (b'<mergeCell ref="A9:XFD99999"/>' * 200_000)
    data = edited(workbook(March=GAME), b"<pageMargins", merged + b"<pageMargins")
    assert totals(read(data)) == {"Anne": 40, "Ben": 5}


def test_packing_that_cannot_be_read_in_pieces_is_refused():
    assert "CSV or XLSX" in refusal(edited(workbook(March=GAME), b"", b"", ZIP_BZIP2))
