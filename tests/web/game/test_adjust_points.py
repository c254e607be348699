import pytest


def test_points_change_with_a_note_and_the_deal_stays(game):
    game.menu("Adjust points").fill({"Anne": -10, "Cleo": 5, "Note": "Fine"}).tap("Save").resend()
    assert game.sheet == [["Adjusted", "−10 −10", "–", "+5 5"]]
    assert game.deal == "Hand 1 · Anne deals 7 each · Ben starts"
    assert "Points to Anne Adjustment −10" in game.tap("Adjusted").text
    assert "Note Fine" in game.text


@pytest.mark.parametrize(
    ("typed", "points"),
    [("+5", 5), (" −5 ", -5), ("–5", -5), ("- 5", -5), ("-1 000", -1000), ("-1,000", -1000)],
)
def test_a_number_is_read_as_keyboards_write_it(game, typed, points):
    assert game.menu("Adjust points").fill({"Ben": typed}).tap("Save").totals["Ben"] == points


@pytest.mark.parametrize("typed", ["ten", "1,5", "1.5", "5-", "1 0", "1000001"])
def test_anything_else_is_refused_and_kept(game, typed):
    game.menu("Adjust points").fill({"Ben": typed, "Note": "Fine"}).tap("Save")
    assert game.notices == ["Adjustment (Ben): give a whole number from −1,000,000 to 1,000,000."]
    assert (game.marked, game.value("Ben"), game.value("Note")) == (["Ben"], typed, "Fine")


def test_an_adjustment_can_win_the_game(game):
    game.menu("Adjust points").fill({"Ben": 100}).tap("Save")
    assert game.notices == ["This ends the game: Ben wins with 100."]
    assert game.tap("Save anyway").subtitle == "Ben won · 0 hands"


def test_an_adjustment_can_be_corrected(game):
    game.menu("Adjust points").fill({"Ben": 10}).tap("Save").correct("Adjusted")
    assert game.value("Ben") == "10"
    assert game.fill({"Ben": "", "Cleo": 10}).tap("Save").sheet == [
        ["Adjusted", "–", "–", "+10 10"]
    ]


@pytest.mark.parametrize("typed", ["", "0"])
def test_an_adjustment_of_nothing_is_not_taken_for_a_void_hand(game, typed):
    game.menu("Adjust points").fill({"Ben": typed, "Note": "Fine"}).tap("Save")
    assert game.notices == ["Give the points to add or take off."]
    assert game.fill({"Ben": -5}).tap("Save").sheet == [["Adjusted", "–", "−5 −5", "–"]]
