import io
from datetime import timedelta
from random import Random

import pytest
from sqlalchemy import func, select

from scorekeeper.cli import demo
from scorekeeper.cli.made_up_hands import made_up_game
from scorekeeper.exchange.archive import check_archive, restore_archive, write_archive
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.rules.log import Log
from scorekeeper.rules.reading import read_hands
from scorekeeper.rules.setup import read_setup
from scorekeeper.rules.sheet import replay
from scorekeeper.store import clock
from scorekeeper.store.db import db
from scorekeeper.store.league import champions, nights, schedule
from scorekeeper.store.models import Game, Night, Season
from tests.web.phone import Phone


def test_it_plays_that_many_games_up_to_a_night_in_progress(run, make_app, monkeypatch):
    monkeypatch.setattr(demo, "NIGHTS_A_SEASON", 2)
    said = run("demo", "--games", "33", "--seed", "1").output
    app = make_app()
    with app.app_context():
        assert db.session.scalar(select(func.count(Game.id))) == 33
        assert db.session.scalar(select(func.count(Season.id))) == 2
        *earlier, tonight = db.session.scalars(select(Night).order_by(Night.id))
        assert (tonight.held_on, tonight.closed) == (clock.today(), False)
        assert earlier[-1].held_on == clock.today() - timedelta(weeks=1)
        in_play = select(Game.night_id, Game.round).where(~Game.finished).distinct()
        assert db.session.execute(in_play).all() == [(tonight.id, 2)]
    admin_path = "/admin/" + said.partition("/admin/")[2].split()[0]
    assert "Simulated club" in Phone(app).open(admin_path).text
    assert "Every cached result is right." in run("rescore").output


@pytest.mark.parametrize("key", ["rummy", "canasta"])
def test_it_has_a_clock_nights_to_come_and_a_past_champion(run, make_app, monkeypatch, key):
    monkeypatch.setattr(demo, "GAMES_FOR_A_CHAMPION", 20)
    run("demo", "--games", "20", "--seed", "1", "--rules", key)
    with make_app().app_context():
        assert db.session.scalar(select(func.count(Game.id))) == 20
        original = db.session.scalar(select(Game.club_id).limit(1))
        assert nights.open_night(original).clock_ends_at > clock.now()
        write_archive(original, archive := io.BytesIO())
        for club_id in (original, restore_archive(archive.getvalue())):
            (title,) = champions.titles(club_id)
            assert title.final.finished
            assert title.names
            assert champions.review(club_id) == []
            assert len(schedule.nights_to_come(club_id)) == 7


def test_a_second_demo_is_a_club_of_its_own(run):
    run("demo", "--games", "1")
    assert "“Simulated club 2”" in run("demo", "--games", "1").output


@pytest.mark.parametrize("key", RULE_SETS)
def test_it_plays_every_game_to_its_own_end(run, make_app, key):
    run("demo", "--rules", key, "--games", "16", "--seed", "1")
    with make_app().app_context():
        games = db.session.execute(select(Game.rules, Game.finished, Game.hands > 0)).all()
        write_archive(db.session.scalar(select(Game.club_id).limit(1)), archive := io.BytesIO())
        assert len(check_archive(archive.getvalue()).games) == 16
    assert len(games) == 16
    assert set(games) == {(key, True, True), (key, False, True)}


def test_made_up_hands_raise_no_doubt_and_use_the_games_own_keys():
    sheet = replay(read_setup("pool", list("ABCD"), {"preset": "201"}, 0), Log())
    made_up = list(made_up_game(sheet, [1.5, 1, 1, 0.7], Random(0)))
    assert not any(reading.warnings for reading in read_hands(sheet, made_up, "en"))
    facts = {name for hand in made_up for side in hand["sides"] for name in side}
    assert facts == {"left", "drop", "middle_drop"}
