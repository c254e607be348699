"""PUT <url>/hands/<id>."""

import pytest

from scorekeeper.store.game import seats
from tests.rules.table import hand
from tests.web.api.remote_game import (
    ANNE_WINS,
    ANNE_WINS_THE_GAME,
    BEN_WINS,
    FIVE_KINGS,
    RemoteGame,
    answer,
    ids,
    problems,
    totals,
)


def test_a_correction_keeps_the_hands_id_place_and_dealer(game):
    game.play(ANNE_WINS, BEN_WINS, ANNE_WINS)
    sheet = answer(game.correct(2, hand(3, 4, None), seen=3))
    assert sheet == {**game.sheet, "hand_id": 2}
    assert (ids(sheet), totals(sheet)) == ([1, 2, 3], [44, 0, 7])
    assert [row["dealer"] for row in sheet["hands"]] == [0, 1, 2]


def test_changes_to_other_hands_are_no_conflict(game):
    game.play(ANNE_WINS, ANNE_WINS)
    assert totals(answer(game.correct(1, BEN_WINS, seen=1))) == [22, 12, 0]


def test_a_hand_that_changed_since_is_a_conflict(game):
    game.play(ANNE_WINS)
    game.correct(1, BEN_WINS, seen=1)
    assert answer(game.correct(1, hand(3, 4, None), seen=1), 409)["sheet"] == game.sheet
    assert totals(game.sheet) == [0, 12, 0]


def test_a_retry_does_not_overwrite_a_later_correction(game):
    game.play(ANNE_WINS)
    game.correct(1, BEN_WINS, seen=1, key="a")
    game.correct(1, hand(3, 4, None), seen=2)
    again = answer(game.correct(1, BEN_WINS, seen=1, key="a"))
    assert (again["revision"], totals(again)) == (3, [0, 0, 7])


@pytest.mark.parametrize("seen", [None, "1", -1, True, 2])
def test_seen_must_be_a_revision_that_has_existed(game, seen):
    game.play(ANNE_WINS)
    assert problems(game.correct(1, BEN_WINS, seen)) == [("error", "seen")]
    assert problems(game.delete(1, seen)) == [("error", "seen")]


def test_a_correction_is_checked_like_a_new_hand(game):
    game.play(ANNE_WINS)
    assert problems(game.correct(1, hand(None, "?", 5), seen=1)) == [("error", "sides.1.left")]
    assert problems(game.correct(1, FIVE_KINGS, seen=1)) == [("warning", "sides.2.left")]
    assert totals(answer(game.correct(1, FIVE_KINGS, seen=1, confirm=True))) == [50, 0, 0]


def test_a_correction_can_end_the_game_earlier_and_another_can_resume_it(game):
    game.play(ANNE_WINS, BEN_WINS)
    ended = answer(game.correct(1, ANNE_WINS_THE_GAME, seen=2))
    assert (ended["finished"], totals(ended)) == (True, [100, 0, 0])
    assert [row["counted"] for row in ended["hands"]] == [True, False]
    resumed = answer(game.correct(1, ANNE_WINS, seen=3))
    assert (resumed["finished"], totals(resumed)) == (False, [22, 12, 0])


@pytest.mark.parametrize("language", ["en", "sv"])
def test_every_hand_can_be_sent_back_unchanged(client, language):
    game = RemoteGame.start(client, 3, jokers=2)
    game.play(
        hand(None, "KD 7D QD JH", "ess, joker", going_rummy=True),
        hand(7, None, "7", note="A total of 7, and a seven"),
        {"out": 2, "together": "lågt ess, tre sjuor", "dealer": 0},
        {"void": True, "sides": [{"adjust": -5}, {}, {}]},
        hand(None, "10+10+5", {"sat_out": True}),
    )
    game.at_the_table(seats.join, seats.Newcomer("Dag", 0, score=30))
    game.at_the_table(seats.set_presence, 1, "left")
    before = game.sheet
    assert before["hands"]
    for row in before["hands"]:
        headers = {"Accept-Language": language}
        sheet = answer(game.correct(row["id"], row["hand"], before["revision"], headers))
        assert sheet["hands"] == before["hands"]
    assert totals(game.sheet) == [(37 + 16) * 2 - 5 + 25, 14, 22, 30]
