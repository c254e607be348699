import pytest


@pytest.fixture
def game(game):
    return game.play("Ben", Anne="K", Cleo="7").play("Anne", Ben="2", Cleo="3")


def test_later_hands_move_up_and_the_totals_follow(game):
    assert game.tap("Hand 1", "Delete").sheet == [["Hand 1", "+5 5", "–", "–"]]
    assert game.totals == {"Anne": 5, "Ben": 0, "Cleo": 0}


def test_deleting_the_last_hand_gives_the_deal_back(game):
    assert game.tap("Hand 2", "Delete").deal == "Hand 2 · Ben deals 7 each · Cleo starts"


def test_a_double_tap_deletes_one_hand(game):
    assert len(game.tap("Hand 1", "Delete").resend().sheet) == 1


def test_a_hand_that_another_phone_has_just_corrected_is_not_deleted(game, guest):
    guest.reload().tap("Hand 1")
    game.correct("Hand 1").fill({"Cleo": "8"}).tap("Save")
    assert guest.tap("Delete").status == 409
    assert guest.notices == ["Another phone has changed this hand in the meantime."]
    assert guest.tap("Back to the game").totals["Ben"] == 18


def test_a_deleted_hands_page_leads_back_to_the_game(game):
    address = game.tap("Hand 1").url
    assert game.tap("Delete").open(address).status == 404
    assert game.tap("Back to the game").url == game.table
