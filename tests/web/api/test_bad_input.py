"""Whatever is sent, the answer is a saved change or a list of problems."""

import copy
import json

import pytest

from tests.rules.table import hand
from tests.web.api.remote_game import ANNE_WINS, answer, create, message, problems

NEVER_RIGHT = [1.5, 10**30, -(10**30), "\0", "K\0", "\ud800", "K \udfff", [[]], {"\ud800": 1}]
SOMETIMES_RIGHT = [None, True, 0, -1, "", "%s %(x)s {0}", [], {}]
FULL_HAND = {
    "out": 0,
    "dealer": 0,
    "void": False,
    "note": "",
    "going_rummy": False,
    "together": None,
    "sides": [{}, {"left": "K", "adjust": 1, "sat_out": False}, {"left": 5}],
}


def paths(value, path=()):
    """The way to every value in a JSON document."""
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield (*path, step)
            yield from paths(value[step], (*path, step))


def with_each_value_replaced(body, values):
    for *parents, last in paths(body):
        for value in values:
            changed = parent = copy.deepcopy(body)
            for step in parents:
                parent = parent[step]
            parent[last] = value
            yield changed


@pytest.fixture(params=["create", "add", "correct", "delete", "preview"])
def sound(request, game):
    """A request that would succeed: its method, its address and a body with every field."""
    sheet = game.play(ANNE_WINS)
    setup = {"rules": "rummy", "players": ["A", "B"], "options": sheet["options"]}
    save = {"key": "a", "hand": FULL_HAND, "confirm": False}
    return {
        "create": ("POST", "/api/games", {**setup, "first_dealer": 0}),
        "add": ("POST", f"{game.url}/hands", {**save, "after": 1}),
        "correct": ("PUT", f"{game.url}/hands/1", {**save, "seen": 1}),
        "delete": ("DELETE", f"{game.url}/hands/1", {"key": "a", "seen": 1}),
        "preview": ("POST", f"{game.url}/preview", {"hand": FULL_HAND, "id": 1}),
    }[request.param]


def test_a_value_that_fits_nowhere_is_refused_in_every_field(client, sound):
    method, url, body = sound
    for changed in with_each_value_replaced(body, NEVER_RIGHT):
        response = client.open(url, method=method, json=changed)
        assert {level for level, _ in problems(response)} == {"error"}, changed
        # Half a surrogate pair, quoted back, would stop a strict JSON parser.
        assert "\\ud8" not in response.text
        assert "\\udf" not in response.text
    assert client.open(url, method=method, json=body).status_code in {200, 201}


def test_a_value_of_another_type_is_taken_or_refused_in_every_field(client, sound):
    method, url, body = sound
    for changed in with_each_value_replaced(body, SOMETIMES_RIGHT):
        response = client.open(url, method=method, json=changed)
        assert response.status_code in {200, 201, 404, 409, 422}, changed
        assert response.is_json


@pytest.mark.parametrize(
    "data",
    [b"", b"{", b"key=a", b"{'key': 1}", b'{"key": "\xe5"}', b"\0", b"[NaN]", b"[-Infinity]"],
)
def test_a_body_that_is_not_json_is_a_bad_request(client, sound, data):
    method, url, _ = sound
    assert "not valid JSON" in message(client.open(url, method=method, data=data), 400)


@pytest.mark.parametrize("data", ["null", "[]", '"hand"', "7"])
def test_a_body_must_be_an_object(game, data):
    assert problems(game.client.post(f"{game.url}/hands", data=data)) == [("error", "body")]


@pytest.mark.parametrize("depth", [11, 900, 9000])
@pytest.mark.parametrize(("opening", "closing"), ["[]", ('{"a":', "}")])
def test_deep_nesting_is_a_bad_request(game, depth, opening, closing):
    data = f'{{"key": "a", "hand": {opening * depth}0{closing * depth}}}'
    assert "nested" in message(game.client.post(f"{game.url}/hands", data=data), 400)


def test_a_field_that_is_given_twice_is_not_guessed_at(game):
    data = '{"key": "a", "hand": {"out": 0, "together": "K Q", "together": "7 7"}}'
    assert "“together”" in message(game.client.post(f"{game.url}/hands", data=data), 400)


@pytest.mark.parametrize("kind", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_the_content_type_does_not_matter(game, kind):
    data = json.dumps({"key": "a", "hand": ANNE_WINS}, ensure_ascii=False)
    response = game.client.post(f"{game.url}/hands", data=data, content_type=kind)
    assert answer(response)["hand_id"] == 1


def test_unusual_but_sound_text_is_kept(client, game):
    assert answer(create(client, ["Łucja 🂡", "李"]), 201)["sides"][0]["players"] == ["Łucja 🂡"]
    sheet = game.play(hand(None, "K♥\ufe0f\n7\t", 5, note="=1+1 %s 🂡"))
    assert sheet["hands"][0]["hand"] == {
        "out": 0,
        "dealer": 0,
        "note": "=1+1 %s 🂡",
        "sides": [{}, {"left": "K♥ 7"}, {"left": 5}],
    }
