"""Joining a game that is under way."""

import pytest

from scorekeeper.store import players
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game.changes import end_game
from tests.rules.table import hand, refused_fields
from tests.store.stored_game import StoredGame, warned_fields


def test_a_starting_score_uses_up_neither_a_hand_nor_a_deal(game):
    game.play(hand(None, 10, 10))
    sheet = game.join("Dan", behind=1, score=15)
    assert (sheet.seating.order, sheet.totals) == ((0, 1, 3, 2), (20, 0, 0, 15))
    assert (sheet.played, sheet.next.dealer, sheet.next.starts) == (1, 1, 3)


def test_a_resent_join_seats_one_player(game):
    game.join("Dan", score=15, key="a")
    assert game.join("Dan", score=15, key="a").totals == (0, 0, 0, 15)
    with pytest.raises(Conflict):
        game.join("Eva", key="a")


def test_a_newcomer_known_to_the_club_is_the_same_player(game):
    other = StoredGame.start(["Dan", "Eva"], game.club_id)
    assert game.join("dan").seating.names[3] == "Dan"
    assert game.record.player_ids[3] == other.record.player_ids[0]


@pytest.mark.parametrize("bad", [{"name": "ANNE"}, {"name": " "}, {"behind": 3}, {"score": "5"}])
def test_a_refused_newcomer_leaves_no_trace(game, bad):
    assert refused_fields(game.join, **{"name": "Dan", **bad}) == list(bad)
    assert players.recent_names(game.club_id) == ["Anne", "Ben", "Cleo"]


def test_a_seventh_player_is_told_of_the_second_deck_and_an_eighth_is_refused(context):
    game = StoredGame.start(6)
    assert warned_fields(game.join, "Greta", key="a") == ["name"]
    sheet = game.join("Greta", confirm=True, key="a")
    assert (sheet.options["decks"], sheet.next.cards_each) == (2, 10)
    assert refused_fields(game.join, "Hugo", confirm=True) == ["name"]


def test_there_must_be_cards_enough_for_one_more(context):
    game = StoredGame.start(3, cards_each=15)
    assert refused_fields(game.join, "Dan", confirm=True) == ["options.cards_each"]


def test_nobody_joins_a_finished_game(game):
    game.do(end_game)
    assert refused_fields(game.join, "Dan") == [""]


def test_only_so_many_can_join_one_game(context, monkeypatch):
    monkeypatch.setattr("scorekeeper.limits.LATECOMERS_IN_GAME", 1)
    game = StoredGame.start(2)
    game.join("One")
    assert refused_fields(game.join, "Two") == ["name"]


def test_a_fifth_player_in_500_is_told_of_the_second_deck(context):
    game = StoredGame.start(4, rules="rummy500")
    assert warned_fields(game.join, "Zoe") == ["name"]
    assert game.join("Zoe", confirm=True).options["decks"] == 2


def test_five_who_chose_one_deck_keep_it_when_one_goes_and_comes_back(context):
    game = StoredGame.start(5, rules="rummy500", decks=1)
    game.presence(0, "left")
    assert game.presence(0, "playing").options["decks"] == 1
