"""Sitting out, joining and leaving."""

from scorekeeper.rules.entries import Kind
from scorekeeper.rules.hand import show_hand
from scorekeeper.rules.sheet import Deal
from tests.rules.table import Table, hand, refused_fields


def test_someone_can_sit_out_a_single_hand():
    sheet = Table(3).play(hand(None, {"sat_out": True}, 100))  # Two players hold ten cards each.
    assert sheet.totals == (100, 0, 0)
    assert sheet.next == Deal(dealer=1, starts=2, cards_each=7, number=2)


def test_a_resting_player_is_dealt_around_and_keeps_their_place():
    table = Table(5)
    table.play(hand(5, None, 5, 5, 5))
    assert table.rest(1).next == Deal(dealer=2, starts=3, cards_each=7, number=2)
    sheet = table.play(hand(None, {}, 1, 1, 1))
    assert sheet.rows[-1].hand.playing == [0, 2, 3, 4]
    assert sheet.places == (2, 1, 3, 3, 3)


def test_a_correction_remembers_who_sat_out():
    table = Table(3)
    table.rest(2)
    table.play(hand(None, 5, {}))
    table.append(Kind.AWAY, 2, None)
    assert table.correct(1, hand(None, 8, {})).totals == (8, 0, 0)
    assert table.correct(1, hand(None, 8, 4)).totals == (12, 0, 0)


def test_a_newcomer_gets_the_next_number_and_sits_where_they_like():
    table = Table(4)
    table.play(hand(None, 5, 5, 5))
    sheet = table.join(behind=0)
    assert sheet.seating.order == (0, 4, 1, 2, 3)
    assert sheet.next == Deal(dealer=4, starts=1, cards_each=6, number=2)
    assert table.play(hand(1, 1, 1, 1, None)).totals == (15, 0, 0, 0, 4)


def test_a_newcomer_has_no_part_in_earlier_hands():
    table = Table(2)
    table.play(hand(None, 5))
    table.join(behind=1)
    assert table.correct(1, hand(None, 9)).totals == (9, 0, 0)
    assert refused_fields(table.read, hand(None, 9, 9), replaces=1) == ["sides.2"]


def test_a_leaver_places_last_and_the_two_who_remain_deal_as_two():
    table = Table(3)
    table.play(hand(20, None, 20))
    table.leave(1)
    sheet = table.play(hand(5, {}, None))
    assert (sheet.totals, sheet.places) == ((0, 40, 5), (2, 3, 1))
    assert sheet.next == Deal(dealer=2, starts=0, cards_each=10, number=3)


def test_a_leaver_is_in_the_earlier_hands_only():
    table = Table(3)
    table.play(hand(None, 5, 5))
    table.leave(2)
    assert table.correct(1, hand(5, 5, None)).totals == (0, 0, 10)
    assert refused_fields(table.read, hand(None, 5, 5)) == ["sides.2"]


def test_a_hand_played_by_someone_now_counted_as_gone_can_still_be_corrected():
    table = Table(3)
    [row] = table.play(hand(None, 5, 5)).rows
    table.append(Kind.AWAY, 2, {"left": True, "after": 0})
    assert table.read(show_hand(row.hand), replaces=1).points == (10, 0, 0)


def test_a_game_corrected_to_end_earlier_is_placed_by_who_was_there_then():
    table = Table(3, limit=50)
    table.play(hand(None, 5, 5))
    table.leave(0)
    table.join(behind=2)
    table.play(hand({}, 5, 5, None))
    assert table.correct(1, hand(None, 25, 25)).places == (1, 2, 2, 4)
