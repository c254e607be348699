"""How many taps things take, counted by the page as it receives them."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import FOUR, press, save, totals, went_out

COUNT_TAPS = """
const count = () => { sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1; };
addEventListener("pointerdown", count, true);
addEventListener("keydown", (event) => event.key === "Enter" && count(), true);
"""


@pytest.fixture
def taps(phone):
    phone.add_init_script(COUNT_TAPS)
    return lambda: int(phone.evaluate("sessionStorage.taps"))


def test_four_new_names_start_a_game_in_six_taps(phone, origin, taps):
    phone.goto(origin)
    phone.get_by_role("link", name="New game").tap()
    phone.wait_for_url("**/new")  # Until its script has loaded, Enter sends the form.
    phone.get_by_role("textbox", name="Player 1").tap()
    phone.keyboard.type("\n".join(FOUR))
    phone.get_by_role("button", name="Start the game").tap()
    expect(phone.locator(".standing strong")).to_have_text(FOUR)
    assert taps() == 6


def test_six_cards_take_ten_taps(phone, new_game, taps):
    phone.goto(new_game().page)
    went_out(phone, "Ben")
    press(phone, "K", "7", "Next", "A", "Next", "Q", "Q", "3")
    save(phone)
    expect(totals(phone)).to_have_text(["0", "41", "0", "0"])
    assert taps() == 6 + 4


def test_three_totals_take_nine_taps_once_the_way_is_remembered(phone, new_game, taps):
    phone.goto(new_game().page)
    went_out(phone, "Anne")
    press(phone, "Total", "2", "3", "Next", "1", "5", "Next", "8")
    save(phone)
    expect(totals(phone)).to_have_text(["46", "0", "0", "0"])
    assert taps() == 10

    phone.reload()
    went_out(phone, "Dag")
    press(phone, "2", "3", "Next", "1", "5", "Next", "8")
    save(phone)
    expect(totals(phone)).to_have_text(["46", "0", "0", "46"])
    assert taps() == 10 + 9
