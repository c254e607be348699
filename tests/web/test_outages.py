"""A database that cannot serve gets a 503, stores nothing, and takes the same request later."""

import socket
from contextlib import ExitStack, contextmanager

import pytest
from sqlalchemy import event, text

from scorekeeper.store.db import db
from tests.web.scorer import Scorer

pytestmark = pytest.mark.own_app

BUSY = "The database is busy. Try again in a moment."
HAND = {"out": 0, "sides": [{}, {"left": "K 7"}], "note": "é" * 500}


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr("scorekeeper.store.db.BUSY_SECONDS", 0.1)


@pytest.fixture
def engine(app):
    with app.app_context():
        return db.engine


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def url(client):
    game = {"players": ["Anne", "Ben"], "options": {"end": "hands", "limit": 99}}
    return client.post("/api/games", json=game).json["url"]


def add(client, url, after=None, **headers):
    body = {"key": f"after {after}", "after": after, "hand": HAND, "confirm": True}
    return client.post(f"{url}/hands", json=body, headers=headers)


def cause(response):
    assert (response.status_code, response.headers["Retry-After"]) == (503, "5")
    return response.json["problems"][0]["message"]


def total(client, url):
    return client.get(url).json["sides"][0]["total"]


@contextmanager
def locked(engine):
    with engine.connect() as other:
        other.execute(text("UPDATE game SET revision = revision"))
        yield


@contextmanager
def on_new_connections(engine, name, listener):
    engine.dispose()
    event.listen(engine, name, listener)
    yield
    event.remove(engine, name, listener)
    engine.dispose()


def test_a_locked_database_is_still_read_and_takes_the_hand_later(client, url, engine):
    with locked(engine):
        assert cause(add(client, url)) == BUSY
        assert "upptagen" in cause(add(client, url, **{"Accept-Language": "sv"}))
        assert total(client, url) == 0
    assert add(client, url).status_code == 200
    assert total(client, url) == 17


def test_a_form_that_met_a_lock_is_sent_again_as_it_was_typed(app, engine):
    phone = Scorer(app).start(3).enter("Ben", Anne="K♥ 7", Cleo="Q")
    typed = phone.submission("Save")
    with locked(engine):
        assert (phone.tap("Save").status, phone.notices) == (503, [BUSY])
        assert phone.tap("Try again").status == 503
    assert phone.submission("Try again") == typed
    assert phone.tap("Try again").totals == {"Ben": 27, "Anne": 0, "Cleo": 0}


def test_with_every_connection_taken_even_the_health_check_says_so(app, client, url, engine):
    phone = Scorer(app)
    with ExitStack() as taken:
        for _ in range(engine.pool.size() + 10):  # SQLAlchemy allows ten more.
            taken.enter_context(engine.connect())
        assert cause(client.get(url)) == BUSY
        assert (phone.open("/healthz?from=probe").status, phone.notices) == (503, [BUSY])
        assert (
            client.post(f"{url.replace('/api', '')}/end", data={"a": "a" * 70_000}).status_code
            == 413
        )
    assert (phone.tap("Try again").text, phone.url) == ("ok", "/healthz?from=probe")


@pytest.mark.sqlite_only
def test_a_full_disk_keeps_every_acknowledged_hand_and_no_other(client, url, engine):
    def forbid_growth(connection, _record):
        connection.execute("PRAGMA max_page_count = 1")  # Taken as the present size.

    with on_new_connections(engine, "connect", forbid_growth):
        saved = 0
        while (response := add(client, url, saved or None)).status_code == 200:
            saved += 1
        assert "disk is full" in cause(response)
        assert total(client, url) == 17 * saved
    assert add(client, url, saved or None).json["hand_count"] == saved + 1


@pytest.mark.sqlite_only
def test_a_write_that_the_system_refuses_stores_nothing(client, url):
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, usual[1]))
    try:
        response = add(client, url)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert "cannot use its disk" in cause(response)
    assert total(client, url) == 0
    assert add(client, url).json["hand_count"] == 1


def test_a_database_that_is_gone_for_a_while_is_used_again(client, url, engine, tmp_path):
    def go_elsewhere(_dialect, _record, arguments, keywords):
        if engine.name == "sqlite":
            return engine.dialect.connect(tmp_path / "unplugged/scorekeeper.db")
        return engine.dialect.connect(*arguments, **{**keywords, **nobody})

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        nobody = {"host": "127.0.0.1", "port": deaf.getsockname()[1]}
        with on_new_connections(engine, "do_connect", go_elsewhere):
            assert cause(add(client, url)).startswith("The server cannot")
            assert client.get("/healthz").status_code == 503
    assert add(client, url).json["hand_count"] == 1
