"""`scorekeeper links`."""

import re

import pytest

from tests.cli.drawings import shows_qr_of


@pytest.fixture(autouse=True)
def home_network(monkeypatch):
    monkeypatch.setattr("scorekeeper.cli.links.lan_addresses", lambda: ["192.168.1.20"])


@pytest.fixture
def phone(make_app):
    """A phone that has lost the links to two clubs."""
    app = make_app()
    for players in (["Anne", "Ben"], ["Åsa", "Łukasz"]):
        answer = app.test_client().post("/api/games", json={"rules": "rummy", "players": players})
        assert answer.status_code == 201
    return app.test_client()


def urls_in(output):
    return re.findall(r"https?://\S+", output)


def test_with_no_clubs_it_says_how_one_is_made(run):
    assert run("links").output == "No clubs yet. The first game makes one.\n"


def test_the_latest_club_comes_first_and_its_link_gives_the_games_back(run, phone):
    output = run("links").output
    assert output.index("Åsa") < output.index("Anne")
    latest, _ = urls_in(output)
    assert latest.startswith("http://192.168.1.20:8000/admin/")
    assert shows_qr_of(latest, output)
    page = phone.get(latest.removeprefix("http://192.168.1.20:8000"), follow_redirects=True)
    assert "Łukasz" in page.text
    assert "Anne" not in page.text


def test_the_code_of_an_earlier_club_can_be_drawn(run, phone):
    output = run("links", "--qr", "2").output
    assert shows_qr_of(urls_in(output)[1], output)
    assert "the list ends at 2" in run("links", "--qr", "3").output


def test_links_follow_the_port_or_the_public_address(run, phone, monkeypatch):
    assert "http://192.168.1.20:9000/admin/" in run("links", "--port", "9000").output
    monkeypatch.setenv("SCOREKEEPER_BASE_URL", "https://scores.test/")
    assert "https://scores.test/admin/" in run("links").output


def test_a_console_that_lacks_a_letter_still_gets_the_links(run, phone):
    output = run("links", charset="cp1252").output
    assert "Åsa" in output
    assert "?ukasz" in output
    assert shows_qr_of(urls_in(output)[0], output)
