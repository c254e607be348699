"""Made-up hands of Rummy, with cards that one deck could have left."""

from collections.abc import Sequence
from random import Random

from scorekeeper.cards.card import Card, Rank, Suit, print_cards
from scorekeeper.rules.games.rummy import RUMMY
from scorekeeper.rules.setup import default_options

OPTIONS = default_options(RUMMY)
DECK = [Card(rank, suit) for rank in Rank if rank != Rank.JOKER for suit in Suit]
GOING_RUMMY = 0.06  # The share of hands.
ADDED_UP = 0.4  # The share of hands that are entered as totals rather than card by card.
CARDS_DEALT = 7


def made_up_hand(skills: Sequence[float], rng: Random) -> dict[str, object]:
    """As a phone would send it. The skilled go out more often, and are caught with fewer cards."""
    (out,) = rng.choices(range(len(skills)), skills)
    deck = rng.sample(DECK, CARDS_DEALT * len(skills))
    added_up = rng.random() < ADDED_UP
    sides = []
    for side, skill in enumerate(skills):
        count = round(rng.triangular(1, CARDS_DEALT, 3 / skill))
        left = sorted((deck.pop() for _ in range(count)), key=lambda card: -card.rank)
        pile = RUMMY.worth(OPTIONS, "left", tuple(left)) if added_up else print_cards(left)
        sides.append({} if side == out else {"left": pile})
    return {"out": out, "going_rummy": rng.random() < GOING_RUMMY, "sides": sides}
