import pytest

PENALTY = {"Cards left in hand": "Count against you"}


def test_the_usual_game_is_explained(game):
    text = game.menu("Rules").text
    for rule in (
        "Use one deck. Deal 7 cards each",
        "the deal passes left",
        "Whoever goes out scores every card",
        "An ace counts 1,",
        "It doubles the hand’s points.",
        "with 100 points or more",
        "The highest total wins.",
    ):
        assert rule in text
    assert "joker" not in text


@pytest.mark.parametrize(
    ("choices", "rules"),
    [
        ({}, ["Deal 10 cards each", "Whoever wins a hand deals the next."]),
        ({"With two players, the deal": "Alternates"}, ["the deal passes left"]),
        ({"Decks": "Two decks", "Cards each": 13}, ["Use two decks. Deal 13 cards each"]),
        ({"An ace counts": "15"}, ["An ace counts 15,"]),
        ({"Jokers in play": 2, "A joker counts": 25}, ["Add 2 jokers.", "A joker counts 25."]),
        ({"+10": True}, ["It earns 10 points extra."]),
        ({"Nothing": True}, ["it earns nothing extra"]),
        (PENALTY, ["counts against you", "The lowest total wins."]),
        ({**PENALTY, "+10": True}, ["It takes 10 points off your total."]),
        ({"Hands": True, "Number of hands": 5}, ["The game is over after 5 hands."]),
        ({"We stop": True}, ["until you end it"]),
    ],
)
def test_the_rules_follow_the_games_options(phone, choices, rules):
    text = phone.start(2, choices).menu("Rules").text
    assert [rule for rule in rules if rule not in text] == []


def test_the_rules_follow_a_changed_target(game):
    game.menu("Change the target").fill({"Target score": 250}).tap("Save")
    assert "with 250 points or more" in game.menu("Rules").text
