"""What a file must say, or guard, to be read rightly by people and by spreadsheets."""

import csv
from io import BytesIO

import pytest
from pypdf import PdfReader

from scorekeeper.exchange.reports.club import club_report
from scorekeeper.exchange.reports.csv import NOT_LEFT_ALONE
from scorekeeper.exchange.reports.files import Format
from scorekeeper.rules.entries import Kind
from scorekeeper.store.db import transaction
from scorekeeper.store.game import records
from scorekeeper.store.game.records import Author
from tests.exchange.reports.test_spreadsheets import lines, of, workbook, written
from tests.league.results import League

WHY = "Cleo left the game, and is placed after those who stayed."


@pytest.fixture
def league(context):
    return League()


@pytest.fixture
def left_early(league):
    game = league.game({"Anne": 20, "Ben": 18, "Cleo": 80})
    with transaction():
        record = records.load(game.id, lock=True)
        records.append(record, Author(), Kind.AWAY, 2, {"left": True, "after": 1})
    return game


def test_the_text_says_why_the_highest_total_is_last(left_early):
    assert written(of(left_early), Format.TEXT).decode().endswith(f"3. Cleo: 80\n{WHY}\n")


@pytest.mark.parametrize("whole_club", [False, True])
def test_every_file_says_who_left(league, left_early, whole_club):
    report = club_report("", league.club_id, "en") if whole_club else of(left_early)
    assert ["Result", f"Anne won · {WHY}"] in csv.reader(lines(report))
    assert f"Anne won · {WHY}" in [row[1] for row in workbook(report).worksheets[-1].values]
    pages = PdfReader(BytesIO(written(report, Format.PDF))).pages
    assert WHY in " ".join(pages[-1].extract_text().split())
    tidy = {(r["Player"], r["Left the game"]) for r in csv.DictReader(lines(report, Format.TIDY))}
    assert tidy == {("Anne", "0"), ("Ben", "0"), ("Cleo", "1")}


def test_the_cards_seven_and_ace_are_not_seven_in_the_morning(league):
    game = league.game({"Anne": 0, "Ben": 0}, [{"out": 0, "sides": [{}, {"left": "7 A"}]}])
    for kind in (Format.CSV, Format.TIDY):
        assert "'7 A" in [cell for row in csv.reader(lines(of(game), kind)) for cell in row]


@pytest.mark.parametrize(
    "text",
    [
        "7 A",
        "10 a",
        "7 PM",
        "7:30 em",
        "7",
        "2 3 4",
        "1 1/2",
        "May 5",
        "5 maj",
        "MARCH1",
        "1E5",
        "(5)",
        "$5",
        "20 kr",
        "50 %",
        ".5",
        "TRUE",
        "#N/A",
        "2026-03-05T10:00",
        "−5",
        "'7 A",
    ],
)
def test_text_that_may_be_taken_for_a_value_is_guarded(text):
    assert NOT_LEFT_ALONE.fullmatch(text)


@pytest.mark.parametrize("text", ["K 7", "7♠ A♥", "[7]", "A A", "May", "500 Rummy", "Anna 2", ""])
def test_other_text_is_left_alone(text):
    assert not NOT_LEFT_ALONE.fullmatch(text)


@pytest.mark.parametrize("kind", [Format.CSV, Format.TIDY])
def test_a_spreadsheet_gains_no_marks_around_a_right_to_left_name(league, kind):
    text = written(of(league.game({"דוד": 5, "Ben": 1})), kind).decode()
    assert "דוד" in text
    assert "\u2068" not in text


def test_the_text_for_a_chat_keeps_the_points_after_a_right_to_left_name(league):
    text = written(of(league.game({"דוד": 5, "Ben": 1})), Format.TEXT).decode()
    assert text.endswith("1. \u2068דוד\u2069: 5\n2. Ben: 1\n")
