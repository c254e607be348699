"""Each release's frozen database, and the second's archive, open whole on either database."""

import json
import sqlite3
from contextlib import closing
from datetime import date, time
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import MetaData, create_engine, func, select

from scorekeeper.exchange.archive import RestoredBefore, restore_archive
from scorekeeper.store import clubs, saved_rules, time_zones
from scorekeeper.store.db import db
from scorekeeper.store.game import rescore
from scorekeeper.store.imports import undoing
from scorekeeper.store.league import champions, nights, round_clock, schedule, seasons
from scorekeeper.store.league.standings import season_standings
from scorekeeper.store.migrate import alembic_config
from tests.exchange.test_archive import FROZEN, archive_of, assert_is_the_busy_club, games_of
from tests.web.league.test_fairness import pair_points
from tests.web.scorer import Scorer

ARCHIVE = FROZEN.with_name("archive-2.json")

# The second release's club, in the order of storing: each game's rules, and its totals.
GAMES = [
    ("rummy", {"Ann": 40, "Ben": 30, "Cia": 20, "Dag": 10}),  # From paper.
    ("rummy", {"Ann": 0, "Ben": 3 * 10, "Cia": 0, "Eva": 0}),
    ("rummy", {"Ben": 70, "Ann": 70}),  # A final, whose tie Ann was given.
    ("points", {"Dag": 4, "Cia": 9}),
    ("phases", {"Finn": 60, "Eva": 90}),  # Eva came further.
    ("phases", {"Eva": 0, "Finn": 25}),  # A final that was taken back.
    ("canasta", {"Cia & Dag": 50, "Ann & Jo": 100}),  # Jo stands in for Ben.
    ("canasta", {"Ann & Jo": 0, "Cia & Dag": 0}),  # In play.
    # Aces count 15, and a correction added 10 for going rummy. Cia left, and Åsa came in on 5.
    ("rummy", {"Ann": 15 + 10 + 5 + 10, "Ben": 12 - 2, "Cia": 0, "Åsa": 5}),
    ("rummy", {"Ann": 0, "Ben": 0, "Åsa": 0}),  # Its rematch, deleted.
    ("rummy", {"Ann": 0, "Ben": 11 + 20}),  # Rommé: an ace and a joker.
    ("gin", {"Ann": 6 - 2, "Ben": 0}),
    ("rummy500", {"Ann": 15 + 10 + 10 + 50, "Ben": -10 - 5}),  # Femhundra.
    ("canasta", {"Ann & Cia": 300 + 90 + 100, "Ben & Dag": -20}),
    ("hand_and_foot", {"Ann & Cia": 500 + 100 + 100, "Ben & Dag": 50 - 30 - 500}),
    ("three_thirteen", {"Ann": 0, "Ben": 20 + 13}),  # A wild three and a king.
    ("contract", {"Ann": 15 + 5, "Ben": 0}),
    ("phases", {"Ann": 0, "Ben": 35, "Cia": 10}),
    ("pool", {"Ann": 0, "Ben": 30 + 1, "Cia": 20 + 10}),  # Ben bought back.
    ("points", {"Ann": 10 + 5, "Ben": -10, "Cia": -5}),  # Adds up to 0. Ann was once Annie.
    ("points", {"Ann": 25 + 7, "Ben": 34 + 3}),  # Imported, and extended by a second import.
    ("points", {"Ann": 5, "Ben": 0}),
    ("points", {"Ann & Ben": 13, "Cia & Märta": 7}),
]
# Spring has two rounds, the mean of 3 for sitting one out, and 1 for turning up.
LEAGUE_POINTS = {
    "Spring": {
        "Ann": 6 + 2 + 1,
        "Ben": 4 + 6 + 1,
        "Cia": 2 + 2 + 1,
        "Dag": 3 + 1,
        "Eva": 3 + 2 + 1,
    },
    "Summer": {"Dag": 5, "Cia": 2},
    "Autumn": {"Eva": 1, "Finn": 0},
    "Winter": {"Ann": 6, "Cia": 0, "Dag": 0},
}


def load(generation, settings):
    """Fill an empty database as that release left it. The samples are SQLite's dumps."""
    script = Path(__file__).with_name(f"database-{generation}.sql").read_text("utf-8")
    file = settings.instance / "scorekeeper.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
    if not settings.database_url.startswith("sqlite"):
        engines = [create_engine(url) for url in (f"sqlite:///{file}", settings.database_url)]
        with engines[0].connect() as source, engines[1].begin() as target:
            command.upgrade(alembic_config(target), f"{generation:04}")
            copy_rows(source, target)
        for engine in engines:
            engine.dispose()
        file.unlink()
    return settings


def copy_rows(source, postgresql):
    tables = MetaData()
    tables.reflect(source)
    for table in tables.sorted_tables:
        postgresql.execute(table.delete())
        for row in source.execute(table.select()).mappings():
            # A None that is given would be stored in a JSON column as JSON's null.
            postgresql.execute(table.insert(), {k: v for k, v in row.items() if v is not None})
        if "id" in table.c:
            sequence = func.pg_get_serial_sequence(table.name, "id")
            postgresql.execute(select(func.setval(sequence, func.max(table.c.id))))


def assert_is_the_friday_club(club_id):
    games = games_of(club_id)
    sheets = [game.sheet for game in games]
    found = [(s.rules.key, dict(zip(s.seating.side_names, s.totals, strict=True))) for s in sheets]
    assert found == GAMES
    assert not any(map(rescore.stale_caches, games))
    assert (sheets[2].places, sheets[4].places, sheets[8].places) == ((2, 1), (2, 1), (1, 2, 4, 3))
    assert [sheet.options["name"] for sheet in sheets[-3:]] == ["Rummy", "Rummy", "Whist"]
    assert [game.day for game in games[-3:]] == [date(2019, 5, 1), None, date(2020, 1, 5)]

    every_season = seasons.all_seasons(club_id)
    points = {s.name: {row.name: row.points for row in season_standings(s)} for s in every_season}
    assert points == LEAGUE_POINTS
    assert pair_points(every_season[0]) == {"Ann & Ben": 6, "Cia & Dag": 0}
    titles = {title.season.name: title.names for title in champions.titles(club_id)}
    assert titles == {"Spring": ["Ann"], "Summer": ["Dag"]}
    assert (nights.open_night(club_id).rounds, round_clock.minutes_of(club_id)) == (2, 40)
    assert [(each.starts, each.cancelled) for each in schedule.all_planned(club_id)] == [
        (time(19), True),
        (time(18, 30), False),
        (time(19), False),
    ]
    (saved,) = saved_rules.of_clubs([club_id])
    assert (saved.name, saved.options["ace"]) == ("Mormors regler", 15)
    assert time_zones.zone_of(club_id) == "Europe/Stockholm"

    # Nothing is lost on the way out again. A later version may add to it.
    frozen, written = json.loads(ARCHIVE.read_bytes()), json.loads(archive_of(club_id))
    del frozen["version"]
    assert {part: written[part] for part in frozen} == frozen


def test_the_second_releases_archive_opens_whole(context):
    assert_is_the_friday_club(restore_archive(ARCHIVE.read_bytes()))


class TestTheFirstReleasesDatabase:
    @pytest.fixture
    def settings(self, unmigrated_settings):
        return load(1, unmigrated_settings)

    def test_its_games_standings_links_and_imports_are_all_there(self, app):
        with app.app_context():
            assert_is_the_busy_club(app, 1)
            games = games_of(1)
            assert not any(map(rescore.stale_caches, games))
        assert games[-1].sheet.totals == (5, 0)

        admin = Scorer(app).open("/admin/frozen-admin-1").open("/import")
        admin.tap("Give a name").fill({"Name of the game": "Rummy"}).tap("Save")
        assert admin.tap("Undo", "Undo the import").notices == ["The import is undone."]
        scorer = Scorer(app).visit(f"/g/frozen-score-{games[3].series}/{games[3].uid}")
        assert scorer.totals == {"Åsa": 4, "Ben": 0}


class TestTheSecondReleasesDatabase:
    @pytest.fixture
    def settings(self, unmigrated_settings):
        return load(2, unmigrated_settings)

    def test_its_clubs_are_all_there(self, app, context):
        assert_is_the_friday_club(1)
        # One more was restored from the first release's archive. The rest moved, or are hidden.
        (restored,) = {club.id for club in clubs.club_summaries()} - {1}
        assert_is_the_busy_club(app, restored)
        with pytest.raises(RestoredBefore):
            restore_archive(FROZEN.read_bytes(), only_once=True)

    def test_its_links_and_cards_open_and_it_takes_new_hands(self, app):
        with app.app_context():
            romme, whist = games_of(1)[10], games_of(1)[-1]
            former = db.session.scalar(select(db.metadata.tables["former_uid"].c.uid))
        assert "Ann & Jo" in Scorer(app).open("/t/frozen-score-card-1").text
        assert "Whist" in Scorer(app).open(f"/g/frozen-view-{whist.series}-2/{former}").text
        scorer = Scorer(app).visit(f"/g/frozen-score-{romme.series}/{romme.uid}")
        assert scorer.play("Ben", Ann="K").totals == {"Ann": 10, "Ben": 31}

    def test_its_imports_can_be_undone(self, context):
        imports = undoing.earlier_imports(1)
        assert [each.name for each in imports] == ["Whist", None, "Rummy"]
        assert [undoing.undo_import(1, each.uid).kept for each in imports] == [[], [], []]
        assert len(games_of(1)) == len(GAMES) - 3
