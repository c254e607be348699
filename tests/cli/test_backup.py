"""`scorekeeper backup` and `restore`."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from scorekeeper.store.db import open_existing
from tests.cli.games import play, start, total
from tests.databases import close


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def url(app):
    url = start(app)
    play(app, url)
    return url


@pytest.fixture
def database(data_folder):
    return data_folder / "scorekeeper.db"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "100% safe?").mkdir()
    return tmp_path / "100% safe?/copy.db"


def query(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def refusal(result):
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    return line


def test_a_backup_in_mid_write_is_one_private_file_of_what_was_saved(run, url, database, file):
    with closing(sqlite3.connect(database)) as writer:
        writer.execute("UPDATE seat SET total = 99")
        assert run("backup", str(file)).output == f"Backed up to {file}\n"
    assert query(file, "SELECT total FROM seat ORDER BY number") == [(17,), (0,)]
    assert list(file.parent.iterdir()) == [file]
    assert os.name != "posix" or file.stat().st_mode & 0o077 == 0


def test_without_a_file_name_it_is_named_by_the_time(run, url, data_folder, file):
    run("backup")
    run("backup", str(file.parent))
    for folder in (data_folder / "backups", file.parent):
        assert len(list(folder.glob("manual-*.db"))) == 1


@pytest.mark.skipif(os.name != "posix", reason="Only elsewhere is this the name of a local file")
def test_the_path_of_a_windows_share_reaches_sqlite_unchanged(tmp_path, monkeypatch):
    path = PureWindowsPath(r"\\nas\share\Åsa's #1.db")
    monkeypatch.chdir(tmp_path)
    query(tmp_path / str(path), "CREATE TABLE found (it)")
    with closing(open_existing(path)) as connection:
        assert connection.execute("SELECT name FROM sqlite_master").fetchall() == [("found",)]


def test_a_damaged_database_does_not_replace_a_good_backup(run, app, url, database, file):
    run("backup", str(file))
    good = file.read_bytes()
    close(app)
    [(page,)] = query(database, "SELECT rootpage FROM sqlite_master WHERE name = 'entry'")
    with database.open("r+b") as raw:
        raw.seek((page - 1) * 4096)
        raw.write(b"\xff" * 4096)
    assert str(database) in refusal(run("backup", str(file)))
    assert [path.read_bytes() for path in file.parent.iterdir()] == [good]


def test_only_an_earlier_backup_is_written_over(run, app, url, database, file):
    file.write_text("The minutes")
    assert "is not a backup" in refusal(run("backup", str(file)))
    for own in (database, f"{database}-wal"):
        assert "in use" in refusal(run("backup", str(own)))
    assert "No such file" in refusal(run("backup", str(file.parent / "nowhere/copy.db")))
    assert (file.read_text(), total(app, url)) == ("The minutes", 17)


def test_the_wrong_data_folder_gives_no_empty_backup(run, data_folder):
    assert "There is no database" in refusal(run("backup"))
    assert not data_folder.exists()


def test_on_postgresql_the_right_tools_are_named(run, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_DATABASE_URL", "postgresql:///scores")
    assert "pg_dump" in refusal(run("backup"))
    assert "pg_restore" in refusal(run("restore", __file__))


def test_a_newer_database_is_refused_untouched_but_can_be_backed_up(run, app, database, file):
    close(app)
    query(database, "UPDATE alembic_version SET version_num = '9999'")
    before = database.read_bytes()
    assert "from a newer Scorekeeper" in refusal(run("rescore", "--apply"))
    assert run("backup", str(file)).exit_code == 0
    assert database.read_bytes() == before


def test_a_restore_brings_back_games_and_links_and_keeps_what_it_replaced(
    run, make_app, app, url, data_folder, file
):
    run("backup", str(file))
    play(app, url, after=1)
    assert "Stop the server" in refusal(run("restore", str(file)))
    close(app)
    run("restore", str(file))
    assert total(make_app(), url) == 17
    [replaced] = data_folder.glob("replaced-*.db")
    assert query(replaced, "SELECT max(total) FROM seat") == [(34,)]


@pytest.mark.parametrize("left", [None, b"junk" * 999], ids=["deleted", "overwritten"])
def test_a_log_left_by_a_crash_does_not_spoil_the_restore(
    run, make_app, app, url, database, file, left
):
    run("backup", str(file))
    play(app, url, after=1)
    log = shutil.copy(f"{database}-wal", file.parent)
    close(app)
    shutil.copy(log, database.parent)
    database.unlink()
    if left:
        database.write_bytes(left)
    assert run("restore", str(file)).exit_code == 0
    assert total(make_app(), url) == 17


def test_a_backup_moves_the_games_to_a_new_computer(run, make_app, url, file, monkeypatch):
    run("backup", str(file))
    monkeypatch.setenv("SCOREKEEPER_INSTANCE", str(file.parent / "new"))
    run("restore", str(file))
    assert total(make_app(), url) == 17


def test_what_is_no_backup_is_not_restored(run, app, url, file):
    close(app)
    query(file, "CREATE TABLE recipe (name)")
    assert "not a Scorekeeper database" in refusal(run("restore", str(file)))
    assert "not a database" in refusal(run("restore", __file__))
    assert total(app, url) == 17
