"""The table's page in Chromium, as a slow phone."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.harness import Row, at_most, serving
from benchmarks.tables import PLAYERS, usual_game
from scorekeeper.rules.registry import RULE_SETS
from tests.browser.driving import find_chromium, launch, press, went_out
from tests.browser.inspection import first_load

# From the finger lifting until the frame that shows the new sum has been painted: a message
# posted in an animation frame is handled after that frame's paint.
TIME_TAPS = """() => {
  const sums = () => [...document.querySelectorAll(".pile output")].map((o) => o.value).join();
  addEventListener("pointerdown", () => {
    const before = sums();
    window.shown = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve(performance.now() - timeStamp);
      const look = () =>
        sums() === before ? requestAnimationFrame(look) : channel.port2.postMessage(null);
      requestAnimationFrame(look);
    }, { once: true, capture: true }));
  }, true);
}"""


def measure(folder: Path) -> Iterator[Row]:
    if not find_chromium():
        yield Row("Taps and first loads", "needs Chromium", "", "", None)
        return
    with serving(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        taps = _tap_times(_phone(browser), _on_wifi(usual_game(server.client)["page"]))
        yield at_most("A picker tap shows, CPU slowed 4×", statistics.median(taps), 50, "ms")

        sizes = {}
        for key, rules in RULE_SETS.items():
            body = {"rules": key, "players": PLAYERS[: max(rules.players)]}
            page = _on_wifi(server.client.post("/api/games", body, expect=201).json()["page"])
            with _phone(browser) as phone:
                sizes[key] = first_load(phone, page)[0] / 1000
        largest = max(sizes, key=sizes.__getitem__)
        yield at_most(f"The largest first load of a table (`{largest}`)", sizes[largest], 35, "KB")


def _on_wifi(url: str) -> str:
    return url.replace("127.0.0.1", "table.test")


def _phone(browser: Browser) -> Page:
    return browser.new_page(
        viewport={"width": 390, "height": 664}, locale="en-GB", has_touch=True, is_mobile=True
    )


def _tap_times(phone: Page, url: str) -> list[float]:
    phone.goto(url)
    went_out(phone, PLAYERS[0])
    phone.evaluate(TIME_TAPS)
    phone.context.new_cdp_session(phone).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    times = []
    for key in ["K", "7", "A", "Erase", "Erase", "Erase"] * 5:
        press(phone, key)
        times.append(phone.evaluate("shown"))
    phone.close()
    return times
