"""Several phones at one table."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    SEVEN_LONG,
    all_sent,
    cut_off,
    enter,
    press,
    reconnect,
    save,
    sums,
    totals,
    went_out,
)
from tests.browser.inspection import faults


@pytest.fixture
def game(new_game):
    return new_game(["Anne", "Ben"], limit=100)


@pytest.fixture
def phones(new_phone, game):
    both = new_phone(), new_phone()
    for phone in both:
        phone.goto(game.page)
    return both


def test_phones_follow_each_other_without_a_reload(phones):
    first, second = phones
    second.evaluate("window.sameLoad = true")
    enter(first, "Anne", "K", "7")
    expect(totals(second)).to_have_text(["17", "0"])
    enter(second, "Ben", "5")
    expect(totals(first)).to_have_text(["17", "5"])
    expect(first.locator(".deal")).to_contain_text("Hand 3 · Ben deals")
    assert second.evaluate("window.sameLoad")

    first.get_by_role("button", name="Undo hand 1").tap()
    expect(totals(second)).to_have_text(["0", "5"])


def test_an_update_keeps_the_scroll_position_and_the_open_menu(phone, new_game):
    game = new_game(end="open")
    for _ in range(15):
        game.add(out=0, together=10)
    phone.goto(game.page)
    phone.locator("#sheet").evaluate("sheet => sheet.scrollTop = 200")
    place = phone.locator("#hand-9").bounding_box()
    phone.locator(".menu summary").tap()
    game.add(out=1, together=30)
    expect(totals(phone)).to_have_text(["150", "30", "0", "0"])
    assert phone.locator("#hand-9").bounding_box()["y"] == pytest.approx(place["y"], abs=2)
    expect(phone.get_by_role("link", name="Rules and ending")).to_be_visible()


@pytest.mark.parametrize(
    ("players", "limit", "control", "next_shown"),
    [
        (2, 100, ".dock [data-out='1']", "#hand"),
        (7, 100, "#standings [data-out='1']", "#hand"),
        (2, 100, ".sheet-head button", "#protocol .empty"),
        (2, 10, ".dock .primary", ".deal"),
    ],
    ids=["a name in the dock", "a name among the totals", "undo", "rematch"],
)
def test_a_button_stays_when_the_server_draws_the_hand_that_waited(
    phone, new_game, players, limit, control, next_shown
):
    phone.goto(new_game(["Anne", *SEVEN_LONG[1:players]], limit=limit).page)
    cut_off(phone)
    went_out(phone, "Anne")
    press(phone, *["K", "Next"] * (players - 2), "K")
    save(phone)
    expect(phone.locator("[id^=slot-]")).to_have_count(1)
    phone.locator(control).focus()
    reconnect(phone)
    all_sent(phone)
    phone.keyboard.press("Enter")
    expect(phone.locator(next_shown)).to_be_visible()


def test_both_are_told_when_they_enter_the_same_hand(phones, game):
    first, second = phones
    went_out(second, "Anne")
    press(second, "Q")
    enter(first, "Anne", "K", "7")
    expect(totals(second)).to_have_text(["17", "0"])
    expect(sums(second)).to_have_text(["10"])
    press(second, "7")
    save(second)
    for phone in phones:
        expect(phone.get_by_text("It is recorded once")).to_be_visible()
    game.expect_points([[17, 0]])


@pytest.mark.parametrize(
    ("choice", "points"),
    [
        ("Replace it with mine", [[0, 9]]),
        ("Add mine as the next hand", [[17, 0], [0, 9]]),
        ("Discard mine", [[17, 0]]),
    ],
)
def test_the_second_phone_sees_both_versions_and_chooses(phone, game, choice, points):
    phone.goto(game.page)
    went_out(phone, "Ben")
    press(phone, "9")
    game.add(out=0, sides=[{}, {"left": "K 7"}])
    save(phone)
    expect(phone.locator(".refusal .list-text")).to_have_text(
        ["On the sheet · Hand 1Anne +17Ben K 7 = 17", "YoursBen +9Anne 9 = 9"]
    )
    phone.get_by_role("button", name=choice).tap()
    expect(phone.locator("#refusal, [id^=slot-]")).to_have_count(0)
    game.expect_points(points)


def test_a_correction_that_was_overtaken_shows_both_versions(phones, game):
    game.add(out=0, sides=[{}, {"left": "K"}])
    for phone, card in zip(phones, "23", strict=True):
        phone.goto(f"{game.page}/hands/1/edit")
        press(phone, card)
    for phone in phones:
        save(phone)
    phones[1].get_by_role("button", name="Replace it with mine").tap()
    expect(totals(phones[0])).to_have_text(["13", "0"])


def test_the_board_follows_the_game_and_its_rematch(phone, new_phone, game):
    board = new_phone(1280, 720, has_touch=False, is_mobile=False)
    board.goto(f"{game.view_page}/board")
    game.add(out=1, sides=[{"left": 100}, {}])
    expect(board.locator(".subtitle")).to_contain_text("Ben won")
    assert faults(board) == []
    phone.goto(game.page)
    phone.get_by_role("button", name="Rematch").tap()
    expect(totals(board)).to_have_text(["0", "0"])
    assert board.url.endswith("/board")


COUNT_POLLS = """
window.polls = 0;
const realFetch = fetch;
window.fetch = (...request) => { polls += 1; return realFetch(...request); };
addEventListener("polled", () => window.answered = polls);
"""


def polls_in(phone, seconds):
    before = phone.evaluate("polls")
    for _ in range(seconds):
        phone.clock.run_for(1000)
        phone.wait_for_function("() => polls === (window.answered ?? 0)")
    return phone.evaluate("polls") - before


def test_polling_stops_while_hidden_and_slows_after_half_an_hour(phone, game):
    phone.clock.install()
    phone.add_init_script(COUNT_POLLS)
    phone.goto(game.page)
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 0.5)
    assert polls_in(phone, 5) in (4, 5)
    phone.clock.fast_forward("31:00")
    assert polls_in(phone, 15) == 1
    phone.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    assert polls_in(phone, 15) == 0
