"""What is changed in one game shows alike on every page that counts it."""

from datetime import date

import pytest

from scorekeeper.store import clock
from scorekeeper.store.links import Role
from tests.web.household import Household
from tests.web.scorer import Scorer

LONG_AGO = date(2016, 3, 1)


@pytest.fixture
def home(app):
    return Household(app).won_by("AB", played_on=LONG_AGO)


def club_page(home, path):
    return Scorer(home.app).open(f"/c/{home.tokens[Role.VIEW]}/{path}")


def scores(home):
    """On the start page, and in head to head for all time and this year."""
    spans = (club_page(home, f"head-to-head?span={span}") for span in ("all", "year"))
    shown = (phone.page.all(".versus") for phone in (home.phone(), *spans))
    return [each[0].one("b").text if each else None for each in shown]


def test_an_earlier_year_follows_a_settled_tie_a_new_date_and_leaving_out(home):
    home.won_by("A")
    old = home.phone().visit(home.game({"Ann": 7, "Bo": 7}, played_on=LONG_AGO))
    assert scores(home) == ["2 – 1", "2 – 1", "1 – 0"]
    old.tap("Settle the tie", "Bo")
    assert scores(home) == ["2 – 2", "2 – 2", "1 – 0"]
    old.menu("Change the date").fill({"Played on": str(clock.now().date())}).tap("Save")
    assert scores(home) == ["2 – 2", "2 – 2", "1 – 1"]
    old.tap("Undo the change of date")
    assert scores(home) == ["2 – 2", "2 – 2", "1 – 0"]
    old.menu("Leave out of the statistics")
    assert scores(home) == ["2 – 1", "2 – 1", "1 – 0"]


def test_games_that_are_brought_along_count_in_their_years(app, home):
    home.won_by("A")
    assert scores(home) == ["2 – 1", "2 – 1", "1 – 0"]
    other = Household(app).won_by("BB", played_on=LONG_AGO).won_by("B")
    tie = other.game({"bo": 7, "ann": 7}, played_on=LONG_AGO)
    left_out = other.game({"Ann": 9, "Bo": 5})
    phone = other.phone().visit(tie).tap("Settle the tie", "Ann")
    phone.visit(left_out).menu("Leave out of the statistics")
    phone.open(f"/admin/{home.tokens[Role.ADMIN]}").tap("Bring them along")
    assert scores(home) == ["3 – 4", "3 – 4", "1 – 1"]
    # The game's own link still shows that game alone.
    stranger = Scorer(app).visit(tie)
    assert stranger.open("/").page.one(".versus").one("b").text == "1 – 0"
    assert "Head to head" not in stranger.text


def test_a_game_that_is_left_out_says_so_in_the_lists(home):
    home.won_by("B", counts=False)
    for phone in (home.phone(), club_page(home, "games")):
        assert phone.text.count("Left out of the statistics") == 1


def test_a_players_page_says_why_it_has_more_wins_than_the_tally(home):
    ann = club_page(home.won_by("=="), "roster").tap("Ann")
    assert "Wins 3" in ann.text
    assert "2 of the wins were ties" in ann.text


def test_the_filter_finds_an_any_game_by_its_name(home):
    for name in ("rummy", "Yatzy"):
        home.game({"Ann": 9, "Bo": 5}, {"name": name})
    home.play(["Ann", "Bo"], "rummy", {"out": 0, "together": 9}, {})
    assert club_page(home, "games?rules=rummy").page.one("h2").text == "2 games"


def test_a_guest_does_not_change_the_couples_initials(home):
    home.won_by("ABA").game({"Anne": 9, "Ben": 5})
    assert [avatar.text for avatar in home.phone().page.one(".tally").all(".avatar")] == ["A", "B"]
