"""Draw the home-screen icons from `static/icon.svg`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.driving import launch

STATIC = Path(__file__).parent.parent / "static"


def main():
    # Phones cut their own shape out of a full square, so the cards keep clear of its edges.
    square = '<body style="margin:0;padding:8vw;background:#12473a">'
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(square + (STATIC / "icon.svg").read_text())
            page.screenshot(path=STATIC / f"icon-{size}.png")


if __name__ == "__main__":
    main()
