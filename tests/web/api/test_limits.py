"""Up to a limit all is well. Past it, the answer names the limit and nothing is stored."""

import json

import pytest

from scorekeeper import limits
from tests.rules.table import hand
from tests.web.api.remote_game import ANNE_WINS, answer, create, message


def adjusted(points):
    return {"void": True, "sides": [{"adjust": points}, {}, {}]}


@pytest.mark.parametrize(
    ("hand_with", "limit"),
    [
        (lambda size: {**ANNE_WINS, "note": "å" * size}, 500),
        (lambda size: hand(None, "K".ljust(size - 1) + "7", 5), 500),
        (lambda size: hand(None, size, 5), 1_000_000),
        (lambda size: hand(None, str(size), 5), 1_000_000),
        (adjusted, 1_000_000),
        (lambda size: adjusted(-size), 1_000_000),
    ],
    ids=["note", "cards", "total", "typed total", "adjust", "negative adjust"],
)
def test_a_hands_facts_have_limits(game, hand_with, limit):
    assert f"{limit:,}" in message(game.add(hand_with(limit + 1), confirm=True))
    assert answer(game.add(hand_with(limit), confirm=True))["revision"] == 1


@pytest.mark.parametrize(
    ("body_with", "limit"),
    [
        (lambda size: {"players": ["Anne", "å" * size]}, 40),
        (lambda size: {"options": {"limit": size}}, 1_000_000),
        (lambda size: {"options": {"end": "hands", "limit": size}}, 10_000),
    ],
    ids=["name", "target", "hand limit"],
)
def test_a_new_game_has_limits(client, body_with, limit):
    assert f"{limit:,}" in message(create(client, **body_with(limit + 1)))
    assert create(client, **body_with(limit)).status_code == 201


def test_a_key_has_at_most_200_characters(game):
    assert "200" in message(game.add(ANNE_WINS, key="k" * 201))
    assert answer(game.add(ANNE_WINS, key="k" * 200))["revision"] == 1


def test_a_number_of_thousands_of_digits_is_just_too_large(game):
    body = json.dumps({"key": "a", "hand": adjusted(7)}).replace("7", "7" * 5000)
    assert "1,000,000" in message(game.client.post(f"{game.url}/hands", data=body))


def test_a_game_has_room_for_so_many_hands(game, monkeypatch):
    monkeypatch.setattr(limits, "HANDS_IN_GAME", 2)
    game.play(ANNE_WINS, ANNE_WINS)
    assert "at most 2 hands" in message(game.add(ANNE_WINS, after=2))
    assert game.sheet["hand_count"] == 2


def test_a_request_is_at_most_64_kb(game):
    def send(size):
        body = json.dumps({"key": "a", "hand": ANNE_WINS}).ljust(size)
        return game.client.post(f"{game.url}/hands", data=body)

    assert "64 KB" in message(send(64 * 1024 + 1), 413)
    assert game.sheet["revision"] == 0
    assert answer(send(64 * 1024))["revision"] == 1
