"""Exports take turns, and those that find the queue full are told to come back."""

import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice
from threading import Event

import pytest

from scorekeeper.exchange.archive import restore_archive
from scorekeeper.store import links
from scorekeeper.web.files import exports
from tests.exchange.test_archive import FROZEN, games_of


@pytest.fixture
def files(app):
    """The addresses of a whole club's export, and of one game's."""
    with app.app_context():
        club_id = restore_archive(FROZEN.read_bytes())
        token, game = links.tokens(club_id)["view"], games_of(club_id)[0]
    return f"/c/{token}/export.csv", f"/g/{token}/{game.uid}/export.csv"


def fetch(app, address):
    return app.test_client().get(address, buffered=True)


def test_a_few_games_at_once_all_come(app, files):
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda _: fetch(app, files[1]), range(6))
    assert [answer.status_code for answer in answers] == [200] * 6


def test_club_exports_past_three_get_a_page_that_tries_again(app, files, monkeypatch):
    (club, game), usual_turn = files, sys.getswitchinterval()
    go_on, report = Event(), exports.club_report
    monkeypatch.setattr(exports, "club_report", lambda *given: go_on.wait(60) and report(*given))
    with ThreadPoolExecutor(8) as pool:
        asked = [pool.submit(fetch, app, club) for _ in range(8)]
        try:
            turned_away = [each.result() for each in islice(as_completed(asked, 30), 5)]
            assert fetch(app, game).status_code == 200
        finally:
            go_on.set()
    assert sorted(each.result().status_code for each in asked) == [200] * 3 + [503] * 5
    assert turned_away[0].headers["Retry-After"] == "5"
    assert '<meta http-equiv="refresh" content="5">' in turned_away[0].text
    assert fetch(app, club).status_code == 200
    assert sys.getswitchinterval() == pytest.approx(usual_turn, rel=0.01)
