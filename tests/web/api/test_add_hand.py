"""POST <url>/hands."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.rules.table import hand
from tests.web.api.remote_game import (
    ANNE_WINS,
    ANNE_WINS_THE_GAME,
    BEN_WINS,
    FIVE_KINGS,
    answer,
    ids,
    message,
    problems,
    totals,
)


def test_a_hand_answers_with_the_sheet_and_its_id(game):
    saved = answer(game.add(ANNE_WINS))
    assert saved == {**game.sheet, "hand_id": 1, "agreed": False}
    assert totals(saved) == [22, 0, 0]


def test_sides_may_be_left_out_when_all_are_empty(game):
    assert totals(game.play({"out": 2, "together": "K Q"}, {"void": True})) == [0, 0, 20]


def test_a_retry_changes_nothing_even_after_later_hands(game):
    game.add(ANNE_WINS, key="a")
    game.add(BEN_WINS, after=1)
    again = answer(game.add(ANNE_WINS, key="a"))
    assert (again["hand_id"], again["revision"], totals(again)) == (1, 2, [22, 12, 0])


def test_a_key_with_other_content_is_a_conflict(game):
    game.add(ANNE_WINS, key="a")
    for response in (
        game.add(BEN_WINS, after=1, key="a"),
        game.correct(1, BEN_WINS, seen=1, key="a"),
        game.delete(1, seen=1, key="a"),
    ):
        assert answer(response, 409)["sheet"] == game.sheet
    assert game.sheet["revision"] == 1


def test_a_refused_request_does_not_use_up_its_key(game):
    game.play(ANNE_WINS)
    answer(game.add(hand(None, "?", 5), after=1, key="a"), 422)
    answer(game.add(FIVE_KINGS, after=1, key="a"), 422)
    answer(game.add(BEN_WINS, after=None, key="a"), 409)
    assert answer(game.add(BEN_WINS, after=1, key="a"))["hand_id"] == 2


@pytest.mark.parametrize("key", [None, "", " ", 7])
def test_a_key_is_required(game, key):
    assert problems(game.add(ANNE_WINS, key=key)) == [("error", "key")]


def test_a_second_phone_that_scores_the_same_gets_the_first_ones_hand(game):
    game.play(ANNE_WINS, BEN_WINS)
    saved = answer(game.add({"out": 0, "together": 22}, after=None))
    assert (saved["hand_id"], saved["agreed"], saved["revision"]) == (1, True, 2)


def test_a_second_phone_that_scores_differently_gets_the_sheet(game):
    game.play(ANNE_WINS, BEN_WINS)
    response = game.add(ANNE_WINS, after=1)
    assert problems(response, 409) == [("error", "")]
    assert (response.json["hand_id"], response.json["sheet"]) == (2, game.sheet)
    assert totals(game.sheet) == [22, 12, 0]


def test_phones_that_save_at_once_store_one_hand(app, game):
    def save(points):
        return replace(game, client=app.test_client()).add(hand(None, points, 5)).status_code

    with ThreadPoolExecutor(4) as phones:
        assert sorted(phones.map(save, [11, 12, 13, 14])) == [200, 409, 409, 409]
    assert ids(game.sheet) == [1]


def test_after_may_be_a_hand_that_was_deleted_since(game):
    game.play(ANNE_WINS, BEN_WINS)
    game.delete(2, seen=2)
    assert ids(answer(game.add(ANNE_WINS, after=2))) == [1, 3]


@pytest.mark.parametrize("after", [-1, "1", True, 1.0])
def test_after_must_be_a_hand_that_has_existed(game, after):
    game.play(ANNE_WINS)
    assert problems(game.add(BEN_WINS, after)) == [("error", "after")]


def test_a_warning_saves_once_confirmed(game):
    for body in ({}, {"confirm": False}, {"confirm": None}):
        assert problems(game.add(FIVE_KINGS, **body)) == [("warning", "sides.2.left")]
    assert problems(game.add(FIVE_KINGS, confirm="yes")) == [("error", "confirm")]
    assert totals(answer(game.add(FIVE_KINGS, confirm=True))) == [50, 0, 0]


@pytest.mark.parametrize(
    ("given", "fields"),
    [
        (None, ["hand"]),
        ({}, ["out"]),
        ({"out": 3, "together": 20}, ["out"]),
        ({**ANNE_WINS, "dealer": 3}, ["dealer"]),
        ({**ANNE_WINS, "big_gin": True}, ["big_gin"]),
        ({"out": 0}, ["sides.1.left", "sides.2.left"]),
        ({"out": 0, "sides": [{}, {"left": 5}]}, ["sides"]),
        (hand(None, {"left": 5, "melded": 30}, 5), ["sides.1.melded"]),
        (hand(None, "", 5), ["sides.1.left"]),
        (hand(None, -5, "4-7"), ["sides.1.left", "sides.2.left"]),
    ],
)
def test_an_error_names_its_field_and_blocks_even_when_confirmed(game, given, fields):
    assert problems(game.add(given, confirm=True)) == [("error", field) for field in fields]
    assert game.sheet["revision"] == 0


def test_unreadable_text_is_quoted(game):
    assert "“banana”" in message(game.add(hand(None, "K banana 7", 5)))


def test_a_finished_game_takes_a_retry_but_no_new_hand(game):
    game.add(ANNE_WINS_THE_GAME, key="a")
    assert answer(game.add(ANNE_WINS_THE_GAME, key="a"))["hand_id"] == 1
    assert problems(game.add(BEN_WINS, after=1, confirm=True)) == [("error", "hand")]
