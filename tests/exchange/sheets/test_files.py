"""From bytes to grids: encodings, files of other kinds, and the limits."""

from itertools import permutations, product

import pytest

from scorekeeper import limits
from scorekeeper.exchange.archive import is_archive
from scorekeeper.exchange.sheets.files import read_grids
from tests.exchange.sheets.reading import question, read, refusal, totals, warnings

NAMES = ["Åsa", "Özgür", "Pär", "Weiß", "Bo", "Örjan"]
UNICODE = ["utf-8", "utf-16-le", "utf-16-be"]


def cells(data, encoding=None):
    (grid,), _ = read_grids("scores.csv", data, encoding)
    return [row.cells for row in grid.rows]


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [("cp1252", ""), *product(UNICODE, ["", "\ufeff"]), ("utf-32-le", "\ufeff")],
)
def test_the_shortest_sheets_are_read_in_any_common_encoding(encoding, mark):
    for names, end in product(permutations(NAMES, 2), ["\n", "\r\n"]):
        data = f"{mark}{';'.join(names)}{end}30;–".encode(encoding)
        assert cells(data) == [list(names), ["30", "–"]]


@pytest.mark.parametrize("encoding", [*UNICODE, "utf-32-le", "utf-32-be"])
def test_a_mark_counts_for_more_than_the_named_encoding(encoding):
    assert cells("\ufeffÅsa,Олег\n30,5".encode(encoding), "cp1252")[0] == ["Åsa", "Олег"]


def test_lines_may_end_as_on_an_old_mac():
    assert cells(b"Anne,Ben\r30,5\r") == [["Anne", "Ben"], ["30", "5"]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_that_windows_has_joined_are_read(encoding):
    data = "Åsa,Bo\n30,5\n".encode(encoding) * 2 + b"\x1a"
    assert cells(data) == [["Åsa", "Bo"], ["30", "5"]] * 2


@pytest.mark.parametrize(
    ("name", "encoding"), [("Björn", "cp1252"), ("Björn", "cp850"), ("Олег", "cp1251")]
)
def test_taking_a_file_for_windows_1252_is_told(name, encoding):
    data = f"{name},Ben\n30,5".encode(encoding)
    assert "--encoding" in warnings(read(data))
    found = read(data, encoding=encoding)
    assert (totals(found), warnings(found)) == ({name: 30, "Ben": 5}, "")


@pytest.mark.parametrize("named", [None, "utf-8", "no such", "hex", "punycode"])
def test_an_encoding_that_does_not_fit_raises_the_question(named):
    assert question("Åsa,Ben\n30,5".encode("mac-roman"), encoding=named).choice == "encoding"


@pytest.mark.parametrize(
    "text",
    [
        '{"people": ["Ada", "Bo"], "results": [[1, 505], [2, 320]]}',
        '{"name": "Ada", "points": 5}\n{"name": "Bo", "points": 7}',
        '[\n  {"name": "Ada", "points": 5}\n]',
        '[["Ada", "Bo"],\n[5, 7]]',
        '<?xml version="1.0"?><games/>',
        "<games>\n  <game/>\n</games>",
        "<!DOCTYPE html><table><tr><td>5</td></tr></table>",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_another_programs_data_is_refused_with_what_is_read(text, encoding):
    assert not is_archive(text.encode(encoding))
    assert "CSV or XLSX, and its own archive" in refusal(text.encode(encoding))


@pytest.mark.parametrize("title", ["[Rummy]", "<3 Rummy", "<Rummy>"])
def test_a_title_may_begin_with_a_bracket(title):
    assert totals(read(f"{title} / Anne,Ben / 30,5")) == {"Anne": 30, "Ben": 5}


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("old.XLS", b"anything", ".xls files cannot be read"),
        ("old.xlsx", b"\xd0\xcf\x11\xe0\xa1\xb1", "old .xls file"),
        ("cut.xlsx", b"PK\x03\x04 and no more", "damaged"),
        ("photo.csv", b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a score sheet"),
        ("wiped.xlsx", bytes(1000), "not a score sheet"),
        ("program.csv", b"\x7fELF\x02\x01\x01", "not a score sheet"),
    ],
)
def test_other_files_are_refused_with_what_to_do(name, data, said):
    assert said in refusal(data, name=name)


@pytest.mark.parametrize(
    ("piece", "count", "said"),
    [
        ("0", limits.UPLOAD_BYTES, "larger than 20 MB"),
        (",", 1_000_000, "row is longer"),
        ("1,2\n", 1_000_000, "rows"),
        ("\n", 1_000_000, "rows"),
        ('"\n"' + "," * 100_000, 51, "cells"),
        ("1," * 10_000 + "\n1,2" * 100, 1, "cells"),
    ],
    ids=["bytes", "commas", "rows", "empty lines", "one quoted row", "one wide row"],
)
def test_text_that_swells_is_refused(piece, count, said):
    assert said in refusal(f"Anne,Ben\n30,5\n{piece * count}1".encode())


def test_rows_and_different_cells_are_counted(monkeypatch):
    monkeypatch.setattr(limits, "ROWS_IN_FILE", 10)
    assert len(cells(b"1,2\n\n" * 10)) == 10
    assert "more than 10 rows" in refusal(b"1,2\n" * 11)
    monkeypatch.setattr(limits, "DIFFERENT_CELLS", 5)
    assert "more than 5 different" in refusal(b"1,2\n3,4\n5,6")


def test_tables_are_counted(monkeypatch):
    monkeypatch.setattr(limits, "TABLES_IN_FILE", 2)
    assert "more than 2 tables" in refusal("Anne,Ben\n30,5\n" * 3)


@pytest.mark.parametrize(
    ("limit", "text", "choices", "said"),
    [
        ("GAMES", "Game,Anne,Ben / 1,30,5 / 2,9,0 / 3,1,8", {}, "2 games"),
        ("GAMES", "Game,Winner,Points / 1,Anne,30 / 2,Ben,9 / 3,Ben,8", {}, "2 games"),
        ("GAMES", "Anne,Ben / 30,5 / 9,0 / 1,8", {"row_per_game": True}, "2 games"),
        ("GAMES", "Anne,Ben / 30,5 / Anne,Ben / 9,0 / Anne,Ben / 1,8", {}, "2 games"),
        ("SCORES", "Anne,Ben / 30,5 / 9,", {}, "2 scores"),
        ("COLUMNS", "Anne,Ben,Note / 30,5", {}, "2 columns"),
        ("REMARKS", "Anne,Ben / 30,5 / Tea time / New deck / Bed time", {}, "2 rows without"),
    ],
)
def test_what_takes_time_to_read_is_counted(monkeypatch, limit, text, choices, said):
    monkeypatch.setattr(limits, f"{limit}_IN_FILE", 3)
    assert read(text, running_totals=False, **choices).games
    monkeypatch.setattr(limits, f"{limit}_IN_FILE", 2)
    assert f"more than {said}" in refusal(text, running_totals=False, **choices)


def test_empty_rows_under_the_scores_are_not_counted():
    data = b"Anne,Ben,\n30,5,\n" + b",,,,,,\n" * 1_000_000
    assert cells(data) == [["Anne", "Ben", ""], ["30", "5", ""]]


def test_a_long_note_keeps_its_ends():
    note = cells(b"Anne,Ben,Note\n30,5,First %b last" % (b"word" * 10_000))[1][2]
    assert (note[:5], note[-4:], len(note)) == ("First", "last", 501)
