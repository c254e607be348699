"""What a page asks before a change that the whole game feels, and the zone that it brings."""

from playwright.sync_api import expect

from tests.browser.driving import from_menu, press


def test_a_correction_that_takes_the_win_away_asks_first(phone, new_game):
    game = new_game(["Anne", "Ben"], limit=20)
    game.add(out=0, sides=[{}, {"left": "K Q"}])
    phone.goto(f"{game.page}/hands/1/edit")
    press(phone, "Erase")
    phone.get_by_role("button", name="Save").press("Enter")
    expect(phone.get_by_role("alert")).to_have_text("This reopens the game: nobody has won yet.")
    game.expect_points([[20, 0]])
    phone.get_by_role("button", name="Save anyway").press("Enter")
    expect(phone.get_by_text("Who went out?")).to_be_visible()
    game.expect_points([[10, 0]])


def test_a_club_takes_the_phones_time_zone(new_phone, origin):
    phone = new_phone(timezone_id="Pacific/Auckland")
    phone.goto(f"{origin}/new")
    phone.get_by_placeholder("Player 1").fill("Anne")
    phone.get_by_placeholder("Player 2").fill("Ben")
    phone.get_by_role("button", name="Start the game").tap()
    expect(phone.get_by_text("Who went out?")).to_be_visible()
    phone.goto(origin)
    from_menu(phone, "Settings")
    expect(phone.get_by_role("link", name="Time zone")).to_contain_text("Pacific/Auckland")
