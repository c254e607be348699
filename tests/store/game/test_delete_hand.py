"""Deleting a hand."""

import pytest

from scorekeeper.store.errors import Conflict, Missing
from tests.rules.table import hand


@pytest.fixture(autouse=True)
def two_hands(game):
    game.play(hand(None, 10, 10), hand(5, None, 5))


def test_later_hands_keep_their_ids_and_move_up(game):
    game.delete(1)
    assert [(row.id, row.number, row.totals) for row in game.sheet.rows] == [(2, 1, (0, 10, 0))]


@pytest.mark.parametrize("after", [1, 2])
def test_an_id_is_never_reused(game, after):
    game.delete(2)
    assert game.add(hand(None, 1, 1), after).hand_id == 3


def test_a_retry_changes_nothing(game):
    game.delete(1, seen=2, key="a")
    game.delete(1, seen=2, key="a")
    assert game.revision == 3


def test_a_hand_that_was_corrected_unseen_is_not_deleted(game):
    game.correct(1, hand(None, 1, 1))
    with pytest.raises(Conflict):
        game.delete(1, seen=2)
    assert game.sheet.totals == (2, 10, 0)


def test_a_deleted_hand_is_a_conflict_until_that_is_seen_and_then_missing(game):
    game.delete(1)
    with pytest.raises(Conflict):
        game.correct(1, hand(None, 1, 1), seen=2)
    with pytest.raises(Missing):
        game.delete(1, seen=3)
