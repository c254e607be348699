"""A change that ends or reopens the game, or changes which hands count, says so and asks."""

import pytest

REOPENS = "This reopens the game: nobody has won yet."
FIVE_KINGS = "K is there 5 times, but the cards in play have only 4."


@pytest.fixture
def won(game):
    """Ben has 17, and then 107."""
    return game.play("Ben", Anne="K", Cleo="7").play("Ben", Anne="45", Cleo="45")


def test_deleting_a_hand_that_the_win_needed_asks_and_no_changes_nothing(won):
    assert won.tap("Hand 1", "Delete").notices == [REOPENS]
    assert won.tap("No").totals["Ben"] == 107
    assert won.tap("Hand 1", "Delete", "Delete the hand").resend().deal.startswith("Hand 2")


def test_deleting_a_fine_that_held_the_winner_back_asks(game):
    game.menu("Adjust points").fill({"Ben": -20}).tap("Save")
    game.play("Ben", Anne="50", Cleo="50").play("Anne", Ben="2", Cleo="3")
    assert game.tap("Adjusted", "Delete").notices == [
        "This ends the game: Ben wins with 100.",
        "1 hand comes after the end, and will not count.",
    ]


def test_hands_that_count_again_are_told_of(won):
    won.correct("Hand 1").fill({"Anne": "50", "Cleo": "50"}).tap("Save", "Save anyway")
    won.correct("Hand 1").fill({"Anne": "5", "Cleo": "6"}).tap("Save")
    assert won.notices == ["This ends the game: Ben wins with 101.", "1 hand will count again."]


def test_a_correction_that_leaves_the_game_won_asks_nothing(won):
    assert won.correct("Hand 1").fill({"Cleo": "8"}).tap("Save").totals["Ben"] == 108


def test_doubts_about_the_cards_and_the_effect_come_as_one_question(won):
    won.correct("Hand 2").fill({"Anne": "K K K", "Cleo": "K K"}).tap("Save")
    assert won.notices == [FIVE_KINGS, REOPENS]
    assert won.tap("Save anyway").totals["Ben"] == 67


def test_confirming_the_cards_does_not_confirm_taking_away_another_phones_win(game, guest):
    guest.enter("Cleo", Anne="K K K", Ben="K K").tap("Save")
    game.play("Ben", Anne="50", Cleo="50")
    assert guest.tap("Save anyway", "Replace it with mine").notices == [REOPENS]
    assert guest.tap("Save anyway").totals["Cleo"] == 50


def test_a_target_that_is_already_reached_asks(game):
    game.play("Ben", Anne="K", Cleo="7").menu("Change the target").fill({"Target score": 17})
    assert game.tap("Save").notices == ["This ends the game: Ben wins with 17."]


def test_a_hand_limit_that_ends_the_game_level_says_so(game):
    game.play("Ben", Anne="2", Cleo="3").play("Anne", Ben="2", Cleo="3").menu("Change the target")
    game.fill({"Hands": True, "Number of hands": 2}).tap("Save")
    assert game.notices == ["This ends the game in a tie: Anne, Ben."]


def test_a_new_target_asks_if_the_game_was_won_while_it_was_typed(game, guest):
    guest.menu("Change the target").fill({"Target score": 200})
    game.play("Ben", Anne="50", Cleo="50")
    assert guest.tap("Save").notices == [REOPENS]
    assert guest.tap("Save anyway").heading == "Rummy to 200"


def test_a_starting_score_that_ends_the_game_asks_and_wins_nothing(game):
    game.play("Ben", Anne="K", Cleo="7")
    game.menu("Players", "Add a player").fill({"Name": "Dag", "Starting score": 100})
    assert game.tap("Add the player").notices == ["This ends the game: Ben wins with 17."]


def test_undoing_a_change_that_another_phone_has_played_on_from_asks(game, guest):
    game.play("Ben", Anne="K", Cleo="7")
    guest.play("Ben", Anne="45", Cleo="45")
    assert game.to_table().tap("Undo hand 1").notices == [REOPENS]
    assert game.tap("Undo anyway").totals["Ben"] == 90


def test_the_api_asks_a_page_and_never_a_script(won):
    url, hand = f"/api{won.table}/hands/2", {"out": 1, "sides": [{"left": 2}, {}, {"left": 3}]}
    body = {"key": "a", "seen": 2, "hand": hand}
    asked = won.client.put(url, json=body, headers={"Scorekeeper-Page": "1"})
    assert [problem["message"] for problem in asked.json["problems"]] == [REOPENS]
    assert won.client.put(url, json=body).json["finished"] is False


def test_going_ahead_does_not_accept_an_effect_that_was_never_shown(game):
    game.play("Ben", Anne="K", Cleo="7").play("Anne", Ben="K", Cleo="K")
    game.menu("Change the target").fill({"Target score": 20}).tap("Save")
    assert game.notices == ["This ends the game: Anne wins with 20."]
    assert game.fill({"Target score": 10}).tap("Save anyway").notices == [
        "This ends the game: Ben wins with 17.",
        "1 hand comes after the end, and will not count.",
    ]
    assert game.tap("Save anyway").totals == {"Anne": 0, "Ben": 17, "Cleo": 0}


def test_a_correction_that_changes_the_winner_asks(game):
    game.play("Ben", Anne="50", Cleo="50").correct("Hand 1")
    game.fill({"Who went out?": "Anne", "Anne": "", "Ben": "50"}).tap("Save")
    assert game.notices == ["This changes who won, to Anne."]
