"""Ending a season: its final, its champion, and changes afterwards."""

import io
import json

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader
from sqlalchemy import select

from scorekeeper.exchange.archive import check_archive, restore_archive, write_archive
from scorekeeper.problems import Refused
from scorekeeper.rules.entries import Kind, PaperResult
from scorekeeper.rules.setup import read_setup
from scorekeeper.store import clock
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import changes, games, records
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import (
    champions,
    merges,
    newcomers,
    nights,
    pairs,
    seasons,
    standings,
)
from scorekeeper.store.models import Game, Season
from tests.databases import recorded_sql
from tests.league.results import League
from tests.web.phone import Phone
from tests.web.scorer import Scorer

FIVE = {"Anne": 50, "Ben": 40, "Cleo": 30, "Dag": 20, "Eva": 10}


class Ended:
    """A season of one game, and its organiser's phone on the page that ends it."""

    def __init__(self, app, totals=FIVE, **terms):
        self.app = app
        with app.app_context():
            league = League()
            league.night([totals])
            self.ids = {name: league.player(name).id for name in totals}
            with transaction():
                for column, value in terms.items():
                    setattr(league.season, column, value)
            self.club_id, self.season_id, self.home = league.club_id, league.season.id, league.home
            uid = db.session.scalar(select(Game.uid).where(Game.club_id == self.club_id))
            admin_link = league.admin_link
        self.game = f"{self.home.replace('/c/', '/g/')}/{uid}"
        self.page = f"{self.home}/season/{self.season_id}"
        self.admin = Scorer(app).open(admin_link).open(self.page).tap("Menu", "End the season")

    def seen(self):
        return Phone(self.app).open(self.page)

    def champion(self):
        return self.seen().page.one(".champion").text

    def ticked(self):
        boxes = [box for box in self.admin.page.all("input") if "checked" in box.attrs]
        return [box.closest("label").text.split()[1] for box in boxes]

    def table(self):
        with self.app.app_context():
            return standings.season_standings(db.session.get(Season, self.season_id))

    def play_final(self):
        """Ben beats Anne 14 to 2."""
        phone = self.admin.tap("Top 2", "Start the final")
        phone.visit(phone.url).play("Anne", Ben="2")
        return phone.play("Ben", Anne="K 4")

    def type_in(self, **totals):
        phone = self.admin.open(f"{self.game}/totals").fill(totals).tap("Save")
        return phone.tap("Save anyway") if "Save anyway" in phone.offers else phone

    def archive(self, club_id=None):
        with self.app.app_context():
            write_archive(club_id or self.club_id, out := io.BytesIO())
        return out.getvalue()


@pytest.fixture
def season(app):
    return Ended(app)


def test_with_no_final_the_table_decides(season):
    assert season.admin.tap("End the season").notices == ["Anne won Autumn."]
    assert season.admin.resend().notices == []
    assert season.champion() == "Champion Anne"
    assert "Anne Autumn · won the table" in season.seen().tap("Past champions").text


def test_a_final_leads_to_its_season_and_is_not_offered_again(season):
    phone = season.play_final()
    assert "Rematch" not in phone.offers
    assert phone.tap("Season table").page.one(".champion").text.startswith("Champion Ben")
    assert "Play again" not in phone.open("/").text


def test_those_who_are_level_share_the_title(app):
    season = Ended(app, {"Anne": 5, "Ben": 5, "Cleo": 0})
    season.admin.tap("End the season")
    assert season.champion() == "Champions Anne, Ben"


def test_a_final_decides_and_gives_no_league_points(season):
    before = season.table()
    phone = season.admin.tap("Top 2", "Start the final")
    assert "The final of Autumn" in phone.text
    assert season.champion().startswith("The final is not finished.")
    phone.visit(phone.url).play("Anne", Ben="2").play("Ben", Anne="K 4")
    assert "Ben won Autumn." in phone.notices
    assert season.champion() == "Champion Ben See the final"
    assert season.seen().notices == []
    assert phone.send(f"{phone.table}/season", {"season": season.season_id}).status == 422
    assert season.table() == before


def test_a_tie_at_the_cut_is_left_to_the_organiser(app):
    season = Ended(app, {"Anne": 9, "Ben": 5, "Cleo": 5, "Dag": 0})
    phone = season.admin.tap("Top 2")
    assert phone.notices[0].startswith("Ben, Cleo share place 2")
    assert season.ticked() == ["Anne"]
    assert phone.tap("Start the final").notices == ["This final is for 2. Ticked: 1."]
    assert phone.tap("Top 3").notices == []
    assert season.ticked() == ["Anne", "Ben", "Cleo"]


def test_the_next_takes_the_place_of_someone_absent(season):
    phone = season.admin.tap("Top 2").fill({"1. Anne 6": False, "3. Cleo 3": True})
    assert {"Ben", "Cleo"} <= set(phone.tap("Start the final").offers)
    assert "Anne" not in phone.text


def test_only_sizes_that_the_game_allows(app):
    season = Ended(app, rules="gin", options={}, table_size=2)
    assert [offer for offer in season.admin.offers if offer.startswith("Top")] == ["Top 2"]
    phone = season.admin.open(f"{season.page}/end?top=3").tap("Start the final")
    assert phone.status == 422
    assert "takes 2 players" in phone.notices[0]
    assert not season.seen().page.all(".champion")


def test_in_a_partner_game_first_plays_with_last(app):
    season = Ended(app, rules="canasta", options={})
    phone = season.admin.tap("Top 4", "Start the final")
    phone.open(f"{phone.url}/totals").fill({"Anne & Dag": 10, "Ben & Cleo": 5000}).tap("Save")
    assert season.champion() == "Champions Ben, Cleo See the final"


def test_a_season_of_fixed_pairs_is_won_by_a_pair(app):
    season = Ended(app, rules="canasta", options={}, fixed_pairs=True)
    with app.app_context(), transaction():
        stored = db.session.get(Season, season.season_id)
        for pair in (("Anne", "Ben"), ("Cleo", "Dag")):
            pairs.add_pair(stored, *map(season.ids.get, pair))
        setup = read_setup("canasta", ["Anne", "Cleo", "Ben", "Dag"], {}, 0)
        game = games.start_game(season.club_id, setup)
        game.season_id = stored.id
        changes.change(records.load(game.id), Author(), Kind.RESULT, 0, PaperResult((10, 5000)))
    for name in ("Cleo", "Dag"):
        phone = Phone(app).open(f"{season.home}/me").tap(name)
        assert "1st in the season" in phone.page.one(".own").text
        assert "1 Cleo & Dag you" in phone.text
    season.admin.tap("End the season")
    assert season.champion() == "Champions Cleo, Dag"
    phone = season.admin.open(f"{season.page}/end").tap("Take back the ending")
    phone.tap("Menu", "End the season", "Top 2", "Start the final")
    assert {"Cleo & Dag", "Anne & Ben"} <= set(phone.offers)


def test_a_correction_that_changes_the_champion_says_so(season):
    season.admin.tap("End the season")
    assert season.type_in(**FIVE | {"Eva": 15}).notices == []
    told = season.type_in(**FIVE | {"Ben": 60}).notices
    assert told == ["This changes the champion of Autumn from Anne to Ben."]
    assert season.champion() == "Champion Ben"
    assert season.seen().notices == ["A later change altered who is champion. It was Anne."]
    told = season.type_in(**FIVE).notices
    assert told == ["This changes the champion of Autumn from Ben to Anne."]
    assert season.seen().notices == []


def test_so_does_a_change_to_the_roster_or_the_final(app, season):
    phone = season.play_final().menu("Delete the game")
    assert "This changes the champion of Autumn from Ben to Anne." in phone.notices
    phone.send(f"{season.home}/roster/{season.ids['Anne']}", {"name": "Anne", "guest": "y"})
    assert "This changes the champion of Autumn from Anne to Ben." in phone.notices


def test_a_champion_who_is_renamed_or_merged_is_the_same_champion(app, season):
    phone = season.admin.tap("End the season")
    phone.send(f"{season.home}/roster/{season.ids['Anne']}", {"name": "Ann"})
    assert season.champion() == "Champion Ann"
    with app.app_context():
        with transaction():
            (kept,) = newcomers.add_players(season.club_id, "Annie", False, True)
            merge_id = merges.merge(season.club_id, season.ids["Anne"], kept.id).id
        assert champions.review(season.club_id) == []
    assert (season.champion(), season.seen().notices) == ("Champion Annie", [])
    with app.app_context(), transaction():
        merges.undo(season.club_id, merge_id)
    assert (season.champion(), season.seen().notices) == ("Champion Ann", [])


def test_the_ending_can_be_taken_back_and_a_played_final_is_kept(season):
    phone = season.play_final().open(season.page)
    phone.tap("Menu", "Take back the ending", "Take back the ending").resend()
    assert not season.seen().page.all(".champion")
    phone.tap("Menu", "End the season", "Let the earlier final decide")
    assert season.champion() == "Champion Ben See the final"


def test_a_final_with_no_score_goes_with_the_ending(season):
    final = season.admin.tap("Top 2", "Start the final").url
    season.admin.open(f"{season.page}/end").tap("Take back the ending")
    assert Phone(season.app).open(final).status == 404


def test_an_open_night_and_an_ended_season_exclude_each_other(app, season):
    season.admin.tap("End the season").send(f"{season.home}/nights")
    assert season.admin.heading == "New season"
    season.admin.open(f"{season.page}/end").tap("Take back the ending")
    with app.app_context(), transaction():
        nights.start_night(db.session.get(Season, season.season_id), clock.today())
    assert season.admin.send(f"{season.page}/end").notices[0].endswith("is open. Close it first.")


def test_the_champion_is_in_every_export(season):
    season.play_final()

    def file(kind):
        with season.admin.client.get(f"{season.page}/export.{kind}") as response:
            return response.data

    assert "Champion: Ben" in file("txt").decode()
    assert "Champion: Ben" in file("csv").decode()
    assert "The final of Autumn" in file("csv").decode()
    assert "Champion: Ben" in PdfReader(io.BytesIO(file("pdf"))).pages[0].extract_text()
    cells = load_workbook(io.BytesIO(file("xlsx"))).worksheets[0].values
    assert "Champion: Ben" in [row[0] for row in cells]
    last_column = [line.rpartition(",")[2] for line in file("tidy").decode().splitlines()]
    assert (last_column[0], set(last_column[1:])) == ("Champion", {"Ben"})
    for kind in ("csv", "tidy"):
        preview = Scorer(season.app).send("/import", {"pasted": file(kind).decode("utf-8-sig")})
        assert "Import 2 games" in preview.offers


@pytest.mark.parametrize("with_final", [False, True])
def test_the_ending_goes_through_the_archive(app, season, with_final):
    season.play_final() if with_final else season.admin.tap("End the season")
    season.type_in(**FIVE | {"Cleo": 60})
    archive = season.archive()
    with app.app_context():
        club_id = restore_archive(archive)
        (title,) = champions.titles(club_id)
        assert (title.names, title.former) == (
            (["Ben"], []) if with_final else (["Cleo"], ["Anne"])
        )
        assert champions.review(club_id) == []
    assert season.archive(club_id) == archive


@pytest.mark.parametrize("damage", [{"final": "nothing"}, {"champions": ["Zed"]}])
def test_an_ending_that_names_a_stranger_is_refused(season, damage):
    season.admin.tap("End the season")
    archive = json.loads(season.archive())
    archive["endings"][0] |= damage
    with pytest.raises(Refused):
        check_archive(json.dumps(archive).encode())


def test_past_champions_take_no_query_for_each_season(app):
    counts = []
    with app.app_context():
        league = League()
        home, admin = league.home, Phone(app)
        admin_link = league.admin_link
    for name in ("Spring", "Summer", "Winter"):
        with app.app_context():
            with transaction():
                terms = seasons.Terms(name, "rummy", {}, 4, seasons.ranking_of(league.season))
                league.season = seasons.create_season(league.club_id, terms)
            league.night([FIVE])
            end = f"{home}/season/{league.season.id}/end"
            db.session.refresh(league.season)
        admin.open(admin_link).send(end)
        with recorded_sql(app) as statements:
            assert name in Phone(app).open(f"{home}/champions").text
        counts.append(len(statements))
    assert len(set(counts)) == 1
