"""GET <url>."""

import pytest

from scorekeeper.store.game import changes, seats
from tests.rules.table import hand
from tests.web.api.remote_game import (
    ANNE_WINS,
    ANNE_WINS_THE_GAME,
    BEN_WINS,
    RemoteGame,
    answer,
    ids,
    problems,
    totals,
)


def ask_again(game, earlier, query=""):
    return game.client.get(game.url + query, headers={"If-None-Match": earlier.headers["ETag"]})


def test_the_sheet_shows_hands_totals_places_and_the_next_deal(game):
    game.play(hand(None, "kung och sjua", 5, going_rummy=True), BEN_WINS)
    sheet = game.sheet
    assert (sheet["revision"], sheet["hand_count"], sheet["finished"]) == (2, 2, False)
    assert sheet["sides"] == [
        {"players": ["Anne"], "total": 44, "place": 1},
        {"players": ["Ben"], "total": 12, "place": 2},
        {"players": ["Cleo"], "total": 0, "place": 3},
    ]
    assert sheet["hands"][0] == {
        "id": 1,
        "dealer": 0,
        "points": [44, 0, 0],
        "counted": True,
        "hand": {
            "out": 0,
            "going_rummy": True,
            "dealer": 0,
            "sides": [{}, {"left": "K 7"}, {"left": 5}],
        },
    }
    assert sheet["next"] == {"dealer": 2, "starts": 0, "cards_each": 7}


def test_a_finished_game_has_no_next_deal(game):
    game.play(ANNE_WINS_THE_GAME)
    assert (game.sheet["finished"], game.sheet["next"]) == (True, None)


def test_an_unchanged_sheet_is_not_sent_again(game):
    game.add(ANNE_WINS, key="a")
    first = game.client.get(game.url)
    game.add(ANNE_WINS, key="a")
    game.add(ANNE_WINS)
    game.add(BEN_WINS)
    game.add({}, after=1)
    game.preview(BEN_WINS)
    again = ask_again(game, first)
    assert (again.status_code, again.data) == (304, b"")
    assert again.headers["ETag"] == first.headers["ETag"]


@pytest.mark.parametrize(
    "change",
    [
        lambda game: game.add(BEN_WINS, after=1),
        lambda game: game.correct(1, BEN_WINS, seen=1),
        lambda game: game.delete(1, seen=1),
        lambda game: game.at_the_table(seats.fix_name, 0, "Anna"),
        lambda game: game.at_the_table(seats.join, seats.Newcomer("Dag", 0)),
        lambda game: game.at_the_table(changes.choose_dealer, 2),
        lambda game: game.at_the_table(changes.change_end, "target", 200, False),
        lambda game: game.at_the_table(changes.end_game),
    ],
    ids=["add", "correct", "delete", "rename", "join", "dealer", "limit", "end"],
)
def test_any_change_sends_the_sheet_again(game, change):
    game.play(ANNE_WINS)
    first = game.client.get(game.url)
    change(game)
    again = ask_again(game, first)
    assert answer(again) != first.json
    assert ask_again(game, again).status_code == 304


def test_a_long_game_is_read_a_hundred_hands_at_a_time(client):
    game = RemoteGame.start(client, 2, end="open")
    game.play(*[hand(None, 1)] * 103)
    game.delete(2, seen=103)
    assert ids(game.sheet) == list(range(4, 104))
    for before, expected in {4: [1, 3], 1: [], 103: list(range(3, 103))}.items():
        page = answer(client.get(f"{game.url}?before={before}"))
        assert (ids(page), page["hand_count"], totals(page)) == (expected, 102, [102, 0])


def test_one_pages_tag_does_not_hold_back_another_page(game):
    game.play(ANNE_WINS, BEN_WINS)
    earlier = ask_again(game, game.client.get(game.url), "?before=2")
    assert ids(answer(earlier)) == [1]
    assert ask_again(game, earlier, "?before=2").status_code == 304
    assert ids(answer(ask_again(game, earlier))) == [1, 2]


@pytest.mark.parametrize(
    "before", ["x", "-1", "1.5", "%00", "²", pytest.param("9" * 5000, id="9…")]
)
def test_before_must_be_a_hand_id(game, before):
    response = ask_again(game, game.client.get(game.url), f"?before={before}")
    assert problems(response) == [("error", "before")]
