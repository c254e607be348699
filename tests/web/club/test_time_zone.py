"""A game is dated where it is played, wherever the server is."""

import time
from datetime import datetime

import pytest

from tests.web.scorer import Scorer

LOS_ANGELES, AUCKLAND = "America/Los_Angeles", "Pacific/Auckland"


@pytest.fixture(autouse=True)
def server_in_london_at_night(monkeypatch):
    """01:30 on 5 March in London is 17:30 on the 4th in Los Angeles."""
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "Europe/London")
        patch.setattr("scorekeeper.store.clock.now", lambda: datetime(2026, 3, 5, 1, 30))  # noqa: DTZ001
        time.tzset()
        yield
    time.tzset()


def phone_in(app, zone):
    phone = Scorer(app)
    phone.client.set_cookie("time_zone", zone)
    return phone


def date_of(phone):
    return phone.client.get(f"/api{phone.url}").json["date"]


@pytest.mark.parametrize(
    ("given", "day"),
    [
        ({}, "2026-03-05"),
        ({"time_zone": None}, "2026-03-05"),
        ({"time_zone": LOS_ANGELES}, "2026-03-04"),
    ],
)
def test_the_api_dates_a_game_in_the_given_zone_or_the_servers(app, given, day):
    answer = app.test_client().post("/api/games", json={"players": ["Anne", "Ben"], **given})
    assert (answer.status_code, answer.json["date"]) == (201, day)


@pytest.mark.parametrize("zone", ["Mars/Olympus", "", "../../etc/passwd", "Europe", 1, ["UTC"]])
def test_the_api_refuses_what_is_no_zone(app, zone):
    answer = app.test_client().post("/api/games", json={"players": ["A", "B"], "time_zone": zone})
    assert (answer.status_code, answer.json["problems"][0]["field"]) == (422, "time_zone")


def test_a_club_takes_the_zone_of_the_phone_that_made_it_and_keeps_it_on_a_journey(app):
    phone = phone_in(app, LOS_ANGELES).start(2)
    assert date_of(phone) == "2026-03-04"
    phone.client.set_cookie("time_zone", AUCKLAND)
    assert date_of(phone.menu("End the game now").tap("Rematch")) == "2026-03-04"
    assert date_of(phone.start(2)) == "2026-03-04"


def test_a_phone_that_names_no_known_zone_gets_the_servers(app):
    assert date_of(phone_in(app, "Etc/Unknown").start(2)) == "2026-03-05"


def test_a_zone_chosen_in_settings_dates_new_games_and_leaves_the_old(app):
    phone = Scorer(app).start(2)
    phone.open("/").tap("Menu", "Settings", "Time zone").fill(
        {"Where you play": "America/Los Angeles"}
    )
    assert "Time zone America/Los Angeles" in phone.tap("Save").offers
    assert date_of(phone.to_table()) == "2026-03-05"
    assert date_of(phone.start(2)) == "2026-03-04"


def test_a_league_night_is_on_the_clubs_day(app):
    phone = phone_in(app, LOS_ANGELES).open("/league").fill({"Club name": "Ours"})
    tonight = phone.tap("Start the league").url
    assert "4 Mar 2026" in phone.tap("Start tonight").open(tonight).text


def test_an_imported_game_with_no_date_has_none_in_the_api(app):
    phone = Scorer(app).send("/import", {"pasted": "Anne,Ben\n5,0"}).tap("Import 1 game")
    assert date_of(phone.open("/").tap("Anne")) is None
