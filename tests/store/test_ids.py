"""A form, a link or a phone can hold an id for long, so none is ever given to another row."""

import io

from sqlalchemy import select

from scorekeeper.exchange.archive import restore_archive, write_archive
from scorekeeper.store import clubs
from scorekeeper.store.db import db, transaction
from scorekeeper.store.models import Club, Game, Night, Player, Season
from tests.league.results import League


def ids():
    models = (Club, Player, Season, Night, Game)
    return {(model, each) for model in models for each in db.session.scalars(select(model.id))}


def test_neither_play_nor_a_restored_archive_takes_a_deleted_rows_id(context):
    def play():
        league = League()
        league.night([{"Anne": 1, "Ben": 0}])
        return league.club_id

    club_id = play()
    write_archive(club_id, archive := io.BytesIO())
    used = ids()
    for make_club in (play, lambda: restore_archive(archive.getvalue())):
        with transaction():
            clubs.delete_club(club_id)
        club_id = make_club()
        assert len(ids()) == 6
        assert not ids() & used
        used |= ids()
