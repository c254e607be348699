"""When a game is over, and who places where."""

from scorekeeper.rules.entries import Kind
from tests.rules.table import Table, hand


def adjusted(*points):
    return {"void": True, "sides": [{"adjust": each} for each in points]}


def counted(sheet):
    return [row.counted for row in sheet.rows]


def test_the_target_must_be_reached():
    table = Table(2, limit=50)
    assert not table.play(hand(None, 49)).finished
    sheet = table.play(hand(None, 1))
    assert (sheet.finished, sheet.reached_limit, sheet.next) == (True, True, None)


def test_an_open_game_goes_past_any_limit_until_it_is_ended():
    table = Table(2, end="open", limit=1)
    assert not table.play(hand(None, 50), hand(60, None)).finished
    sheet = table.append(Kind.ENDED, 0, {})
    assert (sheet.finished, sheet.reached_limit, sheet.places) == (True, False, (2, 1))


def test_an_adjustment_counts_toward_the_target():
    assert Table(2).play(adjusted(0, 500)).finished


def test_a_tie_for_the_win_plays_on():
    table = Table(3, limit=50)
    sheet = table.play(adjusted(50, 50, 0))
    assert (sheet.finished, sheet.places) == (False, (1, 1, 3))
    assert not table.play(hand(5, 5, None)).finished
    sheet = table.play(hand(1, None, 1))
    assert (sheet.finished, sheet.places) == (True, (2, 1, 3))


def test_with_penalties_the_tie_that_plays_on_is_for_the_lowest():
    table = Table(3, scoring="penalty", limit=50)
    assert not table.play(hand(None, 10, 30), hand(10, None, 30)).finished
    sheet = table.play(hand(1, None, 1))
    assert (sheet.finished, sheet.totals, sheet.places) == (True, (11, 10, 61), (2, 1, 3))


def test_a_tie_at_the_hand_limit_stands_unless_one_more_hand_is_agreed():
    table = Table(2, end="hands", limit=2)
    sheet = table.play(hand(None, 20), hand(20, None))
    assert (sheet.finished, sheet.leaders) == (True, [0, 1])
    assert not table.append(Kind.OPTIONS, 0, {"limit": 3}).finished
    sheet = table.play(hand(5, None))
    assert (sheet.finished, sheet.leaders) == (True, [1])


def test_a_correction_that_ends_the_game_earlier_keeps_the_later_hands_uncounted():
    table = Table(2, limit=50)
    table.play(hand(None, 10), hand(30, None), hand(15, None))
    sheet = table.correct(1, hand(None, 50))
    assert (sheet.finished, sheet.totals, sheet.played) == (True, (50, 0), 1)
    assert counted(sheet) == [True, False, False]
    sheet = table.correct(1, hand(None, 10))
    assert (sheet.finished, sheet.totals, counted(sheet)) == (False, (10, 45), [True] * 3)


def test_a_correction_that_undoes_the_win_resumes_play():
    table = Table(2, limit=50)
    table.play(hand(None, 30), hand(None, 30))
    sheet = table.correct(2, hand(30, None))
    assert (sheet.finished, sheet.totals, sheet.next.dealer) == (False, (30, 30), 1)


def test_voiding_or_deleting_a_hand_frees_room_under_a_hand_limit():
    table = Table(2, end="hands", limit=2)
    table.play(hand(None, 5), hand(None, 5))
    assert not table.correct(1, {"void": True}).finished
    assert table.play(hand(None, 5)).finished
    assert not table.delete(2).finished
