import pytest


def newcomer(phone, typed):
    return phone.menu("Players", "Add a player").fill(typed).tap("Add the player")


def test_a_newcomer_sits_last_with_no_points_unless_told_otherwise(game):
    newcomer(game, {"Name": "Dag"})
    assert list(game.totals.items()) == [("Anne", 0), ("Ben", 0), ("Cleo", 0), ("Dag", 0)]
    assert game.sheet == []


def test_a_newcomer_takes_any_seat_with_a_starting_score_and_joins_once(game):
    game.play("Ben", Anne="K", Cleo="7")
    newcomer(game, {"Name": "Dag", "Sits to the left of": "Ben", "Starting score": 12}).resend()
    assert list(game.totals.items()) == [("Anne", 0), ("Ben", 17), ("Dag", 12), ("Cleo", 0)]
    assert game.deal == "Hand 2 · Ben deals 7 each · Dag starts"
    assert game.play("Dag", Anne=2, Ben=3, Cleo=4).sheet[0] == ["Hand 2", "–", "–", "+9 21", "–"]


@pytest.mark.parametrize(
    ("mistake", "notice"),
    [
        ({"Name": "ben"}, "Two players are called ben."),
        ({"Name": " "}, "A name cannot be empty."),
        ({"Starting score": "some"}, "Starting score: give a whole number"),
    ],
)
def test_a_mistake_is_named_and_all_input_kept(game, mistake, notice):
    typed = {"Name": "Dag", "Sits to the left of": "Anne", "Starting score": "12", **mistake}
    assert notice in newcomer(game, typed).notices[0]
    assert game.marked == list(mistake)
    assert {label: game.value(label) for label in typed} == typed
    assert len(game.to_table().totals) == 3


def test_a_seventh_player_is_told_that_it_takes_two_decks_and_an_eighth_is_not_offered(phone):
    assert newcomer(phone.start(6), {"Name": "Gun"}).notices == ["Seven players take two decks."]
    assert "10 each" in phone.tap("Agreed, add the player").deal
    assert "Add a player" not in phone.menu("Players").offers


def test_the_clubs_other_names_are_suggested_to_the_host_alone(game, guest):
    game.start(2, names=["Ada", "Bo"]).visit(guest.table)
    for phone, names in [(game, ["Ada", "Bo"]), (guest, [])]:
        (suggestions,) = phone.menu("Players", "Add a player").page.all("datalist")
        assert [option.attrs["value"] for option in suggestions.all("option")] == names


def test_a_hand_begun_before_the_join_asks_for_the_newcomers_cards(game, guest):
    guest.enter("Ben", Anne="K", Cleo="7")
    newcomer(game, {"Name": "Dag"})
    assert guest.tap("Save").notices == ["The cards of Dag are missing."]
    assert guest.fill({"Dag": "2"}).tap("Save").totals["Ben"] == 19


def test_joining_a_game_that_has_just_ended_says_how_to_go_on(game, guest):
    guest.menu("Players", "Add a player").fill({"Name": "Dag"})
    game.play("Ben", Anne="K", Cleo="7").menu("End the game now")
    guest.tap("Add the player")
    assert guest.notices == ["This game is over. Reopen it to change who is playing."]
    assert guest.value("Name") == "Dag"
