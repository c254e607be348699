"""Rematches that begin on the phone, and what the server has done meanwhile."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    all_sent,
    cut_off,
    enter,
    from_menu,
    press,
    reconnect,
    start_own_game,
    sums,
    tap,
    totals,
    went_out,
)
from tests.server import call

A_WINNING_HAND = ["K"] * 3
WIN = {"key": "win", "after": None, "hand": {"out": 0, "together": 999}, "confirm": True}


@pytest.fixture
def game(phone, new_game):
    game = new_game(["Anne", "Ben"], limit=30)
    phone.goto(game.page)
    return game


def win_and_begin_the_rematch(phone):
    enter(phone, "Anne", *A_WINNING_HAND)
    tap(phone, "Rematch")
    expect(totals(phone)).to_have_text(["0", "0"])


def expect_the_servers_page(phone, shown):
    expect(phone.get_by_role("link", name="Share", exact=True)).to_be_visible()
    expect(totals(phone)).to_have_text(shown)


def test_after_several_rematches_the_phone_stays_in_the_last(phone, game):
    cut_off(phone)
    for _ in range(2):
        win_and_begin_the_rematch(phone)
    enter(phone, "Ben", "4")
    reconnect(phone)
    expect_the_servers_page(phone, ["0", "4"])


def test_a_rematch_goes_on_though_its_admin_deleted_the_game_before_it(phone, origin):
    table = start_own_game(phone, origin)
    call("POST", f"{table.replace('table.test', '127.0.0.1').replace('/g/', '/api/g/')}/hands", WIN)
    expect(phone.get_by_role("button", name="Rematch")).to_be_visible()
    phone.route("**", lambda route: route.abort())
    tap(phone, "Rematch")
    enter(phone, "Ben", "4")
    tab = phone.context.new_page()
    tab.route("**/api/**", lambda route: route.abort())
    tab.goto(table)
    from_menu(tab, "Delete the game")
    expect(tab.get_by_role("button", name="Restore")).to_be_visible()
    tab.close()
    phone.unroute("**")
    expect_the_servers_page(phone, ["0", "4"])


def test_a_hand_behind_the_end_of_another_phones_rematch_has_somewhere_to_go(
    phone, new_phone, game
):
    cut_off(phone)
    win_and_begin_the_rematch(phone)
    enter(phone, "Ben", "4")
    game.add(out=0, together=30)
    other = new_phone()
    other.goto(game.page)
    tap(other, "Rematch")
    expect_the_servers_page(other, ["0", "0"])
    enter(other, "Anne", *A_WINNING_HAND)
    all_sent(other)
    reconnect(phone)
    tap(phone, "Put it in the rematch")
    expect_the_servers_page(phone, ["0", "4"])


def test_a_moved_hand_is_no_rival_to_the_rematchs_own(phone, game):
    cut_off(phone)
    enter(phone, "Anne", "9")
    win_and_begin_the_rematch(phone)
    enter(phone, "Anne", *A_WINNING_HAND[:2])
    game.add(void=True, sides=[{}, {"adjust": 29}])
    game.add(out=1, together=1)
    reconnect(phone)
    tap(phone, "To the game before")
    tap(phone, "Put it in the rematch")
    expect(phone.locator("#hand-3")).to_be_visible()
    expect(totals(phone)).to_have_text(["59", "0"])


def test_a_question_two_games_back_is_told(phone, game):
    cut_off(phone)
    for _ in range(2):
        win_and_begin_the_rematch(phone)
    game.add(out=1, together=1)
    reconnect(phone)
    phone.locator("#waiting a").tap()
    expect(phone.locator(".refusal")).to_contain_text("On the sheet · Hand 1")


def test_a_rematch_that_has_begun_is_not_begun_again_from_zero(phone, game):
    win_and_begin_the_rematch(phone)
    expect_the_servers_page(phone, ["0", "0"])
    enter(phone, "Ben", "4")
    all_sent(phone)
    phone.goto(game.page)
    cut_off(phone)
    expect(phone.locator("#stale")).to_be_visible()
    tap(phone, "To the rematch")
    expect(phone.locator("#stale")).to_contain_text("needs")
    expect(totals(phone)).to_have_text(["30", "0"])


def test_a_half_entered_hand_follows_its_game_to_the_server(phone, game):
    cut_off(phone)
    win_and_begin_the_rematch(phone)
    went_out(phone, "Ben")
    press(phone, "7")
    tap(phone, "Close")
    reconnect(phone)
    expect_the_servers_page(phone, ["0", "0"])
    went_out(phone, "Ben")
    expect(sums(phone)).to_have_text(["7"])


def test_a_winning_hand_that_is_undone_with_no_server_stays_undone(phone, game):
    cut_off(phone)
    enter(phone, "Anne", *A_WINNING_HAND)
    tap(phone, "Undo hand 1")
    enter(phone, "Ben", "4")
    reconnect(phone)
    all_sent(phone)
    assert game.points == [[0, 4]]
