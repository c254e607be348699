"""Taking a game, a night, a season or the club away as a file or as text."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from scorekeeper.store import clock
from tests.league.results import League
from tests.web.api.remote_game import create
from tests.web.household import Household

A4, LETTER = 595, 612  # Points across.


@pytest.fixture
def league(app):
    with app.app_context():
        league = League()
        league.night_id = league.night([{"Anne": 30, "Ben": 10}]).id
        league.path, league.season_id = league.home, league.season.id
    return league


def download(phone, label):
    (target,) = (
        each.attrs for each in phone.page.all("a", "button") if each.text.startswith(label)
    )
    address = target.get("href") or target.get("formaction")
    return phone.client.get(address or phone.page.one("form").attrs["action"])


def test_a_watcher_gets_the_result_as_text_and_as_files_with_no_token(game, watcher):
    game.play("Anne", Ben="K 7", Cleo="5")
    watcher.menu("Export")
    assert "Not finished · 1 hand 1. Anne: 22 2. Ben: 0 2. Cleo: 0" in watcher.text
    for label, ending in [("Excel", ".xlsx"), ("CSV for", "-tidy.csv"), ("Download", ".pdf")]:
        file = download(watcher, label)
        name = f"rummy-to-100-anne-ben-cleo-{clock.today()}{ending}"
        assert file.headers["Content-Disposition"] == f"attachment; filename={name}"
        assert file.headers["Cache-Control"] == "no-store"
        assert watcher.table.split("/")[2].encode() not in file.data


def test_the_blank_sheet_of_a_game_has_its_players(game):
    blank = download(game.menu("Export"), "Blank")
    assert "Cleo" in PdfReader(BytesIO(blank.data)).pages[0].extract_text()


def test_a_night_and_a_season_are_exported_from_their_menus(phone, league):
    phone.open(f"{league.path}/nights/{league.night_id}").tap("Menu", "Export the night")
    assert "The night’s places 1. Anne: 6 2. Ben: 0" in phone.text
    name = "thursday-rummy-autumn-the-nights-places-2026-09-01.xlsx"
    assert download(phone, "Excel").headers["Content-Disposition"].endswith(name)
    phone.open(f"{league.path}/season").tap("Menu", "Export the season")
    assert "1,2026-09-01,Rummy" in download(phone, "CSV for").text


def test_the_chat_gets_a_households_wins_and_a_leagues_points(app, phone, league):
    family = Household(app).won_by("BAB=").phone().tap("Menu", "Settings", "Export")
    assert "Games won Bo: 2 Ann: 1" in family.text
    assert "All time 1. Anne: 6 2. Ben: 0" in phone.open(f"{league.path}/export").text


def test_another_clubs_night_and_season_are_not_found(app, league):
    with app.app_context():
        other = League("Other").home
    for part in (f"nights/{league.night_id}", f"season/{league.season_id}"):
        assert app.test_client().get(f"{other}/{part}/export.csv").status_code == 404


def test_paper_follows_the_browsers_region_unless_chosen(app, league):
    def get(languages, query=""):
        address = f"{league.path}/blank.pdf{query}"
        return app.test_client().get(address, headers={"Accept-Language": languages})

    def width(*asked):
        return round(PdfReader(BytesIO(get(*asked).data)).pages[0].mediabox.width)

    assert [width("en-US"), width("sv,en-US;q=0.7"), width("ca")] == [LETTER, A4, A4]
    assert width("en-US", "?paper=a4") == A4
    assert get("en", "?paper=a3").status_code == 400


def test_the_api_names_exports_in_the_asked_language_with_the_requests_own_link(app):
    client = app.test_client()
    created = create(client, ['Олег"; x=/..', "Åsa"]).json
    exports = client.get(created["view_url"]).json["exports"]
    page = created["view_url"].replace("/api", "")
    assert exports == {kind: f"{page}/export.{kind}" for kind in ("csv", "xlsx", "pdf")}
    file = client.get(exports["csv"], headers={"Accept-Language": "sv"})
    assert 'Giv;"Олег""; x=/..";Åsa;Givare' in file.text
    name = f"%D0%BE%D0%BB%D0%B5%D0%B3-x-%C3%A5sa-{clock.today()}.csv"
    assert file.headers["Content-Disposition"].endswith(name)
