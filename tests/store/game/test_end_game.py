"""Ending a game now, reopening it, and changing its end."""

import pytest

from scorekeeper.store.errors import Conflict
from scorekeeper.store.game.changes import change_end, end_game, reopen_game
from tests.rules.table import hand, refused_fields
from tests.store.stored_game import warned_fields


def test_a_game_ends_where_it_stands_and_can_be_reopened(game):
    game.play(hand(5, None, 5))
    game.do(end_game)
    game.do(end_game)
    assert (game.sheet.finished, game.sheet.places, game.revision) == (True, (2, 1, 2), 2)
    game.do(reopen_game)
    assert game.play(hand(None, 1, 1)).totals == (2, 10, 0)


def test_a_resent_request_does_not_end_a_reopened_game(game):
    game.do(end_game, key="a")
    game.do(reopen_game, key="b")
    game.do(end_game, key="a")
    assert not game.sheet.finished


def test_a_key_that_saved_a_hand_cannot_end_the_game(game):
    game.play(hand(5, None, 5), key="a")
    with pytest.raises(Conflict):
        game.do(end_game, key="a")


def test_ending_a_game_that_was_just_won_does_not_keep_it_shut(game):
    game.play(hand(None, 50, 50))
    assert game.sheet.finished
    game.do(end_game)
    assert not game.correct(1, hand(None, 5, 5)).record.sheet.finished


@pytest.mark.parametrize(("end", "limit"), [("target", 101), ("hands", 2), ("open", None)])
def test_a_won_game_goes_on_only_with_a_new_end(game, end, limit):
    game.play(hand(None, 50, 50))
    assert game.do(reopen_game).sheet.finished
    assert not game.do(change_end, end, limit, False).sheet.finished


def test_an_end_that_would_drop_hands_asks_first(game):
    game.play(hand(None, 10, 10), hand(5, None, 5))
    assert warned_fields(game.do, change_end, "target", 20, False) == ["", ""]
    assert (game.revision, game.sheet.options["limit"]) == (2, 100)
    assert game.do(change_end, "target", 20, True).sheet.totals == (20, 0, 0)
    assert game.do(change_end, "target", 100, True).sheet.totals == (20, 10, 0)


@pytest.mark.parametrize(
    ("end", "limit", "field"),
    [
        ("soon", 5, "end"),
        ("target", 0, "limit"),
        ("target", None, "limit"),
        ("hands", 10_001, "limit"),
    ],
)
def test_a_bad_end_is_refused(game, end, limit, field):
    assert refused_fields(game.do, change_end, end, limit, True) == [f"options.{field}"]
