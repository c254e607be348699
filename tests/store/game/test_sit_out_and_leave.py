"""Sitting out, leaving, and coming back."""

import pytest

from scorekeeper.store.errors import Missing
from scorekeeper.store.game.changes import end_game
from scorekeeper.store.game.seats import presence_of
from tests.rules.table import hand, refused_fields
from tests.store.stored_game import StoredGame, warned_fields


@pytest.mark.parametrize(("presence", "places"), [("resting", (2, 1, 3)), ("left", (1, 3, 2))])
def test_someone_away_misses_hands_until_they_are_back(game, presence, places):
    game.play(hand(10, None, 10))
    game.presence(1, presence)
    assert presence_of(game.record, 1) == presence
    assert game.play(hand(None, {}, 5)).places == places
    assert game.presence(1, "playing").places == (2, 1, 3)
    assert refused_fields(game.play, hand(None, {}, 5)) == ["sides.1.left"]


def test_leaving_twice_is_leaving_once(game):
    game.presence(1, "left")
    game.play(hand(None, {}, 5))
    assert game.presence(1, "left").seating.left == {1: 0}


@pytest.mark.parametrize("presence", ["resting", "left"])
def test_two_must_go_on_playing(game, presence):
    game.presence(0, "resting")
    assert refused_fields(game.presence, 1, presence) == [""]
    assert game.sheet.seating.playing == (1, 2)


def test_coming_back_as_the_seventh_takes_a_second_deck(context):
    game = StoredGame.start(6)
    game.presence(0, "left")
    game.join("Greta")
    assert warned_fields(game.presence, 0, "playing", key="a") == ["name"]
    sheet = game.presence(0, "playing", confirm=True, key="a")
    assert (len(sheet.seating.playing), sheet.options["decks"]) == (7, 2)


def test_nobody_leaves_a_finished_game(game):
    game.do(end_game)
    assert refused_fields(game.presence, 0, "left") == [""]


def test_an_unknown_seat_is_missing(game):
    with pytest.raises(Missing):
        game.presence(3, "left")
