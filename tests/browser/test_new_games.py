"""A hand of each game with rounds, phases or a way out, in as few taps as the facts allow."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import FOUR, press, save, save_button, sums, totals, went_out
from tests.browser.inspection import faults

THREE = ["Anne", "Ben", "Cleo"]


@pytest.fixture
def phone(new_phone):
    return new_phone(320, 568)


def test_three_thirteen_names_the_wild_rank_and_counts_it(phone, new_game):
    game = new_game(THREE, "three_thirteen", preset="five_crowns")
    game.add(out=0, sides=[{}, {"left": 4}, {"left": 5}])
    phone.goto(game.page)
    expect(phone.get_by_text("Fours are wild")).to_be_visible()
    went_out(phone, "Anne")
    press(phone, "No cards left", "4, wild", "3", "K")
    expect(sums(phone)).to_have_text(["0", "36"])
    assert faults(phone) == []
    save(phone)
    expect(totals(phone)).to_have_text(["0", "4", "41"])
    expect(phone.get_by_text("Fives are wild")).to_be_visible()


def test_a_correction_counts_the_wild_rank_of_its_own_round(phone, new_game):
    game = new_game(THREE[:2], "three_thirteen", preset="five_crowns")
    for _ in range(2):
        game.add(out=0, sides=[{}, {"left": "K"}])
    phone.goto(f"{game.page}/hands/1/edit")
    press(phone, "3, wild", "4")
    expect(sums(phone)).to_have_text(["37"])
    save(phone)
    game.expect_points([[0, 37], [0, 13]])


def test_in_contract_rummy_everyone_counts_when_the_stock_runs_out(phone, new_game):
    phone.goto(new_game(THREE[:2], "contract").page)
    expect(phone.get_by_text("2 sets")).to_be_visible()
    went_out(phone, "Nobody")
    press(phone, "A", "Next", "Joker", "2")
    save(phone)
    expect(totals(phone)).to_have_text(["15", "17"])


def test_phases_takes_values_and_one_tap_for_a_phase_that_was_made(phone, new_game):
    phone.goto(new_game(THREE, "phases").page)
    went_out(phone, "Anne")
    press(phone, "1–9 +5", "Wild +25", "Skip +15", "Erase", "Made the phase", "Next", "10–12 +10")
    expect(sums(phone)).to_have_text(["30", "10"])
    assert faults(phone) == []
    save(phone)
    expect(totals(phone)).to_have_text(["0", "30", "10"])
    expect(phone.locator(".reminder")).to_contain_text(["Phase 2", "Phase 2", "Phase 1"])


def test_a_pool_hand_that_puts_someone_out_says_so_and_offers_the_way_back(phone, new_game):
    game = new_game(FOUR, "pool")
    game.add(out=0, sides=[{}, {"left": 44}, {"left": 78}, {"left": 34}])
    phone.goto(game.page)
    went_out(phone, "Anne")
    press(phone, "Drop 20", "Middle 40", "K", "9", "4")
    expect(phone.locator(".remark")).to_have_text(
        ["Drop · to 64", "Middle drop · to 118: out", "to 57"]
    )
    expect(save_button(phone)).to_contain_text("Save · Charlotte is out")
    assert faults(phone) == []
    save(phone)
    expect(totals(phone)).to_have_text(["0", "64", "118", "57"])
    expect(phone.locator("[data-out]")).to_have_text(["Anne", "Ben", "Dag"])
    phone.get_by_role("button", name="Charlotte buys back, at 65").tap()
    expect(totals(phone)).to_have_text(["0", "64", "65", "57"])


def test_cards_take_the_place_of_a_drop_and_a_full_count_of_cards(phone, new_game):
    game = new_game(THREE, "pool")
    phone.goto(game.page)
    went_out(phone, "Anne")
    press(phone, "Drop 20", "K", "Full 80")
    phone.get_by_role("textbox", name="Ben").tap()
    press(phone, "5")
    save(phone)
    expect(totals(phone)).to_have_text(["0", "5", "80"])


def test_hand_and_foot_is_entered_by_teams(phone, new_game):
    phone.goto(new_game(FOUR, "hand_and_foot").page)
    expect(phone.get_by_text("First meld: at least 50")).to_be_visible()
    went_out(phone, "Anne & Charlotte")
    phone.get_by_role("button", name="One more: Wild canastas (Anne & Charlotte)").tap()
    phone.get_by_role("button", name="One more: Red threes (Ben & Dag)").tap()
    press(phone, "Total", *"200", "Next", "Next", *"90", "Next", *"35")
    assert faults(phone) == []
    save(phone)
    expect(totals(phone)).to_have_text(["1800", "−445"])


def test_the_one_blank_of_a_zero_sum_hand_gets_the_rest(phone, new_game):
    phone.goto(new_game(THREE, "points", zero_sum=True).page)
    phone.get_by_role("link", name="Enter the points").tap()
    press(phone, "Next", *"−12")
    save_button(phone).tap()
    expect(phone.get_by_role("alert")).to_contain_text("Leave only one blank.")
    phone.get_by_role("textbox", name="Cleo").tap()
    press(phone, *"−5")
    expect(save_button(phone)).to_have_text("Save · Anne +17, Ben −12, Cleo −5")
    expect(phone.get_by_text("0 points for")).to_be_hidden()
    save(phone)
    expect(totals(phone)).to_have_text(["17", "−12", "−5"])
