"""A card, a pile of cards, and how they are printed."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    JOKER = 14


class Suit(StrEnum):
    SPADES = "♠"
    HEARTS = "♥"
    DIAMONDS = "♦"
    CLUBS = "♣"


@dataclass(frozen=True)
class Card:
    rank: Rank
    suit: Suit | None = None
    low: bool = False  # An ace that was called low; only some games care.
    high: bool = False  # An ace that was called high, so that no 2 and 3 after it make it low.


# What someone holds: the cards themselves, or only the total that they came to.
Pile = tuple[Card, ...] | int

_FACES = {
    "en": {Rank.ACE: "A", Rank.JACK: "J", Rank.QUEEN: "Q", Rank.KING: "K", Rank.JOKER: "Joker"},
    "sv": {Rank.ACE: "E", Rank.JACK: "Kn", Rank.QUEEN: "D", Rank.KING: "K", Rank.JOKER: "Joker"},
}
_LOW = {"en": "low ", "sv": "lågt "}
_HIGH = {"en": "high ", "sv": "högt "}


def print_card(card: Card, language: str = "en") -> str:
    face = _FACES[language].get(card.rank, str(card.rank.value))
    height = _LOW[language] if card.low else _HIGH[language] if card.high else ""
    return f"{height}{face}{card.suit or ''}"


def print_cards(cards: Iterable[Card], language: str = "en") -> str:
    """A comma parts an ace from a joker, because “A Joker” reads as one joker."""
    text, previous = "", None
    for card in cards:
        if previous:
            text += ", " if (previous.rank, card.rank) == (Rank.ACE, Rank.JOKER) else " "
        text += print_card(card, language)
        previous = card
    return text


def print_pile(pile: Pile, language: str = "en") -> str:
    """Text that reads back as the same pile. A bare 2 to 10 would be a card, hence the `=`."""
    if isinstance(pile, int):
        return f"={pile}" if Rank.TWO <= pile <= Rank.TEN else str(pile)
    return print_cards(pile, language)


EVERY_CARD = (
    *(Card(rank, suit) for rank in Rank if rank != Rank.JOKER for suit in (None, *Suit)),
    *(Card(Rank.ACE, suit, low=True) for suit in (None, *Suit)),
    *(Card(Rank.ACE, suit, high=True) for suit in (None, *Suit)),
    Card(Rank.JOKER),
)
# Stored hands name their cards this way, so they stay the same whatever the reader learns.
CARD_BY_PRINT = {print_card(card): card for card in EVERY_CARD}
