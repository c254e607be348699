"""Behind a reverse proxy, with SCOREKEEPER_BASE_URL."""

from dataclasses import replace

import pytest
from flask import Flask

from scorekeeper.config import SetupError
from scorekeeper.web.middleware import serve_at

PUBLIC = "https://scores.test/rummy"
GAME = {"players": ["Anne", "Ben"]}


@pytest.fixture
def base_url():
    return PUBLIC


@pytest.fixture
def settings(settings, base_url):
    return replace(settings, base_url=base_url)


@pytest.fixture
def client(app):
    return app.test_client()


def statuses(client, monkeypatch, *forwarded):
    """Of a new club from each visitor in turn, when an address may make only one."""
    monkeypatch.setattr("scorekeeper.limits.NEW_CLUBS_AN_HOUR", 1)
    headers = ({"X-Forwarded-For": addresses} for addresses in forwarded)
    return [client.post("/api/games", json=GAME, headers=h).status_code for h in headers]


@pytest.mark.parametrize("prefix", ["", "/rummy"], ids=["stripped", "kept"])
def test_addresses_are_public_whatever_the_proxy_does_with_the_prefix(client, prefix):
    sheet = client.post(f"{prefix}/api/games", json=GAME).json
    assert sheet["url"].startswith(f"{PUBLIC}/api/g/")
    assert sheet["page"].startswith(f"{PUBLIC}/g/")
    assert client.get(sheet["url"].replace(PUBLIC, prefix)).json["url"] == sheet["url"]
    assert 'href="/rummy/new"' in client.get(f"{prefix}/").text


def test_the_prefix_alone_leads_to_the_start_page(client):
    assert client.get("/rummy").location == f"{PUBLIC}/"


@pytest.mark.parametrize(
    ("base_url", "secure", "path"), [(PUBLIC, True, "/rummy"), ("http://pi.test", False, "/")]
)
def test_the_cookie_is_secure_on_https_and_keeps_to_the_prefix(client, secure, path):
    page = client.post("/api/games", json=GAME).json["page"]
    cookie = client.get(page).headers["Set-Cookie"].split("; ")
    assert ("Secure" in cookie) == secure
    assert f"Path={path}" in cookie


def test_only_pages_at_the_public_address_may_write(client):
    def send(origin):
        return client.post("/api/games", json=GAME, headers={"Origin": origin})

    assert send("https://scores.test").status_code == 201
    for origin in ("http://scores.test", "http://localhost", "https://other.test", "null"):
        assert send(origin).status_code == 403
        assert PUBLIC in send(origin).json["problems"][0]["message"]


def test_visitors_are_told_apart_by_the_address_that_the_proxy_added(client, monkeypatch):
    visitors = ["192.0.2.1", "2001:db8::1", "192.0.2.9, 192.0.2.1", "unknown", ""]
    assert statuses(client, monkeypatch, *visitors) == [201, 201, 429, 201, 429]


@pytest.mark.parametrize("base_url", [None])
def test_without_a_public_address_the_header_counts_for_nothing(client, monkeypatch):
    assert statuses(client, monkeypatch, "192.0.2.1", "192.0.2.2") == [201, 429]


def test_a_prefix_that_is_also_a_route_is_refused():
    app = Flask(__name__)
    with pytest.raises(SetupError, match="cannot begin with /static"):
        serve_at(app, "https://scores.test/static")
