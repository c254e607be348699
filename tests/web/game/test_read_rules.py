import pytest

from tests.rules.table import hand
from tests.web.api_game import ApiGame

PENALTY = {"scoring": "penalty"}
OWN_ROUNDS = [{"cards": 9, "contract": "<b>2 triss"}, {"cards": 12, "contract": "stege"}]


def test_the_usual_game_is_explained(game):
    text = game.menu("Rules").text
    for rule in (
        "Use one deck. Deal 7 cards each",
        "the deal passes left",
        "Whoever goes out scores every card",
        "A 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 J 10 Q 10 K 10",
        "It doubles the hand’s points.",
        "with 100 points or more",
        "The highest total wins.",
    ):
        assert rule in text
    assert "joker" not in text.lower()


@pytest.mark.parametrize(
    ("key", "options", "rules"),
    [
        ("rummy", {}, ["Deal 10 cards each", "Whoever wins a hand deals the next."]),
        ("rummy", {"two_player_deal": "alternate"}, ["the deal passes left"]),
        ("rummy", {"ace": 15, "two": 20, "low_cards": 5}, ["A 15 2 20 3 5", "9 5 10 10"]),
        ("rummy", {"jokers": 2, "joker_value": 25}, ["Add 2 jokers.", "Joker 25"]),
        ("rummy", {"going_rummy": "plus10"}, ["It earns 10 points extra."]),
        ("rummy", {"going_rummy": "none"}, ["it earns nothing extra"]),
        ("rummy", PENALTY, ["counts against you", "The lowest total wins."]),
        ("rummy", {**PENALTY, "going_rummy": "plus10"}, ["It takes 10 points off your total."]),
        ("rummy", {"end": "hands", "limit": 5}, ["The game is over after 5 hands."]),
        ("rummy", {"end": "open"}, ["until you end it"]),
        ("rummy", {"preset": "romme"}, ["two decks. Add 6 jokers. Deal 13", "A 11", "Joker 20"]),
        ("three_thirteen", {}, ["11 13 Kings are wild", "K 10 Joker 15", "counts as usual"]),
        ("three_thirteen", {"limit": 13}, ["11–13 13 Kings are wild", "after 13 hands"]),
        ("three_thirteen", {"preset": "five_crowns"}, ["Q 12 K 13 Joker 50", "counts 20 instead"]),
        ("contract", {}, ["5 12 2 sets and 1 run", "A 15 2 2"]),
        ("contract", {"preset": "shanghai"}, ["10 11 3 runs of 5", "9 5 10 10"]),
        ("contract", {"rounds": OWN_ROUNDS}, ["1 9 <b>2 triss Now 2 12 stege A set"]),
        ("phases", {}, ["8 Seven of one colour", "Skip 15 Wild 25", "Places go by phase"]),
        ("pool", {"preset": "201"}, ["costs 25 in", "costs 50.", "With 201", "174.", "plus 1."]),
        ("pool", {"preset": "kalooki"}, ["Nobody may drop", "may do so 2 times", "A 11"]),
        ("pool", {"buy_backs": 0}, ["Nobody may buy back.", "at most one player is still in"]),
        ("hand_and_foot", {"red_three": 100}, ["A red three +100", "4 First meld: at least 150"]),
        ("points", {"zero_sum": True}, ["Each hand adds up to 0"]),
    ],
)
def test_the_rules_follow_the_games_options(app, key, options, rules):
    text = ApiGame(app, key, 2, **options).at("rules").text
    assert [rule for rule in rules if rule not in text] == []


def test_the_rules_name_the_teams_and_the_round_in_play(app):
    assert "teams are Anne & Cleo, Ben & Dan." in ApiGame(app, "hand_and_foot", 4).at("rules").text
    game = ApiGame(app, "three_thirteen", 2).add(hand(None, 5))
    assert "2 4 Fours are wild Now" in game.at("rules").text


def test_the_rules_follow_a_changed_target(game):
    game.menu("Change the target").fill({"Target score": 250}).tap("Save")
    assert "with 250 points or more" in game.menu("Rules").text
