"""A page reads one moment and a writer the latest, on either database."""

from sqlalchemy import select

from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import records
from scorekeeper.store.models import Game
from tests.store.stored_game import StoredGame


def join_elsewhere(app, game):
    with app.app_context():
        game.join("Cleo")


def test_a_reader_does_not_see_what_is_stored_between_its_queries(app, context):
    game = StoredGame.start(2)
    before = game.record
    join_elsewhere(app, game)
    assert game.record == before
    with transaction():
        assert records.load(game.id, lock=True).setup.names == ("Anne", "Ben", "Cleo")


def test_a_writer_sees_all_that_was_stored_before_it_got_the_lock(app, context):
    game = StoredGame.start(2)
    if db.engine.name == "sqlite":  # There a writer has the lock from its start.
        join_elsewhere(app, game)
    with transaction():
        if db.session.scalar(select(Game.revision)) == 0:
            join_elsewhere(app, game)
        assert records.load(game.id, lock=True).setup.names == ("Anne", "Ben", "Cleo")
