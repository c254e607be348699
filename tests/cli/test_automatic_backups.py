"""The backups that nobody has to ask for: daily, and before a migration."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from threading import Event

import pytest

from scorekeeper.cli.serve import daily_backups
from scorekeeper.store.backups import back_up_daily
from scorekeeper.store.migrate import MIGRATIONS, revisions
from tests.server import serving


@pytest.fixture
def database(run, data_folder):
    run("migrate")
    return data_folder / "scorekeeper.db"


@pytest.fixture
def folder(data_folder):
    return data_folder / "backups"


@pytest.fixture
def old_revision(database, tmp_path, monkeypatch):
    """The database's, after an upgrade has brought one more."""
    old = revisions()[-1]
    migrations = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (migrations / "versions/9999_next.py").write_text(
        f"revision, down_revision = '9999', {old!r}\ndef upgrade(): pass"
    )
    monkeypatch.setattr("scorekeeper.store.migrate.MIGRATIONS", migrations)
    return old


def revision_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT version_num FROM alembic_version").fetchone()[0]


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_server_makes_the_days_backup(database, data_folder, folder):
    with serving(data_folder):
        pass
    [backup] = folder.glob("daily-*.db")
    assert revision_of(backup) == revisions()[-1]


def test_a_server_that_runs_for_weeks_keeps_the_last_14_days(database, folder, monkeypatch):
    days = [date(2026, 3, 1) + timedelta(number) for number in range(16)]
    coming, over = iter(days), Event()

    def today():
        day = next(coming, days[-1])
        if day == days[-1]:
            over.set()
        return day

    monkeypatch.setattr("scorekeeper.cli.serve.LOOK_SECONDS", 0)
    monkeypatch.setattr("scorekeeper.store.clock.today", today)
    folder.mkdir()
    for name in ("manual-2020.db", "migration-2020.db", ".daily-2020.db.x.partial"):
        (folder / name).touch()
        os.utime(folder / name, (0, 0))
    with daily_backups(database):
        assert over.wait(60)
    kept = [f"daily-{day}.db" for day in days[2:]]
    assert names(folder) == [*kept, "manual-2020.db", "migration-2020.db"]


def test_backups_dated_in_the_future_do_not_push_out_the_real_ones(database, folder, monkeypatch):
    real = [f"daily-2026-03-{day:02}.db" for day in range(1, 16)]
    future = [f"daily-2036-03-{day:02}.db" for day in range(1, 15)]
    folder.mkdir()
    for name in real[:-1] + future:
        (folder / name).touch()
    monkeypatch.setattr("scorekeeper.store.clock.today", lambda: date(2026, 3, 15))
    back_up_daily(database)
    assert names(folder) == real[1:] + future


def test_a_clock_that_is_years_behind_removes_no_backup(database, folder, monkeypatch):
    real = [f"daily-2026-03-{day:02}.db" for day in range(1, 15)]
    folder.mkdir()
    for name in real:
        (folder / name).touch()
    monkeypatch.setattr("scorekeeper.store.clock.today", lambda: date(1970, 1, 1))
    back_up_daily(database)
    assert names(folder) == ["daily-1970-01-01.db", *real]


def test_a_restart_does_not_replace_the_days_backup(database, folder):
    back_up_daily(database)
    [backup] = folder.iterdir()
    backup.write_text("this morning's")
    back_up_daily(database)
    assert backup.read_text() == "this morning's"


def test_a_daily_backup_that_fails_is_logged_and_stops_nothing(database, folder, caplog):
    folder.write_text("a file is in the way")
    with daily_backups(database):
        pass
    assert "Today's backup failed" in caplog.text


def test_a_migration_first_backs_up_the_old_database(run, database, folder, old_revision):
    assert not folder.exists()
    run("migrate")
    [backup] = folder.iterdir()
    assert (revision_of(backup), revision_of(database)) == (old_revision, "9999")


def test_without_its_backup_there_is_no_migration(run, database, folder, old_revision):
    folder.write_text("a file is in the way")
    assert "was not migrated" in run("migrate").output
    assert revision_of(database) == old_revision
