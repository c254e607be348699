"""Phones in real Chromium, on an origin like a home network's: plain http, not localhost."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driving import Game, find_chromium, launch
from tests.server import serving

# `tap()` is quicker than any finger, so the page is told that a second has passed before each.
UNHURRIED = """{
  const restore = () => { Date.now = Date.now.real ?? Date.now; };
  addEventListener("pointerdown", (event) => {
    restore();
    const real = Date.now;
    if (event.pointerType === "touch") Date.now = Object.assign(() => real() + 1000, { real });
  }, true);
  addEventListener("pointerdown", restore);
}"""


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        pytest.skip(
            "No Chromium on PATH. Install it (apt install chromium-headless-shell, or brew install "
            "chromium), or name a Chrome in CHROMIUM."
        )
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served")) as server:
        yield server


@pytest.fixture
def origin(server):
    return f"http://table.test:{server.port}"


@pytest.fixture
def new_phone(browser):
    """Each has its own cookies and storage. A script error or a blocked resource fails the test.

    Two taps make a double tap only on a `hurried` phone. Two clicks do on any.
    """
    contexts, faults = [], []

    def new(width=390, height=664, hurried=False, **settings):
        settings = {"locale": "en-GB", "has_touch": True, "is_mobile": True, **settings}
        context = browser.new_context(viewport={"width": width, "height": height}, **settings)
        context.set_default_timeout(15_000)
        if not hurried:
            context.add_init_script(UNHURRIED)
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        context.on("console", lambda line: "Security" in line.text and faults.append(line.text))
        contexts.append(context)
        return context.new_page()

    yield new
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def new_game(server):
    return lambda *arguments, **options: Game(server, *arguments, **options)
