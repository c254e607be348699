"""What cards count, in the games that let a table choose."""

from dataclasses import replace

from scorekeeper import limits
from scorekeeper.cards.card import Pile, Rank
from scorekeeper.message import msg
from scorekeeper.rules.options import AnyOption, Option, Options, ranks

ACE = Option("ace", msg("An ace counts"), 1, high=limits.CARD_VALUE, cards=ranks(Rank.ACE))
TWO: Option[int | None] = Option(
    "two", msg("A two counts"), None, unset=msg("As 3 to 9"), high=limits.CARD_VALUE, cards=ranks(2)
)
LOW_CARDS = Option(
    "low_cards",
    msg("2 to 9 count (0 for their number)"),
    0,
    high=limits.CARD_VALUE,
    cards=ranks(2, 9),
)
TEN = Option("ten", msg("A ten counts"), 10, high=limits.CARD_VALUE, cards=ranks(10))
JACK = Option("jack", msg("A jack counts"), 10, high=limits.CARD_VALUE, cards=ranks(Rank.JACK))
QUEEN = Option("queen", msg("A queen counts"), 10, high=limits.CARD_VALUE, cards=ranks(Rank.QUEEN))
KING = Option("king", msg("A king counts"), 10, high=limits.CARD_VALUE, cards=ranks(Rank.KING))
JOKER_VALUE = Option("joker_value", msg("A joker counts"), 15, cards=ranks(Rank.JOKER))

VALUE_OPTIONS = (ACE, TWO, LOW_CARDS, TEN, JACK, QUEEN, KING, JOKER_VALUE)
_OF_ITS_OWN = {
    Rank.ACE: ACE,
    Rank.TWO: TWO,
    Rank.TEN: TEN,
    Rank.JACK: JACK,
    Rank.QUEEN: QUEEN,
    Rank.KING: KING,
    Rank.JOKER: JOKER_VALUE,
}


def value_options(defaults: Options) -> list[AnyOption]:
    """With one game's defaults, where they differ from Rummy's."""
    options: tuple[AnyOption, ...] = VALUE_OPTIONS
    return [replace(each, default=defaults.get(each.name, each.default)) for each in options]


def card_value(options: Options, rank: Rank) -> int:
    own = _OF_ITS_OWN[rank].of(options) if rank in _OF_ITS_OWN else None
    return LOW_CARDS.of(options) or rank.value if own is None else own


def worth(options: Options, round_number: int, fact: str, pile: Pile) -> int:
    return pile if isinstance(pile, int) else sum(card_value(options, card.rank) for card in pile)
