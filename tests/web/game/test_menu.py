import pytest


def lines(phone):
    """With the switch for the screen, which a script shows on https and localhost."""
    menu = phone.menu().page.one(".menu").one("nav")
    return [line.text or line.tag for line in menu.all("a", "button", "label", "hr")]


def test_the_admins_menu_is_grouped_with_deleting_apart(game):
    assert lines(game) == [
        *("Void hand", "Adjust points", "hr"),
        *("Players and seats", "Rules and ending", "History and details", "label", "hr"),
        "Delete the game",
    ]


@pytest.mark.parametrize("is_finished", [False, True])
def test_nobody_has_more_than_seven_lines(game, guest, watcher, is_finished):
    if is_finished:
        game.menu("End the game now")
    for phone in (game, guest, watcher):
        assert len([line for line in lines(phone) if line != "hr"]) <= 7


def test_each_is_offered_only_the_details_that_they_may_change(game, guest, watcher):
    def offers(phone):
        return [
            row.text for row in phone.menu("History and details").page.one("main").all("strong")
        ]

    assert offers(watcher) == ["History", "Export"]
    assert offers(guest) == ["History", "Export", "Add a note"]
    assert offers(game) == [*offers(guest), "Change the date", "Leave out of the statistics"]


def test_a_game_with_no_set_end_is_ended_from_its_table(phone):
    phone.start(2, {"We stop": True})
    assert "End the game now" not in phone.offers
    assert "Ben won" in phone.play("Ben", Anne="K").tap("End the game now").text
    assert "End the game now" not in phone.offers


def test_a_household_meets_no_word_of_a_league(game):
    game.menu("End the game now").menu("Leave out of the statistics")
    ways = [(), ("History and details",), ("History",), ("Change the date",), ("Settle the tie",)]
    for way in ways:
        text = game.menu(*way).text.lower()
        assert not [word for word in ("club", "season", "admin", "standings") if word in text], way
