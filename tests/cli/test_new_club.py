"""`scorekeeper new-club`, and the setting that leaves it the only way."""

import re

import pytest

from tests.cli.drawings import shows_qr_of


def test_its_link_lets_a_phone_start_games_on_a_closed_server(run, make_app, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_NEW_CLUBS", "cli")
    monkeypatch.setenv("SCOREKEEPER_BASE_URL", "https://scores.test")
    assert "new-club" in run("links").output
    output = run("new-club", " Torsdags  gänget ").output
    link = re.search(r"https://scores\.test/admin/\S+", output)[0]
    assert shows_qr_of(link, output)
    assert f"Torsdags gänget (no games)\n   {link}" in run("links").output

    client = make_app().test_client()
    assert client.get("https://scores.test/new").status_code == 403
    client.get(link)
    assert client.get("https://scores.test/new").status_code == 200


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "a name"), ("x" * 41, "at most 40"), ("ÅSA", "already a club")]
)
def test_a_name_that_will_not_do_is_refused(run, name, cause):
    run("new-club", "Åsa")
    result = run("new-club", name)
    assert result.exit_code == 1
    assert cause in result.output
    assert run("links").output.count("/admin/") == 1


def test_a_mistyped_setting_does_not_leave_the_server_open(run, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_NEW_CLUBS", "no")
    assert "must be anyone or cli" in run("migrate").output
