"""`scorekeeper rescore`."""

import pytest
from sqlalchemy import text

from scorekeeper.store.db import db, transaction
from tests.cli.games import play, start, total


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def url(app):
    start(app)  # A game with no hands, which no test spoils.
    url = start(app)
    play(app, url)
    return url


def spoil(app, statement):
    with app.app_context(), transaction():
        db.session.execute(text(statement))


def test_sound_games_are_left_alone(run, app, url):
    assert run("rescore", "--apply").output == "Replayed 2 games. Every cached result is right.\n"
    assert app.test_client().get(url).json["revision"] == 1


def test_an_imports_half_written_games_are_left_out(run, app, url):
    spoil(app, "DELETE FROM entry")
    spoil(app, "UPDATE club SET hidden_key = 'k' WHERE id = 2")
    assert run("rescore").output == "Replayed 1 game. Every cached result is right.\n"


def test_differences_are_listed_and_only_repaired_when_asked(run, app, url):
    spoil(app, "UPDATE seat SET total = 99 WHERE total = 17")
    spoil(app, "UPDATE game SET hands = 5 WHERE hands = 1")
    listed = run("rescore").output
    assert listed.splitlines()[1:] == [
        "  hands: cached 5, replayed 1",
        "  Anne, total: cached 99, replayed 17",
        "Found differences in 1 of 2 games. --apply repairs them.",
    ]
    assert run("rescore").output == listed
    assert run("rescore", "--apply").output.endswith("Repaired 1 of 2 games.\n")
    assert "Every cached result is right" in run("rescore").output
    assert app.test_client().get(url).json["revision"] == 2


def test_a_wrong_direction_of_winning_is_found_and_repaired(run, app, url):
    spoil(app, "UPDATE game SET lowest_wins = true WHERE hands = 1")
    assert "lowest_wins: cached True, replayed False" in run("rescore", "--apply").output
    assert "Every cached result is right" in run("rescore").output


def test_a_revision_behind_the_log_is_repaired_so_that_play_goes_on(run, app, url):
    spoil(app, "UPDATE game SET revision = 0")
    assert "revision: cached 0, replayed 1" in run("rescore", "--apply").output
    play(app, url, after=1)
    assert total(app, url) == 34
