"""What a round, a phase and being out add to the pages and files around the table."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from scorekeeper.exchange.sheets.found import Choices
from scorekeeper.exchange.sheets.reader import read_sheets
from tests.rules.table import hand
from tests.web.api_game import ApiGame

DROP = {"drop": True}


def pdf_pages(data):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(data)).pages]


@pytest.fixture
def pool(app):
    """Ben has just gone out, with 110. Anne has 0, and Cleo 25."""
    return ApiGame(app, "pool").add(hand(None, 95, DROP), hand(None, "K K K", 5))


@pytest.fixture
def phases(app):
    """Ben is a phase ahead of Cleo, with more points."""
    return ApiGame(app, "phases").add(hand(None, {"left": 50, "made": True}, 5))


def test_a_hand_shows_its_round_also_in_the_files(app):
    game = ApiGame(app, "three_thirteen", 2).add(hand(None, "K"), hand("Q 4", None))
    assert "Fours are wild" in game.at("hands/2").text
    assert "Fives are wild" in game.at("board").text
    assert "2,14,0,Ben,14,10,Ben,Q 4,,Fours are wild" in game.file("export.csv").decode()
    assert "Fours are wild" in pdf_pages(game.file("export.pdf"))[0]


def test_cutting_the_game_short_tells_which_rounds_are_lost(app):
    game = ApiGame(app, "contract", 2).add(hand(None, 40, round=3), hand(None, 5))
    game.at("limit").fill({"Number of hands": 2}).tap("Save")
    assert game.notices == ["1 hand comes after the end, and will not count."]
    assert game.tap("Save anyway").totals["Ben"] == 5
    assert "The game ends with round 2" in game.at("hands/1").text


def test_a_drop_the_cap_and_going_out_are_told(pool):
    text = pool.at("hands/1").text
    assert "Cleo Drop" in text
    assert "Cards left, at most 80 +80" in text
    assert "Ben is out" in pool.at("board").text
    assert "Ben: is out" in pool.at("history").text
    assert "Ben is out" in pool.add(hand(None, {}, 3)).at("hands/3").text
    assert "Ben is out" in pool.at("players").text
    assert "Sit out" not in pool.at("players/1").text
    assert "3. Ben: 110 · is out\nPlaces go by who stayed" in pool.file("export.txt").decode()


def test_buying_back_is_two_lines_and_can_be_undone(pool):
    assert pool.tap("Ben buys back, at 26").totals["Ben"] == 26
    assert pool.sheet[0] == ["Hand 2", "–", "+30 Buys back −84 26", "+5 25"]
    assert "Cards left +30 Buys back −84 This hand −54" in pool.at("hands/2").text
    assert "Ben bought back" in pool.at("history").text
    assert "K K K · Buys back −84" in pool.file("export.csv").decode()
    assert pool.to_table().tap("Undo buying back").totals["Ben"] == 110


def test_cards_after_a_correction_put_someone_out_are_said_not_to_count(app):
    game = ApiGame(app, "pool", limit=50).add(hand(None, 10, 2), hand(None, "K", 2))
    game.correct_to(1, hand(None, 60, 2))
    assert "was already out, so this does not count" in game.at("hands/2").text


def test_a_change_that_puts_someone_out_or_brings_them_back_asks_first(pool):
    back, out = ["This brings Ben back in."], ["This puts Ben out."]
    assert pool.at("hands/1").tap("Delete").notices == back
    assert pool.at("hands/1/edit").fill({"Ben": 23}).tap("Save").notices == back
    assert pool.tap("Save anyway").menu("History", "Restore this version").notices == out
    assert pool.menu("Adjust points").fill({"Ben": 48}).tap("Save").notices == out


def test_whoever_goes_home_after_being_out_keeps_the_place(pool):
    pool.at("players/1").tap("Leave the game")
    assert "left the game" not in pool.file("export.txt").decode()


def test_a_newcomer_starts_level_with_the_last_who_is_in_and_never_out(pool):
    pool.at("players/new").fill({"Name": "Dan", "Starting score": 101}).tap("Add the player")
    assert pool.notices == ["With that starting score, Dan would be out at once."]
    assert pool.fill({"Starting score": ""}).tap("Add the player").totals["Dan"] == 25


def test_a_newcomer_starts_on_the_first_phase(phases):
    phases.at("players/new").fill({"Name": "Dan"}).tap("Add the player")
    assert phases.json["sides"][3] == {"players": ["Dan"], "total": 50, "place": 4, "phase": 1}


def test_phases_explain_the_places(phases):
    assert "Ben made phase 1 Cleo stays on phase 1" in phases.at("hands/1").text
    assert "2. Ben: 50 · on phase 2\n3. Cleo: 5 · on phase 1" in phases.file("export.txt").decode()
    assert "Places go by phase" in pdf_pages(phases.file("export.pdf"))[0]
    assert phases.menu("End the game now").standings[1:] == [
        "Place 2 Ben on phase 2 50",
        "Place 3 Cleo on phase 1 5",
    ]


@pytest.mark.parametrize("language", ["en", "sv"])
@pytest.mark.parametrize("key", ["phases", "pool"])
def test_reading_such_a_file_in_warns_that_only_points_come_along(app, key, language):
    game = ApiGame(app, key, language=language).add(hand(None, 50, 5))
    found = read_sheets("game.csv", game.file("export.csv"), Choices())
    assert [(each.hands, each.lowest_wins) for each in found.games] == [(((0, 50, 5),), True)]
    assert ["points alone" in warning.template for warning in found.warnings] == [True]


@pytest.mark.parametrize(
    ("key", "parts"),
    [
        ("three_thirteen", ["Threes are wild 3 each", "Kings are wild 13 each", "Joker = 15"]),
        ("contract", ["3 runs 12 each", "A = 15"]),
        ("phases", ["8. seven of one colour", "Wild = 25"]),
        ("pool", ["Pool rummy to 101", "A drop costs: 20"]),
        ("hand_and_foot", ["Anne & Cleo", "at least 150", "A red three: −500"]),
    ],
)
def test_the_blank_sheet_has_what_the_game_needs(app, key, parts):
    (text,) = pdf_pages(ApiGame(app, key, 4).file("blank.pdf"))
    assert [part for part in parts if part not in text] == []


def test_a_long_list_of_rounds_goes_on_over_the_page(app):
    rounds = [{"cards": 10, "contract": f"nr {number}."} for number in range(1, 31)]
    text = " ".join(pdf_pages(ApiGame(app, "contract", 8, rounds=rounds).file("blank.pdf")))
    assert [text.count(each["contract"]) for each in rounds] == [1] * 30
