"""Every page is light, accessible and fits a small phone."""

import pytest

from tests.browser.driving import SEVEN_LONG, Game, press, went_out
from tests.browser.inspection import faults, first_load

GAME_PAGES = [
    "",
    "/hands/1",
    "/hands/1/edit",
    "/hands/new?void=adjust",
    "/board",
    "/history",
    "/share",
    "/dealer",
    "/limit",
    "/players",
    "/players/5",
    "/players/new",
    "/rules",
]


def seven_players(server, hands, **options):
    game = Game(server, SEVEN_LONG, **options)
    for number in range(hands):
        sides = [{} if side == number % 7 else {"left": f"K♥ {2 + side}"} for side in range(7)]
        game.add(out=number % 7, going_rummy=number == 0, sides=sides)
    return game


@pytest.fixture(scope="module")
def long_game(server):
    return seven_players(server, 55, end="open")


@pytest.mark.parametrize(("locale", "scheme"), [("en-GB", "light"), ("sv-SE", "dark")])
def test_every_page_is_accessible_at_320_px(new_phone, server, origin, locale, scheme):
    phone = new_phone(320, 568, locale=locale, color_scheme=scheme)
    game, finished = seven_players(server, 2), seven_players(server, 3, end="hands", limit=3)
    others = [origin, finished.page, f"{origin}/new", f"{origin}/nowhere", origin]
    found = []
    for address in [*others, *(game.page + path for path in GAME_PAGES)]:
        phone.goto(address)
        found += faults(phone)
    assert found == []


def test_the_menu_and_the_entry_screen_are_accessible(new_phone, new_game):
    phone = new_phone(320, 568)
    phone.goto(new_game().page)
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


@pytest.mark.parametrize("path", ["/", "/new", "{game}", "{game}/hands/1/edit"])
def test_a_first_load_is_at_most_35_kb_from_one_host(phone, origin, long_game, path):
    address = origin + path.format(game=long_game.page.removeprefix(origin))
    size, asked = first_load(phone, address)
    assert 2_000 < size <= 35_000
    assert all(url.startswith(origin) for url in asked)
