"""Sets, runs, and the way to leave the least deadwood. The ace is low only."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from scorekeeper.cards.card import Card, Rank

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Arrangement:
    melds: tuple[Cards, ...]
    laid_off: Cards
    deadwood: Cards


def is_set(cards: Sequence[Card]) -> bool:
    return len(cards) in (3, 4) and len({card.rank for card in cards}) == 1 and _all_differ(cards)


def is_run(cards: Sequence[Card]) -> bool:
    ranks = [card.rank for card in cards]
    in_one_suit = len({card.suit for card in cards}) == 1 and _all_differ(cards)
    return len(cards) >= 3 and in_one_suit and max(ranks) - min(ranks) == len(cards) - 1


def _all_differ(cards: Sequence[Card]) -> bool:
    return len({(card.rank, card.suit) for card in cards if card.suit}) == len(cards)


def best_arrangement(
    hand: Cards, table: Sequence[Cards], value: Callable[[Card], int]
) -> Arrangement:
    """Over all melds of the hand's own, and all lay-offs on the melds on the `table`."""
    cards = sorted(hand, key=lambda card: (card.rank, card.suit or ""))
    # Places in `cards` stand for the cards, since a confirmed hand may hold one card twice.
    place = {Card(card.rank, card.suit): index for index, card in enumerate(cards)}
    own = {frozenset(group) for group in _melds(place)}
    groups = [*own, *(frozenset(group) for meld in table for group in _lay_offs(place, meld))]
    groups.sort(key=sorted)

    @cache
    def best(free: frozenset[int]) -> tuple[int, tuple[frozenset[int], ...]]:
        """The lowest card is either deadwood, or in one of the groups that still fit."""
        if not free:
            return 0, ()
        first = min(free)
        rest, used = best(free - {first})
        ways = [(rest + value(cards[first]), used)]
        for group in groups:
            if first in group and group <= free:
                rest, used = best(free - group)
                ways.append((rest, (group, *used)))
        return min(ways, key=lambda way: (way[0], len(way[1])))

    def at(places: frozenset[int]) -> Cards:
        return tuple(cards[index] for index in sorted(places))

    everything = frozenset(range(len(cards)))
    _, chosen = best(everything)
    return Arrangement(
        melds=tuple(at(group) for group in chosen if group in own),
        laid_off=tuple(card for group in chosen if group not in own for card in at(group)),
        deadwood=at(everything.difference(*chosen)),
    )


def _melds(place: dict[Card, int]) -> Iterator[Sequence[int]]:
    for rank in {card.rank for card in place}:
        alike = [index for card, index in place.items() if card.rank == rank]
        yield from combinations(alike, 3)
        yield from combinations(alike, 4)
    for card, index in place.items():
        yield from ([index, *chain] for chain in _chains(place, card, 1) if len(chain) > 1)


def _lay_offs(place: dict[Card, int], meld: Cards) -> Iterator[Sequence[int]]:
    if is_set(meld):
        yield from ([index] for card, index in place.items() if is_set([*meld, card]))
    else:
        yield from _chains(place, min(meld, key=lambda card: card.rank), -1)
        yield from _chains(place, max(meld, key=lambda card: card.rank), 1)


def _chains(place: dict[Card, int], start: Card, step: int) -> Iterator[list[int]]:
    """The next card in the suit, the next two, and so on, for as long as the hand has them."""
    chain: list[int] = []
    rank = start.rank + step
    while Rank.ACE <= rank <= Rank.KING and (card := Card(Rank(rank), start.suit)) in place:
        chain = [*chain, place[card]]
        yield chain
        rank += step
