from datetime import timedelta

import pytest
from sqlalchemy import func, select

from scorekeeper import limits
from scorekeeper.store import clock
from scorekeeper.store.db import db
from scorekeeper.store.models import Game
from tests.web.scorer import NAMES


def games_stored(app):
    with app.app_context():
        return db.session.scalar(select(func.count(Game.id)))


def earlier_names(phone):
    buttons = phone.open("/new").page.all("button")
    return [button.attrs["data-name"] for button in buttons if "data-name" in button.attrs]


def test_names_are_all_that_it_takes(phone):
    phone.seat("Anne", "Ben").tap("Start the game")
    assert phone.heading == "Rummy to 500"
    assert list(phone.totals.items()) == [("Anne", 0), ("Ben", 0)]


def test_the_usual_choices_are_made_and_the_house_rules_folded_away(phone):
    phone.seat()
    assert phone.value("Points")
    assert phone.value("Target score") == "500"
    assert phone.value("Double")
    assert phone.value("First dealer") == "Draw at random"
    assert "What the cards count" not in phone.text
    assert phone.tap("House rules").field("An ace counts").attrs["placeholder"] == "1"


@pytest.mark.parametrize(
    ("choices", "title"),
    [
        ({"Target score": "1 000"}, "Rummy to 1000"),
        ({"Hands": True}, "Rummy, 8 hands"),
        ({"Hands": True, "Number of hands": 1, "Target score": "junk"}, "Rummy, 1 hand"),
        ({"We stop": True, "Target score": ""}, "Rummy"),
    ],
)
def test_the_end_is_a_target_a_hand_limit_or_open(phone, choices, title):
    assert phone.start(2, choices).heading == title


def test_blank_rows_take_no_seat_and_the_chosen_dealer_still_deals(phone):
    phone.seat("", "Anne", " ", "Ben", "Cleo").fill({"First dealer": "Player 4"})
    assert phone.tap("Start the game").deal == "Hand 1 · Ben deals 7 each · Cleo starts"


def test_the_first_dealer_is_drawn_unless_chosen(phone, monkeypatch):
    monkeypatch.setattr("random.randrange", lambda players: players - 1)
    assert "Cleo deals" in phone.seat(*NAMES[:3]).tap("Start the game").deal


def test_seven_players_get_two_decks_without_asking(phone):
    assert "Use two decks." in phone.start(7).menu("Rules").text


def test_last_times_choices_are_remembered(phone):
    choices = {
        "Hands": True,
        "Number of hands": "5",
        "+10": True,
        "Decks": "Two decks",
        "Cards each": "9",
        "An ace counts": "15",
        "Jokers in play": "2",
        "A joker counts": "25",
        "With two players, the deal": "Alternates",
        "Cards left in hand": "Count against you",
    }
    phone.start(3, choices).seat()
    assert {label: phone.value(label) for label in choices} == choices | {"Decks": "2 if 3 play"}
    assert phone.value("Target score") == "500"


def test_two_decks_for_seven_are_not_remembered_as_a_choice(phone):
    phone.start(7).seat()
    assert "Decks" not in phone.text
    assert "Use one deck." in phone.start(4).menu("Rules").text


def test_earlier_players_are_offered_with_the_latest_first(game):
    game.start(2, names=["Dag", "ben"])
    assert earlier_names(game) == ["Ben", "Dag", "Anne", "Cleo"]


def test_a_guest_gets_neither_the_hosts_names_nor_a_game_in_the_hosts_club(game, guest):
    assert earlier_names(guest) == []
    guest.start(2, names=["Ada", "Bo"])
    assert "Ada" not in game.open("/").text


@pytest.mark.parametrize(
    ("mistake", "notice"),
    [
        ({"Player 4": "ANNE"}, "Two players are called ANNE."),
        ({"Player 4": "x" * 41}, "Name: at most 40 characters."),
        ({"Target score": "many"}, "give a whole number from 1 to 1,000,000."),
        ({"Target score": "0"}, "give a whole number from 1 to 1,000,000."),
        ({"Number of hands": "10001", "Hands": True}, "give a whole number from 1 to 10,000."),
        ({"First dealer": "Player 3"}, "Only someone who is playing can deal."),
        ({"Jokers in play": "-1"}, "Jokers in play: give a whole number from 0 to 100."),
        ({"Cards each": "27"}, "not enough cards to deal 27 each to 2 players."),
    ],
)
def test_a_mistake_is_named_and_marked_and_all_input_kept(app, phone, mistake, notice):
    typed = {"Player 1": "Anne", "Player 2": "Ben", "+10": True, **mistake}
    phone.seat().tap("House rules").fill(typed).tap("Start the game")
    assert phone.status == 422
    assert notice in phone.notices[0]
    assert next(iter(mistake)) in phone.marked
    assert {label: phone.value(label) for label in typed} == typed
    assert games_stored(app) == 0


def test_one_player_is_too_few_until_another_is_added(phone):
    phone.seat("Anne").tap("Start the game")
    assert phone.notices == ["Rummy takes 2 to 7 players."]
    assert list(phone.fill({"Player 2": "Ben"}).tap("Start the game").totals) == ["Anne", "Ben"]


def test_seven_players_with_one_deck_are_refused(phone):
    phone.seat(*NAMES).tap("House rules").fill({"Decks": "One deck"}).tap("Start the game")
    assert phone.notices == ["Seven players take two decks."]
    assert phone.marked == ["Decks"]


def test_a_resent_form_makes_one_game(app, phone):
    table = phone.seat("Anne", "Ben").tap("Start the game").url
    assert phone.resend().url == table
    assert games_stored(app) == 1


def test_a_first_form_whose_reply_was_lost_makes_one_club(app, phone):
    table = phone.seat("Anne", "Ben").tap("Start the game").url
    phone.client.delete_cookie("scorekeeper")
    assert phone.resend().url == table
    assert earlier_names(phone) == ["Anne", "Ben"]
    assert games_stored(app) == 1


def test_a_first_form_sent_again_from_another_network_makes_one_club(app, phone):
    table = phone.seat("Anne", "Ben").tap("Start the game").url
    phone.client.delete_cookie("scorekeeper")
    phone.client.environ_base["REMOTE_ADDR"] = "127.0.0.2"
    assert phone.resend().url == table
    assert games_stored(app) == 1


def test_an_old_first_form_is_no_way_into_its_club(phone, monkeypatch):
    table = phone.seat("Anne", "Ben").tap("Start the game").url
    phone.client.delete_cookie("scorekeeper")
    tomorrow = clock.now() + timedelta(days=1)
    monkeypatch.setattr(clock, "now", lambda: tomorrow)
    assert phone.resend().url != table
    assert phone.totals == {"Anne": 0, "Ben": 0}


def test_a_form_that_is_changed_and_sent_again_makes_another_game(phone):
    address, data = phone.seat("Anne", "Ben").submission("Start the game")
    phone.send(address, data).send(address, {**data, "players.1": "Cleo"})
    assert list(phone.totals) == ["Anne", "Cleo"]


def test_the_same_players_can_start_a_second_game(phone):
    assert phone.start().table != phone.start().table


def test_too_many_new_clubs_are_refused_with_the_limit(phone, monkeypatch):
    monkeypatch.setattr(limits, "NEW_CLUBS_AN_HOUR", 0)
    phone.seat("Anne", "Ben").tap("Start the game")
    assert phone.status == 429
    assert "At most 0 new clubs an hour" in phone.notices[0]
    assert phone.value("Player 2") == "Ben"


def test_femhundra_is_offered_as_a_game_and_does_not_stick_to_500(phone):
    names = {"Player 1": "Åsa", "Player 2": "Bo"}
    phone.open("/new").tap("Rummy · another game", "Femhundra").fill(names).tap("Start the game")
    assert phone.heading == "Femhundra to 500"
    assert phone.client.get(f"/api{phone.url}").json["options"]["going_out"] == 50
    assert phone.open("/new?rules=rummy500").value("Standard") is True


@pytest.mark.parametrize(("players", "rule"), [(4, "Use two decks."), (2, "Use one deck.")])
def test_decks_that_were_chosen_are_remembered_for_as_many_players(phone, players, rule):
    phone.start(4, {"Decks": "Two decks"})
    assert rule in phone.start(players).menu("Rules").text


def test_decks_that_a_leaver_or_a_latecomer_made_needed_are_not_remembered(phone):
    phone.start(7).menu("Players", "Ben", "Leave the game").menu("End the game now").tap("Rematch")
    assert "Decks" not in phone.seat().text
    phone.start(6).menu("Players", "Add a player").fill({"Name": "Gun"})
    phone.tap("Add the player", "Agreed, add the player")
    assert "Decks" not in phone.seat().text
