import pytest


@pytest.fixture
def game(game):
    return game.play("Ben", Anne="K♥ 7", Cleo="23").play("Anne", Ben="2", Cleo="3")


def test_the_form_holds_the_hand_as_it_stands(game):
    game.correct("Hand 1")
    shown = [game.value(label) for label in ("Who went out?", "Anne", "Ben", "Cleo")]
    assert shown == ["Ben", "K♥ 7", "", "23"]


def test_the_totals_follow_a_correction_and_a_resend_changes_nothing(game):
    game.correct("Hand 1").fill({"Cleo": "A", "Going rummy ×2": True}).tap("Save").resend()
    assert game.sheet == [["Hand 2", "+5 5", "–", "–"], ["Hand 1 ×2", "–", "+36 36", "–"]]
    assert game.tap("Undo the correction").totals["Ben"] == 40


def test_going_rummy_can_be_taken_away(game):
    game.correct("Hand 1").fill({"Going rummy ×2": True}).tap("Save")
    assert game.correct("Hand 1").fill({"Going rummy ×2": False}).tap("Save").totals["Ben"] == 40


def test_changing_who_went_out_keeps_the_other_cards(game):
    game.correct("Hand 1").fill({"Who went out?": "Cleo", "Ben": "4"}).tap("Save")
    assert game.notices == ["Cleo went out, and so has no cards left."]
    game.fill({"Cleo": ""}).tap("Save")
    assert game.totals == {"Anne": 5, "Ben": 0, "Cleo": 21}


def test_with_two_players_the_next_dealer_follows_who_went_out(phone):
    assert "Ben deals" in phone.start(2).play("Ben", Anne="K").deal
    phone.correct("Hand 1").fill({"Who went out?": "Anne", "Anne": "", "Ben": "K"}).tap("Save")
    assert "Anne deals" in phone.deal


def test_correcting_who_dealt_moves_the_rotation(game):
    game.correct("Hand 2").tap("Note, adjustments and more").fill({"Dealer": "Cleo"}).tap("Save")
    assert game.deal == "Hand 3 · Anne deals 7 each · Ben starts"


def test_saving_untouched_changes_nothing(game):
    game.enter("Cleo").fill({"All together": "3+4"}).tap("Note, adjustments and more")
    game.fill({"Note": "Coffee"}).fill({"Ben": -5}, under="Points to add").tap("Save")
    before = game.tap("Hand 3").text
    assert "All together Given as a total 7" in before
    assert game.tap("Correct this hand", "Save", "Hand 3").text == before


def test_a_mistake_keeps_the_entry_and_leaves_the_hand_alone(game, guest):
    game.correct("Hand 1").fill({"Anne": "K blorp"}).tap("Save")
    assert (game.status, game.value("Anne"), game.marked) == (422, "K blorp", ["Anne"])
    assert guest.reload().totals["Ben"] == 40
    assert game.fill({"Anne": "K"}).tap("Save").sheet[1] == ["Hand 1", "–", "+33 33", "–"]


def test_an_impossible_correction_asks_once(game):
    game.correct("Hand 1").fill({"Cleo": "K♥"}).tap("Save", "Save anyway")
    assert game.totals["Ben"] == 27


def test_a_correction_that_ends_the_game_earlier_leaves_later_hands_uncounted(game):
    game.correct("Hand 1").fill({"Anne": "50", "Cleo": "50"}).tap("Save")
    assert game.notices == [
        "This ends the game: Ben wins with 100.",
        "1 hand comes after the end, and will not count.",
    ]
    assert game.tap("Save anyway").subtitle == "Ben won · 1 hand"
    assert game.sheet[0] == ["Hand 2 not counted", "+5", "–", "–"]
    assert game.totals["Anne"] == 0
    assert "does not count" in game.tap("Hand 2").notices[0]


def test_a_correction_that_undoes_the_win_resumes_play(game):
    assert game.play("Ben", Anne="30", Cleo="30").subtitle == "Ben won · 3 hands"
    game.correct("Hand 3").fill({"Cleo": "3"}).tap("Save")
    assert game.notices == ["This reopens the game: nobody has won yet."]
    assert game.tap("Save anyway").deal.startswith("Hand 4")


def test_a_hand_is_corrected_with_those_who_played_it(game):
    game.menu("Players", "Add a player").fill({"Name": "Dag"}).tap("Add the player")
    game.menu("Players", "Cleo", "Leave the game").correct("Hand 1")
    assert "Dag" not in [pile.one("label").text for pile in game.page.seen(".pile")]
    assert game.fill({"Cleo": "2"}).tap("Save").totals["Ben"] == 19


def test_someone_who_was_marked_as_sitting_out_can_be_dealt_in(game):
    game.menu("Players", "Cleo", "Sit out").play("Anne", Ben="K")
    game.correct("Hand 3").fill({"Cleo": "4"}).fill({"Cleo": False}, under="Sat out").tap("Save")
    assert game.totals["Anne"] == 19
