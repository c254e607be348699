def curves(phone):
    """Each name with its line's heights, from 0 at the chart's bottom to 1 at its top."""
    lines = {
        curve.one("text").text: [
            float(point.split(",")[1]) for point in curve.one("polyline").attrs["points"].split()
        ]
        for curve in phone.page.seen(".curve")
    }
    bottom = max(map(max, lines.values()))
    return {name: [round(1 - y / bottom, 2) for y in heights] for name, heights in lines.items()}


def test_reaching_the_target_shows_the_places_and_offers_a_rematch(game):
    game.play("Ben", Anne="K", Cleo="K").play("Cleo", Anne="50", Ben="50")
    assert game.subtitle == "Cleo won · 2 hands"
    assert game.standings == ["Place 1 Cleo Winner 100", "Place 2 Ben 20", "Place 3 Anne 0"]
    assert "Rematch" in game.offers
    assert not {"Anne", "One more hand"} & set(game.offers)


def test_the_chart_has_each_players_running_total_with_one_step_a_hand(game):
    assert not game.play("Ben", Anne="K", Cleo="K").page.all(".chart")
    game.menu("Adjust points").fill({"Ben": 10}).tap("Save").menu("Void hand", "Save")
    game.play("Cleo", Anne="50", Ben="50")
    assert curves(game) == {"Anne": [0, 0, 0], "Ben": [0, 0.3, 0.3], "Cleo": [0, 0, 1]}


def test_a_game_can_be_ended_now_and_reopened(game):
    game.play("Ben", Anne="K", Cleo="7").menu("End the game now").resend()
    assert game.standings == ["Place 1 Ben Winner 17", "Place 2 Anne 0", "Place 2 Cleo 0"]
    assert game.menu("Reopen the game").resend().deal == "Hand 2 · Ben deals 7 each · Cleo starts"


def test_a_game_ended_before_any_hand_is_a_tie_with_no_chart(game):
    assert game.menu("End the game now").subtitle == "A tie: Anne, Ben, Cleo · 0 hands"
    assert not game.page.all(".chart")


def test_reopening_a_game_that_was_won_asks_for_a_new_target(game):
    game.play("Ben", Anne="50", Cleo="50").menu("Reopen the game")
    assert "Raise it to play on." in game.text
    assert game.fill({"Target score": 150}).tap("Save").standings[1].endswith("50 to go 100")


def test_a_tie_at_the_hand_limit_offers_one_more_hand(phone):
    phone.start(2, {"Hands": True, "Number of hands": 2}).play("Anne", Ben="K")
    assert phone.play("Ben", Anne="Q").subtitle == "A tie: Anne, Ben · 2 hands"
    assert phone.tap("One more hand").resend().deal.startswith("Hand 3 of 3")
    assert phone.play("Ben", Anne="2").subtitle == "Ben won · 3 hands"
    assert phone.tap("Rematch").heading == "Rummy, 2 hands"


def test_a_tie_at_the_target_plays_on(game):
    game.menu("Adjust points").fill({"Ben": 100, "Cleo": 100}).tap("Save")
    assert game.standings[1:] == ["Ben plays on 100", "Cleo plays on 100"]
    assert game.play("Cleo", Anne="2", Ben="3").subtitle == "Cleo won · 1 hand"


def test_a_finished_game_takes_no_new_hand(game, guest):
    game.menu("End the game now")
    assert guest.tap("Ben").notices == ["This game is over. Reopen it to add a hand."]
    assert guest.tap("Back to the game").url == game.table
