"""What every registered game must manage through the shared code, with its own cases as input."""

import io
import math

import pytest

from scorekeeper.exchange.archive import restore_archive, write_archive
from scorekeeper.exchange.sheets import Choices, read_sheets
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.rules.setup import read_options
from scorekeeper.store import links
from scorekeeper.store.game import batches
from tests.rules.table import NAMES
from tests.rules.test_cases import GAMES
from tests.web.scorer import Scorer

pytestmark = pytest.mark.parametrize("key", RULE_SETS)

# For two players, as the docs give them. A stored game that lacks an option gets its default, so
# none of these may change.
DEFAULTS = {
    "rummy": {
        "end": "target",
        "limit": 500,
        "going_rummy": "double",
        "decks": 1,
        "cards_each": None,
        "ace": 1,
        "jokers": 0,
        "joker_value": 15,
        "two_player_deal": "winner",
        "scoring": "collect",
    },
    "gin": {
        "preset": "modern",
        "end": "target",
        "limit": 100,
        "gin_bonus": 25,
        "big_gin_bonus": 31,
        "undercut_bonus": 25,
        "box_bonus": 25,
        "game_bonus": 100,
        "shutout": "hand_points",
        "next_dealer": "alternate",
        "knock": "limit",
        "knock_limit": 10,
    },
    "rummy500": {
        "preset": "standard",
        "end": "target",
        "limit": 500,
        "low_cards": 0,
        "high_cards": 10,
        "low_ace": 1,
        "ace": 15,
        "joker_value": 15,
        "jokers_per_deck": 2,
        "going_out": 0,
        "failed_pickup": 0,
        "cards_each": None,
        "decks": 1,
    },
    "canasta": {
        "end": "target",
        "limit": 5000,
        "natural_bonus": 500,
        "mixed_bonus": 300,
        "red_three": 100,
        "all_red_threes": 800,
        "going_out": 100,
        "concealed_bonus": 200,
    },
    "points": {"end": "open", "limit": 500, "wins": "highest"},
}
TWO_DECKS_FROM_PLAYERS = {"rummy": 7, "rummy500": 5}


def played(app, key):
    """Each of the game's sound cases, as the API's sheet."""
    client = app.test_client()
    cases = [case for case in GAMES if case["rules"] == key and case["hands"] and "expect" in case]
    assert cases, key
    for case in cases:
        players, options = NAMES[: case["players"]], case.get("options", {})
        body = {"rules": key, "players": players, "options": options, "first_dealer": 0}
        sheet = client.post("/api/games", json=body).json
        for number, hand in enumerate(case["hands"]):
            body = {"key": str(number), "after": number, "hand": hand, "confirm": True}
            sheet = client.post(f"{sheet['url']}/hands", json=body).json
        yield sheet


def points(sheet):
    return [hand["points"] for hand in sheet["hands"]]


def test_every_preset_suits_every_number_of_players(key):
    rules = RULE_SETS[key]
    assert ("out" in rules.hand_fact) == (rules.ending is not None)
    assert len({frozenset(preset) for preset in rules.presets.values()}) <= 1
    for players in rules.players:
        assert sorted(seat for side in rules.sides(players) for seat in side) == [*range(players)]
        decks = {"decks": 2} if players >= TWO_DECKS_FROM_PLAYERS.get(key, math.inf) else {}
        assert read_options(rules, {}, players) == DEFAULTS[key] | decks
        for preset, figures in rules.presets.items():
            assert figures.items() <= read_options(rules, {"preset": preset}, players).items()


def test_it_starts_from_the_form_and_has_rules_in_both_languages(app, key):
    phone = Scorer(app).open(f"/new?rules={key}").fill({"Player 1": "Anne", "Player 2": "Ben"})
    table = phone.tap("Start the game").url
    assert phone.client.get(f"/api{table}").json["options"] == DEFAULTS[key]
    assert "Scoring" in phone.open(f"{table}/rules").text
    assert "Poängräkning" in Scorer(app, "sv").open(f"{table}/rules").text


def test_a_hand_is_shown_corrected_and_undone_without_javascript(app, key):
    phone = Scorer(app, "sv")
    for sheet in played(app, key):
        phone.open(sheet["page"]).open(f"{sheet['page']}/hands/1").tap("Rätta given").tap("Spara")
        if phone.status == 422:
            phone.tap("Spara ändå")
        corrected = phone.client.get(sheet["url"]).json
        assert (corrected["revision"], points(corrected)) == (sheet["revision"] + 1, points(sheet))
        assert "Giv 1 rättad" in phone.open(f"{sheet['page']}/history").text
        assert phone.open(sheet["page"]).tap("Ångra rättelsen").status == 200


def test_its_files_give_back_the_same_totals(app, key):
    client = app.test_client()
    for sheet in played(app, key):
        totals = [side["total"] for side in sheet["sides"]]
        with client.get(sheet["exports"]["csv"]) as response:
            (game,) = read_sheets("game.csv", response.data, Choices()).games
        assert [sum(filter(None, column)) for column in zip(*game.hands, strict=True)] == totals
        with app.app_context():
            club_id = links.find_game_link(sheet["page"].split("/")[-2]).club_id
            write_archive(club_id, archive := io.BytesIO())
            twin = restore_archive(archive.getvalue())
            (record,) = batches.load_each(batches.of_club(twin))
            assert list(record.sheet.totals) == totals
    with client.get(sheet["exports"]["pdf"]) as response:
        assert response.data.startswith(b"%PDF")


def test_a_league_seats_it_and_ranks_it_with_partners_alike(app, key):
    phone = Scorer(app).open(f"/league?rules={key}").fill({"Club name": "Club"})
    phone.tap("Start the league", "Start tonight")
    for name in NAMES[:4]:
        phone.fill({"Someone new": name}).tap("Add")
    assert phone.tap("By lot", "Start round 1").status == 200

    sides = RULE_SETS[key].sides(min(4, RULE_SETS[key].players[-1]))
    club = phone.url.partition("/nights/")[0]
    phone.tap("Menu", "Enter a result from paper")
    for side, seats in enumerate(sides):
        phone.fill({f"Player {seat + 1}": NAMES[seat] for seat in seats})
        phone.fill({f"Total {seats[0] + 1}": 100 - side})
    assert phone.tap("Save the result").status == 200
    standings = phone.client.get(f"/api{club}/standings").json["standings"]
    winners = {row["player"] for row in standings if row["points"] == 6}
    assert winners == {NAMES[seat] for seat in sides[0]}
