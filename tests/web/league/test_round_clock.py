"""The round clock, as the server draws it. `tests/browser/test_organiser.py` sees it run."""

from datetime import UTC, datetime, timedelta

import pytest

from scorekeeper.exchange.archive import restore_archive
from scorekeeper.store import clock, time_zones
from scorekeeper.store.league import nights, round_clock, rounds
from tests.exchange.test_archive import archive_of
from tests.web.league.league_table import Room
from tests.web.phone import Phone

SEVEN = datetime(2026, 10, 15, 17, tzinfo=UTC).replace(tzinfo=None)  # In Stockholm.


@pytest.fixture
def at(monkeypatch):
    return lambda minutes: monkeypatch.setattr(
        clock, "now", lambda: SEVEN + timedelta(minutes=minutes)
    )


@pytest.fixture
def room(app, at):
    at(0)
    room = Room(app)
    room.url = f"{room.home}/nights/{room.night_id}"
    with room.night():
        time_zones.set_zone(room.club_id, "Europe/Stockholm")
    return room


def settings_of(room):
    return room.admin.open(room.url).tap("Menu", "Round clock")


def start(room, minutes=20):
    return settings_of(room).fill({"Minutes a round": minutes}).tap("Start the clock")


def shown(room):
    """What the wall, a member's phone and a table all show."""
    member = Phone(room.app)
    addresses = f"{room.url}/wall", room.url, f"/g/{room.token}"
    (text,) = {"".join(c.text for c in member.open(a).page.all(".round-clock")) for a in addresses}
    return text


def test_there_is_no_clock_until_it_is_asked_for_and_none_once_it_is_off(room):
    assert shown(room) == ""
    start(room)
    assert shown(room) == "Ends at 19:20"
    settings_of(room).tap("Play without a clock")
    room.start_round()
    assert shown(room) == ""


def test_open_pages_hear_of_a_change_but_are_not_sent_again_as_time_passes(room, at):
    def status(address, tag):
        return room.table.client.get(address, headers={"If-None-Match": tag}).status_code

    def tags():
        addresses = f"{room.url}/wall", room.table.table
        return [(each, room.table.client.get(each).headers["ETag"]) for each in addresses]

    before = tags()
    start(room)
    after = tags()
    at(25)
    assert [status(*seen) for seen in before + after] == [200, 200, 304, 304]


def test_running_out_ends_nothing(room, at):
    start(room)
    at(20)
    assert shown(room) == "Time is up. Finish the hand."
    assert room.table.reload().play("Anne", Ben="K", Cleo="7").totals["Anne"] == 17


def test_five_more_minutes_are_added_once_and_count_from_now_if_time_was_up(room, at):
    start(room)
    settings_of(room).tap("Add 5 minutes").resend()
    assert shown(room) == "Ends at 19:25"
    at(40)
    settings_of(room).tap("Add 5 minutes")
    assert shown(room) == "Ends at 19:45"


def test_each_round_starts_the_clock_and_no_ended_round_shows_it(room, at):
    start(room)
    room.end_round()
    assert shown(room) == ""
    at(30)
    room.start_round()
    assert shown(room) == "Ends at 19:50"
    with room.night() as night:
        rounds.take_back_round(night)
        assert night.clock_ends_at is None


def test_a_length_that_is_no_number_is_refused(room):
    assert start(room, "0").notices == ["Minutes a round: give a whole number from 1 to 240."]


def test_the_clock_is_in_the_archive(room):
    start(room)
    with room.app.app_context():
        copy = restore_archive(archive_of(room.club_id))
        assert round_clock.minutes_of(copy) == 20
        assert nights.open_night(copy).clock_ends_at == SEVEN + timedelta(minutes=20)
