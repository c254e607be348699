"""The server's clock goes back, as a Raspberry Pi's does after a power cut."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from scorekeeper.store import clock
from tests.web.scorer import Scorer

YEAR = timedelta(days=365)


@pytest.fixture
def move_clock(monkeypatch):
    def move(span):
        now, seconds = clock.now, time.time
        monkeypatch.setattr(clock, "now", lambda: now() + span)
        monkeypatch.setattr(time, "time", lambda: seconds() + span.total_seconds())

    return move


@pytest.mark.parametrize("span", [-timedelta(minutes=1), -30 * YEAR, 2 * YEAR], ids=str)
def test_an_admin_stays_admin(game, move_clock, span):
    settings = game.open("/").tap("Menu", "Settings").url
    move_clock(span)
    assert game.open(settings).status == 200
    game.play("Ben", Anne="K", Cleo="7")
    move_clock(-span)
    assert game.open(settings).status == 200


def test_the_cookie_does_not_expire_by_the_servers_clock(app):
    client = app.test_client()
    client.get(Scorer(app).start().table)
    assert client.get_cookie("scorekeeper").expires > datetime.now(UTC) + 100 * YEAR


def test_a_later_hand_with_the_same_points_is_not_taken_for_a_double(game, guest, move_clock):
    game.play("Ben", Anne="K", Cleo="7")
    move_clock(-timedelta(hours=1))
    assert guest.play("Ben", Anne="K", Cleo="7").totals["Ben"] == 34


def test_clubs_from_the_future_do_not_use_up_the_hours_limit(app, game, move_clock, monkeypatch):
    monkeypatch.setattr("scorekeeper.limits.NEW_CLUBS_AN_HOUR", 1)
    move_clock(-YEAR)
    assert Scorer(app).start().deal.startswith("Hand 1")
