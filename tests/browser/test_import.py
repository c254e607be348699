"""The import's preview follows each change by itself."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import SEVEN_LONG, cut_off, reconnect, tap
from tests.browser.inspection import faults

HARD = Path(__file__).parents[1] / "sheets" / "hard"
SEVEN = f"{','.join(SEVEN_LONG)}\n25,0,3,40,7,12,30\n0,34,19,2,50,6,8\n"


def paste(phone, origin, text):
    phone.goto(f"{origin}/import")
    phone.get_by_label("Or paste the cells here").fill(text)
    tap(phone, "Preview")
    phone.wait_for_selector(".renewing")


def upload(phone, origin, *names):
    phone.goto(f"{origin}/import")
    phone.locator("#files").set_input_files([HARD / name for name in names])
    phone.locator(".dock .primary").tap()
    phone.wait_for_selector(".grid")


def role(phone, letter):
    return phone.get_by_label(f"Column {letter}:")


def totals(phone):
    return phone.locator(".sum td")


def test_a_change_renews_the_preview_and_keeps_the_focus_and_the_scroll(phone, origin):
    paste(phone, origin, SEVEN)
    role(phone, "G").focus()
    place = role(phone, "G").bounding_box()
    scrolled = phone.locator(".grid").evaluate("grid => grid.scrollLeft")
    role(phone, "G").select_option(label="Ignore")
    expect(totals(phone)).to_have_text(["25", "34", "22", "42", "57", "18"])
    expect(role(phone, "G")).to_be_focused()
    assert phone.locator(".grid").evaluate("grid => grid.scrollLeft") == scrolled > 0
    assert role(phone, "G").bounding_box()["y"] == place["y"]
    tap(phone, "Import 1 game")
    expect(phone.get_by_text("Imported: 1 new game.")).to_be_visible()


def test_back_after_an_import_leads_to_the_start(phone, origin):
    paste(phone, origin, SEVEN)
    tap(phone, "Import 1 game")
    expect(phone.get_by_text("Imported: 1 new game.")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_label("Or paste the cells here")).to_be_visible()


def test_an_older_answer_never_overwrites_a_newer(phone, origin):
    paste(phone, origin, SEVEN)
    held = []
    phone.route("**/import", lambda route: held.append(route), times=1)
    role(phone, "A").select_option(label="Ignore")
    while not held:
        phone.wait_for_timeout(10)
    role(phone, "B").select_option(label="Ignore")
    expect(totals(phone)).to_have_text(["22", "42", "57", "18", "38"])
    assert held[0].request.failure == "net::ERR_ABORTED"


def test_without_a_connection_it_says_so_and_offers_the_button(phone, origin):
    paste(phone, origin, "Anne,Ben,Dag\n25,0,3\n0,34,9\n")
    expect(phone.get_by_role("button", name="Update the preview")).to_be_hidden()
    cut_off(phone)
    role(phone, "C").select_option(label="Ignore")
    expect(phone.get_by_text("The preview could not be updated")).to_be_visible()
    reconnect(phone)
    tap(phone, "Update the preview")
    expect(totals(phone)).to_have_text(["25", "34"])


def test_an_answer_is_kept_when_its_question_goes(phone, origin):
    paste(phone, origin, "Anne,Ben,Dag\n10,5,3\n20,15,14\n35,30,19\n50,42,40\n")
    phone.get_by_role("radio", name="Running totals").tap()
    expect(totals(phone)).to_have_text(["50", "42", "40"])
    role(phone, "C").select_option(label="Ignore")
    expect(totals(phone)).to_have_text(["50", "42"])


def test_without_scripts_a_button_renews_it(new_phone, origin):
    phone = new_phone(java_script_enabled=False)
    upload(phone, origin, "row-per-game.csv")
    role(phone, "A").select_option(label="Ignore")
    tap(phone, "Update the preview")
    expect(phone.locator(".games summary").first).to_contain_text("No date")


def test_questions_and_previews_are_accessible_in_swedish_and_dark_at_320_px(new_phone, origin):
    phone = new_phone(320, 568, locale="sv-SE", color_scheme="dark")
    for names in (["partners.csv"], ["not-a-player.csv", "after-total.csv"]):
        upload(phone, origin, *names)
        assert faults(phone) == []
        tap(phone, "Bekräfta kolumnerna")
        expect(totals(phone).first).to_be_visible()
        assert faults(phone) == []
