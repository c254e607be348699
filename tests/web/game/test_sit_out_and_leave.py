def test_someone_who_sits_out_keeps_the_score_and_is_skipped_until_back(game):
    game.play("Ben", Anne="K", Cleo="7").menu("Players", "Ben", "Sit out").resend()
    assert game.standings[1] == "Ben sits out 17"
    assert game.deal == "Hand 2 · Cleo deals 10 each · Anne starts"
    assert "Ben" not in game.offers
    assert game.play("Anne", Cleo="5").totals == {"Anne": 5, "Ben": 17, "Cleo": 0}
    game.menu("Players", "Ben sits out", "Play again")
    assert game.play("Ben", Anne="2", Cleo="3").totals["Ben"] == 22


def test_someone_who_leaves_stays_on_the_sheet_and_places_last(game):
    game.play("Ben", Anne="K", Cleo="7").menu("Players", "Ben", "Leave the game")
    game.play("Anne", Cleo="5").menu("End the game now")
    assert game.standings == ["Place 1 Anne Winner 5", "Place 2 Cleo 0", "Place 3 Ben has left 17"]


def test_the_last_two_cannot_become_one(phone):
    phone.start(2).menu("Players", "Ben", "Leave the game")
    assert phone.notices == ["It takes at least two to play. End the game instead."]
    assert phone.to_table().standings[1] == "Ben 500 to go 0"


def test_coming_back_as_the_seventh_asks_once_about_the_second_deck(phone):
    phone.start(6).menu("Players", "Ben", "Leave the game")
    phone.menu("Players", "Add a player").fill({"Name": "Gun"}).tap("Add the player")
    assert phone.menu("Players", "Ben", "Play again").notices == ["Seven players take two decks."]
    assert phone.tap("Play again").deal == "Hand 1 · Anne deals 10 each · Ben starts"


def test_a_finished_game_offers_no_change_of_players(game):
    assert "Add a player" not in game.menu("End the game now").menu("Players").offers
    assert game.tap("Ben").offers == ["Players", "Save the name"]
