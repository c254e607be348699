"""Deleting a game and restoring it."""

from scorekeeper.store.game.changes import set_deleted
from scorekeeper.store.game.games import deleted_games, recent_games
from tests.rules.table import hand


def totals(summaries):
    return [{name: seat.total for name, seat in summary.seats} for summary in summaries]


def test_a_deleted_game_moves_between_the_lists_with_its_scores(game):
    game.play(hand(5, None, 5))
    clubs, scores = [game.club_id], [{"Anne": 0, "Ben": 10, "Cleo": 0}]
    game.do(set_deleted, True)
    assert totals(recent_games(game.club_id, 5)) == []
    assert totals(deleted_games(clubs, 5)) == scores
    game.do(set_deleted, False)
    assert totals(recent_games(game.club_id, 5)) == scores
    assert totals(deleted_games(clubs, 5)) == []


def test_a_double_tap_deletes_once_and_can_be_undone(game):
    game.do(set_deleted, True)
    game.do(set_deleted, True)
    assert game.revision == 1
    game.undo(1)
    assert deleted_games([game.club_id], 5) == []
