"""The start page is light, fits a phone, and plays again with no server."""

from playwright.sync_api import expect

from tests.browser.driving import (
    SEVEN_LONG,
    Game,
    all_sent,
    enter,
    start_own_game,
    tap,
    totals,
)
from tests.browser.inspection import faults, first_load
from tests.browser.test_cold_start import from_cold, sheet_at, wait_for_copy
from tests.server import serving


def test_a_full_start_page_is_at_most_35_kb_and_fits(new_phone, server, origin):
    phone = new_phone(320, 568)
    for number in range(8):
        game = Game(server, SEVEN_LONG, end="hands", limit=1 + number % 2)
        game.add(out=number % 7, together=20)
        phone.goto(game.page)
    cold = new_phone(320, 568, storage_state=phone.context.storage_state())
    size, asked = first_load(cold, origin)
    expect(cold.get_by_role("button", name="Play again")).to_be_visible()
    assert 2_000 < size <= 35_000
    assert all(url.startswith(origin) for url in asked)
    assert faults(cold) == []


def test_play_again_with_no_server_makes_one_game(phone, tmp_path):
    with serving(tmp_path) as server:
        first = start_own_game(phone, server.origin)
        enter(phone, "Anne", "K")
        all_sent(phone)
        phone.request.post(f"{first}/end")
        phone.goto(server.origin)
        wait_for_copy(phone, "/", "Play again")
    phone = from_cold(phone, server.origin)
    tap(phone, "Play again")
    enter(phone, "Ben", "9")
    phone = from_cold(phone, server.origin)
    tap(phone, "Play again")
    expect(totals(phone)).to_have_text(["0", "9"])
    with serving(tmp_path, server.port):
        all_sent(phone)
        phone.goto(server.origin)
        (address,) = phone.locator(".under-way").evaluate_all("all => all.map(a => a.href)")
        assert [side["total"] for side in sheet_at(address)["sides"]] == [0, 9]


def test_play_again_goes_through_the_server_when_it_is_there(phone, server):
    first = start_own_game(phone, server.origin)
    enter(phone, "Anne", "K")
    phone.request.post(f"{first}/end")
    wait_for_copy(phone, "/")
    phone.goto(server.origin)
    phone.get_by_role("button", name="Play again").dblclick()
    phone.wait_for_url("**/g/**")
    phone.goto(server.origin)
    expect(phone.locator(".under-way")).to_have_count(1)


def test_a_game_that_is_delivered_stays_on_the_start_page(phone, tmp_path):
    with serving(tmp_path) as server:
        first = start_own_game(phone, server.origin)
        phone.request.post(f"{first}/end")
        phone.goto(server.origin)
        wait_for_copy(phone, "/", "Play again")
    phone = from_cold(phone, server.origin)
    tap(phone, "Play again")
    enter(phone, "Ben", "9")
    phone = from_cold(phone, server.origin)
    expect(phone.locator("#unsent")).to_be_visible()
    with serving(tmp_path, server.port):
        expect(phone.locator(".under-way b")).to_have_text(["0", "9"])
        expect(phone.locator("#unsent")).to_be_hidden()
