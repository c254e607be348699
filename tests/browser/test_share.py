"""Sharing and the history, where they need a browser."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.inspection import faults


def pasted(page):
    page.evaluate("document.body.replaceChildren(document.createElement('textarea'))")
    page.locator("textarea").press("ControlOrMeta+v")
    return page.locator("textarea").input_value()


def test_the_link_is_copied_on_plain_http(phone, new_game):
    game = new_game()
    phone.goto(f"{game.page}/share")
    assert phone.evaluate("navigator.clipboard") is None
    phone.get_by_role("button", name="Copy the link").tap()
    expect(phone.get_by_role("button", name="Copied")).to_be_visible()
    assert pasted(phone) == game.view_page


def test_copying_works_from_a_modal_dialog(phone, new_game):
    phone.goto(f"{new_game().page}/share?to=score")
    link = phone.locator("#address").inner_text()
    phone.evaluate("""() => {
        const dialog = document.body.appendChild(document.createElement("dialog"));
        dialog.append(document.querySelector("[data-copy]"));
        dialog.showModal();
    }""")
    phone.get_by_role("button", name="Copy the link").tap()
    assert pasted(phone) == link


def test_the_history_is_in_the_phones_own_time(new_phone, new_game):
    phone, game = new_phone(timezone_id="Asia/Kathmandu"), new_game()
    game.add(out=0, together=20)
    phone.goto(f"{game.page}/history")
    moment = datetime.fromisoformat(phone.locator("time").get_attribute("datetime"))
    local = moment.astimezone(ZoneInfo("Asia/Kathmandu"))
    expect(phone.locator("time")).to_contain_text(f"{local:%H:%M:%S}")


def test_the_pages_are_accessible_at_320_px(new_phone, origin):
    phone = new_phone(320, 568, locale="sv-SE", color_scheme="dark")
    phone.goto(f"{origin}/new")
    phone.fill('[name="players.0"]', "W" * 40)
    phone.fill('[name="players.1"]', "Ben")
    phone.locator(".dock .primary").tap()
    phone.wait_for_url("**/g/**")
    table = phone.url
    phone.locator(".menu summary").tap()
    phone.locator('.menu a[href$="/rules"]').tap()
    phone.locator('form[action$="/end"] button').tap()
    expect(phone.locator(".finale")).to_be_visible()
    phone.goto(origin)
    settings = origin + phone.locator('a[href$="/settings"]').get_attribute("href")
    admin = f"{settings}/links/admin"
    found = []
    for address in [f"{table}/share", f"{table}/history", settings, admin, f"{admin}/replace"]:
        phone.goto(address)
        found += faults(phone)
    assert found == []
