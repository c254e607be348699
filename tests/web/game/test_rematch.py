import pytest


@pytest.fixture
def game(game):
    return game.play("Cleo", Anne="50", Ben="50")


def test_one_tap_starts_the_same_game_with_the_next_dealer(game):
    assert game.tap("Rematch").heading == "Rummy to 100"
    assert list(game.totals.items()) == [("Anne", 0), ("Ben", 0), ("Cleo", 0)]
    assert game.deal == "Hand 1 · Ben deals 7 each · Cleo starts"
    assert game.to_table().subtitle == "Cleo won · 1 hand"


def test_a_double_tap_and_a_second_phone_get_the_same_rematch(game, guest):
    rematch = game.tap("Rematch").url
    assert game.resend().url == rematch
    assert guest.tap("Rematch").url == rematch
    assert guest.to_table().tap("To the rematch").url == rematch


def test_the_games_short_link_follows_the_rematch(game, guest, link):
    assert guest.open(f"/g/{link.token}").url == game.table
    rematch = game.tap("Rematch").url
    assert guest.open(f"/g/{link.token}").url == rematch


def test_a_game_that_has_just_resumed_gets_no_rematch(game, guest):
    game.tap("Undo hand 1")
    assert guest.tap("Rematch").notices == ["Finish this game before starting a rematch."]
