"""A whole league night, from one organiser's phone, with a table's phone and a TV following."""

import secrets

import pytest
from playwright.sync_api import expect

from scorekeeper import create_app
from scorekeeper.config import Settings
from tests.browser.driving import enter, save, tap, totals, went_out
from tests.databases import close
from tests.league.results import League
from tests.server import call, serving

REGULARS = ["Anne", "Ben", "Cia", "Dag", "Eva", "Finn", "Gun", "Hans", "Ida", "Jon", "Kim", "Åsa"]


def press(page, name):
    page.locator(".dock").get_by_text(name, exact=True).tap()


@pytest.fixture
def club(browser, tmp_path):
    """The admin link and the home of a league that plays two hands a round, on its own server."""
    app = create_app(Settings(tmp_path, f"sqlite:///{tmp_path}/scorekeeper.db"))
    with app.app_context():
        league = League()
        for name in REGULARS:
            league.player(name)
        paths = league.admin_link, league.home
    close(app)
    with serving(tmp_path) as server:
        yield [f"http://table.test:{server.port}{path}" for path in paths]


def play_out(organiser, code, seats):
    """Through the table's own link, the first seat wins both hands."""
    game = organiser.request.get(code.replace("table.test", "127.0.0.1")).url
    hand = {"out": 0, "sides": [{}] + [{"left": 10}] * (seats - 1)}
    for after in range(2):
        body = {"key": secrets.token_hex(), "after": after, "hand": hand, "confirm": True}
        assert call("POST", game.replace("/g/", "/api/g/") + "/hands", body)[0] == 200


def start_one_table(organiser, club):
    for address in club:
        organiser.goto(address)
    press(organiser, "Start tonight")
    for name in REGULARS[:3]:
        organiser.get_by_label(name, exact=True).check()
    press(organiser, "By lot")
    press(organiser, "Start round 1")


def seating(page):
    tables = page.locator("#swap fieldset")
    expect(tables).to_have_count(4)
    return [table.locator(".clip").all_inner_texts() for table in tables.all()]


def test_fourteen_players_play_two_rounds(club, new_phone):
    organiser, table = new_phone(), new_phone()
    wall = new_phone(1280, 720, is_mobile=False)
    for address in club:
        organiser.goto(address)
    press(organiser, "Start tonight")
    for name in REGULARS:
        organiser.get_by_label(name, exact=True).check()
    for name in ("Omar", "Örjan"):
        organiser.get_by_label("Someone new").fill(name)
        organiser.get_by_label("Someone new").press("Enter")
        expect(organiser.get_by_label(name)).to_be_checked()
    press(organiser, "By lot")
    first = seating(organiser)
    assert [len(names) for names in first] == [4, 4, 3, 3]
    press(organiser, "Start round 1")
    expect(organiser.locator(".subtitle")).to_contain_text("round 1 in play")
    night = organiser.url
    wall.goto(f"{night}/wall")
    organiser.get_by_text("Table cards").tap()
    expect(organiser.locator(".qr")).to_have_count(4)
    codes = organiser.locator(".address").all_inner_texts()
    organiser.goto(night)
    table.goto(codes[0])

    for code, names in zip(codes, first, strict=True):
        play_out(organiser, code, len(names))
    expect(wall.locator("li").first).to_have_text(f"{first[0][0]} 60")
    press(organiser, "Seat round 2")
    press(organiser, "By standings")
    second = seating(organiser)
    assert set(second[0]) == {names[0] for names in first}
    press(organiser, "Start round 2")

    # The phone that was left on table 1 has moved on to the new round by itself.
    expect(table.locator("[data-out]")).to_have_text(second[0])
    champion = second[0][0]
    enter(table, champion, "K", "Next", "7", "Next", "2")
    expect(organiser.locator("#tables li").first).to_contain_text(f"{champion} 19")
    press(organiser, "Call time")
    press(organiser, "End round 2")
    press(organiser, "Close the night")
    organiser.wait_for_url("**/recap")
    organiser.goto(night)
    organiser.get_by_role("link", name="Season", exact=True).tap()
    # Two tables won, at 6 league points each.
    expect(organiser.locator(".figures tbody tr").first).to_contain_text(champion)
    expect(organiser.locator(".figures tbody tr").first).to_contain_text("12")


def test_a_hand_that_is_saved_after_closing_time_waits_for_the_night_to_reopen(club, new_phone):
    organiser, table = new_phone(), new_phone()
    start_one_table(organiser, club)
    expect(organiser.locator(".subtitle")).to_contain_text("round 1 in play")
    night = organiser.url
    organiser.get_by_text("Table cards").tap()
    table.goto(organiser.locator(".address").inner_text())
    enter(table, "Anne", "K", "Next", "7")
    went_out(table, "Anne")
    for key in ("2", "Next", "3"):
        table.locator("#hand .dock").get_by_role("button", name=key, exact=True).tap()
    organiser.goto(night)
    for step in ("Call time", "End round 1", "Close the night"):
        press(organiser, step)
    organiser.wait_for_url("**/recap")
    for _ in range(2):
        table.evaluate("new Promise((done) => addEventListener('polled', () => done()))")
    save(table)
    expect(table.locator(".refusal")).to_contain_text("The night is closed")
    organiser.goto(night)
    organiser.get_by_text("Reopen the night").dispatch_event("click")
    expect(table.locator(".refusal")).to_contain_text("The game was over", timeout=30_000)
    tap(table, "Discard mine")
    assert sorted(totals(table).all_inner_texts()) == ["0", "0", "17"]


def test_phones_wait_out_a_round_that_is_taken_back_and_lose_no_hand(club, new_phone):
    organiser, idle, cut_off = new_phone(), new_phone(), new_phone()
    start_one_table(organiser, club)
    organiser.get_by_text("Table cards").tap()
    for table in (idle, cut_off):
        table.goto(organiser.locator(".address").inner_text())
    cut_off.context.set_offline(True)
    enter(cut_off, "Anne", "K", "Next", "7")
    organiser.go_back()
    organiser.get_by_text("Take back round 1").dispatch_event("click")
    expect(idle.locator("#state")).to_contain_text("Waiting for round 1")
    cut_off.context.set_offline(False)
    expect(cut_off.locator(".refusal")).to_contain_text("The round was taken back")
    press(organiser, "Start round 1")
    expect(idle.locator("[data-out]")).to_have_count(3)
    expect(organiser.locator("#tables")).to_contain_text("Anne 17", timeout=30_000)
    expect(totals(idle).filter(has_text="17")).to_have_count(1)
