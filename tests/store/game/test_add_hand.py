"""Adding a hand: once, and never over another."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from scorekeeper import limits
from scorekeeper.store.errors import Conflict
from tests.rules.table import hand, refused_fields
from tests.store.stored_game import warned_fields

ANNE_WINS = hand(None, "K♥ 7♠", 5)
BEN_WINS = hand(8, None, 4)


def test_a_hand_is_stored(game):
    saved = game.add(ANNE_WINS, after=None)
    assert (saved.hand_id, saved.agreed) == (1, False)
    assert saved.record == game.record
    assert (game.revision, game.sheet.totals) == (1, (22, 0, 0))


def test_a_retry_changes_nothing_even_after_later_hands(game):
    game.add(ANNE_WINS, after=None, key="a")
    game.add(BEN_WINS, after=1, key="b")
    assert game.add(dict(reversed(ANNE_WINS.items())), after=None, key="a").hand_id == 1
    assert (game.revision, game.sheet.totals) == (2, (22, 12, 0))


def test_a_retry_does_not_bring_back_a_deleted_hand(game):
    game.add(ANNE_WINS, after=None, key="a")
    game.delete(1)
    game.add(ANNE_WINS, after=None, key="a")
    assert game.sheet.rows == []


@pytest.mark.parametrize(("other", "after"), [(BEN_WINS, None), (ANNE_WINS, 1)])
def test_a_key_cannot_be_used_for_other_content(game, other, after):
    game.add(ANNE_WINS, after=None, key="a")
    with pytest.raises(Conflict):
        game.add(other, after, key="a")
    assert game.revision == 1


def test_an_empty_key_is_no_key(game):
    assert game.play(ANNE_WINS, ANNE_WINS, key="").totals == (44, 0, 0)


def test_a_refused_request_does_not_use_up_its_key(game):
    assert refused_fields(game.add, hand(None, "?", 5), None, key="a") == ["sides.1.left"]
    assert game.add(BEN_WINS, after=None, key="a").hand_id == 1


def test_an_impossible_hand_saves_once_confirmed(game):
    five_kings = hand(None, "K K K", "K K")
    assert warned_fields(game.add, five_kings, None, key="a") == ["sides.2.left"]
    assert game.revision == 0
    game.add(five_kings, after=None, confirm=True, key="a")
    assert game.sheet.totals == (50, 0, 0)


def test_confirming_does_not_get_past_an_error(game):
    assert refused_fields(game.add, {}, None, confirm=True) == ["out"]


def test_a_second_phone_that_scores_the_same_is_agreed_with(game):
    game.play(ANNE_WINS, BEN_WINS)
    saved = game.add({"out": 0, "together": 22}, after=None)
    assert (saved.hand_id, saved.agreed, game.revision) == (1, True, 2)


def test_two_phones_agree_while_someone_sits_out(game):
    game.presence(2, "resting")
    game.add(hand(None, 9, {}), after=None)
    assert game.add(hand(None, 9, {}), after=None).agreed


def test_a_second_phone_that_scores_differently_is_shown_the_rival(game):
    game.play(ANNE_WINS, BEN_WINS)
    with pytest.raises(Conflict) as conflict:
        game.add(ANNE_WINS, after=1)
    assert (conflict.value.hand_id, game.revision) == (2, 2)


def test_phones_that_save_at_once_store_one_hand(app, game):
    def save(key):
        with app.app_context():
            return game.add(ANNE_WINS, after=None, key=key).hand_id

    with ThreadPoolExecutor(4) as phones:
        assert list(phones.map(save, "aabc")) == [1] * 4
    assert game.revision == 1


@pytest.mark.parametrize("after", [-1, "0", False])
def test_after_must_be_a_hand_that_has_existed(game, after):
    assert refused_fields(game.add, ANNE_WINS, after) == ["after"]


def test_a_finished_game_takes_a_repeat_of_its_last_hand_but_no_new_one(game):
    winning = hand(None, 50, 50)
    game.add(winning, after=None, key="a")
    assert game.add(winning, after=None, key="a").hand_id == 1
    assert game.add(winning, after=None, key="b").agreed
    assert refused_fields(game.add, BEN_WINS, 1) == ["hand"]


def test_a_game_has_room_for_so_many_hands(game, monkeypatch):
    monkeypatch.setattr(limits, "HANDS_IN_GAME", 2)
    game.play(ANNE_WINS, BEN_WINS)
    assert refused_fields(game.play, BEN_WINS) == ["hand"]
    game.delete(1)
    deletion = game.revision
    game.play(BEN_WINS)
    assert refused_fields(game.undo, deletion) == ["hand"]


def test_following_a_hand_that_a_restored_backup_lacks_is_a_conflict(game):
    with pytest.raises(Conflict):
        game.add(ANNE_WINS, 1)
    assert game.sheet.rows == []


FINE = {"void": True, "sides": [{}, {"adjust": -10}, {}]}


@pytest.mark.parametrize("hands", [(FINE, ANNE_WINS), (ANNE_WINS, FINE)])
def test_a_fine_and_a_hand_from_two_phones_are_both_recorded(game, hands):
    for phone, each in zip("ab", hands, strict=True):
        game.add(each, after=None, phone=phone)
    assert game.sheet.totals == (22, -10, 0)


def test_a_hand_meets_its_rival_behind_a_fine(game):
    game.play(FINE, ANNE_WINS, phone="theirs")
    with pytest.raises(Conflict) as caught:
        game.add(BEN_WINS, after=None)
    assert caught.value.hand_id == 2


def test_the_same_fine_from_two_phones_is_recorded_once(game):
    game.add(FINE, after=None, phone="theirs")
    assert game.add(FINE, after=None).agreed
    assert game.sheet.totals == (0, -10, 0)
