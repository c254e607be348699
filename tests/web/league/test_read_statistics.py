"""Reading a player's page, the club's records and the game history."""

from datetime import date
from types import SimpleNamespace

import pytest
from sqlalchemy import update

from scorekeeper.store import clubs, links
from scorekeeper.store.db import db, transaction
from scorekeeper.store.models import Game, Seat
from scorekeeper.web.league import statistics
from tests.databases import recorded_sql
from tests.league.results import League
from tests.web.household import Household

RUMMY_FOR_40 = {"out": 0, "going_rummy": True, "sides": [{}, {"left": "K 7"}, {"left": 3}]}
BEN_OUT_FOR_14 = {"out": 1, "sides": [{"left": 5}, {}, {"left": 9}]}
CLEO_OUT_FOR_12 = {"out": 2, "sides": [{"left": 10}, {"left": 2}, {}]}


@pytest.fixture
def club(app):
    """Anne wins, wins, ties and loses, though the games are not entered in that order."""
    with app.app_context():
        league = League()
        last = league.game({"Anne": 30, "Ben": 8}, options={"scoring": "penalty"}, **on(9))
        hands = [RUMMY_FOR_40, BEN_OUT_FOR_14, CLEO_OUT_FOR_12]
        first = league.game({"Anne": 0, "Ben": 0, "Cleo": 1}, hands, **on(1))  # 40, 14 and 13.
        league.night([{"Anne": 60, "Ben": 50}], [{"Anne": 60, "Cleo": 60}])
        league.game({"Anne": 0, "Ben": 900}, counts=False, **on(5))
        deleted = league.game({"Anne": 0, "Ben": 800})
        unfinished = league.game({"Anne": 0, "Dag": 700}, **on(6))
        with transaction():
            db.session.execute(update(Game).where(Game.id == deleted.id).values(deleted=True))
            db.session.execute(update(Game).where(Game.id == unfinished.id).values(finished=False))
        ids = {name: league.player(name).id for name in ("Anne", "Cleo", "Dag")}
        return SimpleNamespace(
            league=league,
            home=league.home,
            admin_link=league.admin_link,
            ids=ids,
            anne=f"{league.home}/players/{ids['Anne']}",
            first=first.uid,
            last=last.uid,
        )


def on(day):
    return {"played_on": date(2026, 9, day)}


def rows(phone):
    return [row.text for row in phone.page.one("main").all("li")]


def test_a_player_has_figures_for_each_kind_of_game(phone, club):
    phone.open(club.anne)
    assert phone.page.one("dl").text == (
        "Games played 4 Wins 3 Wins in a row now 0 Most wins in a row 3"
    )
    assert rows(phone) == [
        "Hands won of 3 1",
        "Times gone rummy 1",
        "Average left in hand 7.5",
        "Best hand 1 Sep 2026 40",
        "Highest total 1 Sep 2026 60",
        "Biggest lead 1 Sep 2026 26.5",
        "Lowest total 9 Sep 2026 30",
        "Ben 3 games",
        "Cleo 2 games",
    ]
    assert "Change" not in phone.offers
    # First of three newcomers: 69.45 / √(3 × 69.45 + 3 × 17.36) × 2/3 = 2.869, or 115 scaled.
    assert "1 1 Sep 2026 1115" in phone.tap("The rating as a table").text
    assert club.first in phone.tap("Best hand").url


def test_an_admin_can_edit_a_player_and_nobody_sees_another_clubs(app, phone, club):
    phone.open(club.admin_link).open(f"{club.home}/players/{club.ids['Dag']}")
    assert "No finished games yet." in phone.text
    assert phone.tap("Change").value("Name") == "Dag"
    with app.app_context():
        stranger = League().player("Eva").id
    assert {phone.open(f"{club.home}/players/{one}").status for one in (stranger, 2**70)} == {404}


def test_each_record_opens_its_player_or_game(phone, club):
    phone.open(f"{club.home}/records")
    assert rows(phone) == [
        "Most wins Anne 3",
        "Most wins in a row Anne 3",
        "Most games Anne 4",
        "Most hands won Anne, Ben, Cleo 1",
        "Gone rummy most often Anne 1",
        "Best hand Anne · 1 Sep 2026 40",
        "Highest total Anne · 1 Sep 2026 60",
        "Biggest lead Anne · 1 Sep 2026 26.5",
        "Lowest total Ben · 9 Sep 2026 8",
        "Biggest lead Ben · 9 Sep 2026 22",
    ]
    assert club.last in phone.tap("Lowest total").url
    assert phone.open(f"{club.home}/records").tap("Most games").heading == "Anne"


def test_partners_share_a_record_and_long_lists_of_opponents_turn(app, phone, monkeypatch):
    monkeypatch.setattr(statistics, "SETTLED_AFTER", 1)
    monkeypatch.setattr(statistics, "OPPONENTS_A_PAGE", 1)
    with app.app_context():
        league = League()
        league.game({"Anne": 50, "Ben": 10, "Cleo": 50, "Dag": 10}, **on(1))
        with transaction():
            db.session.execute(update(Seat).values(side=Seat.number % 2))
        home = league.home
    phone.open(f"{home}/records")
    assert "Highest total Anne & Cleo · 1 Sep 2026 50" in rows(phone)
    # As worked out in test_ratings.py.
    assert rows(phone)[0] == "Highest rating now Anne, Cleo 1079"
    assert "head Ben 1 game Met" in phone.open(f"{home}/roster").tap("Cleo").text
    assert "head Dag 1 game Met" in phone.tap("Met less often").text


def test_the_history_is_newest_first_filtered_and_paged(phone, club, monkeypatch):
    lost, unfinished, left_out, tied, _, _ = rows(phone.open(f"{club.home}/games"))
    assert lost.startswith("Anne 30, Ben 8")
    assert unfinished.endswith("Not finished")
    assert left_out.endswith("Left out of the statistics")
    assert tied.endswith("1 Sep 2026 League night, round 2, table 1")
    phone.open("?from=2026-09-05&to=2026-09-06&rules=rummy&player=")
    assert rows(phone) == [unfinished, left_out]
    assert "No games match the filter." in phone.open("?from=2026-09-10").text

    monkeypatch.setattr(statistics, "GAMES_A_PAGE", 1)
    assert rows(phone.open(f"?player={club.ids['Cleo']}")) == [tied]
    assert rows(phone.tap("Older"))[0].startswith("Anne 40, Ben 14, Cleo 13")
    assert (phone.value("Player"), "Older" in phone.offers) == ("Cleo", False)


def test_a_bad_filter_is_named_and_kept(phone, club):
    for query, label, cause in [
        ("from=2026-09-02&to=2026-09-01", "Last date", "The last date is before the first."),
        ("player=²", "Player", "There is no such player."),
        ("rules=%00", "Game", "There is no such game."),
        ("from=2026-02-30", "First date", "“2026-02-30” is not a date."),
    ]:
        phone.open(f"{club.home}/games?{query}")
        assert (phone.status, phone.marked, rows(phone)) == (422, [label], [])
        assert phone.notices[0].startswith(cause)
    assert phone.value("First date") == "2026-02-30"


def test_a_club_without_a_season_shows_no_league(app, phone):
    with app.app_context():
        with transaction():
            club_id = clubs.create_club("")
        home = f"/c/{links.tokens(club_id)['view']}"
    assert "No games yet." in phone.open(home).text
    assert "Tonight" not in phone.offers
    assert "No finished games yet." in phone.open(f"{home}/records").text


def test_more_games_take_no_more_queries(app, phone, club):
    def queries():
        with recorded_sql(app) as statements:
            for page in (club.anne, f"{club.home}/records", f"{club.home}/games"):
                assert phone.open(page).status == 200
        return len(statements)

    before = queries()
    with app.app_context():
        for newcomer in ("Eva", "Finn", "Gus"):
            club.league.game({"Anne": 1, newcomer: 2})
    assert queries() == before


def test_an_any_game_called_rummy_is_told_from_rummy(app):
    home = Household(app)
    home.play(["Ann", "Bo"], "rummy", {"out": 1, "sides": [{"left": 30}, {}]}, {})
    home.game({"Ann": 500, "Bo": 400}, {"name": "RUMMY"})
    phone = home.phone().tap("Menu", "Records")
    assert {"Rummy", "Rummy · points only"} <= {each.text for each in phone.page.all("h2")}
    assert "Rummy · points only · 1 game" in phone.open("/").tap("Menu", "Players", "Ann").text
