"""Whether some cards could have come out of the deck in use."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache

from scorekeeper.cards.card import Card, Pile, Rank
from scorekeeper.message import Message, msg
from scorekeeper.rules.problems import Problem, warning

CARDS_IN_DECK = 52


def check_deck(piles: Mapping[str, Pile], decks: int, jokers: int) -> Iterator[Problem]:
    """Warn of each card or rank that is there too often, at the field where it ran out."""
    seen: Counter[Card] = Counter()
    last_field: dict[Card, str] = {}
    for field, pile in piles.items():
        for card in () if isinstance(pile, int) else pile:
            for kind in dict.fromkeys([Card(card.rank, card.suit), Card(card.rank)]):
                seen[kind] += 1
                last_field[kind] = field
    for kind, count in seen.items():
        most = jokers if kind.rank == Rank.JOKER else decks if kind.suit else 4 * decks
        if count > most:
            yield warning(last_field[kind], _too_many(kind, count, most))


def _too_many(card: Card, count: int, most: int) -> Message:
    if most == 0:
        return msg("This game is played without jokers.")
    return msg(
        "%(card)s is there %(count)s times, but the cards in play have only %(most)s.",
        card=card,
        count=count,
        most=most,
    )


@lru_cache(maxsize=32)
def totals_by_size(values: tuple[int, ...]) -> tuple[int, ...]:
    """For each number of cards drawn from `values`, a bit set of the totals they can make."""
    totals = [1] + [0] * len(values)
    for value in values:
        for size in range(len(values), 0, -1):
            totals[size] |= totals[size - 1] << value
    return tuple(totals)
