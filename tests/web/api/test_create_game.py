"""POST /api/games."""

import pytest
from sqlalchemy import func, select

from scorekeeper import limits
from scorekeeper.store import clock
from scorekeeper.store.db import db
from scorekeeper.store.models import Club
from tests.rules.table import NAMES
from tests.web.api.remote_game import answer, create, message, problems


def clubs(app):
    with app.app_context():
        return db.session.scalar(select(func.count(Club.id)))


def test_a_new_game_answers_with_its_sheet(client):
    response = create(client, options={"end": "hands", "limit": 8}, first_dealer=0)
    created = answer(response, 201)
    sheet = answer(client.get(created["url"]))
    assert created == {**sheet, **{name: created[name] for name in ("view_url", "standings_url")}}
    assert response.location == sheet.pop("url")
    assert sheet.pop("page").startswith("http://localhost/g/")
    assert sheet.pop("exports").keys() == {"csv", "xlsx", "pdf"}
    assert sheet.pop("date") == str(clock.today())
    assert sheet == {
        "revision": 0,
        "rules": "rummy",
        "options": {
            "end": "hands",
            "limit": 8,
            "going_rummy": "double",
            "decks": 1,
            "cards_each": None,
            "preset": "basic",
            "ace": 1,
            "two": None,
            "low_cards": 0,
            "ten": 10,
            "jack": 10,
            "queen": 10,
            "king": 10,
            "jokers": 0,
            "joker_value": 15,
            "two_player_deal": "winner",
            "scoring": "collect",
        },
        "finished": False,
        "from_paper": False,
        "sides": [
            {"players": ["Anne"], "total": 0, "place": 1},
            {"players": ["Ben"], "total": 0, "place": 1},
        ],
        "hand_count": 0,
        "hands": [],
        "next": {"dealer": 0, "starts": 1, "cards_each": 10},
    }


def test_names_are_enough_for_rummy_to_500(client):
    sheet = answer(client.post("/api/games", json={"players": ["Anne", "Ben"]}), 201)
    options = sheet["options"]
    assert (sheet["rules"], options["end"], options["limit"]) == ("rummy", "target", 500)


def test_a_sheets_options_can_start_another_game(client):
    options = answer(create(client, options={"ace": 15, "end": "open"}), 201)["options"]
    assert answer(create(client, options=options), 201)["options"] == options


def test_the_first_dealer_is_drawn_unless_chosen(client):
    assert answer(create(client, first_dealer=1), 201)["next"]["dealer"] == 1
    assert {answer(create(client), 201)["next"]["dealer"] for _ in range(30)} == {0, 1}


def test_each_game_gets_a_club_of_its_own_and_no_cookie(app, client):
    assert "Set-Cookie" not in create(client).headers
    create(client)
    assert clubs(app) == 2


def test_addresses_are_absolute_and_follow_the_host(client):
    body = {"players": ["Anne", "Ben"]}
    created = answer(client.post("http://table.test:8000/api/games", json=body), 201)
    for name in ("url", "view_url", "page"):
        assert created[name].startswith("http://table.test:8000/")


def test_names_are_trimmed_and_stay_text(client):
    sheet = answer(create(client, ["  Åsa ", "<b>O'Neil %s</b>", "x" * 40]), 201)
    players = [side["players"] for side in sheet["sides"]]
    assert players == [["Åsa"], ["<b>O'Neil %s</b>"], ["x" * 40]]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"rules": "poker"}, "rules"),
        ({"players": None}, "players"),
        ({"players": "Anne, Ben"}, "players"),
        ({"players": ["Anne"]}, "players"),
        ({"players": [*NAMES[:7], "Eighth"]}, "players"),
        ({"players": ["Anne", " "]}, "players.1"),
        ({"players": ["Åsa", " åSA"]}, "players.1"),
        ({"players": ["Anne", 7]}, "players.1"),
        ({"options": []}, "options"),
        ({"options": {"target": 500}}, "options.target"),
        ({"options": {"limit": 0}}, "options.limit"),
        ({"options": {"limit": "500"}}, "options.limit"),
        ({"options": {"decks": True}}, "options.decks"),
        ({"options": {"going_rummy": "triple"}}, "options.going_rummy"),
        ({"options": {"cards_each": 27}}, "options.cards_each"),
        ({"first_dealer": 2}, "first_dealer"),
        ({"dealer": 0}, "dealer"),
    ],
)
def test_a_faulty_game_names_the_field_and_stores_nothing(app, client, body, field):
    assert problems(create(client, **body)) == [("error", field)]
    assert clubs(app) == 0


def test_one_address_can_make_so_many_clubs_an_hour(app, client, monkeypatch):
    monkeypatch.setattr(limits, "NEW_CLUBS_AN_HOUR", 2)
    assert [create(client).status_code for _ in range(2)] == [201, 201]
    assert "At most 2 new clubs an hour" in message(create(client), 429)
    assert clubs(app) == 2
    client.environ_base["REMOTE_ADDR"] = "192.0.2.7"
    assert create(client).status_code == 201
