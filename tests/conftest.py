"""An app on a real database, which each test finds as a first start leaves it."""

import gc
import os

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from sqlalchemy import event

from scorekeeper import create_app
from scorekeeper.store.db import db
from tests.databases import KINDS, close, empty_database, reusable_database

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
hypothesis_settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--database", choices=KINDS, default="sqlite", help="what `app` runs on")


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite_only: left out of a run on PostgreSQL")
    config.addinivalue_line("markers", "own_app: needs an app that has served no request")
    # On Python 3.14, `gc.freeze` below hides from Hypothesis that it holds its own generator.
    config.addinivalue_line("filterwarnings", "ignore:It looks like `register_random` was passed")


def pytest_collection_finish():
    # Parsed pages are many small objects, and by default collecting them takes a sixth of the time.
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_collection_modifyitems(config, items):
    """A run on PostgreSQL takes only the tests to which the choice of database matters."""
    if config.getoption("database") == "postgresql":
        config.hook.pytest_deselected(items=[item for item in items if not _on_both(item)])
        items[:] = filter(_on_both, items)


def _on_both(item):
    return "database_kind" in item.fixturenames and not item.get_closest_marker("sqlite_only")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI must run every test, but this one was skipped: {report.longrepr}"
    return report


class SharedApp:
    """Compiling routes, templates and SQL takes far longer than a test, so tests share an app."""

    def __init__(self, settings, restore):
        self.settings, self._restore = settings, restore
        self._build()

    def reset(self):
        """Empty the database, and replace the app if the test changed it."""
        self._restore(self.app)
        if _state(self.app) != self._as_built:
            close(self.app)
            self._build()

    def _build(self):
        self.app = _testing_app(self.settings)
        with self.app.app_context():
            if db.engine.name == "sqlite":
                # The disk is waited for in test_db.py and wherever a real server runs.
                event.listen(db.engine, "connect", _skip_fsync)
                db.engine.dispose()
            db.engine.connect().close()  # SQLAlchemy drops some listeners on first use.
        self._as_built = _state(self.app)


def _testing_app(settings):
    app = create_app(settings)
    app.testing = True
    return app


def _skip_fsync(connection, _record):
    connection.execute("PRAGMA synchronous = OFF")


def _state(app):
    with app.app_context():
        events = (db.engine.dispatch, db.engine.pool.dispatch, db.engine.dialect.dispatch)
    listeners = [list(getattr(on, name)) for on in events for name in on._event_names]
    parts = (app.config, app.view_functions, app.extensions, app.jinja_env.globals)
    return app.wsgi_app, listeners, [dict(part) for part in parts]


@pytest.fixture(scope="session")
def database_kind(pytestconfig):
    return pytestconfig.getoption("database")


@pytest.fixture(scope="session")
def shared_app(database_kind, tmp_path_factory):
    with reusable_database(database_kind, tmp_path_factory.mktemp("shared")) as (settings, restore):
        shared = SharedApp(settings, restore)
        yield shared
        close(shared.app)


@pytest.fixture
def settings(shared_app):
    """Of a migrated database with nothing in it."""
    yield shared_app.settings
    shared_app.reset()


@pytest.fixture
def unmigrated_settings(database_kind, tmp_path):
    with empty_database(database_kind, tmp_path) as settings:
        yield settings


@pytest.fixture
def app(request, settings, shared_app):
    if settings == shared_app.settings and not request.node.get_closest_marker("own_app"):
        yield shared_app.app
    else:
        app = _testing_app(settings)
        yield app
        close(app)


@pytest.fixture
def context(app):
    with app.app_context():
        yield
