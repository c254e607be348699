"""The figures that are cached for standings and statistics."""

import pytest

from scorekeeper.rules.tally import WHOLE_SHARE, tally
from tests.store.stored_game import StoredGame

pytestmark = pytest.mark.usefixtures("context")


def test_hands_are_counted_for_those_who_played_them():
    sheet = StoredGame.start(3).play(
        {"out": 0, "going_rummy": True, "sides": [{}, {"left": "K 7"}, {"left": 3}]},
        {"out": 1, "sides": [{"left": "5"}, {}, {"sat_out": True}]},
        {"out": 0, "together": 12},
        {"void": True},
    )
    anne, ben, third = (tally(sheet, side) for side in range(3))
    assert (anne.hands, anne.hands_won, anne.rummies, anne.best_hand) == (3, 2, 1, 40)
    assert (ben.left_total, ben.left_hands, third.hands) == (17, 1, 2)
    assert (anne.margin, ben.margin) == (52 - 2.5, 5 - 26)


def test_a_tie_counts_half_an_opponent_and_the_lowest_may_win():
    sides = [{}, {"left": 20}, {"left": 20}, {"left": 35}]
    sheet = StoredGame.start(4, scoring="penalty").play({"out": 0, "sides": sides})
    tallies = [tally(sheet, side) for side in range(4)]
    assert [6 * one.share / WHOLE_SHARE for one in tallies] == [6, 3, 3, 0]
    assert [one.tied for one in tallies] == [1, 2, 2, 1]
    assert (tallies[0].margin, tallies[3].best_hand) == (25, 0)
