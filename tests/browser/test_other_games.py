"""A hand of each game but Rummy, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import press, save, save_button, sums, totals
from tests.browser.inspection import faults


@pytest.fixture
def phone(new_phone):
    return new_phone(320, 568)


def test_any_game_is_chosen_and_takes_signed_sums_on_its_pad(phone, origin):
    phone.goto(f"{origin}/new")
    phone.get_by_text("another game").tap()
    phone.get_by_role("link", name="Any game").tap()
    for seat, name in enumerate(["Anne", "Ben", "Cleo"], 1):
        phone.get_by_role("textbox", name=f"Player {seat}", exact=True).fill(name)
    phone.get_by_role("button", name="Start the game").tap()
    phone.get_by_role("link", name="Enter the points").tap()
    press(phone, *"40−15", "Next", "Next", *"−5")
    expect(sums(phone)).to_have_text(["25", "", "−5"])
    expect(save_button(phone)).to_have_text("Save · Anne +25, Cleo −5")
    assert faults(phone) == []
    save(phone)
    expect(totals(phone)).to_have_text(["25", "0", "−5"])
