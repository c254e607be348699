"""Giving imported games a name, at the import or afterwards."""

import pytest
from sqlalchemy import select

from scorekeeper.exchange.archive import restore_archive
from scorekeeper.store.db import db
from scorekeeper.store.game import rescore
from scorekeeper.store.models import Club, Game
from tests.exchange.test_archive import archive_of, games_of
from tests.store.stored_game import StoredGame
from tests.web.scorer import Scorer

# Anne has the highest total in both.
SHEET = "Date,Anne,Ben\n2020-03-25,40,7\n2020-03-26,25,0\n"
FIELD = "Name of the game"


@pytest.fixture
def phone(app):
    return Scorer(app).send("/import", {"pasted": SHEET})


def only_club():
    return db.session.scalars(select(Club.id)).one()


def names(app):
    with app.app_context():
        games = games_of(only_club())
        assert not any(map(rescore.stale_caches, games))
        return [game.sheet.options.get("name") for game in games]


def rename(phone, name, link="Give a name"):
    return phone.open("/import").tap(link).fill({FIELD: name}).tap("Save")


def ben_wins(app, rules="rummy"):
    with app.app_context():
        game = StoredGame.start(["Anne", "Ben"], only_club(), rules, end="hands", limit=1)
        game.play({"out": 1, "sides": [{"left": 10}, {}]})


def tally_of(phone, kind):
    both = phone.open("/").tap("Head to head").url
    return phone.open(f"{both}&kind={kind}").text


@pytest.mark.parametrize("name", ["Rummy", " RUMMY "])
def test_old_rummy_and_tonights_make_one_tally(app, phone, name):
    phone.fill({FIELD: name}).tap("Import 2 games")
    assert (phone.url, "Games won 2 – 0" in phone.text) == ("/", True)
    ben_wins(app)
    assert "Games won 2 – 1" in tally_of(phone, "rummy")


def test_naming_afterwards_moves_games_whose_tally_was_cached(app, phone):
    phone.fill({"Lowest total": True}).tap("Import 2 games")
    ben_wins(app)
    assert "Games won 0 – 1" in tally_of(phone, "rummy")
    assert rename(phone, "rummy").notices == ["The games now count as rummy."]
    assert "Games won 0 – 3" in tally_of(phone, "rummy")
    phone.open("/import").tap("Rename", "Remove the name").resend()
    assert names(app)[:2] == [None, None]
    assert "Games won 0 – 1" in tally_of(phone, "rummy")


def test_a_games_swedish_name_counts_with_it(app, phone):
    phone.fill({FIELD: "500-rummy"}).tap("Import 2 games")
    assert "Games won 2 – 0" in tally_of(phone, "500 rummy")


def test_the_rummy_that_is_offered_for_a_new_game_is_the_one_with_cards(phone):
    phone.fill({FIELD: "Rummy"}).tap("Import 2 games")
    assert "Your games" not in phone.open("/new?choose").text
    assert "Your games Plump" in rename(phone, "Plump", "Rename").open("/new?choose").text


def test_an_open_page_hears_of_the_name(app, phone):
    page = phone.tap("Import 2 games", "Anne won Any game · 26").url
    seen = {"If-None-Match": phone.client.get(page).headers["ETag"]}
    assert phone.client.get(page, headers=seen).status_code == 304
    rename(phone, "Plump")
    assert "Plump" in phone.client.get(page, headers=seen).text


def test_named_games_are_known_again_archived_and_undone(app, phone):
    rename(phone.tap("Import 2 games"), "Plump")
    assert "nothing new" in phone.send("/import", {"pasted": SHEET}).text
    with app.app_context():
        archive = archive_of(only_club())
    assert phone.open("/import").tap("Undo", "Undo the import").notices == ["The import is undone."]
    with app.app_context():
        assert db.session.scalars(select(Game.id)).all() == []
        restored = games_of(restore_archive(archive))
        assert [(g.sheet.options["name"], g.sheet.totals) for g in restored] == [
            ("Plump", (40, 7)),
            ("Plump", (25, 0)),
        ]


def test_a_game_that_was_named_on_its_own_page_keeps_that_name(app, phone):
    phone.visit(phone.tap("Import 2 games", "Anne won Any game · 26").url)
    phone.menu("Rules", "Change the rules")
    phone.fill({FIELD: "Plump"}).tap("Show the new totals", "Play by these rules")
    rename(phone, "Rummy")
    assert names(app) == ["Rummy", "Plump"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("x" * 41, "at most 40"), ("a\x00", "cannot be stored"), ("\u200b", "can be seen")],
)
def test_a_bad_name_is_refused_and_kept_in_its_field(app, phone, name, cause):
    def is_refused():
        (field,) = (each for each in phone.page.all("input") if "aria-invalid" in each.attrs)
        return cause in phone.notices[0] and field.attrs["value"] == name

    phone.fill({FIELD: name}).tap("Import 2 games")
    assert is_refused()
    phone.fill({FIELD: "Plump"}).tap("Preview", "Import 2 games")
    rename(phone, name, "Rename")
    assert is_refused()
    assert names(app) == ["Plump", "Plump"]
