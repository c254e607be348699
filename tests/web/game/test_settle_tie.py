import pytest

LAPSES = "Ben was named the winner of a tie. After this change, that no longer holds."


@pytest.fixture
def tie(phone):
    """Anne and Ben have 20 each after the two agreed hands, and Cleo has nothing."""
    phone.start(3, {"Hands": True, "Number of hands": 2})
    return phone.play("Anne", Ben="K", Cleo="K").play("Ben", Anne="K", Cleo="K")


def places(phone):
    return [side["place"] for side in phone.stored["sides"]]


def test_one_of_the_tied_is_named_the_winner_and_that_can_be_undone(tie):
    assert not [offer for offer in tie.tap("Settle the tie").offers if "Cleo" in offer]
    assert (
        "Level at the end: Anne, Ben. Ben was named the winner." in tie.tap("Ben").resend().notices
    )
    assert (places(tie), tie.totals) == ([2, 1, 3], {"Ben": 20, "Anne": 20, "Cleo": 0})
    assert places(tie.tap("Undo the change of winner")) == [1, 1, 3]
    told = tie.menu("History").text
    assert told.count("Ben was named the winner of the tie") == 1
    assert "The tie was left to stand" in told


def test_the_winner_can_be_changed_or_taken_back(tie):
    assert places(tie.tap("Settle the tie", "Ben").menu("Change the winner", "Anne")) == [1, 2, 3]
    assert places(tie.menu("Change the winner", "Let the tie stand")) == [1, 1, 3]


def test_the_others_of_a_three_way_tie_share_second_place(game):
    assert places(game.menu("End the game now").tap("Settle the tie", "Cleo")) == [2, 2, 1]


def test_only_a_tied_side_of_a_finished_game_can_be_named(tie):
    address = f"{tie.table}/tie"
    assert "must be one of those who are tied" in tie.send(address, {"winner": 2}).text
    assert (
        "has not ended in a tie"
        in tie.to_table().tap("One more hand").send(address, {"winner": 1}).text
    )


def test_a_correction_that_breaks_the_tie_asks_first(tie):
    tie.tap("Settle the tie", "Ben").correct("Hand 2").fill({"Anne": "Q 2"}).tap("Save")
    assert tie.notices == [LAPSES]
    assert "Level at the end" not in tie.tap("Save anyway").text


def test_a_correction_that_keeps_the_tie_keeps_its_winner(tie):
    tie.tap("Settle the tie", "Ben").correct("Hand 2").fill({"Anne": "Q"}).tap("Save")
    assert (tie.status, places(tie)) == (200, [2, 1, 3])


def test_a_new_tie_after_more_hands_is_not_settled_by_the_old_cut(tie):
    tie.tap("Settle the tie", "Ben").menu("Reopen the game").fill({"Number of hands": 3})
    assert tie.tap("Save and play on").notices == [LAPSES]
    assert places(tie.tap("Save anyway").play("Cleo", Anne="2", Ben="2")) == [1, 1, 3]


def test_reopening_asks_first(game):
    game.menu("End the game now").tap("Settle the tie", "Ben")
    assert game.menu("Reopen the game").notices == [LAPSES]
    assert not game.tap("Reopen the game").stored["finished"]


def test_correcting_or_removing_totals_from_paper_asks_first(game):
    game.open("/league").fill({"Club name": "Ours"}).tap("Start the league")
    game.menu("Type in final totals").fill({"Anne": 5, "Ben": 5, "Cleo": 1}).tap("Save the result")
    game.tap("Settle the tie", "Ben")
    assert game.menu("Correct the totals", "Remove the totals").notices == [LAPSES]
    assert game.menu("Correct the totals").fill({"Anne": 6}).tap("Save the result").notices == [
        LAPSES
    ]
    assert places(game.tap("Save anyway")) == [1, 2, 3]


def test_nobody_is_marked_as_the_winner_until_the_tie_is_settled(tie):
    assert tie.standings[:2] == ["Place 1 Anne 20", "Place 1 Ben 20"]
    assert tie.tap("Settle the tie", "Ben").standings[0] == "Place 1 Ben Winner 20"
