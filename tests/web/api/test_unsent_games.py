"""Games and rematches that a phone began by itself."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.rules.table import hand
from tests.web.api.remote_game import ANNE_WINS_THE_GAME, RemoteGame, answer, problems

JUNK = [None, True, -1, 10**20, 1.5, "x", "\x00", [], [[]], [0, 0], [7], {}]


def milliseconds(days_ago):
    return int((datetime.now(UTC) - timedelta(days=days_ago)).timestamp() * 1000)


def new_game(**changes):
    game = {"key": "a", "at": milliseconds(0), "club": None, "rules": "rummy", "options": {}}
    return {**game, "players": ["Anne", "Ben"], "first_dealer": 1, **changes}


def rematch(**changes):
    return {"key": "a", "at": milliseconds(0), "seats": [0, 1, 2], "first_dealer": 2, **changes}


def start(client, **changes):
    return client.post("/api/phone/games", json=new_game(**changes))


def sheet_of(client, response):
    return answer(client.get(answer(response)["url"]))


def names(sheet):
    return [side["players"][0] for side in sheet["sides"]]


def test_a_game_arrives_once_with_its_dealer_even_if_the_cookie_was_lost(app, client):
    first = start(client)
    assert answer(start(app.test_client())) == answer(start(client)) == answer(first)
    assert sheet_of(client, first)["next"]["dealer"] == 1


@pytest.mark.parametrize(("days_ago", "dated"), [(3, 3), (-400, 0)])
def test_a_game_is_dated_when_it_began_but_not_in_the_future(client, days_ago, dated):
    client.set_cookie("time_zone", "UTC")
    day = datetime.now(UTC).date() - timedelta(days=dated)
    assert sheet_of(client, start(client, at=milliseconds(days_ago)))["date"] == str(day)


def test_a_game_cannot_be_put_in_another_phones_club(app, client):
    answer(start(client))
    for club in range(1, 4):
        assert problems(start(app.test_client(), key="b", club=club), 403) == [("error", "")]


def test_two_phones_rematches_become_one(game):
    game.play(ANNE_WINS_THE_GAME)
    first = game.send("POST", "/rematch", rematch())
    for key in "ab":
        assert answer(game.send("POST", "/rematch", rematch(key=key))) == answer(first)
    assert sheet_of(game.client, first)["next"]["dealer"] == 2


def test_a_rematch_among_other_players_stays_a_game_of_its_own(game):
    game.play(ANNE_WINS_THE_GAME)
    game.send("POST", "/rematch", rematch())
    fewer = game.send("POST", "/rematch", rematch(key="b", seats=[0, 2], first_dealer=0))
    assert names(sheet_of(game.client, fewer)) == ["Anne", "Cleo"]


def test_a_rematch_is_taken_in_though_the_game_before_it_was_reopened(game):
    sheet = game.play(ANNE_WINS_THE_GAME)
    answer(game.correct(1, hand(None, 5, 5), sheet["revision"]))
    assert len(sheet_of(game.client, game.send("POST", "/rematch", rematch()))["sides"]) == 3


@pytest.mark.parametrize("field", new_game())
def test_no_bad_game_is_a_server_error(client, field):
    for number, junk in enumerate(JUNK):
        response = start(client, **{"key": str(number), field: junk})
        assert response.status_code in {200, 403, 422}, junk


@pytest.mark.parametrize("field", rematch())
def test_no_bad_rematch_is_a_server_error(client, field):
    for junk in [*JUNK, [1], [2, 0]]:
        game = RemoteGame.start(client, 3, limit=100)
        game.play(ANNE_WINS_THE_GAME)
        response = game.send("POST", "/rematch", rematch(**{field: junk}))
        assert response.status_code in {200, 422}, junk
