from datetime import date

import pytest

from scorekeeper.store import clock
from scorekeeper.store.links import Role
from tests.web.household import Household
from tests.web.scorer import Scorer

LONG_AGO = date(2016, 3, 1)


@pytest.fixture
def home(app):
    return Household(app)


def opened(home, language="en"):
    return Scorer(home.app, language).open(f"/c/{home.tokens[Role.VIEW]}/head-to-head")


def score(phone):
    return phone.page.one(".versus").one("b").text


def rows(phone):
    """The tables' captions and rows, with a star on the better figure."""
    found = []
    for table in phone.page.seen("table"):
        found += [caption.text for caption in table.all("caption")]
        for row in table.one("tbody").all("tr"):
            cells = row.all("td", "th")
            found.append(" ".join(cell.text + "*" * len(cell.all("b")) for cell in cells))
    return found


def test_it_is_one_tap_from_the_tally(home):
    phone = home.won_by("BAAA=AABBBB").phone().tap("Head to head")
    assert score(phone) == "5 – 5"
    assert "Bo has won the last 4" in phone.text
    assert "Last ten Ann Ann Ann A tie Ann Ann Bo Bo Bo Bo" in phone.text
    assert rows(phone)[:4] == [
        "3 Most wins in a row 4*",
        "4* Biggest lead in games 1",
        "Any game · 11 games",
        "77 Points 77",
    ]
    assert "11 games against each other. 1 was a tie." in phone.text
    chart = phone.page.one(".lead").attrs["aria-label"]
    assert chart == "Ann has led by at most 4, and Bo by at most 1."


def test_tonight_this_year_and_all_time(home, monkeypatch):
    noon = clock.now().replace(month=6, day=15, hour=12)
    monkeypatch.setattr(clock, "now", lambda: noon)
    home.won_by("A").won_by("BB", played_on=noon.date().replace(month=1))
    phone = opened(home.won_by("AAAA", played_on=LONG_AGO).won_by("B", dated=False))
    assert "Last ten Bo Ann Ann Ann Ann Bo Bo Ann" in phone.text
    spans = ("Tonight", "This year", "All time")
    assert [score(phone.tap(span)) for span in spans] == ["1 – 0", "1 – 2", "5 – 3"]
    assert rows(phone)[2:4] == ["Any game · 8 games", "60* Points 52"]


def test_a_change_to_an_old_game_shows_at_once(home):
    table = home.won_by("B", played_on=LONG_AGO).game({"Ann": 9, "Bo": 5}, played_on=LONG_AGO)
    assert score(opened(home)) == "1 – 1"
    home.phone().send(f"{table}/delete")
    assert score(opened(home)) == "0 – 1"


def test_kinds_go_by_name_and_points_by_scoring(home):
    home.play(["Ann", "Bo"], "rummy", {"out": 1, "sides": [{"left": 30}, {}]}, {})
    home.game({"Ann": 500, "Bo": 400}, {"name": "RUMMY"})
    home.game({"Ann": 20, "Bo": 70}, {"name": "Whist", "wins": "lowest"})
    phone = opened(home).tap("All games", "Rummy")
    assert score(phone) == "1 – 1"
    assert rows(phone)[2:4] == ["Rummy · 1 game · points only", "500* Points 400"]
    assert rows(phone)[6:9] == ["Rummy · 1 game", "0 Points 30*", "0 Best hand 30*"]
    assert score(phone.tap("Tonight")) == "1 – 1"
    assert rows(opened(home).tap("All games", "Whist"))[2:] == [
        "Whist · 1 game",
        "20* Points, fewest wins 70",
        "1* Hands won 0",
    ]


def test_a_games_swedish_name_counts_with_its_english(home):
    home.game({"Ann": 9, "Bo": 5}, {"name": "500 Rummy"})
    home.game({"Ann": 9, "Bo": 5}, {"name": "500-rummy"})
    home.won_by("B")
    assert score(opened(home).tap("All games", "500 Rummy")) == "2 – 0"
    assert score(opened(home, "sv").tap("Alla partier", "500-rummy")) == "2 – 0"


def test_partners_did_not_meet_and_a_third_players_win_is_nobodys(home):
    home.game({"Ann": 9, "Bo": 5, "Cy": 20})
    home.game({"Ann": 9, "Cy": 5, "Bo": None, "Di": None}, {"teams": 2})
    home.won_by("B").won_by("A", counts=False)
    phone = opened(home)
    assert score(phone) == "0 – 1"
    assert "1 Finished ahead of the other 1" in rows(phone)
    assert "2 games against each other. Someone else won 1." in phone.text


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("one=1&other=1", "Choose two different players."),
        ("one=1&other=3", "There is no such player. Choose another."),
        (f"one={'9' * 30}&other=1", "There is no such player. Choose another."),
        ("one=1", "There is no such player. Choose another."),
        ("span=%00", "Choose tonight, this year or all time."),
    ],
)
def test_a_bad_address_is_explained(app, home, query, cause):
    home.won_by("A")
    Household(app).game({"Cy": 1, "Di": 2})
    phone = opened(home).open(f"?{query}")
    assert (phone.status, phone.notices) == (422, [cause])
    assert "Cy" not in phone.text


def test_with_nothing_to_compare_it_says_what_to_do(home):
    assert "Finish a game" in opened(home).text
    home.won_by("A", played_on=LONG_AGO)
    assert "Finish one" in opened(home).tap("Tonight").text
    assert "Finish one" in opened(home).open("?kind=chess").text
