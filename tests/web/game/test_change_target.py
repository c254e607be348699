import pytest


def change(phone, typed):
    return phone.menu("Change the target").fill(typed).tap("Save")


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ({}, "Rummy to 100"),
        ({"Target score": 250}, "Rummy to 250"),
        ({"Hands": True}, "Rummy, 8 hands"),
        ({"We stop": True}, "Rummy"),
    ],
)
def test_the_end_can_be_changed_in_mid_game(game, typed, title):
    assert change(game.play("Ben", Anne="K", Cleo="7"), typed).heading == title
    assert game.totals["Ben"] == 17


def test_a_bad_target_is_refused_and_kept(game):
    change(game, {"Target score": "-5"})
    assert "give a whole number from 1" in game.notices[0]
    assert "Target score" in game.marked
    assert game.value("Target score") == "-5"


def test_a_target_that_would_leave_hands_uncounted_asks_once(game, guest):
    game.play("Ben", Anne="K", Cleo="7").play("Anne", Ben="K Q", Cleo="J")
    assert change(game, {"Target score": 15}).notices == [
        "This ends the game: Ben wins with 17.",
        "1 hand comes after the end, and will not count.",
    ]
    assert guest.reload().heading == "Rummy to 100"
    assert game.tap("Save anyway").subtitle == "Ben won · 1 hand"
