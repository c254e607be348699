"""Correcting a hand."""

import pytest

from scorekeeper.store.errors import Conflict, Missing
from tests.rules.table import hand, refused_fields
from tests.store.stored_game import warned_fields


@pytest.fixture(autouse=True)
def two_hands(game):
    game.play(hand(None, 10, 10), hand(5, None, 5))


def test_only_a_change_to_the_same_hand_is_a_conflict(game):
    game.correct(1, hand(10, 10, None), seen=1)
    with pytest.raises(Conflict) as conflict:
        game.correct(1, hand(None, 1, 1), seen=2)
    assert (conflict.value.hand_id, game.sheet.totals) == (1, (0, 10, 20))


def test_a_retry_does_not_overwrite_a_later_correction(game):
    game.correct(1, hand(None, 1, 1), seen=2, key="a")
    game.correct(1, hand(None, 2, 2), seen=3, key="b")
    game.correct(1, hand(None, 1, 1), seen=2, key="a")
    assert (game.revision, game.sheet.totals) == (4, (4, 10, 0))


def test_a_key_cannot_be_used_for_another_hand(game):
    game.correct(1, hand(None, 1, 1), key="a")
    with pytest.raises(Conflict):
        game.correct(2, hand(None, 1, 1), key="a")


def test_a_correction_is_checked_like_a_new_hand(game):
    assert refused_fields(game.correct, 1, hand(None, 5, {})) == ["sides.2.left"]
    assert warned_fields(game.correct, 1, hand(None, 5, 0)) == ["sides.2.left"]
    assert game.revision == 2
    game.correct(1, hand(None, 5, 0), confirm=True)
    assert game.sheet.totals == (5, 10, 0)


def test_a_finished_game_can_be_corrected(game):
    assert game.correct(1, hand(None, 50, 50)).record.sheet.finished
    assert not game.correct(1, hand(None, 50, 49)).record.sheet.finished


def test_an_unknown_hand_is_missing(game):
    with pytest.raises(Missing):
        game.correct(3, hand(None, 1, 1))
