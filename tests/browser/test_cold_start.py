"""On localhost, as on https, the app opens and starts games with its server stopped."""

import shutil
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from scorekeeper.config import STATIC
from tests.browser.driving import (
    Game,
    all_sent,
    enter,
    kept,
    press,
    replace_scoring_link,
    save,
    start_own_game,
    tap,
    totals,
    went_out,
)
from tests.browser.inspection import faults
from tests.server import call, serving
from tests.web.scorer import SAVE_AS

HAS_COPY = """async ([address, text]) => {
  const copy = () => caches.match(address, { ignoreVary: true });
  const began = performance.now();
  const isActive = async () => (await navigator.serviceWorker.getRegistration())?.active;
  while (!(await isActive()) || !(await (await copy())?.text())?.includes(text)) {
    if (performance.now() - began > 15_000) throw new Error(`No copy of ${address} with ${text}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}"""
COPY_IS_GONE = """async (address) => {
  const began = performance.now();
  while (await caches.match(address, { ignoreVary: true })) {
    if (performance.now() - began > 15_000) throw new Error(`${address} is still kept`);
  }
}"""

HOLD_FAYS_GAME = """() => {
  const [real, held] = [fetch, new Promise((resolve) => { window.letGo = resolve; })];
  window.fetch = async (address, options) => {
    if (options.body.includes("Fay")) {
      // It goes second, also if the server starts between the two.
      if (document.getElementById("unsent").textContent.includes("Cleo")) throw new TypeError();
      await held;
    }
    return real(address, { ...options, signal: null });
  };
}"""


@pytest.fixture
def running(tmp_path):
    """Each time on the same port and with the same database."""
    ports = [0]

    @contextmanager
    def running(**variables):
        with serving(tmp_path / "instance", ports[-1], **variables) as server:
            ports.append(server.port)
            yield server

    return running


def wait_for_copy(phone, address, text=""):
    phone.evaluate(HAS_COPY, [address, text])


def from_cold(phone, address):
    context = phone.context
    phone.close()
    phone = context.new_page()
    phone.goto(address)
    return phone


def begin(phone, origin, game, *names):
    phone.goto(origin)
    tap(phone, "New game")
    phone.get_by_label("Which game?").select_option(game)
    for seat, name in enumerate(names, 1):
        phone.get_by_placeholder(f"Player {seat}").fill(name)
    tap(phone, "Start the game")


def sheet_at(address):
    return call("GET", address.replace("/g/", "/api/g/"))[1]


def test_a_game_that_was_opened_opens_from_the_start_page(phone, running):
    with running() as server:
        table = start_own_game(phone, server.origin)
        enter(phone, "Anne", "K")
        wait_for_copy(phone, table, "hand-1")
        wait_for_copy(phone, "/", "Anne")
    phone = from_cold(phone, server.origin)
    phone.locator(".list a[href^='/g/']").tap()
    enter(phone, "Ben", "9")
    expect(totals(phone)).to_have_text(["10", "9"])
    phone.reload()
    expect(kept(phone)).to_have_count(1)
    for elsewhere in (f"{table}/history", f"{server.origin}/admin/any/seasons/new"):
        phone.goto(elsewhere)
        expect(phone.get_by_text("This page needs a connection")).to_be_visible()
    assert faults(phone) == []
    with running():
        phone.goto(table)
        all_sent(phone)
        assert [side["total"] for side in sheet_at(table)["sides"]] == [10, 9]


def test_a_weekends_games_arrive_once_each_on_their_own_days(new_phone, running):
    phone = new_phone(timezone_id="UTC")
    with running() as server:
        origin = server.origin
        start_own_game(phone, origin)
        wait_for_copy(phone, "/offline/new", "Anne")
    today = datetime.now(UTC).replace(hour=12)
    days = [today - timedelta(days=back) for back in (3, 2, 1)]
    weekend = [("Rummy", "Anne", "Cleo"), ("Three Thirteen", "Dag", "Eva"), ("Rummy", "Fay", "Gus")]
    for day, (game, *names) in zip(days, weekend, strict=True):
        phone.clock.set_system_time(day)
        begin(phone, origin, game, *names)
        enter(phone, names[0], "9")
    assert faults(phone) == []
    phone = from_cold(phone, origin)
    expect(phone.locator("#unsent li")).to_have_count(6)
    assert faults(phone) == []

    with running():
        expect(phone.locator("#unsent")).to_be_hidden()
        expect(phone.locator(".list a[href^='/g/']")).to_have_count(4)
        expect(phone.get_by_text("Also on this phone")).to_have_count(0)
        links = phone.locator(".list a[href^='/g/']").evaluate_all("all => all.map(a => a.href)")
        sheets = {sheet["sides"][1]["players"][0]: sheet for sheet in map(sheet_at, links)}
    assert (len(links), set(sheets)) == (4, {"Ben", "Cleo", "Eva", "Gus"})
    arrived = [sheets[names[-1]] for names in weekend]
    assert [sheet["date"] for sheet in arrived] == [day.date().isoformat() for day in days]
    assert [[hand["points"] for hand in sheet["hands"]] for sheet in arrived] == [
        [[9, 0]],
        [[0, 9]],
        [[9, 0]],
    ]


def test_the_start_page_reloads_only_when_all_is_sent(phone, running):
    with running() as server:
        start_own_game(phone, server.origin)
        wait_for_copy(phone, "/offline/new", "Anne")
    for names in (("Cleo", "Dag"), ("Eva", "Fay")):
        begin(phone, server.origin, "Rummy", *names)
        expect(totals(phone)).to_have_text(["0", "0"])
    phone = from_cold(phone, server.origin)
    expect(phone.locator("#unsent li")).to_have_count(2)
    phone.evaluate(HOLD_FAYS_GAME)
    with running():
        expect(phone.locator("#unsent li")).to_have_count(1)
        phone.wait_for_timeout(1000)
        phone.evaluate("letGo()")
        expect(phone.locator(".list a[href^='/g/']")).to_have_count(3)


def test_a_game_that_was_sent_in_a_moments_connection_still_opens_without_one(phone, running):
    with running() as server:
        phone.goto(server.origin)
        wait_for_copy(phone, "/offline/new")
    begin(phone, server.origin, "Rummy", "Anne", "Ben")
    enter(phone, "Anne", "9")
    phone = from_cold(phone, server.origin)
    expect(phone.locator("#unsent")).to_be_visible()
    with running():
        expect(phone.locator("#unsent")).to_be_hidden()
        expect(phone.locator(".under-way")).to_contain_text("Anne")
        wait_for_copy(phone, "/", "Anne")
    phone = from_cold(phone, server.origin)
    phone.locator(".list a[href^='/g/']").tap()
    enter(phone, "Ben", "4")
    expect(totals(phone)).to_have_text(["9", "4"])


def test_a_game_begins_offline_under_a_path_prefix(phone, running):
    with running() as server:
        home = f"{server.origin}/scores"
    with running(SCOREKEEPER_BASE_URL=home):
        phone.goto(f"{home}/")
        wait_for_copy(phone, f"{home}/offline/new")
    begin(phone, f"{home}/", "Rummy", "Anne", "Ben")
    enter(phone, "Anne", "9")
    with running(SCOREKEEPER_BASE_URL=home):
        expect(phone.locator("#hand-1")).to_be_visible()
        assert phone.url.startswith(f"{home}/g/")
        assert [side["total"] for side in sheet_at(phone.url)["sides"]] == [9, 0]


def test_names_are_checked_and_kept_with_no_server(phone, running):
    with running() as server:
        phone.goto(server.origin)
        wait_for_copy(phone, "/offline/new")
    begin(phone, server.origin, "Gin rummy", "Anne", "Ben", "Cleo")
    expect(phone.get_by_role("alert")).to_contain_text("It takes: 2")
    phone.get_by_placeholder("Player 3").fill("")
    phone.get_by_placeholder("Player 2").fill("anne ")
    tap(phone, "Start the game")
    expect(phone.get_by_role("alert")).to_contain_text("Two players are called anne")
    assert faults(phone) == []


def test_a_phone_that_may_not_start_a_game_is_not_offered_one(phone, running):
    with running(SCOREKEEPER_NEW_CLUBS="cli") as server:
        phone.goto(server.origin)
        wait_for_copy(phone, "/offline/new")
    phone = from_cold(phone, server.origin)
    expect(phone.get_by_role("link", name="New game")).to_be_hidden()
    phone.goto(f"{server.origin}/new")
    expect(phone.get_by_text("must be added before it can start a game")).to_be_visible()
    expect(phone.get_by_role("button", name="Start the game")).to_be_hidden()


def test_a_table_whose_link_was_replaced_no_longer_opens_offline(phone, new_phone, running):
    with running() as server:
        admin = new_phone()
        table = start_own_game(admin, server.origin)
        phone.goto(table)
        wait_for_copy(phone, table)
        phone.goto("about:blank")
        replace_scoring_link(admin)
        phone.goto(server.origin)
        phone.evaluate(COPY_IS_GONE, table)
    phone.goto(table)
    expect(phone.get_by_text("This page needs a connection")).to_be_visible()


def test_a_new_version_keeps_what_waits_and_uses_only_its_own_files(phone, running, tmp_path):
    newer = tmp_path / "newer"
    for folder in ("scorekeeper", "static", "templates"):
        shutil.copytree(STATIC.parent / folder, newer / folder)
    with (newer / "static/css/table.css").open("a") as styles:
        styles.write(".newer { color: red }")
    versions = """() => [...new Set(performance.getEntriesByType("resource")
      .map(({ name }) => name.match(/static\\/(\\w+)/)?.[1]).filter(Boolean))]"""

    with running() as server:
        game = Game(server, ["Anne", "Ben"])
        table = game.page.replace("table.test", "127.0.0.1")
        phone.goto(table)
        wait_for_copy(phone, table)
        (old,) = phone.evaluate(versions)
    enter(phone, "Anne", "9")
    went_out(phone, "Ben")
    press(phone, "4")
    with running(PYTHONPATH=str(newer), PYTHONSAFEPATH="1"):
        press(phone, "2")
        with phone.expect_navigation():
            save(phone)
        expect(totals(phone)).to_have_text(["9", "6"])
        (new,) = phone.evaluate(versions)
        wait_for_copy(phone, table, new)
        assert (new != old, game.points) == (True, [[9, 0], [0, 6]])
    phone = from_cold(phone, table)
    enter(phone, "Anne", "2")
    expect(totals(phone)).to_have_text(["11", "6"])
    assert phone.evaluate(versions) == [new]


def test_a_deleted_clubs_pages_no_longer_open_and_its_hands_can_be_removed(phone, running):
    with running() as server:
        table = start_own_game(phone, server.origin)
        wait_for_copy(phone, table)
        phone.context.route("**/hands", lambda route: route.abort())
        enter(phone, "Anne", "9")
        phone.goto(server.origin)
        settings = phone.locator("a[href$='/settings']").first.get_attribute("href")
        phone.goto(f"{server.origin}{settings}/delete")
        phone.get_by_label("To confirm").fill("delete")
        phone.locator(".dock .danger").tap()
        phone.wait_for_url(f"{server.origin}/")
        phone.context.unroute("**/hands")
        tap(phone, "Discard them")
        expect(phone.get_by_text("Ben 9 = 9")).to_be_hidden()
        phone.evaluate(COPY_IS_GONE, table)
    phone.goto(table)
    expect(phone.get_by_text("This page needs a connection")).to_be_visible()


def test_saved_rules_and_a_new_language_hold_offline(phone, running):
    with running() as server:
        origin = server.origin
        phone.goto(f"{origin}/new")
        for seat, name in enumerate(["Anne", "Ben"], 1):
            phone.get_by_placeholder(f"Player {seat}").fill(name)
        phone.get_by_text("House rules").tap()
        phone.locator("[name='options.king']").fill("13")
        phone.get_by_label(SAVE_AS).fill("Stugan")
        tap(phone, "Start the game")
        expect(totals(phone)).to_have_text(["0", "0"])
        phone.goto(f"{origin}/language/sv?next=/")
        wait_for_copy(phone, "/offline/new", "Vilket spel?")
    phone = from_cold(phone, f"{origin}/new")
    phone.get_by_label("Vilket spel?").select_option("Stugan")
    for seat, name in enumerate(["Cleo", "Dag"], 1):
        phone.get_by_placeholder(f"Spelare {seat}").fill(name)
    phone.locator(".dock .primary").tap()
    enter(phone, "Cleo", "K", "E")
    expect(totals(phone)).to_have_text(["14", "0"])
    with running():
        expect(phone.locator("#hand-1 b")).to_have_text(["+14"])
