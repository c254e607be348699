"""`scorekeeper links`."""

import re

import pytest

from scorekeeper.cli.address import leaving_address
from scorekeeper.config import Settings
from scorekeeper.store import clock
from scorekeeper.store.imports.hidden_clubs import hidden_club
from tests.cli.drawings import shows_qr_of
from tests.server import serving
from tests.web.scorer import Scorer


@pytest.fixture(autouse=True)
def home_network(monkeypatch):
    monkeypatch.setattr("scorekeeper.cli.address.lan_addresses", lambda: ["192.168.1.20"])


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


def test_every_printed_link_has_the_running_servers_port(run, phone, data_folder):
    with serving(data_folder) as server:
        for command in (["links"], ["new-club", "Thursday"]):
            output = run(*command).output
            assert f"{server.origin}/admin/" in output
            assert "Phones need `scorekeeper serve --lan`" in output
        assert "http://192.168.1.20:9000/admin/" in run("links", "--port", "9000").output
    assert "http://192.168.1.20:8000/admin/" in run("links").output


@pytest.mark.parametrize(
    ("server", "shown"),
    [
        ("http://0.0.0.0:8080", "http://192.168.1.20:8080"),
        ("http://10.0.0.7:8080", "http://10.0.0.7:8080"),
        ("https://scores.test/rummy", "https://scores.test/rummy"),
        ("", "http://192.168.1.20:8000"),
    ],
)
def test_links_lead_to_where_phones_reach_the_running_server(run, phone, server, shown):
    with leaving_address(Settings.from_environment(), server):
        output = run("links").output
    assert f"{shown}/admin/" in output
    assert "Phones need" not in output


def test_clubs_of_the_same_players_differ_by_their_number_of_games(run, make_app):
    app = make_app()
    Scorer(app).start(2)
    Scorer(app).start(2).start(2).start(2).menu("Delete the game")
    run("new-club", "Thursday")
    today = clock.today()
    assert re.findall(r"^\d\. (.*)", run("links").output, re.MULTILINE) == [
        "Thursday (no games)",
        f"Anne, Ben (2 games, the last on {today})",
        f"Anne, Ben (1 game, on {today})",
    ]


def test_the_hidden_club_of_a_running_import_is_not_listed(run, make_app):
    with make_app().app_context(), hidden_club():
        assert run("links").output.startswith("No clubs yet.")
