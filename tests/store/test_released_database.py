"""What migrating does to the first release's database. See also `test_generations.py`."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from scorekeeper.config import Settings
from scorekeeper.store import clubs
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import records, rescore
from scorekeeper.store.models import Game, Seat
from tests.league.results import League

FROZEN = Path(__file__).with_name("database-1.sql")
REBUILT = ("club", "player", "season", "night", "game")
BELOW = ("link", "attendance", "seat", "entry", "imported_game")


@pytest.fixture
def settings(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(FROZEN.read_text("utf-8"))
    return Settings(tmp_path, "sqlite:///old.db")


@pytest.mark.sqlite_only
def test_rebuilding_its_tables_keeps_every_row_and_every_cascade(request, settings, tmp_path):
    def contents(columns):
        with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
            return {
                table: (
                    set(connection.execute(f"SELECT {names} FROM {table}")),
                    {key[2:] for key in connection.execute(f"PRAGMA foreign_key_list({table})")},
                )
                for table, names in columns.items()
            }

    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        listing = "SELECT ?1, group_concat('[' || name || ']') FROM pragma_table_info(?1)"
        columns = dict(connection.execute(listing, [table]).fetchone() for table in REBUILT + BELOW)
    before = contents(columns)
    assert all(rows for rows, _ in before.values())
    request.getfixturevalue("app")
    after = contents(columns)
    for table, (rows, keys) in before.items():
        assert after[table][0] == rows, table
        assert after[table][1] >= keys, table


@pytest.mark.sqlite_only
def test_the_ids_that_it_had_are_not_given_out_again(context):
    with transaction():
        clubs.delete_club(1)
    league = League()
    night, game = league.night(), league.game({"Anne": 1, "Ben": 0})
    # It had a club, a season, a night, eight games and six players.
    assert (league.club_id, league.season.id, night.id, game.id) == (2, 2, 2, 9)
    assert league.player("Anne").id == 7


@pytest.mark.sqlite_only
def test_femhundra_gets_its_own_records(request, settings, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection, connection:
        connection.execute("""UPDATE game SET options = '{"preset": "femhundra"}' WHERE id = 1""")
    with request.getfixturevalue("app").app_context():
        assert db.session.scalars(select(Game.id).where(Game.variant == "femhundra")).all() == [1]


@pytest.mark.sqlite_only
def test_a_latecomer_who_played_no_hand_loses_the_result_that_was_cached(
    request, settings, tmp_path
):
    """Where the lowest total wins, the first release let the third seat share the win on 0."""
    at, hand = "2026-12-25 12:00:00", '{"out":0,"dealer":0,"sides":[{},{"left":10}]}'
    log = [
        ("hand", 1, hand),
        ("joined", 2, '{"name":"Cleo","after":1,"behind":1}'),
        ("ended", 0, "{}"),
    ]
    seats = [
        (0, 1, 2, 41580, 5, 1, 1, 0),
        (10, 3, 1, 0, -10, 1, 0, 1),
        (0, 1, 2, 41580, 5, 0, 0, 0),
    ]
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        old.execute(
            "INSERT INTO game (id, club_id, uid, series, rules, options, first_dealer, played_on,"
            " dated, counts, closed, revision, changed_at, hands, finished, deleted, lowest_wins)"
            " VALUES (99, 1, 'x', 'x', 'rummy', ?, 0, '2026-12-25', 1, 1, 0, 3, ?, 1, 1, 0, 1)",
            ('{"scoring":"penalty"}', at),
        )
        old.executemany(
            "INSERT INTO entry (game_id, revision, kind, number, value, at)"
            " VALUES (99, ?, ?, ?, ?, ?)",
            [(revision, *entry, at) for revision, entry in enumerate(log, 1)],
        )
        old.executemany(
            "INSERT INTO seat (game_id, number, side, player_id, total, place, tied, share, margin,"
            " hands, hands_won, left_hands, left_total, rummies, best_hand)"
            " VALUES (99, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0)",
            [(seat, seat, seat + 1, *row, row[0]) for seat, row in enumerate(seats)],
        )
    with request.getfixturevalue("app").app_context():
        query = select(Seat.placed, Seat.place, Seat.share, Seat.margin).where(Seat.game_id == 99)
        cached = db.session.execute(query.order_by(Seat.number)).all()
        assert cached == [(True, 1, 55440, 10), (True, 2, 0, -10), (False, 3, 0, 0)]
        assert rescore.stale_caches(records.load(99)) == []
