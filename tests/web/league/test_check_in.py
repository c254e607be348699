"""Adding many players and ticking many at once, without JavaScript."""

import pytest

from scorekeeper import limits
from tests.league.results import League


@pytest.fixture
def organiser(app, phone):
    """Dag came two nights ago. Last time Anne, Ben and the guest Gus played, and Cleo sat out."""
    with app.app_context():
        league = League()
        league.player("Gus", guest=True)
        league.night([{"Anne": 30, "Dag": 10}])
        league.night([{"Anne": 30, "Ben": 10, "Gus": 0}, "Cleo"])
        admin, phone.home = league.admin_link, league.home
    return phone.open(admin)


@pytest.fixture
def door(organiser):
    return organiser.open(f"{organiser.home}/tonight").tap("Start tonight")


def ticked(phone):
    rows = phone.page.one("fieldset").all("li")
    return [row.one(".clip").text for row in rows if "checked" in row.one("input").attrs]


def roster(phone):
    return [
        row.one("strong").text for row in phone.open(f"{phone.home}/roster").page.all(".member")
    ]


def paste(phone, text):
    phone.open(f"{phone.home}/roster").tap("Add players")
    return phone.fill({"Names": text}).tap("Add to the list")


def test_same_as_last_time_adds_to_the_ticks_and_can_be_sent_twice(door):
    door.fill({"Someone new": "Eva"}).tap("Same as last time").resend()
    assert ticked(door) == ["Anne", "Ben", "Cleo", "Eva", "Gus"]


def test_all_leaves_out_guests_and_nobody_takes_it_back(door):
    assert ticked(door.tap("All")) == ["Anne", "Ben", "Cleo", "Dag"]
    assert ticked(door.tap("Nobody")) == []


def test_someone_who_has_retired_since_is_not_ticked(door):
    address = door.url
    door.open(f"{door.home}/roster").tap("Change Ben", "Retire").open(address)
    assert ticked(door.tap("Same as last time")) == ["Anne", "Cleo", "Gus"]
    assert ticked(door.tap("All")) == ["Anne", "Cleo", "Dag", "Gus"]


def test_a_list_at_the_door_ticks_members_and_adds_the_rest(door):
    door.fill({"Someone new": "Al, ben, Cal", "As a guest": True}).tap("Add")
    assert ticked(door) == ["Al", "Ben", "Cal"]
    assert ticked(door.tap("Nobody", "All")) == ["Anne", "Ben", "Cleo", "Dag"]


def test_a_doubt_at_the_door_stores_nothing_until_it_is_settled(door):
    address = door.url
    door.fill({"Someone new": "Al\nAl", "Anne": True}).tap("By lot")
    assert door.notices[0].startswith("Al comes more than once")
    assert (door.value("Someone new"), ticked(door)) == ("Al\nAl", ["Anne"])
    anyway = door.submission("Add anyway")
    assert ticked(door.open(address)) == []
    assert ticked(door.send(*anyway)) == ["Al", "Anne"]


def test_two_latecomers_do_not_become_one_player(door):
    door.tap("All", "By lot", "Start round 1", "Seat a latecomer").fill({"Name": "Al, Bea"})
    assert door.tap("Add the player").notices == ["Seat one latecomer at a time."]
    assert len(roster(door)) == 5


def test_twenty_names_are_added_at_once(organiser):
    names = [f"Zoe {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    paste(organiser, "\n".join(f"{number}. {name}" for number, name in enumerate(names, 1)))
    assert organiser.notices == [f"20 players were added: {', '.join(names)}."]
    assert roster(organiser)[5:] == names


def test_those_on_the_list_already_are_named_and_left_as_they_are(organiser):
    assert paste(organiser, "anne, Eva, Gus").notices == ["Anne, Gus are already on the list."]
    assert "Gus 1 game Guest" in organiser.tap("Add anyway").text
    assert roster(organiser) == ["Anne", "Ben", "Cleo", "Dag", "Eva", "Gus"]


@pytest.mark.parametrize("text", [f"Al\n{'x' * 41}", "Al\nBea\nCal"])
def test_a_list_that_is_refused_is_kept_and_adds_nobody(organiser, monkeypatch, text):
    monkeypatch.setattr(limits, "PLAYERS_IN_CLUB", 7)
    assert (paste(organiser, text).status, organiser.value("Names")) == (422, text)
    assert len(roster(organiser)) == 5
