def test_nobody_scores_and_the_same_dealer_deals_again(game):
    game.menu("Void hand").fill({"Note": "Misdeal"}).tap("Save").resend()
    assert game.sheet == [["Void", "–", "–", "–"]]
    assert game.deal == "Hand 1 · Anne deals 7 each · Ben starts"
    assert "Nobody scored in this hand. Note Misdeal" in game.tap("Void").text


def test_it_does_not_count_towards_a_hand_limit(phone):
    phone.start(2, {"Hands": True, "Number of hands": 1}).menu("Void hand", "Save")
    assert phone.deal.startswith("Hand 1 of 1")


def test_a_note_that_is_too_long_is_kept_for_shortening(game):
    game.menu("Void hand").fill({"Note": "x" * 501}).tap("Save")
    assert game.notices == ["Note: at most 500 characters."]
    assert (game.heading, game.value("Note")) == ("Void hand", "x" * 501)


def test_a_played_hand_can_be_made_void_and_gets_its_cards_back_if_it_was_not(game):
    game.play("Ben", Anne="K", Cleo="7").correct("Hand 1").tap("Note, adjustments and more")
    assert game.fill({"Make this hand void": True}).tap("Save").sheet == [["Void", "–", "–", "–"]]
    game.correct("Void").tap("It was played: enter the cards", "Save")
    assert game.sheet == [["Hand 1", "–", "+17 17", "–"]]


def test_a_void_hand_can_be_given_cards(game):
    game.menu("Void hand", "Save").correct("Void").tap("It was played: enter the cards")
    game.fill({"Who went out?": "Ben", "Anne": "K", "Cleo": "7"}).tap("Save")
    assert game.sheet == [["Hand 1", "–", "+17 17", "–"]]
