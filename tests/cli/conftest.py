"""Run commands against a data folder of the test's own."""

import pytest
from click.testing import CliRunner

from scorekeeper import create_app
from scorekeeper.cli import main
from scorekeeper.store.db import db


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_INSTANCE", str(tmp_path / "data"))
    monkeypatch.delenv("SCOREKEEPER_DATABASE_URL", raising=False)
    monkeypatch.delenv("SCOREKEEPER_BASE_URL", raising=False)
    monkeypatch.delenv("SCOREKEEPER_NEW_CLUBS", raising=False)
    return tmp_path / "data"


@pytest.fixture
def make_app(monkeypatch):
    """`create_app`, for tests and commands alike, with its connections closed afterwards."""
    apps = []

    def make(settings=None):
        apps.append(create_app(settings))
        return apps[-1]

    monkeypatch.setattr("scorekeeper.cli.startup.create_app", make)
    yield make
    for app in apps:
        with app.app_context():
            db.engine.dispose()


@pytest.fixture
def run(make_app):
    def invoke(*arguments, charset="utf-8"):
        return CliRunner(charset).invoke(main, arguments, catch_exceptions=False)

    return invoke
