"""Migrating: from nothing, twice at once, and without harm to what is stored."""

import os
import shutil
import subprocess
import sys

import pytest
from alembic import command
from alembic.script import ScriptDirectory
from flask import Flask
from sqlalchemy import inspect, text

from scorekeeper.config import Settings, SetupError
from scorekeeper.store.db import connect, db, transaction
from scorekeeper.store.migrate import (
    MIGRATIONS,
    alembic_config,
    migrate,
    revisions,
    stored_revision,
)


@pytest.fixture(autouse=True)
def empty_database(unmigrated_settings):
    app = Flask(__name__)
    connect(app, unmigrated_settings)
    with app.app_context():
        yield
        db.session.remove()
        db.engine.dispose()


@pytest.fixture
def add_revision(tmp_path, monkeypatch):
    """Start from a club with one link, and let the test write the revision that comes next."""
    migrate()
    with transaction():
        db.session.execute(
            text("INSERT INTO club (id, name, created_at) VALUES (1, '', '2026-03-05')")
        )
        db.session.execute(text("INSERT INTO link (token, club_id, role) VALUES ('t', 1, 'view')"))
    folder = shutil.copytree(MIGRATIONS, tmp_path / "100% migrations")
    monkeypatch.setattr("scorekeeper.store.migrate.MIGRATIONS", folder)

    def add(*lines):
        header = f"from alembic import op\nrevision, down_revision = '9999', {revisions()[-1]!r}"
        source = "\n    ".join([f"{header}\ndef upgrade():", *lines])
        (folder / "versions/9999_next.py").write_text(source)

    return add


def column(query):
    with db.engine.connect() as connection:
        return connection.scalars(text(query)).all()


def start_migrating(folder, *python_options):
    url = db.engine.url.render_as_string(hide_password=False)
    return subprocess.Popen(
        [sys.executable, *python_options, "-m", "scorekeeper", "migrate"],
        env=os.environ | {"SCOREKEEPER_INSTANCE": str(folder), "SCOREKEEPER_DATABASE_URL": url},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def test_the_migration_matches_the_models():
    migrate()
    with db.engine.connect() as connection:
        config = alembic_config(connection)
        command.check(config)  # Raises with the differences.
        assert ScriptDirectory.from_config(config).get_heads() == [revisions()[-1]]


def test_each_installation_gets_a_secret_of_its_own_and_keeps_it(tmp_path):
    migrate()
    [secret] = column("SELECT secret FROM installation")
    assert len(secret) == 64
    migrate()
    assert column("SELECT secret FROM installation") == [secret]

    other = Flask(__name__)
    connect(other, Settings(tmp_path, "sqlite:///other.db"))
    with other.app_context():
        migrate()
        assert column("SELECT secret FROM installation") != [secret]
        db.engine.dispose()


def test_processes_that_start_together_migrate_once(tmp_path):
    processes = [start_migrating(tmp_path) for _ in range(3)]
    said = [process.communicate()[0] for process in processes]
    assert said == ["The database is up to date.\n"] * 3
    assert column("SELECT id FROM installation") == [1]


@pytest.mark.sqlite_only
def test_an_up_to_date_start_does_not_load_alembic(tmp_path):
    migrate()
    imports, _ = start_migrating(tmp_path, "-X", "importtime").communicate()
    assert "up to date" in imports
    assert "sqlalchemy" in imports
    assert "alembic" not in imports


@pytest.mark.sqlite_only
def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(add_revision):
    add_revision("with op.batch_alter_table('club', recreate='always'): pass")
    migrate()
    assert stored_revision() == "9999"
    assert column("SELECT token FROM link") == ["t"]
    assert column("PRAGMA foreign_keys") == [1]


@pytest.mark.sqlite_only
def test_a_revision_that_orphans_rows_is_undone(add_revision):
    add_revision("op.execute('DELETE FROM club')")
    with pytest.raises(SetupError, match="rows of link"):
        migrate()
    assert column("SELECT id FROM club") == [1]


def test_a_revision_that_fails_halfway_changes_nothing(add_revision):
    before = stored_revision()
    add_revision("op.drop_table('link')", "1 / 0")
    with pytest.raises(ZeroDivisionError):
        migrate()
    assert stored_revision() == before
    assert inspect(db.engine).has_table("link")


def test_a_database_from_a_newer_version_is_refused():
    migrate()
    with transaction():
        db.session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(SetupError, match="newer Scorekeeper"):
        migrate()
