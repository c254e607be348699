"""A request that arrives again, after the game has moved on, never overrules what came since."""

import pytest

NOT_DONE = ["The game has changed in the meantime, so this was not done."]


def test_a_hand_that_two_phones_entered_stays_deleted(game, guest):
    guest.enter("Ben", Anne="17", Cleo="2")
    game.play("Ben", Anne="K 7", Cleo="2")
    assert len(guest.tap("Save").sheet) == 1
    game.tap("Hand 1", "Delete")
    assert guest.resend().sheet == []
    assert guest.play("Ben", Anne="17", Cleo="2").totals["Ben"] == 19


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ("", "Lucky", "Lucky"),
        ("Close", "Lucky", "Close · Lucky"),
        ("Lucky", "Lucky", "Lucky"),
        ("Close", "", "Close"),
    ],
)
def test_both_phones_notes_are_kept_once(game, guest, first, second, kept):
    for phone, note in ((guest, second), (game, first)):
        phone.enter("Ben", Anne="K", Cleo="7").tap("Note, adjustments and more").fill(
            {"Note": note}
        )
    game.tap("Save")
    guest.tap("Save").resend().tap("Hand 1")
    assert guest.page.one(".panel").text == f"Note {kept}"


def test_a_note_with_no_room_beside_the_first_leaves_that_in_the_history(game, guest):
    for phone, note in ((guest, "b" * 300), (game, "a" * 300)):
        phone.enter("Ben", Anne="K", Cleo="7").tap("Note, adjustments and more").fill(
            {"Note": note}
        )
    game.tap("Save")
    history = guest.tap("Save").menu("History").text
    assert "a" * 300 in history
    assert (
        guest.to_table().tap("Hand 1").page.one(".panel").text == f"Note {'a' * 196}… · {'b' * 300}"
    )


def test_a_second_phones_note_is_no_rival_to_a_correction_and_outlasts_it(game, guest):
    guest.enter("Ben", Anne="K", Cleo="7").tap("Note, adjustments and more").fill({"Note": "Tea"})
    game.play("Ben", Anne="K", Cleo="7").correct("Hand 1").fill({"Cleo": "8"})
    assert "Hand 1 got a note" in guest.tap("Save").menu("History").text
    assert game.tap("Save").totals["Ben"] == 18
    assert game.tap("Hand 1").page.one(".panel").text == "Note Tea"


def test_ending_again_does_not_end_a_reopened_game(game, guest):
    game.menu("End the game now")
    guest.menu("Reopen the game")
    assert game.resend().notices == NOT_DONE
    assert game.to_table().deal.startswith("Hand 1")


def test_ending_a_won_game_again_does_not_end_it_once_the_target_is_raised(game, guest):
    guest.menu("Rules and ending")
    game.play("Ben", Anne="50", Cleo="50")
    guest.tap("End the game now")
    game.menu("Reopen the game").fill({"Target score": 200}).tap("Save and play on")
    assert guest.resend().notices == NOT_DONE


TARGET, BEN = ["Menu", "Rules", "Change the target"], ["Menu", "Players", "Ben"]


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ((TARGET, {"Target score": 50}, "Save"), (TARGET, {"Target score": 70}, "Save")),
        ((BEN, {}, "Sit out"), (BEN, {}, "Play again")),
        ((BEN, {"Name": "Ben B"}, "Save the name"), (BEN, {"Name": "Bo"}, "Save the name")),
        ((["Hand 1"], {}, "Cleo"), (["Ben"], {"Anne": "2", "Cleo": "3"}, "Save")),
    ],
)
def test_no_change_to_the_game_overrules_a_later_one(game, guest, first, then):
    for phone, (taps, typed, button) in ((game, first), (guest, then)):
        phone.to_table().tap(*taps).fill(typed).tap(button)
    before = guest.text
    assert game.resend().notices == NOT_DONE
    assert guest.to_table().text == before


def test_deleting_again_does_not_delete_a_restored_game(game):
    deletion = game.menu("Delete the game").last_sent
    game.tap("Restore")
    assert game.send(*deletion).notices == NOT_DONE
