"""The connection's settings, and writes that are whole and never lost."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask import Flask
from sqlalchemy import JSON, bindparam, insert, select, text, update
from sqlalchemy.exc import IntegrityError

from scorekeeper.config import Settings
from scorekeeper.store.db import connect, db, transaction
from scorekeeper.store.migrate import migrate
from scorekeeper.store.models import Installation, Link


@pytest.fixture(autouse=True)
def bare_app(tmp_path):
    app = Flask(__name__)
    connect(app, Settings(tmp_path / "data", "sqlite:///scores.db"))
    with app.app_context():
        migrate()
        with transaction():
            db.session.execute(update(Installation).values(secret=""))
        yield app
        db.session.remove()
        db.engine.dispose()


def append(letter):
    with transaction():
        db.session.get(Installation, 1).secret += letter


def append_elsewhere(app, letter):
    with app.app_context():
        append(letter)


def stored(app):
    with app.app_context():
        return db.session.get(Installation, 1).secret


def test_a_commit_is_on_disk_before_it_is_reported():
    assert db.session.scalar(text("PRAGMA journal_mode")) == "wal"
    assert db.session.scalar(text("PRAGMA synchronous")) == 2  # FULL


@pytest.mark.skipif(os.name != "posix", reason="Windows has no permission bits")
def test_the_data_is_private_to_its_owner(tmp_path):
    folder = tmp_path / "data"
    assert (folder / "scores.db").is_file()
    assert {path.stat().st_mode & 0o077 for path in [folder, *folder.iterdir()]} == {0}


def test_writers_at_once_lose_nothing(bare_app):
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(append_elsewhere, [bare_app] * 80, "x" * 80))
    assert stored(bare_app) == "x" * 80


def test_a_write_builds_on_what_others_stored_after_our_read(bare_app):
    row = db.session.get(Installation, 1)
    for theirs, ours in ("ab", "cd"):
        append_elsewhere(bare_app, theirs)
        with transaction():
            row.secret += ours
    assert stored(bare_app) == "abcd"


def test_a_read_sees_one_moment_and_holds_no_writer_up(bare_app):
    assert db.session.scalar(select(Installation.secret)) == ""
    append_elsewhere(bare_app, "a")
    assert db.session.scalar(select(Installation.secret)) == ""
    assert stored(bare_app) == "a"


def test_a_failed_write_stores_nothing_and_the_next_one_works(bare_app):
    def fail_halfway():
        with transaction():
            db.session.execute(update(Installation).values(secret="half"))
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fail_halfway()
    append("a")
    assert stored(bare_app) == "a"


def test_a_transaction_inside_another_is_refused(bare_app):
    with pytest.raises(RuntimeError, match="nest"), transaction():
        append("a")
    assert stored(bare_app) == ""


def test_a_row_without_its_parent_is_refused_without_showing_its_token():
    orphan = insert(Link).values(token="the-token", club_id=404, role="admin")
    with pytest.raises(IntegrityError, match="FOREIGN KEY") as refusal, transaction():
        db.session.execute(orphan)
    assert "the-token" not in str(refusal.value)


def test_json_is_stored_compact_and_readable():
    value = bindparam("value", {"left": ["hjärter", 7]}, JSON)
    as_stored = db.session.scalar(text("SELECT :value").bindparams(value))
    assert as_stored == '{"left":["hjärter",7]}'
