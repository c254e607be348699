"""The schedule, from the organiser's form to a member's calendar."""

import json
from datetime import UTC, datetime

import pytest
from icalendar import Calendar

from scorekeeper.exchange.archive import restore_archive
from scorekeeper.problems import Refused
from scorekeeper.store import clock, clubs, links, time_zones
from scorekeeper.store.db import transaction
from scorekeeper.store.league import schedule
from scorekeeper.store.links import Role
from tests.exchange.test_archive import archive_of
from tests.league.results import League
from tests.web.phone import Phone

# Stockholm's summer time ends on 25 October 2026.
AUTUMN = {
    "Weekday": "Thursday",
    "Starts at": "19:00",
    "Venue": "The Red Lion",
    "First date": "2026-10-12",
    "Last date": "2026-10-29",
}


def utc(day, hour, minute=0, month=10):
    return datetime(2026, month, day, hour, minute, tzinfo=UTC)


class Club:
    def __init__(self, app, monkeypatch):
        self.app, self.monkeypatch = app, monkeypatch
        self.at(utc(12, 10))
        with app.app_context():
            league = League()
            self.id, self.home, admin = league.club_id, league.home, league.admin_link
            with transaction():
                time_zones.set_zone(self.id, "Europe/Stockholm")
        self.phone = Phone(app).open(admin)

    def at(self, moment):
        self.monkeypatch.setattr(clock, "now", lambda: moment.replace(tzinfo=None))

    def plan(self, changes=None):
        self.phone.open(f"{self.home}/schedule/weekly")
        return self.phone.fill(AUTUMN | (changes or {})).tap("Save")

    def night(self, name):
        return self.phone.open(f"{self.home}/schedule").tap(f"{name},")

    def file(self, club_id=None):
        with self.app.app_context():
            token = links.tokens(club_id or self.id)[Role.VIEW]
        client = self.app.test_client()
        response = client.get(client.get(f"/api/c/{token}").json["calendar_url"])
        assert response.content_type == "text/calendar; charset=utf-8"
        return response.data

    def events(self, *names):
        events = Calendar.from_ical(self.file()).events
        rows = [tuple(getattr(event, name) for name in names) for event in events]
        return rows if len(names) > 1 else [row[0] for row in rows]

    def next_night(self):
        page = Phone(self.app).open(f"{self.home}/tonight").page
        return [card.one("p").text for card in page.all(".next-night")]


@pytest.fixture
def club(app, monkeypatch):
    return Club(app, monkeypatch)


def test_a_club_with_no_schedule_has_an_empty_calendar(club):
    calendar = Calendar.from_ical(club.file())
    assert (calendar.version, calendar.events, len(calendar.subcomponents)) == ("2.0", [], 1)
    assert club.next_night() == []


def test_seven_in_the_evening_stays_seven_when_summer_time_ends(club):
    club.plan()
    assert club.events("start") == [utc(15, 17), utc(22, 17), utc(29, 18)]


def test_a_time_that_summer_time_repeats_is_the_first_of_the_two(club):
    club.plan({"Weekday": "Sunday", "Starts at": "2.30", "First date": "2026-10-25"})
    assert club.events("start") == [utc(25, 0, 30)]


def test_a_new_zone_keeps_the_time_on_the_wall(club):
    club.plan().send(f"{club.home}/settings/time-zone", {"time_zone": "America/New_York"})
    assert club.events("start", "sequence") == [(utc(day, 23), 1) for day in (15, 22, 29)]


def test_the_next_night_goes_by_the_clubs_date_and_passes_over_a_cancelled_one(club):
    club.plan()
    club.night("Thursday 22 Oct").tap("Cancel this night").resend()
    club.at(utc(15, 21, 59))
    assert club.next_night() == ["Next: Thursday 15 Oct, 19:00 The Red Lion"]
    club.at(utc(15, 22))
    assert club.next_night() == ["Next: Thursday 29 Oct, 19:00 The Red Lion"]
    assert "22 Oct, 19:00 Cancelled" in Phone(club.app).open(f"{club.home}/schedule").text


def test_a_night_that_has_been_played_is_no_longer_the_next(club):
    club.plan()
    club.at(utc(15, 17))
    phone = club.phone.open(f"{club.home}/tonight").tap("Start tonight")
    phone.fill({"Someone new": "Al, Bea"}).tap("By lot", "Start round 1")
    assert "Next: Thursday 22 Oct" in Phone(club.app).open(f"{club.home}/season").text
    phone.tap("Call time", "End round 1", "Close the night")
    assert club.next_night() == ["Next: Thursday 22 Oct, 19:00 The Red Lion"]


def test_nights_keep_their_uids_and_their_own_changes_through_everything(club):
    club.plan()
    uids = club.events("uid")
    club.night("Thursday 15 Oct").fill({"Date": "2026-10-16", "Venue": "Bo’s"}).tap("Save")
    club.night("Thursday 22 Oct").tap("Cancel this night")
    club.plan({"Weekday": "Tuesday", "Starts at": "18:30", "Venue": "The Swan"}).resend()
    with club.app.app_context(), transaction():
        links.replace_shared_links(club.id)
    assert len(set(uids)) == 3
    assert club.events("uid", "start", "location", "status", "sequence") == [
        (uids[0], utc(16, 16, 30), "Bo’s", "CONFIRMED", 2),
        (uids[1], utc(20, 16, 30), "The Swan", "CANCELLED", 2),
        (uids[2], utc(27, 17, 30), "The Swan", "CONFIRMED", 1),
    ]
    with club.app.app_context():
        archive = archive_of(club.id)
        copy = restore_archive(archive)
        assert archive_of(copy) == archive
    assert club.file(copy) == club.file()


def test_a_new_schedule_leaves_past_nights_alone_and_asks_before_it_drops_any(club):
    club.plan()
    club.night("Thursday 22 Oct").fill({"Date": "2026-10-20"}).tap("Save")
    club.at(utc(21, 10))
    phone = club.plan({"Starts at": "20:00", "Last date": "2026-10-28"})
    assert phone.notices == ["This takes the night of 29 Oct 2026 off the schedule."]
    assert len(club.events("start")) == 3
    phone.tap("Save anyway")
    assert club.events("start") == [utc(15, 17), utc(20, 17)]


def test_removing_the_schedule_asks_first(club):
    phone = club.plan().tap("Change the schedule", "Remove the schedule")
    assert phone.notices == [
        "This takes 3 nights off the schedule, from 15 Oct 2026 to 29 Oct 2026."
    ]
    assert "No nights are planned." in phone.tap("Remove the schedule").resend().text


def test_a_cancelled_night_comes_back_unless_its_date_is_taken(club):
    club.plan()
    club.night("Thursday 15 Oct").tap("Cancel this night")
    club.night("Thursday 22 Oct").fill({"Date": "2026-10-15"}).tap("Save")
    phone = club.phone.tap("Thursday 15 Oct, 19:00 Cancelled", "Hold it after all")
    assert "That makes two nights on 15 Oct 2026. Move or cancel one first." in phone.notices
    phone.fill({"Date": "2026-10-14"}).tap("Hold it after all")
    assert club.next_night() == [
        "Next: Wednesday 14 Oct, 19:00 The Red Lion Moved from Thursday 15 Oct"
    ]


@pytest.mark.parametrize(
    ("label", "typed", "cause"),
    [
        ("Starts at", "25:00", "“25:00” is not a time. Write it as in 19:00."),
        ("Venue", "x" * 101, "Venue: at most 100 characters."),
        ("First date", "0026-10-12", "That date is before 1900. Check the year."),
        ("Last date", "2026-10-11", "The last date is before the first."),
        ("Last date", "2026-10-14", "That weekday does not come between those dates."),
        ("Last date", "9999-12-31", "Nights can be planned up to 9 Oct 2028."),
    ],
)
def test_a_bad_schedule_is_refused_and_kept_in_the_form(club, label, typed, cause):
    phone = club.plan({label: typed})
    assert (phone.notices, phone.value(label), club.events("uid")) == ([cause], typed, [])


def test_a_night_cannot_move_into_the_past(club):
    club.plan()
    phone = club.night("Thursday 15 Oct").fill({"Date": "2026-10-11"}).tap("Save")
    assert phone.notices == ["11 Oct 2026 has passed."]


def test_names_and_places_stay_text(club):
    club.plan({"Venue": "Å; 1, C:\\New\r\nEND:VEVENT <b>"})
    with club.app.app_context(), transaction():
        clubs.rename_club(club.id, "A,B;C")
    lines = club.file().decode().split("\r\n")
    assert lines.count(r"LOCATION:Å\; 1\, C:\\New END:VEVENT <b>") == lines.count("END:VEVENT") == 3
    assert r"X-WR-CALNAME:A\,B\;C" in lines
    assert club.events("summary") == ["A,B;C"] * 3
    assert club.next_night()[0].endswith(r"Å; 1, C:\New END:VEVENT <b>")


@pytest.mark.parametrize(
    "damage",
    [{"uid": "twin"}, {"day": "9999-12-31"}, {"starts": "19:00:00Z"}, {"place": "\x00"}],
)
def test_a_damaged_planned_night_refuses_the_archive(club, damage):
    club.plan()
    with club.app.app_context():
        archive = json.loads(archive_of(club.id))
        for planned in archive["planned_nights"]:
            planned.update(damage)
        with pytest.raises(Refused, match="planned_nights"):
            restore_archive(json.dumps(archive).encode())


def test_deleting_the_club_deletes_its_schedule(club):
    club.plan()
    with club.app.app_context(), transaction():
        clubs.delete_club(club.id)
        assert (schedule.schedule_of(club.id), schedule.all_planned(club.id)) == (None, [])
