"""What every registered game must manage through the shared code, with its own cases as input."""

import io

import pytest

from scorekeeper.exchange.archive import restore_archive, write_archive
from scorekeeper.exchange.sheets.found import Choices
from scorekeeper.exchange.sheets.reader import read_sheets
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.rules.setup import read_options
from scorekeeper.store import links
from scorekeeper.store.game import batches
from tests.rules.table import NAMES
from tests.rules.test_cases import GAMES
from tests.web.scorer import Scorer

pytestmark = pytest.mark.parametrize("key", RULE_SETS)

VALUES = {"two": None, "low_cards": 0, "ten": 10, "jack": 10, "queen": 10, "king": 10}
# For two players, as the docs give them. A stored game that lacks an option gets its default, so
# none of these may change.
DEFAULTS = {
    "rummy": {
        **VALUES,
        "preset": "basic",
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
    "hand_and_foot": {
        "end": "hands",
        "limit": 4,
        "teams": 0,
        "natural_bonus": 500,
        "mixed_bonus": 300,
        "wild_bonus": 1500,
        "red_three": -500,
        "going_out": 100,
    },
    "three_thirteen": {
        **VALUES,
        "preset": "standard",
        "end": "hands",
        "limit": 11,
        "ace": 1,
        "joker_value": 15,
        "wild_value": None,
    },
    "contract": {
        **VALUES,
        "preset": "standard",
        "end": "hands",
        "limit": 7,
        "ace": 15,
        "joker_value": 15,
        "rounds": None,
    },
    "phases": {},
    "pool": {
        **VALUES,
        "preset": "101",
        "limit": 101,
        "drop": 20,
        "middle_drop": 40,
        "cap": 80,
        "buy_back_until": 79,
        "buy_back_extra": 1,
        "buy_backs": None,
        "ace": 10,
        "joker_value": 0,
    },
    "points": {
        "name": None,
        "end": "open",
        "limit": 500,
        "wins": "highest",
        "teams": 0,
        "zero_sum": False,
    },
}
# What differs with this many players.
FOR_PLAYERS = {
    ("rummy", 7): {"decks": 2},
    **{("rummy500", players): {"decks": 2} for players in (5, 6, 7, 8)},
    **{("hand_and_foot", players): {"teams": 2} for players in (4, 6)},
}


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
        options = read_options(rules, {}, players)
        assert options == DEFAULTS[key] | FOR_PLAYERS.get((key, players), {})
        sides = rules.sides(options, players)
        assert sorted(seat for side in sides for seat in side) == [*range(players)]
        for preset, figures in rules.presets.items():
            expected = {**figures, **FOR_PLAYERS.get((key, players), {})}
            assert expected.items() <= read_options(rules, {"preset": preset}, players).items()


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
        number = sheet["hands"][0]["hand"].get("round", 1)
        assert f"Giv {number} rättad" in phone.open(f"{sheet['page']}/history").text
        assert phone.open(sheet["page"]).tap("Ångra rättelsen").status == 200


def test_its_files_give_back_the_same_totals(app, key):
    client = app.test_client()
    for sheet in played(app, key):
        totals = [side["total"] for side in sheet["sides"]]
        with client.get(sheet["exports"]["csv"]) as response:
            (game,) = read_sheets("game.csv", response.data, Choices()).games
        assert game.lowest_wins == RULE_SETS[key].lowest_wins(sheet["options"])
        assert [sum(filter(None, column)) for column in zip(*game.hands, strict=True)] == totals
        with app.app_context():
            club_id = links.find_game_link(sheet["page"].split("/")[-2]).club_id
            write_archive(club_id, archive := io.BytesIO())
            twin = restore_archive(archive.getvalue())
            (record,) = batches.load_each(batches.of_club(twin))
            assert list(record.sheet.totals) == totals
            assert list(record.sheet.places) == [side["place"] for side in sheet["sides"]]
            assert record.sheet.options == sheet["options"]
    for address in (sheet["exports"]["pdf"], f"{sheet['page']}/blank.pdf"):
        with client.get(address) as response:
            assert response.data.startswith(b"%PDF")


def test_a_league_seats_it_and_ranks_it_with_partners_alike(app, key):
    phone = Scorer(app).open(f"/league?rules={key}").fill({"Club name": "Club"})
    phone.tap("Start the league", "Start tonight")
    for name in NAMES[:4]:
        phone.fill({"Someone new": name}).tap("Add")
    assert phone.tap("By lot", "Start round 1").status == 200

    rules = RULE_SETS[key]
    players = min(4, rules.players[-1])
    options = read_options(rules, {}, players)
    sides = rules.sides(options, players)
    club = phone.url.partition("/nights/")[0]
    phone.tap("Menu", "Enter a result from paper")
    for side, seats in enumerate(sides):
        labels = ["Player", "Partner"] if len(seats) > 1 else [f"Player {side + 1}"]
        names = dict(zip(labels, (NAMES[seat] for seat in seats), strict=True))
        phone.fill(names, under=f"Side {side + 1}" if len(seats) > 1 else None)
        total = 100 + side if rules.lowest_wins(options) else 100 - side
        phone.fill({f"Total {seats[0] + 1}": total})
        phone.fill({f"Place {seats[0] + 1}": side + 1} if rules.placing else {})
    if phone.tap("Save the result").status == 422:  # In gin, the lot may have parted the two.
        phone.tap("Save anyway")
    standings = phone.client.get(f"/api{club}/standings").json["standings"]
    winners = {row["player"] for row in standings if row["points"] == 6}
    assert winners == {NAMES[seat] for seat in sides[0]}
