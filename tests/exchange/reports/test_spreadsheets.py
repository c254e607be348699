"""A report as CSV and XLSX."""

import csv
from datetime import date, datetime
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook

from scorekeeper.exchange.reports import xlsx
from scorekeeper.exchange.reports.club import club_report, night_report, season_report
from scorekeeper.exchange.reports.files import Format, write_report
from scorekeeper.exchange.reports.game import game_report
from scorekeeper.rules.entries import Deleted, Kind, PaperResult
from scorekeeper.store.db import transaction
from scorekeeper.store.game import batches, records
from scorekeeper.store.game.records import Author
from tests.league.results import League

DAY = date(2026, 3, 5)
RUMMY = {"out": 0, "going_rummy": True, "note": "=A1", "sides": [{}, {"left": "K♥ 7♠"}]}  # 34.
SEVEN = {"out": 1, "sides": [{"left": 7}, {}]}


@pytest.fixture
def league(context):
    return League()


@pytest.fixture
def game(league):
    return league.game({"Åsa": 0, "=1+1": -15}, [RUMMY, {"void": True}, SEVEN], played_on=DAY)


def written(report, kind):
    out = BytesIO()
    write_report(report, kind, out)
    return out.getvalue()


def lines(report, kind=Format.CSV):
    return written(report, kind).decode("utf-8-sig").split("\r\n")


def workbook(report):
    return load_workbook(BytesIO(written(report, Format.XLSX)))


def of(game, language="en"):
    return game_report(records.load(game.id), language)


def test_csv_has_each_hand_and_a_name_like_a_formula_stays_text(game):
    assert lines(of(game))[:11] == [
        "Game,Rummy",
        "Date,2026-03-05",
        "Rules,The highest total wins.",
        "Hand,Åsa,'=1+1,Dealer,Total: Åsa,Total: =1+1,Went out,Cards: Åsa,Cards: =1+1,Note",
        "1,34,0,Åsa,34,0,Åsa,,K♥ 7♠,Going rummy · =A1",
        "Void hand,,,Åsa,34,0,,,,",
        "2,0,7,Åsa,34,7,'=1+1,[7],,",
        "Adjustment,0,-15,'=1+1,34,-8,,,,",
        "Sum,34,-8",
        "Place,1,2",
        "Result,Åsa won",
    ]


def test_swedish_csv_has_a_bom_semicolons_and_decimal_commas(league):
    league.night([{"Anne": 10, "Ben": 10, "007": 1}])
    report = season_report("Klubben", league.season, "sv")
    assert written(report, Format.CSV).startswith(b"\xef\xbb\xbf")
    # Each of the two who tie beat one and a half of two opponents: 6 × 0.75.
    assert [line.split(";")[:3] for line in lines(report)[1:5]] == [
        ["Plats", "Spelare", "Poäng"],
        ["1", "Anne", "4,5"],
        ["1", "Ben", "4,5"],
        ["3", "'007", "0"],
    ]


def test_xlsx_has_real_numbers_and_dates_under_frozen_names(game):
    sheet = workbook(of(game)).active
    assert sheet["B2"].value == datetime.fromisoformat("2026-03-05")
    assert (sheet["C4"].value, sheet["C4"].data_type) == ("=1+1", "s")
    assert [cell.value for cell in sheet["C"][4:9]] == [0, None, 7, -15, -8]
    assert sheet.freeze_panes == "B5"
    assert sheet.column_dimensions["J"].width > len("Going rummy · =A1")


def test_hands_that_do_not_count_stay_out_of_the_columns_and_a_paper_result_is_in(game):
    with transaction():
        record = records.load(game.id, lock=True)
        records.append(record, Author(), Kind.RESULT, 0, PaperResult((120, -5)))
    rows = list(csv.reader(lines(of(game))))
    assert [row[:3] for row in rows[7:10]] == [
        ["Adjustment", "", ""],
        ["Result from paper", "120", "-5"],
        ["Sum", "120", "-5"],
    ]
    assert (rows[4][1:3], rows[4][-1]) == (["", ""], "Not counted: Åsa +34 · Going rummy · =A1")
    tidy = list(csv.DictReader(lines(of(game), Format.TIDY)))
    assert [row["Points"] for row in tidy if row["Points"]] == ["120", "-5"]
    assert tidy[0]["Points not counted"] == "34"


def test_tidy_csv_has_a_row_for_each_player_and_hand(game):
    rows = list(csv.DictReader(StringIO(written(of(game), Format.TIDY).decode("utf-8-sig"))))
    shown = ["Hand", "Kind", "Points", "Running total", "Dealt", "Went out", "Cards"]
    assert [[row[name] for name in shown] for row in rows if row["Player"] == "'=1+1"] == [
        ["1", "Hand", "0", "0", "0", "0", "K♥ 7♠"],
        ["", "Void hand", "", "0", "0", "0", ""],
        ["2", "Hand", "7", "7", "0", "1", ""],
        ["", "Adjustment", "-15", "-8", "1", "0", ""],
    ]


def test_house_rules_are_named_and_an_unknown_date_is_not_made_up(league):
    league.game({"Anne": 1, "Ben": 2}, options={"ace": 15, "scoring": "penalty"}, dated=False)
    report = club_report("", league.club_id, "en")
    (sheet,) = report.games()
    assert (report.title, report.period, sheet.day) == ("All games", "", None)
    assert sheet.rules == (
        "An ace counts: 15 · Cards left in hand: Count against you · The lowest total wins."
    )


def test_a_night_has_its_tables_and_that_days_casual_games_but_none_deleted(league):
    night = league.night([{"Anne": 3, "Ben": 1}])
    league.night([{"Anne": 9, "Ben": 1}])
    casual = {"season_id": league.season.id, "played_on": night.held_on}
    league.game({"Anne": 5, "Ben": 1}, **casual)
    deleted = league.game({"Anne": 7, "Ben": 1}, **casual)
    with transaction():
        records.append(records.load(deleted.id, lock=True), Author(), Kind.DELETED, 0, Deleted())
    report = night_report("", night, "en")
    assert [game.sides[0].total for game in report.games()] == [3, 5]
    assert workbook(report).sheetnames == ["The night’s places", "Season table", "Game 1", "Game 2"]


def test_many_games_load_in_batches_and_share_sheets_until_those_are_full(league, monkeypatch):
    monkeypatch.setattr(batches, "GAMES_A_BATCH", 2)
    monkeypatch.setattr(xlsx, "MOST_GAME_TABS", 2)
    monkeypatch.setattr(xlsx, "ROWS_A_SHEET", 15)
    for day in (3, 1, 2):
        league.game({"Anne": day, "Ben": 0}, played_on=date(2026, 1, day))
    _, *sheets = workbook(club_report("", league.club_id, "en"))
    sums = [[row[1] for row in sheet.values if row[0] == "Sum"] for sheet in sheets]
    assert sums == [[1, 2], [3]]
