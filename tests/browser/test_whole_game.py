"""From the start page to the winner and the export."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    FOUR,
    exported_totals,
    press,
    save,
    save_button,
    sums,
    totals,
    went_out,
)


def test_a_game_is_played_to_the_end_by_picker_total_and_typing(phone, origin):
    phone.goto(origin)
    assert not phone.evaluate("isSecureContext")
    phone.get_by_role("link", name="New game").tap()
    for seat, name in enumerate(["Anne", "Ben", "Charlotte"], 1):
        phone.get_by_role("textbox", name=f"Player {seat}").fill(name)
    phone.get_by_label("Target score").fill("100")
    phone.get_by_label("First dealer").select_option(label="Charlotte")
    phone.get_by_role("button", name="Start the game").tap()
    expect(phone.locator(".subtitle")).to_contain_text("Charlotte deals 7 each · Anne starts")

    went_out(phone, "Anne")
    press(phone, "K", "7", "Next", "A", "Q")
    expect(save_button(phone)).to_have_text("Save · Anne +28")
    save(phone)
    expect(totals(phone)).to_have_text(["28", "0", "0"])

    went_out(phone, "Ben")
    press(phone, "Total", "7", "Next", "2", "3")
    save(phone)
    expect(totals(phone)).to_have_text(["28", "30", "0"])

    went_out(phone, "Anne")
    press(phone, "Type or say")
    phone.get_by_role("textbox", name="Ben").fill("hjärter kung, spader sju")
    phone.get_by_role("textbox", name="Charlotte").fill("three sevens")
    phone.get_by_label("Going rummy").check()
    expect(save_button(phone)).to_have_text("Save · Anne +76")
    save(phone)

    expect(phone.locator(".subtitle")).to_contain_text("Anne won")
    expect(totals(phone)).to_have_text(["104", "30", "0"])
    expect(phone.locator(".chart polyline")).to_have_count(3)

    phone.locator(".menu summary").tap()
    phone.get_by_role("link", name="History and details").tap()
    phone.get_by_role("link", name="Export").tap()
    with phone.expect_download() as download:
        phone.get_by_role("link", name="CSV The same").tap()
    assert exported_totals(download.value.path().read_text("utf-8")) == ["104", "30", "0"]

    phone.get_by_role("link", name="Back to the game").tap()
    phone.get_by_role("button", name="Rematch").tap()
    expect(phone.locator(".subtitle")).to_contain_text("Hand 1 · Anne deals")
    expect(totals(phone)).to_have_text(["0", "0", "0"])


def test_a_hand_is_played_without_javascript(new_phone, origin):
    phone = new_phone(java_script_enabled=False)
    phone.goto(f"{origin}/new")
    phone.get_by_role("textbox", name="Player 1").fill("Anne")
    phone.get_by_role("textbox", name="Player 2").fill("Ben")
    phone.get_by_role("button", name="Start the game").tap()
    went_out(phone, "Ben")
    phone.get_by_role("textbox", name="Anne").fill("K♥ 7♠")
    phone.get_by_label("Going rummy").check()
    save_button(phone).tap()
    expect(totals(phone)).to_have_text(["0", "34"])


def test_who_went_out_is_corrected_keeping_the_other_cards(phone, new_game):
    game = new_game()
    game.add(out=0, sides=[{}, {"left": "K 7"}, {"left": "5"}, {"left": 20}])
    phone.goto(game.page)
    phone.get_by_role("cell", name="+42").tap()
    phone.get_by_role("link", name="Correct this hand").tap()
    phone.locator("#hand").get_by_label("Who went out?").select_option(label="Ben")
    press(phone, "9")
    save(phone)
    expect(totals(phone)).to_have_text(["0", "34", "0", "0"])


@pytest.mark.parametrize(
    ("before", "after"),
    [("", "35"), ("3", "5"), ("35", "")],
    ids=["in a field", "in mid-number", "typed and left"],
)
def test_a_form_that_is_in_use_when_a_slow_script_arrives_stays(phone, new_game, before, after):
    game = new_game()
    game.add(out=0, sides=[{}, {"left": "K 7"}, {"left": "5"}, {"left": 20}])
    held = []
    phone.route("**/entry/page.js", lambda route: held.append(route))
    phone.goto(f"{game.page}/hands/1/edit", wait_until="commit")
    phone.get_by_role("textbox", name="Dag").first.select_text()
    phone.keyboard.type(before)
    if not after:
        phone.locator("h1").tap()
    held.pop().continue_()
    phone.wait_for_load_state()
    phone.keyboard.type(after)
    save_button(phone).tap()
    game.expect_points([[17 + 5 + 35, 0, 0, 0]])


def test_closing_a_plain_form_that_stayed_discards_the_draft(phone, new_game):
    game = new_game(FOUR[:2])
    game.add(out=0, sides=[{}, {"left": "K"}])
    edit, held = f"{game.page}/hands/1/edit", []
    phone.goto(edit)
    press(phone, "7")
    phone.route("**/entry/page.js", lambda route: held.append(route), times=1)
    phone.goto(edit, wait_until="commit")
    phone.get_by_role("textbox", name="Ben").first.tap()
    held.pop().continue_()
    phone.wait_for_load_state()
    phone.get_by_role("link", name="Close").tap()
    expect(totals(phone)).to_have_text(["10", "0"])
    phone.goto(edit)
    expect(sums(phone)).to_have_text(["10"])


def test_back_does_not_bring_back_half_of_a_correction_that_was_closed(phone, new_game):
    game = new_game()
    game.add(out=0, sides=[{}, {"left": "K 7"}, {"left": "5"}, {"left": 20}])
    phone.goto(f"{game.page}/hands/1/edit")
    phone.get_by_label("Who went out?").select_option(label="Charlotte")
    phone.get_by_role("link", name="Close").tap()
    expect(totals(phone)).to_have_text(["42", "0", "0", "0"])
    phone.go_back()
    expect(save_button(phone)).to_have_text("Save · Anne +42")
    expect(phone.locator("#out :checked")).to_have_text("Anne")


def test_names_are_reordered_and_the_chosen_dealer_follows(phone, origin):
    phone.goto(f"{origin}/new")
    for seat, name in enumerate(["Anne", "Ben", "Charlotte", "Dag"], 1):
        phone.get_by_role("textbox", name=f"Player {seat}").fill(name)
    phone.get_by_label("First dealer").select_option(label="Dag")
    phone.get_by_role("button", name="Move player 4 up").tap()
    phone.get_by_role("button", name="Remove player 1").tap()
    phone.get_by_role("button", name="Start the game").tap()
    expect(phone.locator(".standing strong")).to_have_text(["Ben", "Dag", "Charlotte"])
    expect(phone.locator(".subtitle")).to_contain_text("Dag deals")

    phone.goto(f"{origin}/new")
    phone.get_by_role("button", name="+ Charlotte").tap()
    phone.get_by_role("button", name="+ Ben").tap()
    phone.get_by_role("button", name="Start the game").tap()
    expect(phone.locator(".standing strong")).to_have_text(["Charlotte", "Ben"])


def test_canasta_partners_are_named_as_the_names_are_typed(phone, origin):
    phone.goto(f"{origin}/new?rules=canasta")
    partners = phone.get_by_text("With 4 players")
    phone.get_by_role("textbox", name="Player 1").fill("<b>Anne")
    expect(partners).to_contain_text("<b>Anne & Player 3 against Player 2 & Player 4")
    for seat, name in enumerate(FOUR, 1):
        phone.get_by_role("textbox", name=f"Player {seat}").fill(name)
    expect(partners).to_contain_text("Anne & Charlotte against Ben & Dag")
    phone.get_by_role("button", name="Move player 3 up").tap()
    expect(partners).to_contain_text("Anne & Ben against Charlotte & Dag")
    phone.get_by_role("button", name="Start the game").tap()
    expect(phone.locator(".standing strong")).to_have_text(["Anne & Ben", "Charlotte & Dag"])
