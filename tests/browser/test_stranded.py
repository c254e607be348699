"""No waiting hand is lost or stranded, whatever happens to its game meanwhile."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    all_sent,
    cut_off,
    enter,
    from_menu,
    press,
    reconnect,
    replace_scoring_link,
    save,
    start_own_game,
    sums,
    tap,
    totals,
    went_out,
)
from tests.browser.inspection import faults


@pytest.fixture
def game(phone, new_game):
    game = new_game(["Anne", "Ben"], limit=100)
    phone.goto(game.page)
    return game


def test_hands_behind_a_conflict_are_not_doubled(phone, game):
    cut_off(phone)
    enter(phone, "Anne", "9")
    enter(phone, "Ben", "3")
    game.add(out=0, sides=[{}, {"left": 10}])
    game.add(out=1, sides=[{"left": 3}, {}])
    reconnect(phone)
    expect(phone.locator(".refusal")).to_contain_text("On the sheet · Hand 1")
    assert faults(phone) == []
    tap(phone, "Add mine as the next hand")
    expect(phone.locator(".refusal")).to_contain_text("The other phone entered more hands")
    tap(phone, "Discard mine")
    all_sent(phone)
    assert game.points == [[10, 0], [0, 3], [9, 0]]


def test_a_double_tap_discards_one_hand_and_it_can_be_brought_back(phone, game):
    cut_off(phone)
    enter(phone, "Anne", "9")
    enter(phone, "Anne", "8")
    game.add(out=1, together=1)
    game.add(out=1, together=2)
    reconnect(phone)
    phone.get_by_role("button", name="Discard mine").dblclick(delay=100)
    expect(phone.locator(".refusal")).to_contain_text("Anne +8")
    expect(phone.get_by_role("button", name="Bring it back")).to_have_count(1)
    tap(phone, "Bring it back")
    expect(phone.locator(".refusal")).to_contain_text("Anne +9")
    for _ in range(2):
        tap(phone, "Add mine as the next hand")
    all_sent(phone)
    assert game.points == [[0, 1], [0, 2], [9, 0], [8, 0]]


def test_two_tabs_that_share_a_draft_lose_neither_hand(phone, game):
    went_out(phone, "Anne")
    press(phone, "K")
    tab = phone.context.new_page()
    tab.goto(game.page)
    cut_off(phone)
    press(tab, "5")
    save(tab)
    save(phone)
    reconnect(phone)
    tap(phone, "Add mine as the next hand")
    all_sent(phone)
    assert game.points == [[15, 0], [10, 0]]


@pytest.fixture
def behind_the_end(phone, game):
    cut_off(phone)
    enter(phone, "Anne", "9")
    enter(phone, "Ben", "4")
    game.add(out=0, sides=[{}, {"left": 9, "adjust": 100}])
    reconnect(phone)
    expect(phone.locator(".refusal")).to_contain_text("On the sheet · Hand 1")
    expect(phone.get_by_role("button", name="Put it in the rematch")).to_be_visible()
    tap(phone, "Discard mine")
    expect(phone.locator(".refusal")).to_contain_text("Ben went out")


def test_a_hand_behind_the_winning_hand_goes_into_the_rematch(phone, game, behind_the_end):
    tap(phone, "Put it in the rematch")
    expect(phone.get_by_role("link", name="Share", exact=True)).to_be_visible()
    expect(totals(phone)).to_have_text(["0", "4"])
    expect(phone.locator("#hand-1")).to_be_visible()
    assert game.points == [[9, 100]]


def test_a_hand_behind_the_winning_hand_counts_if_the_game_plays_on(phone, game, behind_the_end):
    tap(phone, "Play on in this game")
    phone.locator("[name='limit.target']").fill("200")
    phone.locator(".dock .primary").tap()
    expect(phone.locator("#hand-2")).to_be_visible()
    assert game.points == [[9, 100], [0, 4]]


def test_a_fine_from_another_phone_is_no_rival_and_leaves_the_draft(phone, game):
    went_out(phone, "Anne")
    press(phone, "K")
    tap(phone, "Close")
    game.add(void=True, sides=[{}, {"adjust": -10}])
    expect(totals(phone)).to_have_text(["0", "−10"])
    went_out(phone, "Anne")
    expect(sums(phone)).to_have_text(["10"])
    game.add(void=True, sides=[{"adjust": -5}, {}])
    save(phone)
    all_sent(phone)
    assert game.points == [[0, -10], [-5, 0], [10, 0]]


def test_a_player_who_joins_gets_a_row_in_a_half_entered_hand(phone, new_phone, game):
    went_out(phone, "Anne")
    press(phone, "K")
    other = new_phone()
    other.goto(f"{game.page}/players")
    tap(other, "Add a player")
    other.get_by_label("Name").fill("Cleo")
    tap(other, "Add the player")
    expect(sums(phone)).to_have_count(2)
    press(phone, "5")
    save(phone)
    all_sent(phone)
    assert game.points == [[15, 0, 0]]


def test_a_draft_that_comes_back_later_has_its_new_number_and_says_so(phone, game, origin):
    went_out(phone, "Anne")
    press(phone, "K")
    phone.goto(origin)
    for points in (1, 2, 3):
        game.add(out=1, together=points)
    phone.goto(game.page)
    expect(phone.locator("#entry-title")).to_contain_text("Hand 4")
    expect(phone.get_by_text("You began this as hand 1")).to_be_visible()


def test_both_phones_are_told_when_a_game_with_a_rematch_is_reopened(phone, new_phone, game):
    cut_off(phone)
    enter(phone, "Anne", "9")
    game.add(out=1, together=100)
    other = new_phone()
    other.goto(game.page)
    tap(other, "Rematch")
    expect(other.locator("#sheet")).to_be_hidden()
    expect(other.get_by_role("link", name="Share", exact=True)).to_be_visible()
    reconnect(phone)
    tap(phone, "Replace it with mine")
    tap(phone, "Save anyway")
    expect(phone.get_by_text("after a change this game is not over")).to_be_visible()
    expect(other.get_by_text("the game before this one is not over")).to_be_visible()
    expect(totals(phone)).to_have_text(["9", "0"])
    assert phone.url == game.page


def test_a_deleted_game_keeps_its_hands_and_watchers_until_it_is_restored(phone, new_phone, origin):
    admin = new_phone()
    table = start_own_game(admin, origin)
    watcher = new_phone()
    for each in (phone, watcher):
        each.goto(table)
    cut_off(phone)
    enter(phone, "Anne", "9")
    from_menu(admin, "Delete the game")
    expect(watcher.get_by_text("This game was deleted")).to_be_visible()
    reconnect(phone)
    expect(phone.locator(".refusal")).to_contain_text("This game was deleted")
    tap(admin, "Restore")
    expect(totals(watcher)).to_have_text(["9", "0"], timeout=30_000)


def test_hands_whose_link_is_gone_can_be_removed_from_the_start_page(phone, new_phone, origin):
    admin = new_phone()
    phone.goto(start_own_game(admin, origin))
    cut_off(phone)
    enter(phone, "Anne", "9")
    replace_scoring_link(admin)
    reconnect(phone)
    expect(phone.locator(".refusal")).to_contain_text("link")
    phone.goto(origin)
    tap(phone, "Discard them")
    expect(phone.get_by_text("Ben 9 = 9")).to_be_hidden()
    assert faults(phone) == []
    tap(phone, "Bring them back")
    expect(phone.get_by_text("Ben 9 = 9")).to_be_visible()


def test_what_the_first_release_left_waiting_is_sent_once(phone, game, origin):
    def waiting(name, after, left):
        hand = {"out": 0, "sides": [{}, {"left": left}]}
        fields = {"out": "0", "sides.1.left": left}
        words = {"title": "Anne went out", "cards": f"Ben {left}", "language": "en"}
        stored = {"name": name, "key": name, "page": game.page, "after": after, "number": 1}
        return {**stored, **words, "hand": hand, "fields": fields, "confirm": False}

    uid = game.page.rsplit("/", 1)[1]
    outbox = {"waiting": [waiting("a", None, "K"), waiting("b", "a", "sju")], "settled": []}
    phone.goto(origin)
    store = "([name, value]) => localStorage.setItem(name, value)"
    phone.evaluate(store, [f"scorekeeper:outbox:{uid}", json.dumps(outbox)])
    phone.goto(game.page)
    expect(totals(phone)).to_have_text(["17", "0"])
    phone.reload()
    all_sent(phone)
    assert game.points == [[10, 0], [7, 0]]


def test_a_hand_discarded_from_a_deleted_game_can_be_brought_back(phone, new_phone, origin):
    admin = new_phone()
    phone.goto(start_own_game(admin, origin))
    cut_off(phone)
    enter(phone, "Anne", "9")
    from_menu(admin, "Delete the game")
    expect(admin.get_by_role("button", name="Restore")).to_be_visible()
    reconnect(phone)
    tap(phone, "Discard mine")
    phone.goto(origin)
    tap(admin, "Restore")
    tap(phone, "Bring them back")
    expect(totals(admin)).to_have_text(["9", "0"])


def test_a_hand_that_waits_with_a_leavers_cards_is_kept_until_they_are_back(
    phone, new_phone, new_game
):
    game = new_game(["Anne", "Ben", "Cleo"])
    phone.goto(game.page)
    cut_off(phone)
    enter(phone, "Anne", "9", "Next", "4")
    other = new_phone()
    other.goto(f"{game.page}/players/2")
    with other.expect_response(lambda response: response.request.method == "POST"):
        tap(other, "Leave")
    reconnect(phone)
    expect(phone.locator(".refusal")).to_contain_text("Cleo")
    other.goto(f"{game.page}/players/2")
    with other.expect_response(lambda response: response.request.method == "POST"):
        other.locator("form[action$='/playing'] button").tap()
    tap(phone, "Try again")
    expect(phone.locator("#hand-1")).to_be_visible()
    assert game.points == [[13, 0, 0]]
