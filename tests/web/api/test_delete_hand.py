"""DELETE <url>/hands/<id>."""

from tests.web.api.remote_game import ANNE_WINS, ANNE_WINS_THE_GAME, BEN_WINS, answer, ids, totals


def test_a_deleted_hand_leaves_the_sheet_and_its_id_is_not_reused(game):
    game.play(ANNE_WINS, BEN_WINS)
    sheet = answer(game.delete(2, seen=2))
    assert (ids(sheet), sheet["hand_count"], totals(sheet)) == ([1], 1, [22, 0, 0])
    assert answer(game.add(BEN_WINS, after=1))["hand_id"] == 3


def test_deleting_the_winning_hand_resumes_play(game):
    game.play(ANNE_WINS_THE_GAME)
    sheet = answer(game.delete(1, seen=1))
    assert (sheet["finished"], sheet["next"]["dealer"]) == (False, 0)


def test_a_retry_changes_nothing(game):
    game.play(ANNE_WINS)
    first = answer(game.delete(1, seen=1, key="a"))
    assert answer(game.delete(1, seen=1, key="a")) == first


def test_a_hand_that_changed_since_is_kept(game):
    game.play(ANNE_WINS)
    game.correct(1, BEN_WINS, seen=1)
    assert answer(game.delete(1, seen=1), 409)["sheet"] == game.sheet
    assert ids(game.sheet) == [1]


def test_a_deleted_hand_is_a_conflict_until_seen_and_then_unknown(game):
    game.play(ANNE_WINS)
    game.delete(1, seen=1)
    for seen, status in {1: 409, 2: 404}.items():
        assert game.delete(1, seen).status_code == status
        assert game.correct(1, BEN_WINS, seen).status_code == status
