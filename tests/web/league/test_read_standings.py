"""A member reads the season table, the games behind it, the race and a recap."""

import pytest

from scorekeeper.store import clubs, links
from scorekeeper.store.db import db, transaction
from tests.databases import recorded_sql
from tests.league.results import League
from tests.web.phone import Phone


@pytest.fixture
def league(app):
    """Anne gets 6 and 0, Ben 0 and 6, and Cleo sits out for 3. Their best night counts."""
    with app.app_context():
        league = League(rank_by="best", nights=1)
        league.player("Gus", guest=True)
        league.night([{"Anne": 10, "Ben": 0}])
        night = league.night([{"Ben": 50, "Gus": 20, "Anne": 0}, "<Cleo>"])
        league.table = f"{league.home}/season/{league.season.id}"
        league.recap = f"{league.home}/nights/{night.id}/recap"
        league.anne = f"{league.table}/players/{league.player('Anne').id}"
        league.address = league.home
    return league


def rows(phone):
    return [row.text for row in phone.page.one("tbody").all("tr")]


def test_the_table_shows_moves_and_says_its_method(app, league):
    phone = Phone(app).open(f"{league.address}/season")
    # Against the opponents' mean, Ben has −10 and +40, and Anne +10 and −35.
    ben, anne = "2 1 6 Point difference (+30)", "2 1 6 Point difference (−25)"
    assert rows(phone) == [f"1 Ben up 1 {ben}", f"2 Anne down 1 {anne}", "3 <Cleo> 1 0 3"]
    assert "Each player’s best night counts." in phone.text
    assert rows(phone.tap("All time")) == [f"1 Ben {ben}", f"2 Anne {anne}", "3 Gus 1 0 3"]


def test_a_row_opens_to_its_nights_and_on_to_each_game(app, league):
    phone = Phone(app).open(league.table).tap("Anne")
    assert [night.text for night in phone.page.seen(".outing")] == [
        "2 Sep 2026 Dropped 0 Round 1 · Place 3 Total 0 · difference −35 0",
        "1 Sep 2026 6 Round 1 · Place 1 Total 10 · difference 10 6",
    ]
    assert phone.tap("Round 1 · Place 3").status == 200
    assert "Sat out The round’s average 3" in phone.open(league.table).tap("<Cleo>").text


def test_the_race_has_its_figures_in_a_table(app, league):
    phone = Phone(app).open(league.table).tap("See the season’s race")
    assert rows(phone) == ["Night 2 2 Sep 2026 6 6 3", "Night 1 1 Sep 2026 0 6 0"]


def test_the_race_shows_the_leader_with_five_others_at_a_time(app):
    with app.app_context():
        league = League(points="score")
        league.night([dict(zip("ABCD", (8, 7, 6, 5), strict=True)), {"E": 4, "F": 3, "G": 2}])
        address = f"{league.home}/season/{league.season.id}/race"
    phone = Phone(app).open(address)
    assert phone.page.one("thead").text == "After A B C D E F"
    assert phone.tap("Lower places").page.one("thead").text == "After A G"


def test_a_recap_is_ready_as_text_and_leads_to_the_table(app, league):
    phone = Phone(app).open(league.recap).tap("As text for the group chat")
    assert phone.page.one(".chat").children[0].splitlines() == [
        "Thursday Rummy, 2 Sep 2026",
        "",
        "1. Ben: 6",
        "2. <Cleo>: 3",
        "3. Gus (guest): 3",
        "4. Anne: 0",
        "",
        "Top of the season table: Ben",
        "",
        "Moves in the table",
        "Ben up 1 to no. 1",
        "Anne down 1 to no. 2",
    ]
    assert phone.tap("Season table").url == league.table


def test_a_club_without_a_season_offers_all_time_and_its_admin_a_season(app):
    with app.app_context():
        with transaction():
            club_id = clubs.create_club()
        tokens = links.tokens(club_id)
    phone = Phone(app).open(f"/c/{tokens['view']}/season")
    assert "Start a season" not in phone.offers
    assert "when a game has been finished" in phone.tap("All-time standings").text
    phone.open(f"/admin/{tokens['admin']}").open(f"/c/{tokens['view']}/season")
    assert phone.tap("Start a season").status == 200


def test_another_club_reaches_none_of_it(app, league):
    with app.app_context():
        others = League("Others")
        home, own_season = others.home, others.season.id
    pages = [league.table, league.recap, league.anne, f"{league.table}/race"]
    addresses = [page.replace(league.address, home) for page in pages]
    addresses.append(f"{home}/season/{own_season}/players/{league.anne.split('/')[-1]}")
    assert {Phone(app).open(address).status for address in addresses} == {404}


def test_more_games_take_no_more_queries(app, league):
    pages = [league.table, league.recap, league.anne, f"{league.table}/race"]
    pages += [f"{league.address}/all-time", f"/api{league.address}/standings"]

    def queries():
        with recorded_sql(app) as statements:
            assert {app.test_client().get(page).status_code for page in pages} == {200}
        return len(statements)

    before = queries()
    with app.app_context():
        db.session.add(league.season)
        league.night([{"Anne": 1, "Dag": 0}, {"Ben": 1, "Eva": 0}, "Fay"])
    assert queries() == before
