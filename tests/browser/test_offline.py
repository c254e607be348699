"""Bad connections, reloads and closed tabs."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import enter, press, save, save_button, sums, totals, went_out
from tests.browser.inspection import faults


@pytest.fixture
def game(phone, new_game):
    game = new_game(["Anne", "Ben"])
    phone.goto(game.page)
    return game


def waiting(phone):
    return phone.locator("#waiting .list-text")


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
    phone.context.set_offline(True)
    save_button(phone).tap()
    expect(phone.locator("#problems")).to_contain_text("The server does not answer")
    phone.context.set_offline(False)
    save(phone)
    assert game.points == [[15, 0]]


def test_three_hands_wait_and_are_sent_in_order_after_the_tab_was_closed(phone, game):
    phone.context.set_offline(True)
    enter(phone, "Anne", "K", "7")
    enter(phone, "Anne", "K", "7")
    enter(phone, "Ben", "5")
    expect(waiting(phone)).to_have_text(
        [
            "Hand 1 · Anne went outBen K 7 = 17",
            "Hand 2 · Anne went outBen K 7 = 17",
            "Hand 3 · Ben went outAnne 5 = 5",
        ]
    )
    expect(phone.get_by_text("The score may be old")).to_be_visible()
    expect(phone.locator(".menu a").first).to_have_css("text-decoration-line", "line-through")
    assert faults(phone) == []

    phone = reopened(phone, game)
    expect(totals(phone)).to_have_text(["34", "5"])
    expect(phone.locator("#waiting")).to_be_hidden()
    assert game.points == [[17, 0], [17, 0], [0, 5]]


def test_a_hand_whose_reply_was_lost_is_saved_once(phone, game):
    def lose_the_reply(route):
        route.fetch(url=f"{game.url}/hands", headers={"Content-Type": "application/json"})
        route.abort()

    phone.route("**/api/**/hands", lose_the_reply)
    enter(phone, "Anne", "K")
    enter(phone, "Ben", "2")
    expect(waiting(phone)).to_have_count(2)
    assert game.points == [[10, 0]]
    phone.unroute_all(behavior="wait")
    expect(totals(phone)).to_have_text(["10", "2"])
    assert game.points == [[10, 0], [0, 2]]


def test_a_busy_server_is_tried_again(phone, game):
    busy = {"problems": [{"level": "error", "field": "", "message": "Busy."}]}
    phone.route("**/api/**/hands", lambda route: route.fulfill(status=503, json=busy), times=2)
    enter(phone, "Anne", "K")
    expect(totals(phone)).to_have_text(["10", "0"])


def test_a_refused_hand_pauses_the_queue_until_it_is_corrected(phone, game):
    phone.context.set_offline(True)
    went_out(phone, "Anne")
    press(phone, "Type or say")
    for text in ("kign", "5"):
        phone.get_by_role("textbox", name="Ben").fill(text)
        save(phone)
        went_out(phone, "Anne")
    phone.get_by_role("link", name="Close").tap()
    phone.context.set_offline(False)
    expect(phone.locator(".refusal")).to_contain_text("“kign” is not a card")
    assert game.points == []

    phone.get_by_role("button", name="Correct this hand").tap()
    phone.get_by_role("textbox", name="Ben").fill("king")
    save(phone)
    expect(totals(phone)).to_have_text(["15", "0"])
    assert game.points == [[10, 0], [5, 0]]


def test_waiting_hands_are_copied_as_text_on_plain_http(phone, game):
    phone.context.set_offline(True)
    enter(phone, "Anne", "K", "7")
    phone.get_by_role("button", name="Copy as text").tap()
    expect(phone.get_by_role("button", name="Copied")).to_be_visible()
    phone.set_content("<textarea></textarea>")
    phone.get_by_role("textbox").press("ControlOrMeta+v")
    expect(phone.get_by_role("textbox")).to_have_value("Hand 1 · Anne went out: Ben K 7 = 17")


def test_plain_http_shows_no_switch_that_cannot_work(phone, game):
    phone.locator(".menu summary").tap()
    expect(phone.get_by_role("link", name="Rules")).to_be_visible()
    expect(phone.get_by_label("Keep the screen on")).to_be_hidden()


def test_on_localhost_a_game_reopens_offline_and_takes_a_hand(phone, new_game):
    game = new_game(["Anne", "Ben"])
    phone.goto(game.page.replace("table.test", "127.0.0.1"))
    phone.locator(".menu summary").tap()
    expect(phone.get_by_label("Keep the screen on")).to_be_visible()
    phone.evaluate("""async () => {
      await navigator.serviceWorker.ready;
      const kept = () => caches.match(location.href, {ignoreVary: true});
      while (!await kept()) await new Promise((resolve) => setTimeout(resolve, 20));
    }""")
    phone.context.set_offline(True)
    phone.reload()
    enter(phone, "Ben", "9")
    expect(waiting(phone)).to_have_count(1)
    phone.context.set_offline(False)
    expect(totals(phone)).to_have_text(["0", "9"])


def test_two_tabs_that_share_a_draft_lose_neither_hand(phone, game):
    went_out(phone, "Anne")
    press(phone, "K")
    tab = phone.context.new_page()
    tab.goto(game.page)
    phone.context.set_offline(True)
    press(tab, "5")
    save(tab)
    save(phone)
    phone.context.set_offline(False)
    phone.get_by_role("button", name="Add mine as the next hand").tap()
    expect(totals(phone)).to_have_text(["25", "0"])


def test_hands_behind_a_conflict_are_not_doubled(phone, game):
    phone.context.set_offline(True)
    enter(phone, "Anne", "9")
    enter(phone, "Ben", "3")
    game.add(out=0, sides=[{}, {"left": 10}])
    game.add(out=1, sides=[{"left": 3}, {}])
    phone.context.set_offline(False)
    phone.get_by_role("button", name="Add mine as the next hand").tap()
    expect(phone.locator(".refusal")).to_contain_text("The other phone entered more hands")
    phone.get_by_role("button", name="Discard mine").tap()
    expect(phone.locator("#waiting")).to_be_hidden()
    assert game.points == [[10, 0], [0, 3], [9, 0]]


def test_a_waiting_hand_can_be_changed_and_shows_on_the_start_page(phone, game, origin):
    phone.route("**/api/**/hands", lambda route: route.abort())
    enter(phone, "Anne", "9")
    phone.get_by_role("button", name="Change").tap()
    press(phone, "2")
    save(phone)
    phone.goto(origin)
    phone.unroute_all()
    phone.get_by_role("link", name="Ben 9 2 = 11").tap()
    expect(totals(phone)).to_have_text(["11", "0"])
