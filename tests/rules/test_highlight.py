"""The one true thing that is told of a finished game."""

import pytest

from scorekeeper.i18n import say
from scorekeeper.rules.entries import Kind
from scorekeeper.rules.highlight import Best, Past, highlight
from tests.rules.table import Table


def points(*scored):
    return {"sides": [{"sat_out": True} if each is None else {"points": each} for each in scored]}


def game(*hands, players=None, **options):
    options = {"end": "hands", "limit": len(hands), **options}
    table = Table(players or len(hands[0]), "points", **options)
    table.play(*(points(*each) for each in hands))
    return table


def told(table, **past):
    assert table.sheet.finished
    message = highlight(table.sheet, Past(**past))
    return message and say(message, "en")


def test_a_comeback_is_told_from_its_lowest_point():
    # Ben is 30, 70 and 20 behind, and wins 110 to 80.
    table = game((30, 0), (40, 0), (10, 60), (0, 50))
    assert told(table) == "From 70 behind after hand 2"
    table.correct(2, points(0, 35))
    assert told(table) == "From 30 behind after hand 1"


def test_a_small_gap_is_no_comeback():
    assert told(game((10, 0), (0, 100))) == "By 90 points"


def test_where_the_fewest_win_more_points_is_behind():
    assert told(game((40, 0), (0, 45), wins="lowest")) == "From 40 behind after hand 1"
    assert told(game((0, 40), (39, 0), wins="lowest")) == "By 1 point"


def test_partners_come_back_together():
    assert told(game((50, 0), (0, 60), players=4, teams=2)) == "From 50 behind after hand 1"


def test_passing_a_leaver_is_no_comeback_and_no_record():
    table = Table(3, "points", end="hands", limit=2)
    table.play(points(5, 0, 90))
    table.leave(2)
    table.play(points(5, 0, None))
    assert told(table, margin=Best(1, 9)) == "By 10 points"


def test_a_latecomer_was_not_behind_before_coming():
    table = Table(2, "points", end="hands", limit=3)
    table.play(points(50, 0))
    table.join(1)
    table.play(points(0, 0, 60), points(0, 0, 5))
    assert told(table) == "By 15 points"


def test_hands_after_the_end_are_not_told_of():
    table = game((10, 0), (0, 90), (95, 0), end="target", limit=100)
    table.correct(1, points(100, 99))
    assert told(table, hand=Best(100, 9)) == "By 1 point"


@pytest.mark.parametrize(
    ("past", "expected"),
    [
        ({"hand": Best(59, 3)}, "A record: 60 in one hand, by Anne"),
        ({"hand": Best(59, 3), "whole_club": False}, "Best hand yet at this table: 60, by Anne"),
        ({"hand": Best(60, 3)}, "By 65 points"),
        ({"hand": Best(59, 2)}, "By 65 points"),
        ({"margin": Best(64, 3)}, "A record: the biggest win yet, by 65"),
        ({"margin": Best(65, 3)}, "By 65 points"),
        ({"wins_in_a_row": 2}, "3 wins in a row"),
        ({"wins_in_a_row": 2, "whole_club": False}, "3 wins in a row at this table"),
        ({"wins_in_a_row": 1}, "By 65 points"),
    ],
)
def test_records_and_streaks(past, expected):
    assert told(game((60, 0), (10, 5)), **past) == expected


def test_an_only_hand_may_be_imported_totals_and_is_no_record():
    assert told(game((512, 438)), hand=Best(90, 9)) == "By 74 points"


def test_a_tie_is_nobodys_streak():
    assert told(game((30, 0, 1), (0, 30, 1)), wins_in_a_row=5) == "Level at 30"


def test_a_settled_tie_is_told_as_one():
    table = game((30, 0), (0, 30))
    table.append(Kind.WINNER, 0, {"winner": 1, "tied": [0, 1], "after": 2})
    assert told(table) == "Named the winner after a tie"


def test_nothing_is_told_of_a_game_with_no_score():
    table = Table(2)
    table.append(Kind.ENDED, 0, {})
    assert told(table) is None


def test_totals_from_paper_replace_the_hands():
    table = game((90, 0), (0, 95))
    table.append(Kind.RESULT, 0, {"totals": [40, 52]})
    assert told(table, hand=Best(1, 9)) == "By 12 points"


def test_in_gin_the_bonuses_can_give_the_loser_more():
    table = Table(2, "gin", limit=20, game_bonus=0, box_bonus=25)

    def knock(side, wins):
        sides = [{"left": 1 if each == side else 1 + wins} for each in range(2)]
        return {"out": side, "sides": sides}

    # Anne has 20 and one box, 45. Ben has 3 and three boxes, 78.
    table.play(knock(1, 1), knock(1, 1), knock(1, 1), knock(0, 20))
    assert table.sheet.totals == (45, 78)
    assert told(table, margin=Best(0, 9)) == "First to reach 20"


def left(out, *piles):
    return {"out": out, "sides": [{} if pile is None else {"left": pile} for pile in piles]}


def test_in_a_pool_the_last_one_in_wins():
    table = Table(2, "pool", limit=101)
    table.play(left(0, None, 60), left(0, None, 60))
    assert told(table, margin=Best(1, 9)) == "The last one in"


def test_in_a_pool_a_comeback_is_from_last_place():
    table = Table(2, "pool", limit=101)
    table.play(left(1, 70, None), left(0, None, 60), left(0, None, 60))
    assert told(table) == "From last place after hand 2"


def test_in_phases_more_points_is_not_behind():
    table = Table(2, "phases")
    anne_makes_it = {"out": 1, "sides": [{"left": 50, "made": True}, {}]}
    # Anne leads by a phase throughout, though with 50 points to Ben's 10.
    table.play(left(0, None, 5), anne_makes_it, left(0, None, 5))
    table.append(Kind.ENDED, 0, {})
    assert told(table) == "Places go by phase, and then by the lowest total."
