"""An open table on plain http, with bad connections, reloads and closed tabs."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    all_sent,
    cut_off,
    enter,
    from_menu,
    kept,
    press,
    reconnect,
    save,
    save_button,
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


def lose_replies(phone, game):
    def lose(route):
        route.fetch(url=f"{game.url}/hands", headers={"Content-Type": "application/json"})
        route.abort()

    phone.route("**/api/**/hands", lose)


def reopened(phone, game):
    """The same phone, after its tab was closed."""
    context = phone.context
    phone.close()
    context.set_offline(False)
    phone = context.new_page()
    phone.goto(game.page)
    return phone


def test_a_half_entered_hand_survives_a_reload_and_a_closed_tab(phone, game):
    went_out(phone, "Ben")
    phone.get_by_label("Going rummy").check()
    press(phone, "K")
    phone.reload()
    press(phone, "7")
    phone = reopened(phone, game)
    expect(save_button(phone)).to_have_text("Save · Ben +34")
    save(phone)
    phone.reload()
    expect(totals(phone)).to_have_text(["0", "34"])
    expect(phone.locator("#hand")).to_be_hidden()


def test_a_half_made_correction_survives_a_reload(phone, game):
    game.add(out=0, sides=[{}, {"left": "K"}])
    phone.goto(f"{game.page}/hands/1/edit")
    press(phone, "5")
    phone.reload()
    expect(sums(phone)).to_have_text(["15"])
    expect(phone.get_by_text("a change that you began earlier")).to_be_visible()
    phone.context.set_offline(True)
    save_button(phone).tap()
    expect(phone.locator("#problems")).to_contain_text("The server does not answer")
    phone.context.set_offline(False)
    save(phone)
    assert game.points == [[15, 0]]


def test_an_abandoned_correction_can_be_dropped(phone, game):
    game.add(out=0, sides=[{}, {"left": "K"}])
    phone.goto(f"{game.page}/hands/1/edit")
    press(phone, "5")
    phone.reload()
    tap(phone, "Start again")
    expect(sums(phone)).to_have_text(["10"])
    expect(phone.get_by_text("a change that you began earlier")).to_be_hidden()


def test_the_table_moves_on_with_no_server(phone, new_game):
    game = new_game(["Anne", "Ben", "Cleo"], limit=100)
    game.add(out=0, together=22)
    phone.goto(game.page)
    cut_off(phone)
    enter(phone, "Ben", "K", "Q", "Next", "J")
    enter(phone, "Cleo", "3", "Next", "4")
    enter(phone, "Anne", "Total", "2", "0", "Next", "3", "0")
    expect(totals(phone)).to_have_text(["72", "30", "7"])
    expect(phone.locator(".deal")).to_contain_text("Hand 5 · Ben deals")
    expect(kept(phone)).to_have_count(3)
    expect(phone.get_by_text("3 hands kept on this phone")).to_be_visible()
    assert faults(phone) == []

    phone = reopened(phone, game)
    all_sent(phone)
    expect(totals(phone)).to_have_text(["72", "30", "7"])
    assert game.points == [[22, 0, 0], [0, 30, 0], [0, 0, 7], [50, 0, 0]]


def test_waiting_hands_are_corrected_and_undone(phone, game):
    cut_off(phone)
    for card in ("9", "5", "3"):
        enter(phone, "Anne", card)
    kept(phone).last.get_by_role("button").tap()
    press(phone, "2")
    save(phone)
    tap(phone, "Undo hand 3")
    expect(totals(phone)).to_have_text(["16", "0"])
    enter(phone, "Ben", "4")
    reconnect(phone)
    all_sent(phone)
    assert game.points == [[11, 0], [5, 0], [0, 4]]


def test_void_hands_and_adjustments_wait_too(phone, game):
    cut_off(phone)
    from_menu(phone, "Void hand")
    save(phone)
    from_menu(phone, "Adjust points")
    save_button(phone).tap()
    expect(phone.locator("#hand .problems")).to_have_text("Give the points to add or take off.")
    phone.locator("#hand").get_by_label("Ben").fill("-15")
    save(phone)
    enter(phone, "Ben", "K")
    expect(totals(phone)).to_have_text(["0", "−5"])
    reconnect(phone)
    all_sent(phone)
    assert game.points == [[0, 0], [0, -15], [0, 10]]


def test_the_deal_follows_changed_seats_with_no_connection(phone, new_game):
    game = new_game(["Anne", "Ben", "Cleo"], limit=100)
    phone.goto(game.page)
    from_menu(phone, "Players and seats")
    for name in ("Change the seats", "Anne", "Cleo", "Save the seats"):
        tap(phone, name)
    expect(phone.locator(".deal")).to_contain_text("Cleo starts")
    cut_off(phone)
    enter(phone, "Anne", "K", "Next", "2")
    expect(phone.locator(".deal")).to_contain_text("Cleo deals")
    reconnect(phone)
    all_sent(phone)
    assert game.sheet["next"]["dealer"] == 2


def test_what_needs_the_server_says_so(phone, game):
    cut_off(phone)
    expect(phone.get_by_text("The score may be old")).to_be_visible()
    from_menu(phone, "Players and seats")
    expect(phone.locator("#stale")).to_contain_text("That needs a connection")
    phone.keyboard.press("Escape")
    went_out(phone, "Anne")
    press(phone, "Type or say")
    phone.get_by_role("textbox", name="Ben").fill("king")
    save_button(phone).tap()
    expect(phone.locator("#hand .problems")).to_contain_text("Use the cards or the total instead")
    press(phone, "Cards", "Erase", "K")
    save(phone)
    expect(totals(phone)).to_have_text(["10", "0"])


def test_the_winner_is_named_and_the_rematch_begins_with_no_server(phone, game):
    cut_off(phone)
    enter(phone, "Ben", "Total", "1", "0", "0")
    expect(phone.locator(".subtitle")).to_contain_text("Ben won")
    tap(phone, "Rematch")
    expect(phone.locator(".deal")).to_contain_text("Hand 1 · Ben deals")
    enter(phone, "Anne", "7")
    assert faults(phone) == []
    reconnect(phone)
    expect(phone.get_by_role("link", name="Share", exact=True)).to_be_visible()
    expect(totals(phone)).to_have_text(["7", "0"])
    assert not phone.url.startswith(game.page)
    assert game.points == [[0, 100]]
    rematch = phone.url
    phone.goto(game.page)
    tap(phone, "To the rematch")
    expect(phone).to_have_url(rematch)


def test_a_buy_back_is_offered_with_no_server(phone, new_game):
    game = new_game(["Anne", "Ben", "Cleo"], "pool")
    game.add(out=0, sides=[{}, {"left": 70}, {"left": 20}])
    phone.goto(game.page)
    cut_off(phone)
    enter(phone, "Anne", "Total", "4", "0", "Next", "5")
    tap(phone, "Ben buys back, at 26")
    expect(totals(phone)).to_have_text(["0", "26", "25"])
    reconnect(phone)
    game.expect_points([[0, 70, 20], [0, 26 - 70, 5]])
    all_sent(phone)
    assert [side["total"] for side in game.sheet["sides"]] == [0, 26, 25]


def test_a_hand_whose_reply_was_lost_is_saved_once(phone, game):
    lose_replies(phone, game)
    enter(phone, "Anne", "K")
    enter(phone, "Ben", "2")
    expect(phone.locator("#hand-1")).to_be_visible()
    expect(totals(phone)).to_have_text(["10", "2"])
    assert game.points == [[10, 0]]
    phone.unroute_all(behavior="wait")
    all_sent(phone)
    assert game.points == [[10, 0], [0, 2]]


def test_a_busy_server_is_tried_again(phone, game):
    busy = {"problems": [{"level": "error", "field": "", "message": "Busy."}]}
    phone.route("**/api/**/hands", lambda route: route.fulfill(status=503, json=busy), times=2)
    enter(phone, "Anne", "K")
    all_sent(phone)
    assert game.points == [[10, 0]]


def test_a_hand_that_the_server_doubts_pauses_the_queue(phone, game):
    cut_off(phone)
    enter(phone, "Anne", *"KKKKK")
    enter(phone, "Anne", "5")
    reconnect(phone)
    expect(phone.locator(".refusal")).to_contain_text("Save anyway")
    assert game.points == []
    tap(phone, "Correct this hand")
    press(phone, "Erase")
    save(phone)
    all_sent(phone)
    assert game.points == [[40, 0], [5, 0]]


def test_the_table_tells_when_the_server_scores_otherwise(phone, new_phone, game):
    cut_off(phone)
    enter(phone, "Anne", "A")
    other = new_phone()
    other.goto(f"{game.page}/rules/change")
    other.locator("[name='options.ace']").fill("15")
    other.locator(".dock .primary").tap()
    other.locator(".dock .primary").tap()
    expect(totals(other)).to_have_text(["0", "0"])
    reconnect(phone)
    expect(phone.locator("#waiting")).to_contain_text("as Anne +15, not Anne +1")
    expect(totals(phone)).to_have_text(["15", "0"])


def test_waiting_hands_are_copied_as_text_on_plain_http(phone, game):
    cut_off(phone)
    enter(phone, "Anne", "K", "7")
    tap(phone, "Copy as text")
    expect(phone.get_by_role("button", name="Copied")).to_be_visible()
    phone.set_content("<textarea></textarea>")
    phone.get_by_role("textbox").press("ControlOrMeta+v")
    expect(phone.get_by_role("textbox")).to_have_value("Hand 1 · Anne went out: Ben K 7 = 17")


def test_plain_http_shows_no_switch_that_cannot_work(phone, game):
    phone.locator(".menu summary").tap()
    expect(phone.get_by_role("link", name="Rules and ending")).to_be_visible()
    expect(phone.get_by_label("Keep the screen on")).to_be_hidden()


def test_a_waiting_hand_is_listed_on_the_start_page_and_sent_from_it(phone, game, origin):
    phone.route("**/api/**/hands", lambda route: route.abort())
    enter(phone, "Anne", "9")
    phone.goto(origin)
    expect(phone.get_by_role("link", name="Ben 9 = 9")).to_be_visible()
    phone.unroute_all()
    expect(phone.locator("#unsent")).to_be_hidden()
    assert game.points == [[9, 0]]
