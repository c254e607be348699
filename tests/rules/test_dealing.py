"""Who deals, who starts, and how many cards each."""

import pytest

from scorekeeper.rules.entries import Kind
from scorekeeper.rules.sheet import Deal
from tests.rules.table import Table, hand


def dealers(sheet):
    return [row.hand.dealer for row in sheet.rows] + [sheet.next.dealer]


@pytest.mark.parametrize(("decks", "cards"), [(1, [10, 7, 7, 6, 6]), (2, [10, 7, 10, 10, 10, 10])])
def test_cards_each_from_two_players_up(decks, cards):
    tables = [Table(players, decks=decks) for players in range(2, 2 + len(cards))]
    assert [table.sheet.next.cards_each for table in tables] == cards


def test_the_table_may_agree_on_other_cards_each():
    assert Table(3, cards_each=13).sheet.next == Deal(dealer=0, starts=1, cards_each=13, number=1)


def test_the_deal_passes_left_whoever_wins():
    sheet = Table(3, first_dealer=1).play(*[hand(None, 5, 5)] * 3)
    assert dealers(sheet) == [1, 2, 0, 1]
    assert sheet.next.starts == 2


@pytest.mark.parametrize(
    ("deal", "expected"), [("winner", [0, 1, 1, 0]), ("alternate", [0, 1, 0, 1])]
)
def test_the_deal_with_two_players(deal, expected):
    sheet = Table(2, two_player_deal=deal).play(hand(5, None), hand(5, None), hand(None, 5))
    assert dealers(sheet) == expected
    assert sheet.next.starts == 1 - expected[-1]


def test_a_hand_dealt_by_someone_else_moves_the_rotation():
    sheet = Table(4).play(hand(None, 5, 5, 5, dealer=2), hand(None, 5, 5, 5))
    assert dealers(sheet) == [2, 3, 0]


def test_a_chosen_dealer_deals_once_and_the_rotation_goes_on_from_there():
    table = Table(3)
    table.append(Kind.DEALER, 0, {"seat": 2, "after": 0})
    assert dealers(table.play(hand(None, 5, 5), hand(None, 5, 5))) == [2, 0, 1]


def test_a_correction_keeps_the_dealer_unless_it_names_one():
    table = Table(3)
    table.play(hand(None, 5, 5), hand(None, 5, 5))
    assert dealers(table.correct(2, hand(5, None, 5))) == [0, 1, 2]
    assert dealers(table.correct(2, hand(5, None, 5, dealer=2))) == [0, 2, 0]


def test_deleting_the_last_hand_gives_the_deal_back():
    table = Table(3)
    table.play(hand(None, 5, 5), hand(None, 5, 5))
    assert dealers(table.delete(2)) == [0, 1]


def test_the_same_dealer_deals_again_after_a_void_hand():
    assert dealers(Table(2).play(hand(5, None), {"void": True})) == [0, 1, 1]
