"""The entry screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SEVEN_LONG, press, save, save_button, sums, totals, went_out


@pytest.fixture
def game(phone, new_game):
    game = new_game()
    phone.goto(game.page)
    went_out(phone, "Anne")
    return game


def test_a_joker_between_cards_is_counted_without_the_server(phone, new_game):
    phone.goto(new_game(jokers=2, joker_value=15).page)
    went_out(phone, "Anne")
    phone.context.set_offline(True)
    press(phone, "A", "Joker", "Joker", "7")
    expect(phone.locator(".pile .card")).to_have_text(["A", "Joker", "Joker", "7"])
    expect(sums(phone).first).to_have_text("38")
    phone.get_by_role("button", name="Remove A").tap()
    expect(sums(phone).first).to_have_text("37")


def test_sums_follow_each_tap_without_the_server(phone, game):
    phone.context.set_offline(True)
    press(phone, "K", "7", "A")
    expect(sums(phone)).to_have_text(["18", "", ""])
    phone.get_by_role("button", name="Remove 7").tap()
    expect(sums(phone)).to_have_text(["11", "", ""])
    expect(phone.locator(".pile .card")).to_have_text(["K", "A"])
    press(phone, "Erase", "Next", "Total", "1", "0", "+", "5", "Next", "4")
    expect(sums(phone)).to_have_text(["10", "15", "4"])
    expect(save_button(phone)).to_have_text("Save · Anne +29")


def test_four_players_fit_without_scrolling_or_the_keyboard(phone, game):
    press(phone, "K", "Next", "Q", "Next", *"2345678")
    expect(save_button(phone)).to_have_text("Save · Anne +55")
    assert phone.locator("#hand .content").evaluate("e => e.scrollHeight <= e.clientHeight")
    expect(save_button(phone)).to_be_in_viewport(ratio=1)
    assert phone.evaluate(
        "[document.activeElement.readOnly, document.activeElement.inputMode]"
    ) == [
        True,
        "none",
    ]


def test_with_seven_the_active_player_stays_in_view(new_phone, new_game):
    phone = new_phone(320, 568)
    phone.goto(new_game(SEVEN_LONG).page)
    went_out(phone, SEVEN_LONG[0])
    for name in SEVEN_LONG[1:]:
        press(phone, "5")
        expect(phone.locator(".pile.active label")).to_have_text(name)
        expect(phone.locator(".pile.active")).to_be_in_viewport(ratio=0.98)
        press(phone, "Next")


def test_a_laptops_keys_enter_a_hand(new_phone, new_game):
    laptop = new_phone(1280, 800, has_touch=False, is_mobile=False)
    laptop.goto(new_game().page)
    laptop.get_by_role("link", name="Ben", exact=True).press("Enter")
    laptop.keyboard.type("at9")
    laptop.keyboard.press("Backspace")
    laptop.keyboard.type("\nJq\nk2\n")
    expect(totals(laptop)).to_have_text(["0", "43", "0", "0"])


def test_all_cards_together_is_remembered(phone, game):
    phone.get_by_role("checkbox", name="All together").check()
    press(phone, "K", "7", "3")
    save(phone)
    expect(totals(phone)).to_have_text(["20", "0", "0", "0"])
    went_out(phone, "Ben")
    expect(phone.locator(".pile:visible label")).to_have_text(["All together"])


def test_swedish_faces_and_the_joker_are_counted_by_the_house_rules(new_phone, new_game):
    phone, game = new_phone(locale="sv-SE"), new_game(["Åsa", "Bo"], jokers=2, ace=11)
    phone.goto(game.page)
    went_out(phone, "Åsa")
    press(phone, "E", "Joker", "Kn", "D")
    expect(sums(phone)).to_have_text(["46"])
    expect(save_button(phone)).to_have_text("Spara · Åsa +46")
    save(phone)
    game.expect_points([[46, 0]])


def test_typed_text_is_shown_as_cards_before_saving(phone, game):
    press(phone, "Type or say")
    phone.keyboard.type("klöver tre, fyra och fem")
    expect(phone.locator(".pile.active .card")).to_have_text(["3♣", "4♣", "5♣"])
    expect(sums(phone)).to_have_text(["12", "", ""])


def test_unreadable_text_is_quoted_and_the_entry_kept(phone, game):
    press(phone, "Type or say")
    phone.keyboard.type("K 7\nqueen banana\n5\n")
    expect(phone.locator("#hand .problems")).to_contain_text("“banana” is not a card")
    expect(phone.get_by_role("textbox", name="Ben")).to_have_value("K 7")
    expect(phone.get_by_role("textbox", name="Charlotte")).to_have_value("queen banana")
    assert game.points == []


def test_saving_too_early_goes_to_the_missing_player(phone, game):
    press(phone, "K")
    save_button(phone).tap()
    expect(phone.locator("#hand .problems")).to_have_text("The cards of Charlotte are missing.")
    expect(phone.locator(".pile.active label")).to_have_text("Charlotte")


def test_an_impossible_hand_asks_once_even_on_a_double_tap(phone, game):
    press(phone, "K", "K", "Next", "K", "K", "Next", "K")
    # Save does not wait for the server's warning. One that comes later is put on the table.
    expect(phone.locator("#hand .problems")).to_contain_text("K is there 5 times")
    save_button(phone).dblclick(delay=60)
    expect(save_button(phone)).to_have_text("Save anyway")
    expect(phone.locator("#hand .problems")).to_contain_text("K is there 5 times")
    assert game.points == []
    save(phone)
    game.expect_points([[50, 0, 0, 0]])


def test_a_double_tap_saves_once(phone, game):
    press(phone, "K", "Next", "2", "Next", "3")
    save_button(phone).dblclick()
    expect(totals(phone)).to_have_text(["15", "0", "0", "0"])
    game.expect_points([[15, 0, 0, 0]])


def test_a_double_tap_on_who_went_out_picks_no_card(phone, new_game):
    phone.goto(new_game().page)
    phone.get_by_role("link", name="Anne", exact=True).dblclick(delay=20)
    expect(sums(phone)).to_have_text(["", "", ""])


def test_a_total_keyed_again_replaces_the_old_one(phone, game):
    press(phone, "Total", "2", "3", "Next", "1", "5", "Next", "8")
    phone.get_by_role("textbox", name="Ben").tap()
    press(phone, "7")
    expect(sums(phone)).to_have_text(["7", "15", "8"])
