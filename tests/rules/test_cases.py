"""The whole games in cases/games, which has a file for each rule set."""

import tomllib
from pathlib import Path

import pytest

from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.rules.hand import show_hand
from tests.rules.table import Table, refused_fields

FILES = sorted((Path(__file__).parents[1] / "cases/games").glob("*.toml"))
GAMES = [
    {"rules": path.stem, "hands": [], **game}
    for path in FILES
    for game in tomllib.loads(path.read_text("utf-8"))["game"]
]


def games_with(key):
    games = [game for game in GAMES if key in game]
    assert games, key
    return pytest.mark.parametrize("game", games, ids=[f"{g['rules']}: {g['name']}" for g in games])


def start(game):
    dealer = game.get("first_dealer", 0)
    return Table(game["players"], game["rules"], dealer, **game.get("options", {}))


def outcome(sheet, deal_names):
    sides = [sheet.rules.side_fields(sheet.state, side) for side in range(len(sheet.totals))]
    return {
        "totals": list(sheet.totals),
        "places": list(sheet.places),
        "finished": sheet.finished,
        "points": [list(row.points) for row in sheet.rows],
        "dealers": [row.hand.dealer for row in sheet.rows],
        "next": {name: getattr(sheet.next, name.replace("round", "number")) for name in deal_names},
        "phases": [side.get("phase") for side in sides],
        "eliminated": [side.get("eliminated") for side in sides],
    }


def test_every_rule_set_has_cases():
    assert {path.stem for path in FILES} == set(RULE_SETS)


def test_every_case_is_run():
    assert [game for game in GAMES if not game.keys() & {"expect", "start", "last"}] == []


@games_with("expect")
def test_a_game_comes_out_as_expected(game):
    expected = game["expect"]
    found = outcome(start(game).play(*game["hands"]), expected.get("next", {}))
    assert {name: found[name] for name in expected} == expected


@games_with("expect")
def test_shown_hands_can_be_sent_back_in_either_language(game):
    table = start(game)
    rows = table.play(*game["hands"]).rows
    assert len(rows) == len(game["hands"])
    for row in rows:
        for language in ("en", "sv"):
            again = table.read(show_hand(row.hand), row.id, language).hand
            assert (again.facts, again.sides) == (row.hand.facts, row.hand.sides)


@games_with("start")
def test_an_impossible_game_cannot_start(game):
    assert refused_fields(start, game) == [game["start"]]


@games_with("last")
def test_a_faulty_last_hand_is_stopped(game):
    table = start(game)
    *sound, last = game["hands"]
    table.play(*sound)
    if game["last"] == "error":
        assert refused_fields(table.read, last) == [game["field"]]
    else:
        found = [(problem.level, problem.field) for problem in table.read(last).warnings]
        assert found == [(game["last"], game["field"])]
