"""Importing games that were played with partners."""

from dataclasses import replace

import pytest

from scorekeeper.message import msg
from scorekeeper.store.game import wins
from scorekeeper.store.imports.planning import Incoming
from scorekeeper.store.league import standings, statistics
from tests.store.imports.test_import import DAY, Club

NAMES = ("Anne", "Ben", "Cleo", "Dag")
HANDS = [(10, 10, 0, 0), (None, None, 25, 25), (40, 40, 7, 7), (1, 1, 2, 2)]


def game(count=3, names=NAMES, sides=(0, 0, 1, 1), lines=HANDS):
    return Incoming(DAY, names, lines[:count], msg("Sheet"), sides=sides)


@pytest.fixture
def club(context):
    return Club()


def test_both_winners_get_the_win_and_everyone_their_sides_total(club):
    club.take([game()])
    assert club.plan.steps[0].game.totals == {"Anne": 50, "Ben": 50, "Cleo": 32, "Dag": 32}
    assert club.records[0].sheet.seating.side_names == ("Anne & Ben", "Cleo & Dag")
    assert (club.totals, club.warned) == ([(50, 32)], "")
    players = statistics.players_by_id(club.id)
    won = wins.wins_among(club.id, list(players))
    assert {players[each].name for each in won if won[each]} == {"Anne", "Ben"}
    rows = standings.all_time(club.id, "en").rows
    assert {row.name: row.wins for row in rows} == {"Anne": 1, "Ben": 1, "Cleo": 0, "Dag": 0}


def test_three_pairs_in_any_order_of_columns(club):
    club.take([game(names=tuple("ABCDEF"), sides=(7, 2, 2, 4, 7, 4), lines=[(1, 2, 2, 3, 1, 3)])])
    assert club.records[0].sheet.seating.side_names == ("A & E", "B & C", "D & F")
    assert club.totals == [(1, 2, 3)]


def test_sides_of_unequal_size_play_alone_with_a_warning(club):
    club.take([game(names=NAMES[:3], sides=(0, 0, 1), lines=[(5, 5, 9)])])
    assert club.totals == [(5, 5, 9)]
    assert "each player is stored alone" in club.warned


@pytest.mark.parametrize(
    "again",
    [
        game(4),
        game(4, sides=()),
        game(4, NAMES[::-1], lines=[hand[::-1] for hand in HANDS]),
        game(4, ("Cleo & Dag", "Anne & Ben"), (), [hand[::-2] for hand in HANDS]),
    ],
    ids=["the same", "without sides", "mirrored", "as we export it"],
)
def test_it_is_known_again_extended_and_undone(club, again):
    club.take([game()])
    assert club.take([replace(again, hands=again.hands[:3])]) == ["skipped"]
    assert club.take([again]) == ["extended"]
    assert club.totals == [(51, 34)]
    club.undo()
    assert club.totals == [(50, 32)]
    club.undo()
    assert club.totals == []


def test_a_longer_copy_in_a_second_file_extends_it(club):
    assert club.take([game()], [game(4)]) == ["new", "extended"]
    assert club.totals == [(51, 34)]


def test_a_hand_that_parts_the_partners_is_not_added_to_their_game(club):
    club.take([game()])
    assert club.take([game(4, sides=(), lines=[*HANDS[:3], (1, 9, 2, 2)])]) == ["new"]
    assert club.totals == [(50, 32), (51, 59, 34, 34)]
    assert "differs from hand 4" in club.warned
