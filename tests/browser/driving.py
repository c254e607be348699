"""Setting up games, and tapping through them as a player does."""

import csv
import os
import re
import secrets
import shutil
import subprocess
import sys
import time

from playwright.sync_api import expect

from tests.server import call

FOUR = ["Anne", "Ben", "Charlotte", "Dag"]
SEVEN_LONG = [
    "Anne-Charlotte Löwenhielm",
    "Bartholomew Featherstonehaugh",
    "Christopher Åkerström",
    "Dagmar Östergötland-Berg",
    "Eleonora Wilhelmina",
    "W" * 40,
    "Gunhild Margareta Sjö",
]

# Most of a short test's time would go to the processes and browser windows that these spare.
LEAN = [
    "--in-process-gpu",
    "--disable-site-isolation-trials",
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "PreloadTopChromeWebUI,InitialWebUI",
]

expect.set_options(timeout=15_000)


def find_chromium():
    # The headless shell is the same engine, and runs these tests in two thirds of the time.
    first = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = [first, "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=find_chromium(),
        args=["--host-resolver-rules=MAP table.test 127.0.0.1", "--no-proxy-server", *LEAN],
    )


class Game:
    """A game made through the API, which also tells what the server really has."""

    def __init__(self, server, players=FOUR, rules="rummy", **options):
        body = {"rules": rules, "players": players, "options": options, "first_dealer": 0}
        status, created = call("POST", f"{server.origin}/api/games", body)
        assert status == 201, created
        self.url, self.view_url = created["url"], created["view_url"]
        self.page = created["page"].replace("127.0.0.1", "table.test")
        self.view_page = self.view_url.replace("127.0.0.1", "table.test").replace("/api/", "/")

    @property
    def sheet(self):
        return call("GET", self.url)[1]

    @property
    def points(self):
        return [hand["points"] for hand in self.sheet["hands"]]

    def expect_points(self, points):
        """The table shows a hand before it sends it."""
        deadline = time.monotonic() + 15
        while self.points != points and time.monotonic() < deadline:
            time.sleep(0.02)
        assert self.points == points

    def add(self, **hand):
        after = next((hand["id"] for hand in reversed(self.sheet["hands"])), None)
        body = {"key": secrets.token_hex(), "after": after, "hand": hand, "confirm": True}
        status, answer = call("POST", f"{self.url}/hands", body)
        assert status == 200, answer


def demo_admin_path(server):
    command = [sys.executable, "-m", "scorekeeper", "demo", "--games", "12", "--seed", "1"]
    output = subprocess.check_output(command, env=server.environment, text=True)
    return re.search(r"/admin/\S+", output)[0]


def exported_totals(file):
    """The points in the sum row of a game's CSV file."""
    rows = csv.reader(file.splitlines())
    return next(
        [cell for cell in cells if cell] for label, *cells in filter(None, rows) if label == "Sum"
    )


def went_out(page, name):
    page.locator("[data-out]", has_text=name).tap()


def press(page, *keys):
    """Tap the entry screen's buttons by their whole names."""
    for key in keys:
        page.locator("#hand .dock").get_by_role("button", name=key, exact=True).tap()


def save_button(page):
    return page.locator("#hand .primary, [form=plain]")


def save(page):
    save_button(page).tap()
    expect(page.locator("#hand")).to_be_hidden()


def enter(page, name, *keys):
    went_out(page, name)
    press(page, *keys)
    save(page)


def sums(page):
    return page.locator(".pile:visible output")


def totals(page):
    return page.locator(".standing .total")


def cut_off(page):
    page.context.set_offline(True)


def reconnect(page):
    page.context.set_offline(False)


def kept(page):
    """The rows of the sheet that are marked as kept on this phone, the newest first."""
    return page.locator("#sheet tr.kept")


def tap(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).tap()


def from_menu(page, name):
    page.locator(".menu summary").tap()
    tap(page.locator(".menu"), name)


def start_own_game(phone, origin):
    """The phone is then the admin of the game's club."""
    phone.goto(f"{origin}/new")
    phone.get_by_placeholder("Player 1").fill("Anne")
    phone.get_by_placeholder("Player 2").fill("Ben")
    tap(phone, "Start the game")
    expect(totals(phone)).to_have_text(["0", "0"])
    return phone.url


def all_sent(phone):
    # A saved hand's screen is hidden a frame before its row is drawn.
    expect(phone.locator("dialog[hidden], [id^=slot-]")).to_have_count(0)


def replace_scoring_link(admin):
    for name in ("Share", "To keep score", "Replace this link"):
        tap(admin, name)
    expect(admin).to_have_url(re.compile("/settings/"))
    admin.locator(".dock button").tap()
    expect(admin).to_have_url(re.compile("/share"))
