"""An organiser keeps the club's list of players."""

import pytest

from scorekeeper.i18n import alphabetical
from tests.league.results import League


@pytest.fixture
def roster(app, phone):
    """Anne beat Ben one night, and Ann, who is the same person, lost to him on another."""
    with app.app_context():
        league = League()
        league.night([{"Anne": 30, "Ben": 10}])
        league.night([{"Ann": 5, "Ben": 20}])
        admin, home = league.admin_link, league.home
    phone.home = home
    return phone.open(admin).open(f"{home}/roster")


def listed(phone):
    return [member.all("a")[0].text for member in phone.page.seen(".member")]


def test_swedish_puts_its_own_letters_last():
    names = ["Örjan", "åsa", "Zelda", "Émile", "Ärla", "Łucja", "Frank"]
    swedish = ["Émile", "Frank", "Łucja", "Zelda", "åsa", "Ärla", "Örjan"]
    assert sorted(names, key=lambda name: alphabetical(name, "sv")) == swedish
    assert sorted(names, key=lambda name: alphabetical(name, "en"))[:2] == ["Ärla", "åsa"]


def test_a_guest_is_added_once(roster):
    guest = {"Names": " Omar ", "Guest: plays, but is left out of the season table": True}
    roster.tap("Add players").fill(guest).tap("Add to the list")
    roster.tap("Add players").fill({"Names": "omar"}).tap("Add to the list")
    assert (roster.notices, roster.value("Names")) == (["Omar is already on the list."], "omar")
    assert listed(roster.tap("Players"))[-1] == "Omar 0 games Guest"


def test_a_rename_reaches_old_games_but_cannot_take_anothers_name(roster):
    roster.tap("Change Ben").fill({"Name": "ANNE"}).tap("Save")
    assert "merge the two" in roster.notices[0]
    roster.fill({"Name": "Benjamin"}).tap("Save")
    assert listed(roster)[-1] == "Benjamin 2 games"


def test_a_player_retires_and_comes_back(roster):
    assert listed(roster.tap("Change Anne", "Retire"))[-1] == "Anne 1 game"
    assert "Retired" in roster.text
    assert "Retired" not in roster.tap("Change Anne", "Bring back").text
