"""A hand of each game but Rummy, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import press, save, save_button, sums, totals, went_out
from tests.browser.inspection import faults


@pytest.fixture
def phone(new_phone):
    return new_phone(320, 568)


def test_any_game_is_chosen_and_takes_signed_sums_on_its_pad(phone, origin):
    phone.goto(f"{origin}/new")
    for seat, name in enumerate(["Anne", "Ben", "Cleo"], 1):
        phone.get_by_role("textbox", name=f"Player {seat}", exact=True).fill(name)
    phone.get_by_text("another game").tap()
    phone.get_by_role("link", name="Any game").tap()
    expect(phone.get_by_label("Highest total")).to_be_checked()
    phone.get_by_role("button", name="Start the game").tap()
    phone.get_by_role("link", name="Enter the points").tap()
    press(phone, *"40−15", "Next", "Next", *"−5")
    expect(sums(phone)).to_have_text(["25", "", "−5"])
    expect(save_button(phone)).to_have_text("Save · Anne +25, Cleo −5")
    assert faults(phone) == []
    save(phone)
    expect(totals(phone)).to_have_text(["25", "0", "−5"])


def pick(phone, cards):
    suits = {"♠": "Spades", "♥": "Hearts", "♦": "Diamonds", "♣": "Clubs"}
    for card in cards.split():
        phone.get_by_role("radio", name=suits[card[-1]]).tap()
        press(phone, card)


def test_gin_is_counted_from_the_melds_and_the_defenders_cards(phone, new_game):
    phone.goto(new_game(["Anne", "Ben"], "gin", preset="oklahoma").page)
    went_out(phone, "Anne")
    pick(phone, "4♠")
    phone.get_by_label("Count it for me").check()
    for cards in ("2♥", "A♠ 2♠ 3♠", "4♣ 4♦ 4♥", "6♠ 6♣ 6♥"):
        press(phone, "Next")
        pick(phone, cards)
    expect(phone.get_by_role("button", name="6♥", exact=True)).to_be_disabled()
    press(phone, "Next")
    pick(phone, "10♠ 7♠ 8♠ 9♠ 4♠ 5♠ 10♣ A♥ 10♦ 5♦")
    expect(phone.locator(".working")).to_contain_text("lays off 4♠, 5♠")
    expect(phone.locator(".working")).to_contain_text("Knock: (6 − 2) × 2 = 8")
    assert faults(phone) == []
    save(phone)
    expect(totals(phone)).to_have_text(["8", "0"])


def test_500_adds_up_low_aces_and_waits_offline(phone, new_game):
    phone.goto(new_game(["Anne", "Ben"], "rummy500", failed_pickup=50).page)
    phone.context.set_offline(True)
    went_out(phone, "Anne")
    press(phone, "low A", "2", "3", "low A", "A", "Next", "Next", "A", "2", "3")
    phone.get_by_role("button", name="One more: Failed pick-ups (Ben)").tap()
    expect(sums(phone)).to_have_text(["22", "", "20"])
    assert faults(phone) == []
    save(phone)
    phone.context.set_offline(False)
    expect(totals(phone)).to_have_text(["22", "−70"])


def test_canasta_takes_steppers_and_value_groups(phone, new_game):
    phone.goto(new_game(rules="canasta").page)
    went_out(phone, "Anne & Charlotte")
    phone.get_by_role("button", name="One more: Natural canastas (Anne & Charlotte)").tap()
    press(phone, *["8–K +10"] * 7, "Joker +50", "Erase", "Next", "Next", "Next", "A, 2 +20")
    expect(phone.locator(".working")).to_contain_text(
        "Anne & Charlotte +670: Natural canastas +500, Going out +100, Melded +70"
    )
    assert faults(phone) == []
    save(phone)
    expect(totals(phone)).to_have_text(["670", "−20"])
    expect(phone.locator(".reminder")).to_have_text([f"First meld: at least {n}" for n in (50, 15)])


def test_a_preset_is_one_tap_and_shows_its_figures(phone, origin):
    phone.goto(f"{origin}/new?rules=gin")
    phone.get_by_label("Oklahoma").check()
    expect(phone.get_by_label("Target score")).to_have_attribute("placeholder", "150")
    for seat, name in enumerate(["Anne", "Ben"], 1):
        phone.get_by_role("textbox", name=f"Player {seat}").fill(name)
    phone.get_by_role("button", name="Start the game").tap()
    expect(phone.locator("h1")).to_have_text("Gin rummy to 150")


def test_in_gin_the_knockers_deadwood_comes_first(phone, new_game):
    phone.goto(new_game(["Anne", "Ben"], "gin").page)
    went_out(phone, "Ben")
    press(phone, "5", "Next", "9")
    expect(save_button(phone)).to_have_text("Save · Knock · Ben +4")
