"""An admin deletes a club with all its data."""

from datetime import date, time

import pytest
from sqlalchemy import func, select

from scorekeeper.exchange.archive import restore_archive
from scorekeeper.store import links
from scorekeeper.store.db import db, transaction
from scorekeeper.store.models import (
    Ending,
    FixedPair,
    Merge,
    Night,
    PlannedNight,
    Player,
    Schedule,
    Season,
    StandIn,
)
from tests.exchange.test_archive import FROZEN
from tests.web.scorer import SAVE_AS, Scorer


def row_counts(app):
    with app.app_context():
        count = select(func.count())
        return {t.name: db.session.scalar(count.select_from(t)) for t in db.metadata.sorted_tables}


def add_league_extras(club_id):
    def ids(model):
        return db.session.scalars(select(model.id).where(model.club_id == club_id)).all()

    (one, other, *_), season, night = ids(Player), ids(Season)[0], ids(Night)[0]
    club, day, hour = {"club_id": club_id}, date(2026, 3, 5), {"starts": time(19), "place": "Inn"}
    names = {"duplicate_name": "Benny", "kept_name": "Ben"}
    db.session.add_all(
        [
            FixedPair(season_id=season, one_id=one, other_id=other),
            StandIn(night_id=night, player_id=one, absent_id=other),
            Ending(season_id=season, taken_back=True, announced=[], champions=[]),
            Schedule(**club, **hour, weekday=3, first=day, last=day),
            PlannedNight(**club, **hour, usual_day=day, day=day),
            Merge(**club, **names, duplicate_id=0, kept_id=one, changes={}),
        ]
    )


def league_admin(app):
    """Of a club with rows in every table."""
    with app.app_context():
        tokens = links.tokens(restore_archive(FROZEN.read_bytes()))
    # A game that was imported on two phones leaves a former uid.
    admin = Scorer(app).send("/import", {"pasted": "Ben,Cleo\n5,0"}).tap("Import 1 game")
    admin.open(f"/admin/{tokens['admin']}")
    admin.send("/import", {"pasted": "Ben,Cleo\n5,0"}).tap("Import 1 game")
    admin.open(f"/c/{tokens['view']}/settings/bring").tap("Bring them along")
    other = (
        Scorer(app).visit(admin.start(3, {SAVE_AS: "Ours"}).table).enter("Ben", Anne="K", Cleo="7")
    )
    admin.play("Ben", Anne="K", Cleo="7")
    other.tap("Save")  # The same hand from two phones is stored as an agreement.
    admin.send("/import", {"pasted": "Quintus,Ben\n5,0"}).tap("Import 1 game")
    with app.app_context(), transaction():
        add_league_extras(links.find_link(tokens["view"]).club_id)
    admin.home = f"/c/{tokens['view']}"
    return admin.open(f"{admin.home}/settings").tap("Delete the club")


def test_everything_of_the_club_goes_and_nothing_of_another(app, game):
    before = row_counts(app)
    admin = league_admin(app)
    assert all(row_counts(app).values())
    confirm = "To confirm, type “Thursday Rummy”"
    assert admin.fill({confirm: "Thursday"}).tap("Delete everything").status == 422
    admin.fill({confirm: "thursday rummy"}).tap("Delete everything")
    assert admin.notices == ["The club is deleted."]
    assert row_counts(app) == before
    assert admin.open(admin.home).status == 404
    assert game.play("Ben", Anne="K", Cleo="7").totals["Ben"] == 17


@pytest.mark.sqlite_only
def test_its_names_are_gone_from_the_files_while_the_server_still_runs(app, settings):
    def stored():
        return b"".join(file.read_bytes() for file in settings.instance.glob("scorekeeper.db*"))

    admin = league_admin(app)
    assert b"Quintus" in stored()
    admin.fill({"To confirm, type “Thursday Rummy”": "Thursday Rummy"}).tap("Delete everything")
    assert b"quintus" not in stored().lower()


def test_the_page_says_whose_games_they_are_and_how_many(game):
    game.start().start().menu("Delete the game")
    assert (
        "2 games Anne, Ben, Cleo"
        in game.open("/").tap("Menu", "Settings", "Delete all your games").text
    )


def test_a_club_without_a_name_is_confirmed_with_a_word(game):
    confirm = "To confirm, type “delete”"
    assert (
        game.open("/").tap("Menu", "Settings", "Delete all your games", "Delete everything").status
        == 422
    )
    game.fill({confirm: "Delete"}).tap("Delete everything")
    assert game.notices == ["Your games are deleted."]
    assert game.to_table().status == 404
