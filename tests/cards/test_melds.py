"""The meld search, against a brute force that shares no code with it."""

from itertools import combinations
from random import Random

from scorekeeper.cards.card import Card, Rank, Suit
from scorekeeper.cards.melds import best_arrangement


def value(card):
    return min(card.rank, 10)


def is_meld(cards):
    ranks = sorted(card.rank for card in cards)
    in_a_row = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    in_one_suit = len({card.suit for card in cards}) == 1
    return len(cards) >= 3 and (len(set(ranks)) == 1 or (in_a_row and in_one_suit))


def subsets(cards):
    return (set(part) for size in range(1, len(cards) + 1) for part in combinations(cards, size))


def least_deadwood(hand, table):
    """Try every subset as an addition to each meld on the table, then as melds of its own."""
    if table:
        additions = [set(), *(part for part in subsets(hand) if is_meld([*table[0], *part]))]
        return min(least_deadwood(hand - part, table[1:]) for part in additions)
    rests = [least_deadwood(hand - part, ()) for part in subsets(hand) if is_meld(part)]
    return min([sum(map(value, hand)), *rests])


def deal(rng):
    """From six ranks in a row, so that melds and lay-offs compete for the same cards."""
    low = rng.randint(1, 8)
    deck = [Card(Rank(rank), suit) for rank in range(low, low + 6) for suit in Suit]
    table = []
    while len(table) < 2:
        if is_meld(meld := rng.sample(deck, 3)):
            table.append(tuple(meld))
            deck = [card for card in deck if card not in meld]
    return tuple(rng.sample(deck, 8)), table


def test_no_other_way_leaves_less_deadwood():
    rng = Random(0)
    for hand, table in (deal(rng) for _ in range(40)):
        best = best_arrangement(hand, table, value)
        assert sum(map(value, best.deadwood)) == least_deadwood(set(hand), table), (hand, table)
        assert all(map(is_meld, best.melds))
        used = [*best.deadwood, *best.laid_off, *(card for meld in best.melds for card in meld)]
        assert sorted(used, key=repr) == sorted(hand, key=repr)
