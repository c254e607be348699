"""What a hand of Rummy scores under each option."""

import pytest

from tests.rules.table import Table, hand


@pytest.mark.parametrize(
    ("scoring", "going_rummy", "points"),
    [
        ("collect", "double", (44, 0, 0)),
        ("collect", "plus10", (32, 0, 0)),
        ("collect", "none", (22, 0, 0)),
        ("penalty", "double", (0, 34, 10)),
        ("penalty", "plus10", (-10, 17, 5)),
        ("penalty", "none", (0, 17, 5)),
    ],
)
def test_going_rummy(scoring, going_rummy, points):
    table = Table(3, scoring=scoring, going_rummy=going_rummy)
    reading = table.read(hand(None, "K♥ 7♠", "5", going_rummy=True))
    assert reading.points == points
    assert reading.row.score.mark


@pytest.mark.parametrize(("scoring", "points"), [("collect", (22, 0, 0)), ("penalty", (0, 17, 5))])
def test_going_out_in_the_ordinary_way(scoring, points):
    reading = Table(3, scoring=scoring).read(hand(None, "K♥ 7♠", "5", going_rummy=False))
    assert reading.points == points
    assert reading.row.score.mark is None


@pytest.mark.parametrize(
    ("options", "left", "points"),
    [
        ({}, "A 2 9 10 J Q K", 52),
        ({"ace": 11}, "A A 2", 24),
        ({"ace": 15}, "A K", 25),
        ({"jokers": 2}, "joker 3", 18),
        ({"jokers": 2, "joker_value": 25}, "2 jokers", 50),
    ],
)
def test_card_values(options, left, points):
    assert Table(2, **options).play(hand(None, left)).totals == (points, 0)


@pytest.mark.parametrize(
    ("going_rummy", "working"), [("double", "(17 + 5) × 2"), ("plus10", "17 + 5 + 10")]
)
def test_the_arithmetic_is_shown(going_rummy, working):
    table = Table(3, going_rummy=going_rummy)
    assert table.read(hand(None, 17, 5, going_rummy=True)).row.score.working == working


def test_an_adjustment_is_added_last_and_never_doubled():
    given = hand(None, {"left": 17, "adjust": -5}, going_rummy=True)
    given["sides"][0] = {"adjust": 3}
    assert Table(2).read(given).points == (37, -5)


def test_a_void_hand_scores_only_its_adjustments_and_has_no_number():
    void = hand(None, {"left": "K", "adjust": -20}, void=True)
    sheet = Table(2).play(hand(None, 5), void, hand(None, 7))
    assert [row.totals for row in sheet.rows] == [(5, 0), (5, -20), (12, -20)]
    assert [row.number for row in sheet.rows] == [1, None, 2]
    assert sheet.played == 2
