"""Every page is light, accessible and fits a small phone."""

import re
from urllib.parse import urlsplit

import pytest

from tests.browser.driving import SEVEN_LONG, Game, demo_admin_path, press, went_out
from tests.browser.inspection import faults, first_load


def seven_players(server, hands, **options):
    game = Game(server, SEVEN_LONG, **options)
    for number in range(hands):
        sides = [{} if side == number % 7 else {"left": f"K♥ {2 + side}"} for side in range(7)]
        game.add(out=number % 7, going_rummy=number == 0, sides=sides)
    return game


def crawl(phone, addresses):
    """Open these, and one page of each kind that links lead to from them."""
    kinds = set()
    for address in addresses:
        phone.goto(address)
        yield address
        for link in phone.eval_on_selector_all("a[href]", "links => links.map((a) => a.href)"):
            kind = re.sub(
                r"/([\w-]{22}|(round-)?[0-9a-f]{16}|\d+)(?=/|$)", "/", urlsplit(link).path
            )
            if kind not in kinds and not re.search(r"^/language/|\.\w+$", kind):
                kinds.add(kind)
                addresses.append(link)


def test_every_page_is_accessible_in_swedish_and_dark_at_320_px(new_phone, server, origin):
    phone = new_phone(320, 568, locale="sv-SE", color_scheme="dark")
    game = seven_players(server, 2)
    addresses = [origin + demo_admin_path(server), game.page, f"{game.page}/hands/new?void=adjust"]
    assert [fault for _ in crawl(phone, addresses) for fault in faults(phone)] == []
    assert len(addresses) > 50


def test_the_light_colours_the_menu_and_the_entry_screen_are_accessible(new_phone, server, origin):
    phone = new_phone(320, 568)
    finished = seven_players(server, 3, end="hands", limit=3)
    for address in (origin, f"{origin}/nowhere", finished.page, Game(server).page):
        phone.goto(address)
        assert faults(phone) == []
    phone.locator(".menu summary").tap()
    assert faults(phone) == []
    phone.keyboard.press("Escape")
    went_out(phone, "Anne")
    press(phone, "K", "7")
    assert faults(phone) == []


def test_four_players_sheet_fits_320_px(new_phone, new_game):
    phone, game = new_phone(320, 568), new_game(SEVEN_LONG[:4], end="open")
    for out in range(4):
        game.add(out=out, going_rummy=True, together=200)
    phone.goto(game.page)
    assert phone.locator("#sheet").evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")


@pytest.mark.parametrize("rules", ["rummy", "gin"])
def test_the_heaviest_tables_load_at_most_45_kb_from_one_host(new_phone, server, origin, rules):
    phone = new_phone(locale="sv-SE")
    game = (
        seven_players(server, 55, end="open")
        if rules == "rummy"
        else Game(server, ["A", "B"], rules)
    )
    size, asked = first_load(phone, game.page)
    assert 2_000 < size <= 45_000
    assert all(url.startswith(origin) for url in asked)
