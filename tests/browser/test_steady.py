"""A live update does not change what a finger is about to tap."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    all_sent,
    cut_off,
    enter,
    from_menu,
    reconnect,
    save,
    start_own_game,
    tap,
    totals,
)


@pytest.fixture
def game(new_game):
    return new_game(["Anne", "Ben"], limit=100)


def menu_lines(phone):
    lines = phone.locator(".menu nav :is(a, button)").all()
    return [(line.inner_text(), line.bounding_box()) for line in lines]


def test_an_open_menu_stays_as_it_is_when_the_winning_hand_reaches_the_server(phone, new_game):
    phone.goto(new_game(["Anne", "Ben"], limit=10).page)
    cut_off(phone)
    enter(phone, "Anne", "K")
    expect(phone.locator(".finale")).to_be_visible()
    phone.locator(".menu summary").tap()
    before = menu_lines(phone)
    reconnect(phone)
    all_sent(phone)
    assert menu_lines(phone) == before
    tap(phone, "History and details")
    expect(phone.locator("h1")).to_have_text("History and details")


def test_an_open_menu_follows_another_phones_ending_once_it_is_closed(phone, game):
    phone.goto(game.page)
    phone.locator(".menu summary").tap()
    before = menu_lines(phone)
    game.add(out=1, sides=[{"left": 100}, {}])
    expect(phone.locator(".finale")).to_contain_text("Ben")
    assert menu_lines(phone) == before
    phone.keyboard.press("Escape")
    expect(phone.locator(".menu [data-act]")).to_have_count(0)
    phone.locator(".menu summary").tap()
    expect(phone.get_by_role("button", name="Reopen the game")).to_be_visible()


def test_an_adjustment_from_a_menu_that_was_open_at_the_end_is_not_lost(phone, game):
    phone.goto(game.page)
    phone.locator(".menu summary").tap()
    game.add(out=1, sides=[{"left": 100}, {}])
    expect(phone.locator(".finale")).to_contain_text("Ben")
    tap(phone, "Adjust points")
    phone.locator("#hand").get_by_label("Anne").fill("5")
    save(phone)
    expect(phone.locator("#refusal")).to_contain_text("The game was over before this hand.")
    expect(phone.locator("#refusal")).to_contain_text("Anne 5")
    assert game.points == [[0, 100]]


def test_a_game_is_deleted_from_a_menu_that_was_open_while_a_hand_arrived(phone, origin):
    start_own_game(phone, origin)
    cut_off(phone)
    enter(phone, "Anne", "K")
    phone.locator(".menu summary").tap()
    reconnect(phone)
    all_sent(phone)
    tap(phone, "Delete the game")
    expect(phone.get_by_role("button", name="Restore")).to_be_visible()


def test_playing_on_works_while_the_menu_is_held(phone, game):
    phone.goto(game.page)
    cut_off(phone)
    enter(phone, "Anne", "9")
    game.add(out=1, sides=[{"left": 100}, {}])
    phone.locator(".menu summary").tap()
    reconnect(phone)
    expect(phone.locator(".refusal")).to_contain_text("On the sheet · Hand 1")
    tap(phone, "Play on in this game")
    expect(phone.locator("[name='limit.target']")).to_be_visible()


def test_back_from_a_rematch_with_no_server_shows_the_finished_games_menu(phone, game):
    game.add(out=1, sides=[{"left": 100}, {}])
    phone.goto(game.page)
    cut_off(phone)
    tap(phone, "Rematch")
    expect(totals(phone)).to_have_text(["0", "0"])
    phone.locator(".menu summary").tap()
    phone.go_back()
    expect(totals(phone)).to_have_text(["100", "0"])
    expect(phone.locator(".menu nav")).to_be_hidden()
    phone.locator(".menu summary").tap()
    expect(phone.get_by_role("button", name="Reopen the game")).to_be_visible()


@pytest.mark.parametrize(
    ("left", "button", "next_shown"),
    [(5, "Undo hand 1", "#protocol .empty"), (100, "Rematch", ".deal")],
)
def test_a_button_that_has_only_just_come_takes_no_tap(new_phone, game, left, button, next_shown):
    phone = new_phone(hurried=True)
    phone.goto(game.page)
    phone.evaluate("window.time = Date.now(); Date.now = () => time")
    game.add(out=1, sides=[{"left": left}, {}])
    tap(phone, button)
    phone.evaluate("new Promise((done) => addEventListener('polled', () => done()))")
    expect(phone.locator(next_shown)).to_be_hidden()
    assert game.points == [[0, left]]

    phone.evaluate("time += 1000")
    tap(phone, button)
    expect(phone.locator(next_shown)).to_be_visible()


@pytest.mark.parametrize(
    ("line", "undo"),
    [("Void hand", "Undo the void hand"), ("Adjust points", "Undo the adjustment")],
)
def test_the_phones_own_undo_is_no_new_button(phone, game, line, undo):
    phone.goto(game.page)
    cut_off(phone)
    from_menu(phone, line)
    if line == "Adjust points":
        phone.locator("#hand").get_by_label("Ben").fill("-15")
    save(phone)
    expect(phone.locator(".sheet-head button")).to_have_text(undo)
    reconnect(phone)
    all_sent(phone)
    expect(phone.locator(".sheet-head button")).to_have_text(undo)
