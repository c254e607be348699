"""Play a little in the real app, and put its screens side by side for the README."""

from base64 import b64encode
from datetime import timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from scorekeeper.store import clock
from tests.browser.conftest import UNHURRIED
from tests.browser.driving import (
    Game,
    all_sent,
    enter,
    launch,
    press,
    save_button,
    start_own_game,
    tap,
    went_out,
)
from tests.server import serving

PICTURE = Path(__file__).parent.parent / "docs" / "screens.png"
PHONE = {"width": 390, "height": 664}
# Who went out, whether by going rummy, and what the others held together.
HANDS = [
    (0, False, 58),
    (2, False, 55),
    (1, False, 41),
    (0, True, 46),
    (3, False, 37),
    (2, False, 64),
]


def played(server, **options):
    game = Game(server, **options)
    for out, going_rummy, together in HANDS:
        game.add(out=out, going_rummy=going_rummy, together=together)
    return game


def start_page(server, page):
    """A couple with ten years of games behind them, and one under way."""
    chance, rows = Random(1), ["Date,Anne,Ben"]
    for days_ago in range(3650, 0, -7):
        day = clock.now().date() - timedelta(days_ago)
        rows += [f"{day},{chance.randint(0, 160)},{chance.randint(0, 160)}" for _ in range(4)]
    page.goto(f"{server.origin}/import")
    page.get_by_label("Or paste the cells here").fill("\n".join(rows))
    tap(page, "Preview")
    page.locator(".dock .primary").tap()
    page.wait_for_url("**/games")
    start_own_game(page, server.origin)
    enter(page, "Anne", "K", "Q", "7")
    all_sent(page)
    page.goto(server.origin)
    return page.screenshot()


def screens(server, page):
    yield start_page(server, page)

    page.goto(played(server).page)
    yield page.screenshot()

    went_out(page, "Ben")
    page.get_by_label("Going rummy").check()
    press(page, "K", "7", "Next", "Q", "Q", "3", "A", "Next", "9", "4", "J", "10", "5")
    expect(save_button(page)).to_have_text("Save · Ben +158")
    yield page.screenshot()

    page.emulate_media(color_scheme="dark")
    page.goto(played(server, end="hands", limit=len(HANDS)).page)
    yield page.screenshot()


def main():
    with TemporaryDirectory() as folder, serving(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        phone = browser.new_page(viewport=PHONE, has_touch=True, device_scale_factor=1.5)
        phone.add_init_script(UNHURRIED)
        images = "".join(
            f'<img width="390" style="border-radius:18px;border:1px solid #8888" '
            f'src="data:image/png;base64,{b64encode(shot).decode()}">'
            for shot in screens(server, phone)
        )
        sheet = browser.new_page(device_scale_factor=1.5)
        sheet.set_content(f'<div style="display:flex;gap:16px;width:max-content">{images}</div>')
        sheet.locator("div").screenshot(path=PICTURE, omit_background=True)


if __name__ == "__main__":
    main()
