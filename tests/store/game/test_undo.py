"""Undoing a change."""

import pytest

from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.game import changes, history, seats
from tests.rules.table import hand, refused_fields
from tests.store.stored_game import StoredGame

CHANGES = {
    "add": lambda game: game.play(hand(5, None, 5)),
    "correct": lambda game: game.correct(1, hand(50, None, 50)),
    "delete": lambda game: game.delete(1),
    "end": lambda game: game.do(changes.end_game),
    "change end": lambda game: game.do(changes.change_end, "hands", 5, False),
    "dealer": lambda game: game.do(changes.choose_dealer, 2),
    "join": lambda game: game.join("Dan"),
    "rest": lambda game: game.presence(1, "resting"),
    "leave": lambda game: game.presence(0, "left"),
    "rename": lambda game: game.do(seats.fix_name, 1, "Benny"),
}


def shown(sheet):
    return sheet.options, sheet.seating, sheet.rows, sheet.places, sheet.next


def offered(game, phone):
    entry = history.undo_on_offer(game.record, phone)
    return entry and entry.revision


@pytest.mark.parametrize("change", CHANGES)
def test_undo_puts_the_sheet_back(game, change):
    before = shown(game.play(hand(None, 10, 10)))
    CHANGES[change](game)
    assert shown(game.sheet) != before
    assert shown(game.undo(2)) == before


def test_undoing_twice_undoes_once(game):
    game.play(hand(None, 10, 10), hand(None, 1, 1))
    game.undo(2)
    assert game.undo(2).totals == (20, 0, 0)
    assert game.revision == 3


def test_a_change_is_undone_only_once_newer_changes_to_it_are(game):
    game.play(hand(None, 10, 10))
    game.correct(1, hand(None, 1, 1))
    with pytest.raises(Conflict):
        game.undo(1)
    game.undo(2)
    assert game.undo(1).rows == []


def test_an_undo_cannot_be_undone_and_an_unknown_change_is_missing(game):
    game.play(hand(None, 10, 10))
    game.undo(1)
    with pytest.raises(Conflict):
        game.undo(2)
    with pytest.raises(Missing):
        game.undo(3)


def test_a_phone_is_offered_its_own_changes_from_the_latest_back(game):
    for left, phone in enumerate(["mine", "mine", "yours"], 1):
        game.play(hand(None, left, 1), phone=phone)
    assert [offered(game, phone) for phone in ("mine", "yours", "new")] == [2, 3, None]
    game.undo(2, phone="mine")
    assert offered(game, "mine") == 1
    game.correct(1, hand(None, 2, 2), phone="yours")
    assert offered(game, "mine") is None


def test_a_phone_cannot_undo_another_phones_hand(game):
    game.play(hand(None, 10, 10), phone="yours")
    for phone in ("mine", None):
        with pytest.raises(Conflict):
            game.undo(1, phone=phone)
    assert game.sheet.totals == (20, 0, 0)


def test_any_phone_can_undo_a_scripts_hand(game):
    game.play(hand(None, 10, 10), phone=None, key="first")
    assert offered(game, "mine") == 1
    assert game.undo(1).totals == (0, 0, 0)


def test_a_join_that_has_been_played_on_is_neither_offered_nor_undone(game):
    game.join("Dan", phone="mine")
    game.play(hand(1, 1, 1, None), phone="yours")
    assert offered(game, "mine") is None
    with pytest.raises(Conflict):
        game.undo(1)


def test_a_newcomers_hand_cannot_come_back_once_the_join_is_undone(game):
    game.join("Dan")
    game.play(hand(1, 1, 1, None))
    game.delete(1)
    game.undo(1)
    with pytest.raises(Conflict):
        game.undo(3)


def test_undo_cannot_leave_one_player(game):
    game.presence(0, "resting")
    game.presence(0, "playing")
    game.presence(1, "resting")
    assert refused_fields(game.undo, 2) == [""]


def test_undo_cannot_seat_eight(context):
    game = StoredGame.start(7)
    game.presence(0, "left")
    game.join("Hugo")
    assert refused_fields(game.undo, 1) == [""]


def test_undo_cannot_take_the_second_deck_from_seven(context):
    game = StoredGame.start(6)
    game.join("Greta", confirm=True)
    assert refused_fields(game.undo, 1) == ["options.decks"]
    game.undo(2)
    assert game.undo(1).options["decks"] == 1
