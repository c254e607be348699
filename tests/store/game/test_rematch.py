"""Starting a rematch."""

import pytest

from scorekeeper.store import links
from scorekeeper.store.game.changes import change_end, end_game, set_deleted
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


def end_of(game):
    options = game.sheet.options
    return options["end"], options["limit"]


@pytest.mark.parametrize("end", [("target", 50), ("hands", 4), ("open", 100)])
def test_a_target_that_was_changed_carries_over(game, end):
    game.do(change_end, *end, False)
    game.do(end_game)
    assert end_of(game.rematch()) == end


def test_a_change_of_target_that_was_undone_does_not_carry_over(game):
    game.do(change_end, "target", 50, False)
    game.undo(1)
    game.do(end_game)
    assert end_of(game.rematch()) == ("target", 100)


def test_hands_that_were_added_to_settle_a_tie_do_not_carry_over(game):
    game.do(change_end, "hands", 2, False)
    game.play(hand(None, 5, 5), hand(5, None, 5))
    game.do(change_end, "hands", 3, False)
    game.play(hand(5, 5, None))
    game.do(change_end, "hands", 4, False)
    game.play(hand(None, 1, 1))
    assert end_of(game.rematch()) == ("hands", 2)


def test_one_more_hand_with_no_tie_to_settle_carries_over(context):
    game = StoredGame.start(2, end="hands", limit=1)
    game.play(hand(None, 5))
    game.do(change_end, "hands", 2, False)
    game.play(hand(None, 5))
    assert end_of(game.rematch()) == ("hands", 2)


@pytest.mark.parametrize(
    ("rules", "players", "chosen", "joins", "leaves", "decks"),
    [
        ("rummy500", 5, {}, False, True, 1),
        ("rummy500", 4, {}, True, True, 1),
        ("rummy500", 4, {}, True, False, 2),
        ("rummy500", 4, {"decks": 2}, False, False, 2),
        ("rummy500", 4, {"decks": 2}, False, True, 1),
        ("rummy500", 5, {"decks": 1}, False, False, 1),
        ("rummy", 7, {}, False, True, 1),
        ("rummy", 4, {"decks": 2}, True, False, 1),
        ("rummy", 5, {"decks": 2, "cards_each": 15}, False, True, 2),
    ],
)
def test_only_decks_that_were_chosen_or_are_still_needed_carry_over(
    context, rules, players, chosen, joins, leaves, decks
):
    game = StoredGame.start(players, rules=rules, **chosen)
    if joins:
        game.join("Zoe", confirm=True)
    if leaves:
        game.presence(0, "left")
    game.do(end_game)
    assert game.rematch().sheet.options["decks"] == decks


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
