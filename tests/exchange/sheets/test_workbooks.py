"""XLSX files, and files that cannot be read at all."""

import io
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from scorekeeper import limits
from tests.exchange.sheets.reading import read, refusal, totals, warnings, workbook

GAME = [["Anne", "Ben"], [30, 5], [10, 0]]


def edited(data, old, new):
    out = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as source, ZipFile(out, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return out.getvalue()


def test_a_formula_counts_as_its_saved_result_and_never_as_a_blank():
    data = workbook(March=[*GAME, ["=2+5", 0]])
    assert "sheet “March”, row 4, column A, the formula “=2+5” has no result" in refusal(data)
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


def test_sizes_past_the_limits_are_refused(monkeypatch):
    data = workbook(March=GAME)
    assert "larger than 20 MB" in refusal(bytes(limits.UPLOAD_BYTES + 1))
    monkeypatch.setattr(limits, "TABLES_IN_FILE", 2)
    assert "more than 2 tables" in refusal("Anne,Ben\n30,5\n" * 3)
    monkeypatch.setattr(limits, "CELLS_IN_FILE", 1000)
    assert "1000 cells" in refusal("Anne,Ben\n" + "30,5\n" * 40 + "1," * 40)
    assert "1000 cells" in refusal(edited(data, b'<row r="3"', b'<row r="999999999"'))
    monkeypatch.setattr(limits, "UNPACKED_BYTES", len(data))
    assert "Unpacked" in refusal(data)


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("old.XLS", b"anything", ".xls files cannot be read"),
        ("old.xlsx", b"\xd0\xcf\x11\xe0\xa1\xb1", "old .xls file"),
        ("cut.xlsx", b"PK\x03\x04 and no more", "damaged"),
        ("photo.csv", b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a score sheet"),
    ],
)
def test_other_files_are_refused_with_what_to_do(name, data, said):
    assert said in refusal(data, name=name)
