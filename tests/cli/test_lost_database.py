"""A database that is empty or missing beside its backups is never taken for a first start."""

import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from scorekeeper import create_app
from scorekeeper.cli import main
from scorekeeper.config import SetupError
from tests.cli.games import play, start, total
from tests.databases import close

ARGUMENTS = {
    "serve": ["--port", "0"],
    "new-club": ["Thursday"],
    "import": ["sheet.csv"],
    "export": ["--club", "Thursday", "out.csv"],
}


@pytest.fixture
def database(data_folder):
    return data_folder / "scorekeeper.db"


@pytest.fixture
def backup(data_folder):
    return data_folder / "backups/daily-2020-03-05.db"


@pytest.fixture
def url(run, make_app, database, backup):
    """Of a game that is now only in the backup."""
    app = make_app()
    url = start(app)
    play(app, url)
    backup.parent.mkdir()
    run("backup", str(backup))
    close(app)
    database.unlink()
    return url


@pytest.mark.parametrize("state", ["missing", "empty"])
def test_every_command_refuses_and_makes_nothing(run, url, database, backup, state, monkeypatch):
    monkeypatch.chdir(database.parent)
    database.with_name("sheet.csv").write_text("Anne,Ben\n5,0")
    if state == "empty":
        database.touch()
        database.with_name("scorekeeper.db-wal").write_text("the last hands")
    before = sorted(database.parent.rglob("*"))
    for command in main.commands.keys() - {"restore"}:
        result = run(command, *ARGUMENTS.get(command, []))
        assert result.exit_code == 1, command
        assert f"{database} is {state}" in result.output
        assert f'scorekeeper restore "{backup}"' in result.output
        assert f"To start afresh on purpose, move the folder {backup.parent}" in result.output
    assert sorted(database.parent.rglob("*")) == before


def test_a_wsgi_server_is_refused_too_even_by_a_database_with_no_tables(url, database):
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
    with pytest.raises(SetupError, match=r"is empty.*scorekeeper restore"):
        create_app()


def test_the_advice_brings_the_games_back(run, make_app, url):
    run("restore", re.search(r'restore "(.*?)"', run("links").output)[1])
    assert total(make_app(), url) == 17


def test_moving_the_backups_away_starts_afresh(run, url, backup, tmp_path):
    backup.parent.rename(tmp_path / "old")
    assert run("links").output.startswith("No clubs yet.")


def test_the_newest_is_of_any_kind_but_not_empty_or_from_the_future(run, url, backup):
    for name in ("manual-2020-03-06-120000.db", "daily-2999-01-01.db", "migration-2019-01-01.db"):
        shutil.copy(backup, backup.with_name(name))
    backup.with_name("daily-2020-03-07.db").touch()
    output = run("links").output
    assert 'manual-2020-03-06-120000.db"` brings back the newest' in output
    assert "daily-2999-01-01.db is dated in the future" in output
