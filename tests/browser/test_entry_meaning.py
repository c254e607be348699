"""What taps and text on the entry screen come to, told by roles and words rather than markup."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SEVEN_LONG, press, save, save_button, went_out
from tests.browser.inspection import faults

TWO = ["Anne", "Ben"]


@pytest.fixture
def phone(new_phone):
    return new_phone(320, 568)


@pytest.fixture
def begin(phone, new_game):
    """Start a game, and open its first hand. The first player went out, if anyone does."""

    def begin(rules, players=TWO, **options):
        game = new_game(players, rules, **options)
        phone.goto(game.page)
        if rules == "points":
            phone.get_by_role("link", name="Enter the points").tap()
        else:
            went_out(phone, players[0])
        return game

    return begin


def row(page, name):
    return page.get_by_role("textbox", name=name)


def aces(page):
    return page.get_by_role("button", name="Remove A")


def is_asked(page, question):
    save_button(page).press("Enter")
    expect(save_button(page)).to_have_text("Save anyway")
    expect(page.get_by_role("alert")).to_contain_text(question)


def save_anyway(page):
    save_button(page).press("Enter")
    expect(save_button(page)).to_be_hidden()


def test_a_picked_ace_is_high_and_says_so(phone, begin):
    game = begin("rummy500")
    press(phone, *"AAA234", "low A", "Next", "Next", "5")
    expect(aces(phone)).to_have_text(["A (15)", "A (15)", "A (15)", "A (1)"])
    assert faults(phone) == []
    save(phone)
    game.expect_points([[55, -5]])


def test_removing_a_card_leaves_a_picked_ace_high_in_swedish(new_phone, new_game):
    phone, game = new_phone(locale="sv-SE"), new_game(TWO, "rummy500")
    phone.goto(game.page)
    went_out(phone, "Anne")
    press(phone, *"E9234")
    phone.get_by_role("button", name="Ta bort 9").tap()
    press(phone, "Nästa", "Nästa", "5")
    save(phone)
    game.expect_points([[24, -5]])


def test_correcting_a_hand_leaves_its_low_ace_low(phone, new_game):
    game = new_game(TWO, "rummy500")
    game.add(out=0, sides=[{"melded": "A 2 3"}, {"melded": "7 7 7", "left": "5"}])
    phone.goto(f"{game.page}/hands/1/edit")
    press(phone, "Erase", "3", "4")
    expect(aces(phone)).to_have_text(["A (1)"])
    save(phone)
    game.expect_points([[10, 16]])


@pytest.mark.parametrize(
    ("text", "question", "points"),
    [("A A A 2 3 4", "is the ace before 2 3 low?", 40), ("A Joker 3", "counts as one card", 18)],
)
def test_text_with_two_readings_is_asked_about(phone, begin, text, question, points):
    game = begin("rummy500")
    press(phone, "Type or say")
    row(phone, "Melded (Anne)").fill(text)
    row(phone, "Cards left (Ben)").fill("5")
    expect(phone.get_by_role("alert")).to_contain_text(question)
    is_asked(phone, question)
    assert game.points == []
    save_anyway(phone)
    game.expect_points([[points, -5]])


@pytest.mark.parametrize(
    ("keys", "result", "points"),
    [
        (["Gin", "9"], "Gin · Anne +29", [29, 0]),
        (["Total", "4", "Gin", "9"], "Gin · Anne +29", [29, 0]),
        (["5", "Next", "3"], "Undercut · Ben +12", [0, 12]),
    ],
)
def test_save_names_the_result_in_gin(phone, begin, keys, result, points):
    game = begin("gin", gin_bonus=20, undercut_bonus=10)
    press(phone, *keys)
    expect(save_button(phone)).to_have_text(f"Save · {result}")
    save(phone)
    game.expect_points([points])


def test_a_skipped_knocker_is_asked_about(phone, begin):
    game = begin("gin", gin_bonus=20)
    press(phone, "Next", "9")
    is_asked(phone, "Did Anne go gin?")
    assert game.points == []
    press(phone, "Gin")
    expect(save_button(phone)).to_have_text("Save · Gin · Anne +29")


def test_a_skipped_knocker_is_asked_about_without_scripts(new_phone, new_game):
    phone, game = new_phone(java_script_enabled=False), new_game(TWO, "gin", gin_bonus=20)
    phone.goto(game.page)
    went_out(phone, "Anne")
    row(phone, "Ben deadwood").fill("9")
    is_asked(phone, "Did Anne go gin?")
    assert game.points == []
    save_anyway(phone)
    game.expect_points([[29, 0]])


def test_gin_that_was_saved_as_a_blank_is_corrected_unasked(phone, new_game):
    game = new_game(TWO, "gin", gin_bonus=20)
    game.add(out=0, sides=[{}, {"left": "9"}])
    phone.goto(f"{game.page}/hands/1/edit")
    press(phone, "Next", "Erase", "A")
    save(phone)
    game.expect_points([[21, 0]])


def test_those_who_will_get_nothing_are_named(phone, begin):
    begin("points", ["Anne", "Ben", "Cleo", "Dag"])
    press(phone, "5", "Next", "Next", "7")
    expect(phone.get_by_text("0 points for Ben, Dag")).to_be_in_viewport(ratio=1)


def test_eight_players_are_all_clear_of_the_pad(phone, begin):
    players = [*SEVEN_LONG, "Hugo"]
    begin("points", players)
    press(phone, *"40−15")
    for name in players:
        expect(row(phone, name)).to_be_in_viewport(ratio=0.98)
    assert faults(phone) == []


@pytest.mark.parametrize(("keys", "points"), [("12", 125), ("−", -5)])
def test_tapping_the_current_row_keeps_its_number(phone, begin, keys, points):
    game = begin("points")
    press(phone, *keys)
    row(phone, "Anne").tap()
    press(phone, "5")
    save(phone)
    game.expect_points([[points, 0]])


FLIP = "Flip the sign"


@pytest.mark.parametrize(
    ("keys", "points"),
    [
        (["1", "Next", "2", "Next", "3"], [1, 23]),
        ([*"25", FLIP, "Next", FLIP, "7"], [-25, -7]),
        ([*"40−1", FLIP, "5", "Next", *"−3", FLIP], [-25, 3]),
        ([*"25−", "Next", *"25−", FLIP], [-25, 25]),
    ],
)
def test_the_keypad_gives_the_points_that_were_meant(phone, begin, keys, points):
    game = begin("points")
    press(phone, *keys)
    save(phone)
    game.expect_points([points])


def test_next_on_the_last_row_goes_to_one_that_was_skipped(phone, begin):
    begin("rummy", ["Anne", "Ben", "Cleo", "Dag"])
    press(phone, "K", "Next", "Next", "2", "Next")
    expect(row(phone, "Cleo")).to_be_focused()


@pytest.mark.parametrize(
    ("keys", "points"),
    [
        ([*"KQ7", "Total", "+", "5"], 32),
        ([*"KQ7", "Total", "5"], 32),
        (["Total", *"23", "Cards", "K", "2", "Erase"], 33),
        (["Total", "1", "Cards", "Total", "2"], 12),
    ],
)
def test_changing_between_cards_and_total_keeps_the_value(phone, begin, keys, points):
    game = begin("rummy")
    press(phone, *keys)
    save(phone)
    game.expect_points([[points, 0]])


def test_a_dictated_total_takes_a_card(phone, begin):
    game = begin("rummy")
    press(phone, "Type or say")
    row(phone, "Ben").fill("\ufffcTjugofem poäng.")
    expect(save_button(phone)).to_have_text("Save · Anne +25")
    press(phone, "Cards", "K")
    save(phone)
    game.expect_points([[35, 0]])


@pytest.mark.parametrize(
    ("rules", "players", "captions"),
    [
        ("canasta", [*TWO, "Cleo", "Dag"], ["with canastas", "both partners’"]),
        ("rummy500", TWO, ["count as minus"]),
    ],
)
def test_rows_say_what_they_take(phone, begin, rules, players, captions):
    begin(rules, players)
    for caption in captions:
        expect(phone.get_by_text(caption).last).to_be_visible()


def test_right_to_left_names_are_kept_apart_from_the_figures(phone, begin, origin):
    ali, sara = "علي", "שרה"
    begin("points", [ali, sara])
    press(phone, "5")
    expect(save_button(phone)).to_have_text(f"Save · \u2068{ali}\u2069 +5")
    expect(phone.get_by_text(f"0 points for \u2068{sara}\u2069")).to_be_visible()
    phone.route("**/hands", lambda route: route.abort())
    save(phone)
    phone.goto(origin)
    expect(phone.get_by_text(re.compile(f"\u2068{ali}\u2069 5"))).to_be_visible()


def test_on_a_small_phone_save_drops_the_names_before_it_takes_three_lines(phone, begin):
    begin("pool", ["Anne", "Ben", "Charlotte-Marie"], preset="kalooki")
    press(phone, "Total", "1", "6", "0", "Next", "8")
    expect(save_button(phone)).to_have_text("Save · Ben is out · +160, +8")
