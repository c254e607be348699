"""Starting a rematch."""

from scorekeeper.store import links
from scorekeeper.store.changes import change_end, end_game, set_deleted
from tests.rules.table import hand, refused_fields
from tests.store.stored_game import StoredGame


def test_a_rematch_has_the_same_players_and_rules_and_the_next_first_dealer(context):
    game = StoredGame.start(3, limit=20, ace=15)
    game.play(hand(None, 10, 10))
    rematch = game.rematch()
    assert rematch.record.player_ids == game.record.player_ids
    assert rematch.sheet.options == game.sheet.options
    assert (rematch.sheet.totals, rematch.sheet.next.dealer) == ((0, 0, 0), 1)


def test_a_rematch_seats_those_who_stayed_as_they_sat(game):
    game.join("Dan", behind=0)
    game.presence(0, "left")
    game.presence(2, "resting")
    game.do(end_game)
    sheet = game.rematch().sheet
    assert (sheet.seating.names, sheet.seating.playing) == (("Dan", "Ben", "Cleo"), (0, 1, 2))
    assert sheet.next.dealer == 0


def test_a_stretched_limit_does_not_carry_over(game):
    game.do(change_end, "target", 150, False)
    game.do(end_game)
    assert game.rematch().sheet.options["limit"] == 100


def test_two_phones_get_the_same_rematch_unless_it_was_deleted(game):
    game.do(end_game)
    rematch = game.rematch()
    assert game.rematch() == rematch
    rematch.do(set_deleted, True)
    assert game.rematch() != rematch


def test_other_phones_learn_of_the_rematch_and_their_links_follow_it(game):
    game.do(end_game)
    seen = game.revision
    rematch = game.rematch()
    assert game.revision > seen
    tokens = links.tokens(game.club_id, game.record.series).values()
    assert [links.find_game_link(token).game_id for token in tokens] == [rematch.id] * 2


def test_an_unfinished_game_has_no_rematch(game):
    assert refused_fields(game.rematch) == [""]
