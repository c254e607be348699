import pytest


def undo_offers(phone):
    return [offer for offer in phone.to_table().offers if offer.startswith("Undo")]


def test_a_new_game_has_nothing_to_undo(game):
    assert undo_offers(game) == []


def test_hands_are_undone_one_after_another(game):
    game.play("Ben", Anne="K", Cleo="7").play("Anne", Ben="2", Cleo="3")
    assert game.tap("Undo hand 2").totals == {"Anne": 0, "Ben": 17, "Cleo": 0}
    assert game.tap("Undo hand 1").deal == "Hand 1 · Anne deals 7 each · Ben starts"
    assert undo_offers(game) == []


def test_a_double_tap_undoes_one_change(game):
    game.play("Ben", Anne="K", Cleo="7").play("Anne", Ben="2", Cleo="3")
    assert len(game.tap("Undo hand 2").resend().sheet) == 1


def test_undoing_the_winning_hand_resumes_play(game):
    assert game.play("Ben", Anne="50", Cleo="50").tap("Undo hand 1").deal.startswith("Hand 1")


@pytest.mark.parametrize(
    ("taps", "typed", "button", "undo"),
    [
        (["Hand 1"], {}, "Delete", "Undo the deletion"),
        (["Hand 1", "Correct this hand"], {"Anne": "A"}, "Save", "Undo the correction"),
        (["Hand 2"], {}, "Cleo", "Undo the change of dealer"),
        (["Menu", "Void hand"], {}, "Save", "Undo the void hand"),
        (
            ["Menu", "Rules", "Change the target"],
            {"Target score": 200},
            "Save",
            "Undo the change of target",
        ),
        (["Menu", "Rules"], {}, "End the game now", "Undo ending the game"),
        (["Menu", "Players", "Ben"], {"Name": "Bo"}, "Save the name", "Undo the change of name"),
        (["Menu", "Players", "Ben"], {}, "Leave the game", "Undo the change of players"),
        (
            ["Menu", "Players", "Add a player"],
            {"Name": "Dag"},
            "Add the player",
            "Undo the change of players",
        ),
    ],
)
def test_every_kind_of_change_can_be_undone(game, taps, typed, button, undo):
    before = game.play("Ben", Anne="K", Cleo="7").text
    assert game.tap(*taps).fill(typed).tap(button).text != before
    assert game.tap(undo).text == before


def test_a_phone_undoes_its_own_change_and_never_anothers(game, guest):
    game.play("Ben", Anne="K", Cleo="7")
    assert undo_offers(guest) == []
    guest.play("Anne", Ben="2", Cleo="3")
    assert undo_offers(game) == ["Undo hand 1"]


def test_what_another_phone_has_changed_since_is_not_undone(game, guest):
    game.play("Ben", Anne="K", Cleo="7")
    guest.correct("Hand 1").fill({"Cleo": "8"}).tap("Save")
    assert game.tap("Undo hand 1").status == 409
    assert game.tap("Back to the game").totals["Ben"] == 18


def test_an_imported_game_has_nothing_to_undo(phone):
    phone.send("/import", {"pasted": "Anne,Ben\n5,0"}).tap("Import 1 game")
    phone.visit(phone.open("/").tap("Anne").url)
    assert phone.totals == {"Anne": 5, "Ben": 0}
    assert undo_offers(phone) == []
