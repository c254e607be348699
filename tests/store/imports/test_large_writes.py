"""Imports are planned without the lock and written in steps, while others go on writing."""

from datetime import timedelta

import pytest
from sqlalchemy import func, select

from scorekeeper.store import clock, clubs, time_zones
from scorekeeper.store.db import db, transaction
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.imports import hidden_clubs, undoing
from scorekeeper.store.imports.hidden_clubs import HiddenClub
from scorekeeper.store.imports.storing import Filing, Founding, store_import
from scorekeeper.store.league import roster
from scorekeeper.store.models import Club as ClubRow
from scorekeeper.store.models import Game
from tests.store.imports.test_import import LATER, Club, game


@pytest.fixture
def club(context, monkeypatch):
    monkeypatch.setattr(hidden_clubs, "STEP_SECONDS", 0)
    return Club()


@pytest.fixture
def meanwhile(app, monkeypatch):
    """Runs an action once, as another request, when games have next been written in hiding."""
    write = HiddenClub.write

    def arrange(action):
        def write_and_act(hidden, writes):
            write(hidden, writes)
            if writes.__name__ != "add_games":
                return
            monkeypatch.setattr(HiddenClub, "write", write)
            with app.app_context():
                action()

        monkeypatch.setattr(HiddenClub, "write", write_and_act)

    return arrange


def count(table):
    return db.session.scalar(select(func.count()).select_from(table))


def test_nothing_shows_until_all_does(club, meanwhile):
    def seen():
        members = {member.player.name: member.games for member in roster.members(club.id)}
        return members, len(undoing.earlier_imports(club.id)), len(clubs.club_summaries())

    club.take([game()])
    halfway = []
    meanwhile(lambda: halfway.append(seen()))
    club.take([game(5), game(names=("ANNE", "Dag"))])
    assert halfway == [({"Anne": 1, "Ben": 1}, 1, 1)]
    assert seen() == ({"Anne": 2, "Ben": 1, "Dag": 1}, 2, 1)
    assert (club.totals, count(ClubRow)) == ([(35, 33), (5, 32)], 1)


def test_the_same_import_twice_at_once_doubles_nothing(club, meanwhile):
    meanwhile(lambda: club.take([game()]))
    assert club.take([game(), game(day=LATER)]) == ["skipped", "new"]
    assert club.totals == [(5, 32)] * 2


def test_the_same_form_twice_at_once_makes_one_club(context, meanwhile):
    def send():
        founding = Founding(
            lambda: clubs.club_founded_by("form"), lambda: clubs.create_club_once("form", "", None)
        )
        return store_import(founding, [("a.csv", [game()])], Filing())

    meanwhile(send)
    send()
    assert (count(ClubRow), count(Game)) == (1, 1)


def test_a_correction_in_the_meantime_is_built_on(club, meanwhile):
    club.take([game()])
    meanwhile(lambda: club.correct_first_hand(11, 0))
    assert club.take([game(5)]) == ["extended"]
    assert club.totals == [(36, 33)]


def test_a_game_corrected_while_its_import_is_undone_is_kept(club, meanwhile):
    club.take([game(), game(day=LATER)])
    meanwhile(lambda: club.correct_first_hand(11, 0))
    assert len(club.undo().kept) == 1
    assert club.totals == [(6, 32)]


def test_a_club_deleted_in_the_meantime_gets_nothing(club, meanwhile):
    def delete():
        with transaction():
            clubs.delete_club(club.id)

    meanwhile(delete)
    with pytest.raises(Missing):
        club.take([game()])
    assert (count(ClubRow), count(Game)) == (0, 0)


def test_a_sweep_spares_an_import_that_is_under_way(club, meanwhile):
    meanwhile(hidden_clubs.sweep)
    assert club.take([game()]) == ["new"]
    assert club.totals == [(5, 32)]


def test_an_import_that_wakes_after_a_sweep_harms_no_later_club(club, meanwhile, monkeypatch):
    def sweep_much_later():
        later = clock.now() + timedelta(minutes=11)
        monkeypatch.setattr(clock, "now", lambda: later)
        hidden_clubs.sweep()
        assert (count(ClubRow), count(Game)) == (1, 0)
        Club().take([game(2)])

    meanwhile(sweep_much_later)
    with pytest.raises(Conflict):
        club.take([game()])
    assert (club.totals, count(ClubRow)) == ([(10, 25)], 2)


def test_an_import_is_dated_by_the_clubs_day(club, monkeypatch):
    noon = clock.now().replace(2026, 3, 11, 12)
    monkeypatch.setattr(clock, "now", lambda: noon)
    with transaction():
        time_zones.set_zone(club.id, "Pacific/Auckland")
    club.take([game(day=None)])
    assert club.records[0].played_on == undoing.earlier_imports(club.id)[0].day == LATER
