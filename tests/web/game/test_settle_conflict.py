"""Two phones act on the same hand."""

import pytest


def versions(phone):
    """Whose each is, and its result."""
    return [f"{o.all('small')[0].text} {o.one('strong').text}" for o in phone.page.seen("li")]


@pytest.fixture
def late(game, guest):
    """The guest gave Cleo 5 for the hand in which the host had just given Ben 17."""
    guest.enter("Cleo", Anne="2", Ben="3")
    game.play("Ben", Anne="K", Cleo="7")
    return guest.tap("Save")


def test_the_same_hand_from_two_phones_is_recorded_once(game, guest):
    guest.enter("Ben", Anne="10", Cleo="7")
    game.play("Ben", Anne="K", Cleo="7")
    assert guest.tap("Save").sheet == [["Hand 1", "–", "+17 17", "–"]]
    told = ["Hand 1 was entered on two phones. It is recorded once."]
    assert guest.notices == game.to_table().notices == told
    assert "Undo hand 1" not in game.offers
    assert game.send(f"{game.table}/undo/1").status == 409


def test_the_same_result_a_moment_after_another_phones_asks_first(game, guest):
    game.play("Ben", Anne="K", Cleo="7")
    guest.enter("Ben", Anne="K", Cleo="7").tap("Save")
    assert guest.notices == [
        "Another phone saved the same result a moment ago. Is this a new hand?"
    ]
    assert guest.tap("Save anyway").totals["Ben"] == 34


def test_the_later_phone_is_shown_both_versions(game, late):
    assert late.status == 409
    assert versions(late) == ["On the sheet Hand 1: Ben +17", "Yours Cleo +5"]
    assert "Anne K = 10 · Cleo 7 = 7" in late.text
    assert game.reload().totals == {"Anne": 0, "Ben": 17, "Cleo": 0}


@pytest.mark.parametrize(
    ("choice", "sheet"),
    [
        ("Replace it with mine", [["Hand 1", "–", "–", "+5 5"]]),
        (
            "Add mine as the next hand",
            [["Hand 2", "–", "–", "+5 5"], ["Hand 1", "–", "+17 17", "–"]],
        ),
    ],
)
def test_mine_can_replace_or_follow_the_other_and_is_saved_once(late, choice, sheet):
    assert late.tap(choice).sheet == sheet
    assert late.resend().sheet == sheet


def test_mine_can_be_discarded(late):
    assert late.tap("Discard mine").sheet == [["Hand 1", "–", "+17 17", "–"]]


def test_a_further_change_while_choosing_is_not_overwritten(game, late):
    game.correct("Hand 1").fill({"Cleo": "8"}).tap("Save")
    late.tap("Replace it with mine")
    assert versions(late) == ["On the sheet Hand 1: Ben +18", "Yours Cleo +5"]


def test_no_next_hand_is_offered_when_the_other_version_ended_the_game(game, guest):
    guest.enter("Cleo", Anne="2", Ben="3")
    game.play("Ben", Anne="50", Cleo="50")
    assert "Add mine as the next hand" not in guest.tap("Save").offers
    guest.tap("Replace it with mine")
    assert guest.notices == ["This reopens the game: nobody has won yet."]
    assert guest.tap("Save anyway").deal.startswith("Hand 2")


def test_an_impossible_hand_that_was_confirmed_is_not_questioned_again(game, guest):
    guest.enter("Cleo", Anne="K♥", Ben="K♥").tap("Save")
    game.play("Ben", Anne="K", Cleo="7")
    assert guest.tap("Save anyway", "Replace it with mine").totals["Cleo"] == 20


def test_an_adjustment_can_follow_the_hand_that_got_in_before_it(game, guest):
    guest.menu("Adjust points").fill({"Anne": -5})
    game.play("Ben", Anne="K", Cleo="7")
    guest.tap("Save")
    assert guest.totals == {"Anne": -5, "Ben": 17, "Cleo": 0}


def test_a_form_that_is_changed_and_sent_again_asks_which_is_right(game):
    address, data = game.play("Ben", Anne="K", Cleo="7").last_sent
    game.send(address, {**data, "sides.2.left": "8"})
    assert versions(game) == ["On the sheet Hand 1: Ben +17", "Yours Ben +18"]
    assert game.tap("Replace it with mine").totals["Ben"] == 18


def test_two_corrections_of_one_hand_conflict(game, guest):
    game.play("Ben", Anne="K", Cleo="7")
    guest.correct("Hand 1").fill({"Cleo": "9"})
    game.correct("Hand 1").fill({"Cleo": "8"}).tap("Save")
    assert versions(guest.tap("Save")) == ["On the sheet Hand 1: Ben +18", "Yours Ben +19"]
    assert guest.tap("Replace it with mine").totals["Ben"] == 19


def test_a_correction_of_a_hand_that_was_deleted_can_be_added_instead(game, guest):
    game.play("Ben", Anne="K", Cleo="7")
    guest.correct("Hand 1").fill({"Cleo": "9"})
    game.tap("Hand 1", "Delete")
    assert versions(guest.tap("Save")) == ["On the sheet Deleted", "Yours Ben +19"]
    assert "Replace it with mine" not in guest.offers
    assert guest.tap("Add mine as the next hand").totals["Ben"] == 19


def test_a_corrected_void_hand_that_was_deleted_can_be_added_instead(game, guest):
    game.menu("Void hand", "Save")
    guest.correct("Void").fill({"Note": "Misdeal"})
    game.tap("Void", "Delete")
    assert guest.tap("Save", "Add mine as the next hand").sheet == [["Void", "–", "–", "–"]]


def test_a_correction_does_not_conflict_with_a_new_hand(game, guest):
    game.play("Ben", Anne="K", Cleo="7")
    guest.correct("Hand 1").fill({"Cleo": "9"})
    game.play("Anne", Ben="2", Cleo="3")
    assert guest.tap("Save").totals == {"Anne": 5, "Ben": 19, "Cleo": 0}


def test_cards_typed_for_someone_who_has_just_left_stay_on_the_page(game, guest):
    guest.enter("Ben", Anne="K", Cleo="7")
    game.menu("Players", "Cleo", "Leave the game")
    assert guest.tap("Save").notices == ["Cleo was not in the game for this hand."]
    assert guest.value("Cleo") == "7"
    assert guest.fill({"Cleo": ""}).tap("Save").totals["Ben"] == 10


def test_cards_typed_for_someone_who_now_sits_out_survive_a_question(game, guest):
    guest.enter("Ben", Anne="K♥", Cleo="K♥")
    game.menu("Players", "Cleo", "Sit out")
    assert guest.tap("Save", "Save anyway").totals["Ben"] == 20


def test_whoever_went_out_stays_chosen_though_now_sitting_out(game, guest):
    guest.enter("Cleo", Anne="K♥", Ben="K♥")
    game.menu("Players", "Cleo", "Sit out")
    assert guest.tap("Save", "Save anyway").totals["Cleo"] == 20
