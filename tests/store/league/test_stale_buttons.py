"""A step is taken once, and only on the night that the organiser saw."""

from random import Random

import pytest

from scorekeeper.store import clock
from scorekeeper.store.db import transaction
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import door, drafts, nights, rounds
from scorekeeper.store.league.door import Ticks
from tests.league.results import League

NO_TICKS = Ticks(set(), set())


@pytest.fixture
def night(context):
    """Four are here, and the first round is seated."""
    league = League()
    with transaction():
        night = nights.start_night(league.season, clock.today())
        for name in ("Anne", "Ben", "Cleo", "Dag"):
            nights.admit(night, name)
        drafts.draw(night, Random(0))
    return night


def start_round(night, revision):
    with transaction():
        locked = nights.lock_as_seen(night.club_id, night.id, revision)
        rounds.start_round(locked, Author(), Random(0))


def seat(night, ticks, number, revision):
    with transaction():
        locked = nights.lock_night(night.club_id, night.id)
        door.save_and_seat(locked, ticks, number, revision, by_standings=False)


def test_a_second_tap_starts_no_second_round(night):
    seen = night.revision
    start_round(night, seen)
    seat(night, NO_TICKS, 2, night.revision)
    for revision in (seen, None):
        with pytest.raises(nights.Outdated):
            start_round(night, revision)
    assert night.rounds == 1


def test_the_door_does_not_seat_a_round_that_has_started(night):
    seen = night.revision
    start_round(night, seen)
    with pytest.raises(nights.Outdated):
        seat(night, Ticks(set(), set(), "Eva"), 1, seen)
    assert (len(nights.attending(night)), drafts.draft_of(night)) == (4, None)


def test_a_second_tap_at_the_door_draws_nothing_anew(night):
    seen = night.revision
    seat(night, NO_TICKS, 1, seen)
    drawn = night.revision
    seat(night, NO_TICKS, 1, seen)
    assert seen < drawn == night.revision


def test_another_phones_ticks_do_not_stop_the_seating(night):
    seen = night.revision
    with transaction():
        door.save(night, Ticks(set(), set(), "Eva"))
    seat(night, Ticks(set(), set(), "Finn"), 1, seen)
    assert sum(map(len, drafts.draft_of(night).tables.values())) == 6
