"""Check-in and the round clock, in real browsers."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from scorekeeper import create_app
from scorekeeper.config import Settings
from tests.browser.test_league_night import REGULARS, press
from tests.browser.test_taps import COUNT_TAPS
from tests.databases import close
from tests.league.results import League
from tests.server import serving

FOURTEEN = [*REGULARS, "Omar", "Örjan"]


@pytest.fixture
def organiser(phone, tmp_path):
    """On the page for tonight of a league where 14 of 15 members came last time."""
    app = create_app(Settings(tmp_path, f"sqlite:///{tmp_path}/scorekeeper.db"))
    with app.app_context():
        league = League()
        league.player("Zoe")
        league.night([dict.fromkeys(FOURTEEN[seat::4], 10) for seat in range(4)])
        paths = league.admin_link, f"{league.home}/tonight"
    close(app)
    phone.add_init_script(COUNT_TAPS)
    with serving(tmp_path) as server:
        for path in paths:
            phone.goto(f"http://table.test:{server.port}{path}")
        yield phone


def start_round(organiser):
    press(organiser, "Start tonight")
    organiser.get_by_role("button", name="Same as last time").tap()
    expect(organiser.locator("#door li :checked")).to_have_count(14)
    press(organiser, "By lot")
    press(organiser, "Start round 1")
    expect(organiser.locator("#tables li")).to_have_count(4)


def test_fourteen_regulars_are_seated_and_started_in_four_taps(organiser):
    start_round(organiser)
    assert organiser.evaluate("sessionStorage.taps") == "4"
    for name in FOURTEEN:
        expect(organiser.locator("#tables")).to_contain_text(name)


def test_the_search_narrows_the_list_and_a_pasted_list_keeps_its_lines(organiser):
    press(organiser, "Start tonight")
    search, rows = organiser.get_by_role("searchbox"), organiser.locator("#door li:visible")
    search.fill("OR")
    expect(rows).to_have_text(["Örjan"])
    search.press("Enter")
    expect(rows).to_have_count(15)
    search.fill("Al")
    expect(organiser.locator("#no-match")).to_contain_text("Nobody on the list")
    organiser.get_by_label("Someone new").focus()
    organiser.keyboard.insert_text("Al\nBea")
    organiser.keyboard.press("Enter")
    expect(organiser.locator("#door li:has(:checked)")).to_have_text(["Al", "Bea", "Örjan"])


def test_phones_with_wrong_clocks_count_down_alike_and_announce_only_the_end(organiser, new_phone):
    start_round(organiser)
    night, wall, table = organiser.url, new_phone(1280, 720, is_mobile=False), new_phone()
    wall.clock.set_system_time(datetime.now(UTC) + timedelta(hours=3))
    table.clock.set_system_time(datetime.now(UTC) - timedelta(days=400))
    wall.goto(f"{night}/wall")
    table.goto(organiser.locator("#tables li a").first.evaluate("link => link.href"))
    organiser.goto(f"{night}/clock")
    organiser.get_by_label("Minutes a round").fill("20")
    press(organiser, "Start the clock")
    for page in (wall, table, organiser):
        expect(page.get_by_role("timer")).to_have_text("20 min left")
        expect(page.locator("#round-clock [role=status]")).to_be_empty()

    # The server's time jumps to three seconds before the end, while the page stays a 304.
    ends = int(table.locator("#round-clock").get_attribute("data-ends"))
    table.route("**/now", lambda route: route.fulfill(json={"now": ends - 3000}), times=1)
    table.clock.set_system_time(datetime.now(UTC) - timedelta(days=800))
    expect(table.get_by_role("timer")).to_have_text(re.compile(r"^\d s left$"))
    expect(table.locator("#round-clock [role=status]")).to_have_text("Time is up. Finish the hand.")
    expect(table.get_by_role("timer")).to_be_empty()
