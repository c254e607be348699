"""A club saves its rules under a name."""

import json

import pytest

from scorekeeper import limits
from scorekeeper.exchange.archive import check_archive, restore_archive
from scorekeeper.problems import Refused
from scorekeeper.store import links
from tests.web.scorer import SAVE_AS, Scorer

NAME = "Name of these rules"
COTTAGE = {SAVE_AS: "Cottage", "An ace counts": 25, "Your own rounds": "9: a set\n10: a run"}


@pytest.fixture
def game(phone):
    return phone.start(3, COTTAGE, game="Shanghai")


def saved(phone):
    return phone.open("/").tap("Menu", "Settings", "Saved rules")


def names(phone):
    return [name.text for name in saved(phone).page.seen("strong")]


def test_another_of_the_clubs_phones_plays_by_them(app, game, admin_token):
    other = Scorer(app).open(f"/admin/{admin_token}")
    assert other.start(5, game="Cottage").stored["options"] == game.stored["options"]


def test_the_plain_game_can_still_be_chosen(game):
    options = game.start(3, game="Shanghai").stored["options"]
    assert (options["ace"], options["rounds"], options["limit"]) == (15, None, 10)


def test_a_new_game_that_is_not_chosen_begins_as_the_last_one(phone):
    phone.start(3, {SAVE_AS: "Ours", "An ace counts": 25})
    assert phone.start(3).stored["options"]["ace"] == 25
    assert phone.start(3, game="Rummy Go").stored["options"]["ace"] == 1


def test_a_guest_neither_sees_nor_opens_them(game, guest):
    address = game.seat(game="Cottage").url
    assert "Cottage" not in guest.seat().tap("Rummy · another game").text
    assert guest.open(address).status == 404


def test_their_page_names_their_game(game):
    assert saved(game).tap("Cottage").subtitle == "Shanghai"


def test_a_change_is_for_later_games_only(game):
    saved(game).tap("Cottage").fill({NAME: "Lakeside", "An ace counts": 30}).tap("Save the rules")
    assert game.resend().status == 200
    assert names(game) == ["Lakeside"]
    assert game.stored["options"]["ace"] == 25
    assert game.start(2, game="Lakeside").stored["options"]["ace"] == 30


def test_an_old_page_does_not_overrule_a_later_change(game):
    old = saved(game).tap("Cottage").fill({"An ace counts": 1}).submission("Save the rules")
    game.fill({"An ace counts": 2}).tap("Save the rules")
    assert (game.send(*old).status, game.value("An ace counts")) == (409, "1")
    assert game.tap("Save the rules", "Cottage").value("An ace counts") == "1"


def test_removing_them_leaves_games_and_open_forms_alone(game):
    filled = game.seat("Anne", "Ben", game="Cottage").submission("Start the game")
    saved(game).tap("Cottage", "Remove these rules", "Remove them for good")
    assert game.resend().notices == ["The rules are removed."]
    assert names(game) == []
    assert game.stored["options"]["ace"] == 25
    game.table = game.send(*filled).url
    assert game.stored["options"]["ace"] == 25


def test_resending_saves_once(game):
    game.resend()
    saved(game).tap("New rules", "Kalooki").fill({NAME: "Pub"}).tap("Save the rules").resend()
    assert names(game) == ["Cottage", "Pub"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({NAME: "COTTAGE"}, "There are already rules called COTTAGE."),
        ({NAME: " "}, "A name cannot be empty."),
        ({"Teams (0 for each alone)": "1"}, "It takes at least two teams."),
        ({"Number of hands": "-1"}, "Number of hands: give a whole number from 1 to 10,000."),
    ],
)
def test_a_mistake_is_told_at_its_field_and_saves_nothing(game, typed, cause):
    saved(game).tap("New rules", "Hand and Foot").fill({NAME: "Pub", **typed}).tap("Save the rules")
    assert cause in game.page.one(".fault").text
    assert {label: game.value(label) for label in game.marked} == typed
    assert names(game) == ["Cottage"]


def test_a_name_that_is_taken_starts_no_game(game):
    game.seat("Ada", "Bo").tap("House rules").fill({SAVE_AS: "Cottage"}).tap("Start the game")
    assert game.marked == [SAVE_AS]
    assert "Ada" not in game.open("/").text


def test_a_club_saves_only_so_many(game, monkeypatch):
    monkeypatch.setattr(limits, "SAVED_RULES_IN_CLUB", 1)
    saved(game).tap("New rules", "Phases").fill({NAME: "Pub"}).tap("Save the rules")
    assert game.notices == ["At most 1 sets of rules can be saved."]


def test_a_seasons_tables_play_by_them(game):
    options = game.stored["options"]
    game.open("/league").fill({"Club name": "Ours"}).tap("Rummy · another game", "Cottage")
    game.tap("Start the league", "Start tonight").fill({"Anne": True, "Ben": True})
    game.table = game.tap("By lot", "Start round", "Table 1").url
    assert game.stored["options"] == options


def test_the_next_season_keeps_them_unless_the_plain_game_is_chosen(game):
    game.open("/league").fill({"Club name": "Ours"}).tap("Rummy · another game", "Cottage")
    club = "/".join(game.tap("Start the league").url.split("/")[:3])
    assert game.open(f"{club}/terms/new").value("An ace counts") == "25"
    game.tap("Shanghai · another game", "Shanghai", "House rules")
    assert game.value("An ace counts") == ""


@pytest.fixture
def archive(game):
    address = game.open("/").tap("Menu", "Settings").url.replace("/settings", "/archive.json")
    with game.client.get(address) as response:
        return response.json


def test_they_go_into_the_archive(app, game, archive):
    with app.app_context():
        token = links.tokens(restore_archive(json.dumps(archive).encode()))["admin"]
    other = Scorer(app).open(f"/admin/{token}")
    assert other.start(3, game="Cottage").stored["options"] == game.stored["options"]


@pytest.mark.parametrize(
    "damage",
    [
        {},
        {"name": "B", "rules": "chess"},
        {"name": "B", "options": {}},
        {"name": ""},
        {"name": "B", "options": {"end": "hands", "limit": 2, "rounds": [7]}},
    ],
)
def test_an_archive_with_damaged_rules_is_refused(archive, damage):
    archive["saved_rules"].append({**archive["saved_rules"][0], **damage})
    with pytest.raises(Refused) as refused:
        check_archive(json.dumps(archive).encode())
    assert refused.value.problems[0].message.values["place"] == "saved_rules[1]"
