"""An app of each test's own, on a real database."""

import os
import shutil

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from scorekeeper import create_app
from scorekeeper.config import Settings
from scorekeeper.store.db import db

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI must run every test, but this one was skipped: {report.longrepr}"
    return report


def sqlite_settings(folder):
    return Settings(folder, f"sqlite:///{folder / 'scorekeeper.db'}")


def close(app):
    with app.app_context():
        db.engine.dispose()


@pytest.fixture(scope="session")
def migrated_folder(tmp_path_factory):
    """Copying a migrated database is much quicker than migrating one for each test."""
    folder = tmp_path_factory.mktemp("migrated")
    close(create_app(sqlite_settings(folder)))
    return folder


@pytest.fixture
def settings(tmp_path, migrated_folder):
    return sqlite_settings(shutil.copytree(migrated_folder, tmp_path / "instance"))


@pytest.fixture
def app(settings):
    app = create_app(settings)
    app.testing = True
    yield app
    close(app)


@pytest.fixture
def context(app):
    with app.app_context():
        yield
