"""POST <url>/preview."""

import pytest

from scorekeeper.store.game import seats
from tests.rules.table import hand
from tests.web.api.remote_game import ANNE_WINS, ANNE_WINS_THE_GAME, FIVE_KINGS, answer, problems


def test_a_preview_shows_the_points_and_the_working_but_saves_nothing(game):
    before = game.sheet
    assert answer(game.preview({**ANNE_WINS, "going_rummy": True})) == {
        "points": [44, 0, 0],
        "problems": [],
        "summary": "Anne +44",
        "name": None,
        "explanation": ["(17 + 5) × 2 = 44"],
        "read": {
            "sides.1.left": {"cards": ["K♥", "7♠"], "worth": 17},
            "sides.2.left": {"cards": [], "worth": 5},
        },
    }
    assert game.sheet == before


def test_warnings_come_with_the_points(game):
    response = game.preview(FIVE_KINGS)
    assert problems(response, 200) == [("warning", "sides.2.left")]
    assert response.json["points"] == [50, 0, 0]


def test_an_error_comes_with_the_cards_that_could_be_read(game):
    response = game.preview(hand(None, "two kings", "banana"))
    assert problems(response) == [("error", "sides.2.left")]
    assert response.json["read"] == {"sides.1.left": {"cards": ["K", "K"], "worth": 20}}


def test_a_correction_is_previewed_with_those_who_played_that_hand(game):
    game.play(ANNE_WINS)
    game.at_the_table(seats.join, seats.Newcomer("Dag", 2))
    assert answer(game.preview(ANNE_WINS, id=1))["points"] == [22, 0, 0, 0]
    assert problems(game.preview(ANNE_WINS)) == [("error", "sides.3.left")]


def test_a_finished_game_previews_a_correction_but_no_new_hand(game):
    game.play(ANNE_WINS_THE_GAME)
    assert answer(game.preview(ANNE_WINS, id=1))["points"] == [22, 0, 0]
    assert problems(game.preview(ANNE_WINS)) == [("error", "hand")]


@pytest.mark.parametrize(("hand_id", "status"), [(1, 404), ("1", 422)])
def test_the_hand_to_replace_must_exist(game, hand_id, status):
    assert game.preview(ANNE_WINS, id=hand_id).status_code == status
