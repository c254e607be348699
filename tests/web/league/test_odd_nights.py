"""Nights that are closed too early, left open, or overtaken by a new season."""

from datetime import UTC, date, datetime

import pytest
from sqlalchemy import select

from scorekeeper.exchange.archive import restore_archive
from scorekeeper.store import clock, time_zones
from scorekeeper.store.db import db, transaction
from scorekeeper.store.league import nights
from scorekeeper.store.models import Night
from tests.web.league.league_table import Room

THURSDAY, NEXT_THURSDAY = date(2026, 11, 12), date(2026, 11, 19)


@pytest.fixture
def at(monkeypatch):
    """Sets the clock to a day of November and an hour in Stockholm, which is one ahead of UTC."""

    def set_clock(day, hour, minute=0):
        moment = datetime(2026, 11, day, hour - 1, minute, tzinfo=UTC).replace(tzinfo=None)
        monkeypatch.setattr(clock, "now", lambda: moment)

    set_clock(12, 15)
    return set_clock


@pytest.fixture
def room(app, at):
    room = Room(app)
    with app.app_context(), transaction():
        time_zones.set_zone(room.club_id, "Europe/Stockholm")
    room.table.play("Anne", Ben="K", Cleo="7")
    return room


def tonight(room):
    return room.admin.open(f"{room.home}/tonight")


def held(room):
    with room.app.app_context():
        return db.session.execute(select(Night.held_on, Night.closed).order_by(Night.id)).all()


def start_spring(room):
    form = room.admin.open(f"{room.home}/terms/new")
    return form.fill({"Season name": "Spring"}).tap("Start the season")


@pytest.mark.parametrize("time", [(12, 22), (13, 1)])
def test_starting_a_closed_night_again_offers_to_reopen_it(room, at, time):
    room.close()
    at(*time)
    phone = tonight(room).tap("Start tonight")
    assert (phone.heading, held(room)) == ("Reopen the night?", [(THURSDAY, True)])
    assert "Seat round 2" in phone.tap("Reopen the night").offers
    assert held(room) == [(THURSDAY, False)]


def test_a_new_season_may_have_a_night_of_its_own_that_evening(room):
    room.close()
    start_spring(room).tap("Start tonight", "Start a night in Spring instead").resend()
    assert held(room) == [(THURSDAY, True), (THURSDAY, False)]


def test_a_night_is_forgotten_at_dawn_and_not_at_midnight(room, at):
    at(13, 4, 59)
    assert "Go on with it" not in tonight(room).offers
    at(13, 5)
    assert "Go on with it" in tonight(room).offers


def test_a_forgotten_night_takes_nothing_until_the_organiser_has_answered(room, at):
    door = f"{tonight(room).url}/door"
    ticks = room.admin.open(door).fill({"Finn": False}).submission("By lot")
    at(19, 19)
    for phone in (room.admin.send(*ticks), room.admin.open(door)):
        assert "is still open" in phone.notices[0]
    with room.night() as night:
        assert len(nights.attending(night)) == 6
    room.admin.tap("Close the night", "Start tonight")
    assert held(room) == [(THURSDAY, True), (NEXT_THURSDAY, False)]


def test_a_night_can_go_on_for_another_evening_also_from_its_archive(room, at):
    at(13, 19)
    assert tonight(room).tap("Go on with it").notices == []
    room.start_round()
    archive = room.admin.client.get(f"{room.home}/archive.json", buffered=True).data
    with room.app.app_context():
        assert not nights.is_forgotten(nights.open_night(restore_archive(archive)))
    at(14, 19)
    assert "Go on with it" in tonight(room).offers


def test_an_old_night_that_is_reopened_is_not_asked_about_at_once(room, at):
    night = tonight(room).url
    room.close()
    at(19, 12)
    assert room.admin.open(night).tap("Menu", "Reopen the night").notices == []


def test_a_season_started_in_mid_night_says_where_tonight_counts(room):
    said = "stays in Autumn. Spring begins with the next night."
    assert start_spring(room).notices[0].endswith(said)
