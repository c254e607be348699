"""Fixing the name on a seat."""

import pytest

from scorekeeper.store.errors import Missing
from scorekeeper.store.game.seats import fix_name
from scorekeeper.store.players import recent_names
from tests.rules.table import hand, refused_fields
from tests.store.stored_game import StoredGame


def test_a_misspelt_name_is_replaced_and_the_score_stays(game):
    game.play(hand(5, None, 5))
    game.do(fix_name, 1, " Benny ")
    assert (game.sheet.seating.names[1], game.sheet.totals[1], game.revision) == ("Benny", 10, 2)
    assert recent_names(game.club_id) == ["Anne", "Benny", "Cleo"]


def test_the_players_other_games_keep_their_name(game):
    other = StoredGame.start(2, game.club_id)
    game.do(fix_name, 1, "Dan")
    assert game.sheet.seating.names == ("Anne", "Dan", "Cleo")
    assert (other.sheet.seating.names, other.revision) == (("Anne", "Ben"), 0)


def test_a_change_of_capitals_shows_in_every_game(game):
    other = StoredGame.start(2, game.club_id)
    game.do(fix_name, 1, "BEN")
    assert (other.sheet.seating.names, other.revision) == (("Anne", "BEN"), 1)


def test_a_name_known_to_the_club_gives_the_seat_to_that_player(game):
    other = StoredGame.start(["Anne", "Benny"], game.club_id)
    before = game.record.player_ids
    game.do(fix_name, 1, "benny")
    assert game.record.player_ids[1] == other.record.player_ids[1]
    assert "Ben" not in recent_names(game.club_id)
    game.undo(1)
    assert game.record.player_ids == before
    assert {"Ben", "Benny"} <= set(recent_names(game.club_id))


def test_the_same_name_stores_nothing(game):
    game.do(fix_name, 1, "Ben")
    assert game.revision == 0


@pytest.mark.parametrize("name", ["anne", "", "x" * 41, None])
def test_a_bad_name_is_refused(game, name):
    assert refused_fields(game.do, fix_name, 1, name) == ["name"]


def test_an_unknown_seat_is_missing(game):
    with pytest.raises(Missing):
        game.do(fix_name, -1, "Dan")
