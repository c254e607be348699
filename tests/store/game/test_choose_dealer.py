"""Correcting who deals next."""

import pytest

from scorekeeper.store.game.changes import choose_dealer, end_game
from tests.rules.table import hand, refused_fields


def test_the_rotation_goes_on_from_the_chosen_dealer(game):
    game.play(hand(None, 1, 1))
    game.do(choose_dealer, 2)
    sheet = game.play(hand(None, 1, 1))
    assert ([row.hand.dealer for row in sheet.rows], sheet.next.dealer) == ([0, 2], 0)


def test_choosing_the_expected_dealer_stores_nothing(game):
    game.do(choose_dealer, 0)
    assert game.revision == 0


@pytest.mark.parametrize("seat", [2, 3, -1, True, 1.0, "1", None])
def test_only_a_seat_that_is_playing_can_deal(game, seat):
    game.presence(2, "resting")
    assert refused_fields(game.do, choose_dealer, seat) == ["dealer"]


def test_nobody_deals_in_a_finished_game(game):
    game.do(end_game)
    assert refused_fields(game.do, choose_dealer, 1) == ["dealer"]
