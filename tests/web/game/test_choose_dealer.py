def test_tapping_the_deal_corrects_the_dealer_and_the_rotation_goes_on_from_there(game):
    game.tap("Hand 1", "Cleo").resend()
    assert game.deal == "Hand 1 · Cleo deals 7 each · Anne starts"
    assert "Anne deals" in game.play("Ben", Anne="K", Cleo="7").deal
    assert "Cleo dealt" in game.tap("Hand 1").subtitle


def test_only_those_who_are_playing_are_offered(game):
    game.menu("Players", "Ben", "Sit out", "Hand 1")
    assert game.offers == ["Back to the game", "Anne", "Cleo"]


def test_someone_who_has_just_left_cannot_deal(game, guest):
    guest.tap("Hand 1")
    game.menu("Players", "Ben", "Leave the game")
    assert guest.tap("Ben").notices == ["Only someone who is playing can deal."]


def test_once_the_game_is_over_nobody_deals(game, guest):
    address = guest.tap("Hand 1").url
    game.menu("End the game now")
    assert guest.tap("Ben").notices == ["This game is over, so nobody deals."]
    assert guest.open(address).url == game.table
