"""The table's page in Chromium, as a slow phone."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.harness import Row, amount, at_most, serving
from benchmarks.tables import PLAYERS, usual_game
from scorekeeper.rules.games.registry import RULE_SETS
from tests.browser.driving import find_chromium, launch, press, save_button, went_out
from tests.browser.inspection import first_load

# From the finger lifting until the frame that shows the new sum has been painted: a message
# posted in an animation frame is handled after that frame's paint.
TIME_TAPS = """() => {
  const sums = () => [...document.querySelectorAll(".pile output")].map((o) => o.value).join();
  window.tapTimes = [];
  addEventListener("pointerup", ({ timeStamp, target }) => {
    if (!target.closest(".pad")) return;
    const before = sums();
    const channel = new MessageChannel();
    channel.port1.onmessage = () => tapTimes.push(performance.now() - timeStamp);
    const look = () =>
      sums() === before ? requestAnimationFrame(look) : channel.port2.postMessage(null);
    requestAnimationFrame(look);
  }, true);
}"""
TIME_SAVES = """() => {
  const totals = () => document.getElementById("standings").textContent;
  window.saveTimes = [];
  addEventListener("pointerup", ({ timeStamp, target }) => {
    if (!target.closest("#hand .primary")) return;
    const before = totals();
    const channel = new MessageChannel();
    channel.port1.onmessage = () => saveTimes.push(performance.now() - timeStamp);
    const isShown = () => totals() !== before && !document.querySelector("dialog:not([hidden])");
    const look = () => (isShown() ? channel.port2.postMessage(null) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  }, true);
}"""
STORED_AHEAD = """async () => {
  await navigator.serviceWorker.ready;
  let bytes = 0;
  for (const name of await caches.keys()) {
    for (const response of await (await caches.open(name)).matchAll()) {
      const packed = response.body.pipeThrough(new CompressionStream("gzip"));
      bytes += (await new Response(packed).blob()).size;
    }
  }
  return bytes;
}"""
SAVES = 9
# For each opponent. In the last one's row, each tap also scores the hand.
KEYS = ["K", "7", "A", "Erase", "Erase"] * 2
SECONDS_BETWEEN_TAPS = 0.3
SECONDS_BETWEEN_SAVES = 1.2  # Or they would be double taps.

BARE_PAGE = """<meta name="viewport" content="width=device-width">
<p class="pile"><output id="sum">0</output></p>
<div id="hand"><p class="dock pad"><button onclick="sum.value++">K</button></p></div>"""


def measure(folder: Path) -> Iterator[Row]:
    if not find_chromium():
        yield Row("Taps and first loads", "needs Chromium", "", "", None)
        return
    with serving(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        opponents = len(PLAYERS) - 1
        with _phone(browser) as phone:
            phone.goto(_on_wifi(usual_game(server.client)["page"]))
            went_out(phone, PLAYERS[0])
            tap = _median_tap(phone, [*KEYS, "Next"] * opponents)
        with _phone(browser) as phone:
            phone.set_content(BARE_PAGE)
            bare = _median_tap(phone, ["K"] * len(KEYS) * opponents)
        yield at_most("A picker tap shows, CPU slowed 4×", tap, 50, "ms", amount(bare, "ms"))

        with _phone(browser) as phone:
            phone.goto(_on_wifi(usual_game(server.client)["page"]))
            yield at_most(
                "From Save to the new total, slowed and delayed", _median_save(phone), 100, "ms"
            )

        sizes = {}
        for key, rules in RULE_SETS.items():
            body = {"rules": key, "players": PLAYERS[: max(rules.players)]}
            page = _on_wifi(server.client.post("/api/games", body, expect=201).json()["page"])
            with _phone(browser) as phone:
                sizes[key] = first_load(phone, page)[0] / 1000
        largest = max(sizes, key=sizes.__getitem__)
        yield at_most(f"The largest first load of a table (`{largest}`)", sizes[largest], 45, "KB")

        with _phone(browser) as phone:
            phone.goto(page.replace("table.test", "127.0.0.1").partition("/g/")[0])
            stored = phone.evaluate(STORED_AHEAD) / 1000
        yield at_most("What the service worker stores ahead", stored, 80, "KB")


def _on_wifi(url: str) -> str:
    return url.replace("127.0.0.1", "table.test")


def _phone(browser: Browser) -> Page:
    return browser.new_page(
        viewport={"width": 390, "height": 664}, locale="en-GB", has_touch=True, is_mobile=True
    )


def _median_tap(phone: Page, keys: list[str]) -> float:
    # Tapping a locator would run Playwright's own scripts in the slowed page while it is timed.
    places = {key: _middle_of(phone, key) for key in set(keys)}
    phone.evaluate(TIME_TAPS)
    phone.context.new_cdp_session(phone).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    time.sleep(SECONDS_BETWEEN_TAPS)
    for key in keys:
        phone.touchscreen.tap(*places[key])
        time.sleep(SECONDS_BETWEEN_TAPS)
    times = phone.evaluate("tapTimes")
    assert len(times) == len(keys) - keys.count("Next"), "A tap changed no sum."
    return statistics.median(times)


def _median_save(phone: Page) -> float:
    phone.evaluate(TIME_SAVES)
    tools = phone.context.new_cdp_session(phone)
    tools.send("Network.enable")
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    tools.send("Network.emulateNetworkConditions", {**conditions, "latency": 300})
    for _ in range(SAVES):
        went_out(phone, PLAYERS[0])
        press(phone, *["2", "Next"] * (len(PLAYERS) - 2), "2")
        box = save_button(phone).bounding_box()
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        time.sleep(SECONDS_BETWEEN_SAVES)
        phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        time.sleep(SECONDS_BETWEEN_SAVES)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    times = phone.evaluate("saveTimes")
    assert len(times) == SAVES, "A save changed no total."
    return statistics.median(times)


def _middle_of(phone: Page, key: str) -> tuple[float, float]:
    box = phone.locator("#hand .dock").get_by_role("button", name=key, exact=True).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
