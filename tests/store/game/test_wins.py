"""Games won among some players, and what tonight is."""

from datetime import datetime

import pytest

from scorekeeper.store import clock, clubs, time_zones
from scorekeeper.store.db import transaction
from scorekeeper.store.game import games, wins
from scorekeeper.store.models import Game
from scorekeeper.store.players import find_player
from tests.store.stored_game import StoredGame


@pytest.fixture
def club(context):
    with transaction():
        club = clubs.create_club()
        time_zones.set_zone(club, "Europe/Stockholm")
    return club


def hand(*points):
    return {"sides": [{"points": each} for each in points]}


def played(club, *points, names=("Ann", "Bo", "Cy", "Di"), **columns):
    game = StoredGame.start(names[: len(points)], club, "points", end="hands", limit=1)
    game.play(hand(*points))
    with transaction():
        games.revise(Game.id == game.id, **columns)
    return game


def won(club, *names, **which):
    ids = [find_player(club, name).id for name in names]
    counted = wins.wins_among(club, ids, **which)
    return [counted[player] for player in ids]


def test_a_win_is_a_first_place_alone_against_one_of_the_others(club):
    played(club, 9, 5)
    played(club, 5, 9)
    played(club, 9, 5, 1)
    played(club, 7, 7)
    played(club, 5, 1, 9)
    played(club, 9, 5, names=["Ann", "Cy"])
    played(club, 9, 5, counts=False)
    played(club, 9, 5, deleted=True)
    StoredGame.start(["Ann", "Bo"], club, "points").play(hand(9, 5))
    assert won(club, "Ann", "Bo") == [2, 1]
    assert won(club, "Ann", "Bo", "Cy") == [3, 1, 1]


def test_partners_both_win_but_not_against_each_other(club):
    game = StoredGame.start(
        ["Ann", "Bo", "Cy", "Di"], club, "points", teams=2, end="target", limit=5
    )
    game.play(hand(9, 1))
    assert won(club, "Ann", "Bo", "Cy", "Di") == [1, 0, 1, 0]
    assert won(club, "Ann", "Cy") == [0, 0]


def test_a_series_counts_only_its_own_games(club):
    played(club, 9, 5)
    first = played(club, 9, 5)
    first.rematch().play(hand(5, 9))
    assert won(club, "Ann", "Bo", series=first.record.series) == [1, 1]


def test_an_undated_game_counts_only_for_all_time(club):
    played(club, 9, 5, dated=False)
    spans = (wins.tonight(club), wins.this_year(club), wins.ALL_TIME)
    assert [won(club, "Ann", "Bo", span=span) for span in spans] == [[0, 0], [0, 0], [1, 0]]


def test_tonight_lasts_until_five_in_the_clubs_morning(club, monkeypatch):
    def at(utc):
        monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat(utc))
        return won(club, "Ann", "Bo", span=wins.tonight(club))

    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat("2025-12-31 20:00"))
    played(club, 9, 5)
    assert at("2025-12-31 23:30") == [1, 0]
    late = played(club, 5, 9)
    assert won(club, "Ann", "Bo", span=wins.this_year(club)) == [0, 1]
    assert at("2026-01-01 03:59") == [1, 1]
    assert at("2026-01-01 04:00") == [0, 0]
    late.correct(1, hand(5, 10))
    assert at("2026-01-01 19:00") == [0, 0]
