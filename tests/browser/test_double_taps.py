"""A second tap never acts on what has just appeared or moved under the finger."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.driving import FOUR


class Finger:
    """Taps a page whose clock moves only when told to, so a slow computer changes nothing."""

    def __init__(self, page):
        self.page, self.now = page, datetime.now(UTC)
        self.wait(0)

    def wait(self, ms):
        self.now += timedelta(milliseconds=ms)
        self.page.clock.set_fixed_time(self.now)

    def tap(self, target, after=1000):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        self.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, after)

    def tap_at(self, x, y, after):
        self.wait(after)
        self.spot = (x, y)
        self.page.touchscreen.tap(x, y)

    def again(self, after=200):
        x, y = self.spot
        self.tap_at(x + 3, y - 3, after)

    def press(self, *names):
        for name in names:
            self.tap(button(self.page, name))


@pytest.fixture
def phone(new_phone):
    return new_phone(hurried=True)


@pytest.fixture
def finger(phone):
    return Finger(phone)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def name_key(page, name):
    return page.get_by_role("link", name=name, exact=True)


def expect_to_save(page, result):
    expect(page.get_by_role("button", name="Save")).to_have_text(f"Save · {result}")


def type_names(page, origin, names):
    page.goto(f"{origin}/new")
    for seat, name in enumerate(names, 1):
        page.get_by_role("textbox", name=f"Player {seat}").fill(name)


def typed_names(page):
    fields = page.get_by_role("textbox", name="Player").all()
    return [name for field in fields if (name := field.input_value())]


def test_next_skips_no_player(phone, finger, new_game):
    phone.goto(new_game(FOUR[:3]).page)
    finger.tap(name_key(phone, "Anne"))
    finger.press("K", "Next")
    finger.again()
    finger.press("7")
    expect_to_save(phone, "Anne +17")


@pytest.mark.parametrize("name", FOUR)
def test_who_went_out_picks_no_card(phone, finger, new_game, name):
    phone.goto(new_game().page)
    finger.tap(name_key(phone, name))
    finger.again()
    finger.press("2", "Next", "3", "Next", "4")
    expect_to_save(phone, f"{name} +9")


def test_quick_taps_on_cards_all_count(phone, finger, new_game):
    phone.goto(new_game(FOUR[:2]).page)
    finger.tap(name_key(phone, "Anne"))
    finger.tap(button(phone, "2"), after=1000)
    finger.again(after=50)
    finger.again(after=50)
    finger.tap(button(phone, "3"), after=50)
    expect_to_save(phone, "Anne +9")


def test_quick_taps_on_a_stepper_all_count(phone, finger, new_game):
    phone.goto(new_game(rules="canasta").page)
    finger.tap(name_key(phone, "Anne & Charlotte"))
    finger.tap(phone.get_by_role("button", name="One more: Natural canastas").first)
    finger.again(after=50)
    expect(phone.get_by_role("textbox", name="Natural canastas").first).to_have_value("2")


def test_a_quick_tap_on_a_neighbour_that_stood_still_counts(phone, finger, origin):
    type_names(phone, origin, FOUR)
    edge = button(phone, "Remove player 2").bounding_box()
    finger.tap_at(edge["x"] - 8, edge["y"] + 20, after=0)
    assert typed_names(phone) == ["Ben", "Anne", "Charlotte", "Dag"]
    finger.tap_at(edge["x"] + 8, edge["y"] + 20, after=200)
    assert typed_names(phone) == ["Ben", "Charlotte", "Dag"]


def test_one_name_is_removed_and_the_next_only_after_a_second(phone, finger, origin):
    type_names(phone, origin, FOUR)
    finger.press("Remove player 1")
    finger.again(after=999)
    assert typed_names(phone) == FOUR[1:]
    finger.again(after=1)
    assert typed_names(phone) == FOUR[2:]


def test_the_keyboard_is_not_held_up(phone, finger, origin):
    type_names(phone, origin, FOUR)
    finger.press("Remove player 1")
    finger.again()
    button(phone, "Remove player 1").press("Enter")
    button(phone, "Remove player 1").press("Enter")
    assert typed_names(phone) == ["Dag"]


def test_one_earlier_name_is_added(phone, finger, origin):
    type_names(phone, origin, FOUR)
    finger.press("Start the game")
    expect(name_key(phone, "Anne")).to_be_visible()
    phone.goto(f"{origin}/new")
    finger.press("+ Anne")
    finger.again()
    assert typed_names(phone) == ["Anne"]


def test_a_slow_second_tap_on_a_winning_save_starts_no_rematch(phone, finger, new_game):
    phone.goto(new_game(FOUR[:2], limit=10).page)
    finger.tap(name_key(phone, "Anne"))
    finger.press("K")
    finger.tap(phone.get_by_role("button", name="Save"))
    expect(phone.locator("#hand-1")).to_be_visible()
    assert_ignored(finger, button(phone, "Rematch"))


def test_the_guard_holds_on_the_next_page(phone, finger, origin):
    phone.goto(origin)
    finger.tap(phone.get_by_role("link", name="New game"))
    phone.wait_for_url("**/new")
    assert_ignored(finger, button(phone, "Start the game"))


def assert_ignored(finger, target):
    """A tap on `target` at the last spot does nothing after 0.9 s, and counts after a second."""
    target.evaluate("""(button) => {
      window.clicks = 0;
      button.addEventListener("click", (event) => { clicks++; event.preventDefault(); });
    }""")
    finger.again(after=900)
    assert finger.page.evaluate("clicks") == 0
    finger.again(after=100)
    assert finger.page.evaluate("clicks") == 1
