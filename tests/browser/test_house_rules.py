"""Choosing a game and setting its rules, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import FOUR, totals
from tests.browser.inspection import faults


@pytest.fixture
def phone(new_phone):
    return new_phone(320, 568)


def test_the_sample_hand_follows_the_cards_and_the_preset(phone, origin):
    phone.goto(f"{origin}/new?rules=three_thirteen")
    phone.get_by_text("House rules").tap()
    total = phone.locator(".sample output")
    expect(total).to_have_text(str(1 + 2 + 7 + 40 + 15))
    phone.get_by_label("Scores like Five Crowns").check()
    expect(total).to_have_text(str(1 + 2 + 7 + 10 + 11 + 12 + 13 + 50))
    phone.get_by_label("2 to 9 count").fill("5")
    phone.get_by_label("A joker counts").fill("0")
    expect(total).to_have_text(str(1 + 5 + 5 + 10 + 11 + 12 + 13))
    phone.get_by_label("A two counts").fill("20")
    expect(total).to_have_text(str(1 + 20 + 5 + 10 + 11 + 12 + 13))
    assert faults(phone) == []


def test_own_rounds_begin_from_the_variants(phone, origin):
    phone.goto(f"{origin}/new?rules=contract&preset=shanghai")
    phone.get_by_text("House rules").tap()
    phone.get_by_role("button", name="Begin with these rounds").tap()
    rounds = phone.get_by_label("Your own rounds")
    rounds.fill(f"{rounds.input_value()}\n13: 4 sets")
    expect(phone.get_by_label("Number of hands")).to_have_attribute("placeholder", "11")


def test_teams_are_named_as_they_are_typed_and_enter_starts_the_game(phone, origin):
    phone.goto(f"{origin}/new")
    phone.get_by_role("textbox", name="Player 1").tap()
    phone.keyboard.type("\n".join(FOUR))
    phone.get_by_text("another game").tap()
    expect(phone.locator("h1")).to_have_text("Which game?")
    assert faults(phone) == []
    phone.get_by_role("link", name="Any game").tap()
    partners = phone.locator(".partners:visible")
    expect(partners).to_have_count(0)
    phone.get_by_label("Teams").fill("2")
    expect(partners).to_have_text("With 4 players: Anne & Charlotte against Ben & Dag.")
    phone.keyboard.press("Enter")
    expect(phone.locator(".standing strong")).to_have_text(["Anne & Charlotte", "Ben & Dag"])


def test_a_rule_is_changed_in_mid_game(phone, new_game):
    game = new_game(["Anne", "Ben"])
    game.add(out=0, sides=[{}, {"left": "A K"}])
    phone.goto(f"{game.page}/rules/change")
    phone.get_by_label("An ace counts").fill("15")
    phone.get_by_role("button", name="Show the new totals").tap()
    expect(phone.get_by_role("row", name="Anne")).to_contain_text("+14 25")
    assert faults(phone) == []
    phone.get_by_role("button", name="Play by these rules").tap()
    expect(totals(phone)).to_have_text(["25", "0"])
