"""The whole games in cases/games, played through the API."""

from tests.rules.table import NAMES
from tests.rules.test_cases import games_with
from tests.web.api.remote_game import RemoteGame, answer, create, ids, problems, totals


def create_case(client, game):
    return create(
        client,
        NAMES[: game["players"]],
        rules=game["rules"],
        options=game.get("options", {}),
        first_dealer=game.get("first_dealer", 0),
    )


def start(client, game):
    return RemoteGame.of(client, answer(create_case(client, game), 201))


@games_with("expect")
def test_a_game_comes_out_as_expected(client, game):
    expected = game["expect"]
    sheet = start(client, game).play(*game["hands"])
    found = {
        "totals": totals(sheet),
        "places": [side["place"] for side in sheet["sides"]],
        "finished": sheet["finished"],
        "points": [row["points"] for row in sheet["hands"]],
        "dealers": [row["dealer"] for row in sheet["hands"]],
        "phases": [side.get("phase") for side in sheet["sides"]],
        "eliminated": [side.get("eliminated") for side in sheet["sides"]],
        "next": {name: sheet["next"][name] for name in expected.get("next", {})},
    }
    assert {name: found[name] for name in expected} == expected


@games_with("start")
def test_an_impossible_game_cannot_start(client, game):
    assert problems(create_case(client, game)) == [("error", game["start"])]


@games_with("last")
def test_a_faulty_last_hand_is_stopped(client, game):
    *sound, last = game["hands"]
    remote = start(client, game)
    after = max(ids(remote.play(*sound)), default=None)
    assert problems(remote.add(last, after)) == [(game["last"], game["field"])]
    confirmed = remote.add(last, after, confirm=True)
    assert confirmed.status_code == {"warning": 200, "error": 422}[game["last"]]
