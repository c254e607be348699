"""Importing score sheets on the page."""

import random
from io import BytesIO

import pytest
from sqlalchemy import select

from scorekeeper.league.terms import Ranking
from scorekeeper.store.db import db, transaction
from scorekeeper.store.league import seasons
from scorekeeper.store.models import Club, Game
from tests.web.phone import Phone

SHEET = "Anne,Ben\n25,0\n-5,34\n"


class Importer(Phone):
    def upload(self, **files):
        sent = [(BytesIO(text.encode()), f"{name}.csv") for name, text in files.items()]
        self.send("/import", {"files": sent}).response.close()  # A large body is a temporary file.
        return self


@pytest.fixture
def phone(app):
    return Importer(app)


def stored(app, column):
    with app.app_context():
        return db.session.scalars(select(column)).all()


def test_a_new_phone_gets_its_club_only_when_it_stores(app, phone):
    phone.upload(a=SHEET, b="Anne,Dag\n7,0\n0,3\n")
    assert "2 games · 4 hands" in phone.text
    assert "Anne 27 Ben 34 Dag 3" in phone.text
    assert stored(app, Club.id) == []
    phone.fill({"Lowest total": True}).tap("Import 2 games")
    assert phone.notices == ["Imported: 2 new games."]
    assert stored(app, Game.lowest_wins) == [True, True]
    assert "Anne won Any game · No date 20 – 34" in phone.open("/").text


def test_a_resend_stores_once_even_if_the_cookie_never_came(app, phone):
    form = phone.upload(a=SHEET).submission("Import 1 game")
    phone.send(*form).resend()
    assert "Ben won Any game · No date 34 – 20" in Phone(app).send(*form).open("/").text
    assert len(stored(app, Club.id)) == len(stored(app, Game.id)) == 1


def test_an_open_question_is_asked_and_its_answer_kept(phone):
    phone.upload(a="Anne,Ben\n10,5\n20,15\n35,30\n50,42\n")
    assert not any(offer.startswith("Import 1") for offer in phone.offers)
    phone.fill({"Running totals": True}).tap("Preview", "Import 1 game", "All games")
    assert "Anne 50, Ben 42" in phone.text


def test_columns_without_a_header_are_named(phone):
    phone.upload(a="25 0\n0 34\n7 0\n")
    phone.fill({"The players, left to right, with commas between": "Åsa, Bo"})
    assert "Åsa 32, Bo 34" in phone.tap("Preview", "Import 1 game", "All games").text


def test_changed_columns_and_names_are_shown_before_they_are_stored(app, phone):
    phone.upload(a=SHEET).tap("Import 1 game")
    phone.upload(b="ANNE,Benny,Dag\n9,0,50\n0,4,20\n")
    phone.tap("Match names").fill({"Benny": "anne"}).tap("Import 1 game")
    assert "Two players are called" in phone.notices[0]
    phone.fill({"Benny": "ben"}).tap("Preview")
    phone.fill({"Column C: Dag": "Ignore"}).tap("Import 1 game")
    assert "nothing is stored yet" in phone.notices[0]
    assert len(stored(app, Game.id)) == 1
    assert "Anne 9, Ben 4 " in phone.tap("Import 1 game", "All games").text


def test_an_error_keeps_what_was_pasted(phone):
    pasted = "\nAnne,Ben\n25,0\n0,5l\n7,0\n0,<9>"
    phone.send("/import", {"pasted": pasted})
    assert phone.status == 422
    assert phone.page.one("textarea").children == ["\n" + pasted]


def test_a_bad_file_can_be_left_out(phone):
    phone.upload(a="Anne,Ben\n25,0\n0,5l\n7,0\n0,9\n", b=SHEET)
    assert phone.notices[0].startswith("a.csv: ")
    assert "34 – 20" in phone.tap("Leave this file out", "Import 1 game").text


def test_an_archive_is_pointed_to_its_own_page(phone):
    assert (
        phone.upload(a='{"format": "scorekeeper-archive"}').tap("Restore the archive").url
        == "/restore"
    )


def test_a_file_beyond_flasks_own_form_limit_goes_through_every_step(phone):
    notes = random.Random(1)
    rows = (f"{n % 2 * 5},{(n + 1) % 2 * 3},x{notes.randbytes(2500).hex()}" for n in range(240))
    phone.upload(a="\n".join(["Anne,Ben,Note", *rows])).tap("Import 1 game")
    assert "600 – 360" in phone.text


def test_too_much_names_the_limit(phone):
    assert "at most 20 MB" in phone.upload(a="1" * 11 * 2**20, b="1" * 10 * 2**20).notices[0]
    claimed = {"CONTENT_LENGTH": str(30 * 2**20)}
    refused = phone.client.post("/import", data={"pasted": "1"}, environ_overrides=claimed)
    assert refused.status_code == 413
    assert "at most 20 MB" in refused.text


def test_a_damaged_form_is_turned_away(phone):
    assert phone.send("/import", {"0.data": "åäö"}).status == 400


def test_an_import_is_listed_and_undone(app, phone):
    phone.upload(a=SHEET).tap("Import 1 game").open("/import").tap("Undo")
    assert "1 game is removed" in phone.text
    phone.tap("Undo the import").resend()
    assert phone.notices == ["The import is undone."]
    assert "a.csv" not in phone.text
    assert stored(app, Game.id) == []


def test_new_games_go_into_the_chosen_season(app, phone):
    phone.upload(a=SHEET).tap("Import 1 game")
    with app.app_context(), transaction():
        terms = seasons.Terms("Spring", "rummy", {"end": "hands", "limit": 4}, 4, Ranking())
        season_id = seasons.create_season(stored(app, Club.id)[0], terms).id
    phone.upload(a=SHEET, b="Anne,Dag\n7,0\n0,3\n").fill({"Season": "Spring"}).tap("Import 1 game")
    assert phone.notices == ["Imported: 1 new game, 1 game skipped."]
    assert set(stored(app, Game.season_id)) == {None, season_id}
