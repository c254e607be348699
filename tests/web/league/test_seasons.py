"""A club becomes a league, and gets seasons."""

import pytest


@pytest.fixture
def organiser(phone):
    phone.open("/").tap("Menu", "Start a league")
    return phone.fill({"Club name": "Thursday Rummy", "Season name": "Autumn"})


def test_a_new_phone_starts_a_league_once(organiser):
    assert organiser.value("Hands") is True
    assert organiser.tap("Start the league").heading == "Thursday Rummy"
    organiser.resend()
    assert organiser.open("/").text.count("Thursday Rummy") == 1


def test_a_league_whose_reply_was_lost_is_started_once(organiser):
    first = organiser.tap("Start the league").url
    organiser.client.delete_cookie("scorekeeper")
    assert organiser.resend().url == first
    assert organiser.open("/").text.count("Thursday Rummy") == 1


def test_a_club_that_becomes_a_league_keeps_its_games_and_players(game):
    game.open("/").tap("Menu", "Start a league").fill({"Club name": "Family"})
    assert "Cleo" in game.tap("Start the league", "Players").text
    assert "Anne 0" in game.open("/").text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"Club name": " "}, "Give the club a name."),
        ({"Players at a table": 9}, "Rummy takes 2 to 7 players."),
        ({"Rank by": "The best nights", "Points for turning up": "x"}, "Points for turning up:"),
        (
            {"League points": "Own points per place", "Points for first, second and so on": "1 3"},
            "Points per place: begin with first place",
        ),
    ],
)
def test_bad_terms_are_named_and_kept_and_make_no_club(organiser, typed, cause):
    organiser.tap("League points and ranking").fill(typed).tap("Start the league")
    assert organiser.notices[0].startswith(cause)
    assert organiser.value("Season name") == "Autumn"
    assert "Thursday" not in organiser.open("/").text


def test_the_next_season_begins_with_the_last_ones_terms(organiser):
    organiser.fill({"Number of hands": 5}).tap("Start the league", "Menu", "Seasons", "New season")
    assert organiser.value("Number of hands") == "5"
    organiser.fill({"Season name": "AUTUMN"}).tap("Start the season")
    assert organiser.notices == ["There is already a season called AUTUMN."]
    organiser.fill({"Season name": "Spring"}).tap("Start the season", "Menu", "Seasons")
    assert organiser.offers[1:3] == ["Spring Rummy, 5 hands Current", "Autumn Rummy, 5 hands"]
    assert "Spring" not in organiser.tap("Spring", "Delete this empty season").text
