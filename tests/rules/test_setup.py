"""What can be agreed before the first deal."""

import pytest

from scorekeeper.rules.setup import read_setup
from tests.rules.table import NAMES, Table, refused_fields


def test_the_defaults():
    assert Table(2).setup.options == {
        "end": "target",
        "limit": 500,
        "going_rummy": "double",
        "decks": 1,
        "cards_each": None,
        "preset": "basic",
        "ace": 1,
        "two": None,
        "low_cards": 0,
        **dict.fromkeys(("ten", "jack", "queen", "king"), 10),
        "jokers": 0,
        "joker_value": 15,
        "two_player_deal": "winner",
        "scoring": "collect",
    }


def test_a_hand_limit_does_not_default_to_the_target_score():
    assert Table(2, end="hands").setup.options["limit"] == 8


@pytest.mark.parametrize(
    "options",
    [
        {"end": "never"},
        {"limit": 0},
        {"limit": "500"},
        {"limit": None},
        {"limit": 1_000_001},
        {"limit": 10_001, "end": "hands"},
        {"decks": True},
        {"decks": 3},
        {"ace": 1001},
        {"scoring": ["penalty"]},
        {"cards_each": 0},
        {"cards_each": 14},
        {"jokers": -1},
        {"preset": "classic"},
    ],
)
def test_a_bad_option_is_named(options):
    assert refused_fields(Table, 4, **options) == [f"options.{next(iter(options))}"]


@pytest.mark.parametrize(
    ("players", "field"),
    [
        (NAMES[:1], "players"),
        (NAMES[:8], "players"),
        ("Anne", "players"),
        (None, "players"),
        (["Anne", " \u200b"], "players.1"),
        (["Anne", 7], "players.1"),
        (["Åsa", "Ben", " a\u030aSA"], "players.2"),
        (["x" * 41, "Ben"], "players.0"),
        (["An\0ne", "Ben"], "players.0"),
    ],
)
def test_bad_players_are_named(players, field):
    assert refused_fields(read_setup, "rummy", players, None, None) == [field]


def test_names_are_trimmed():
    setup = read_setup("rummy", [" Anne  B ", "x" * 40], None, None)
    assert setup.names == ("Anne B", "x" * 40)


@pytest.mark.parametrize("key", ["poker", None, ["rummy"]])
def test_an_unknown_game_is_refused(key):
    assert refused_fields(Table, 2, rules=key) == ["rules"]


@pytest.mark.parametrize("seat", [-1, 2, True, "0"])
def test_the_first_dealer_must_be_a_seat(seat):
    assert refused_fields(Table, 2, first_dealer=seat) == ["first_dealer"]
