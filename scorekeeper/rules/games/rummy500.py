"""500 Rummy and Femhundra: everyone scores what they melded, less what they still hold."""

from collections.abc import Iterator
from dataclasses import replace
from math import gcd

from scorekeeper.cards.card import Card, Pile, Rank
from scorekeeper.message import msg
from scorekeeper.problems import Problem, error, warning
from scorekeeper.rules.deck import check_deal, check_deck, check_left, no_cards_come_to
from scorekeeper.rules.facts import LEFT, MELDED, OUT, Number
from scorekeeper.rules.formula import ByFormula, Formula, Term
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import CARDS_EACH, DECKS, Option, Options, end_options, ranks
from scorekeeper.rules.questions import ask_about_articles
from scorekeeper.rules.ruleset import Ending, RuleSet, State
from scorekeeper.rules.screen import CARDS_LEFT, Ask, Screen

TWO_DECKS_USUAL_FROM = 5
MOST_PLAYERS_WITH_ONE_DECK = 5

FAILED_PICKUPS = Number("failed_pickups", msg("Failed pick-ups"), high=100)

PRESETS: dict[str, Options] = {
    "standard": {
        "low_cards": 0,
        "low_ace": 1,
        "going_out": 0,
        "failed_pickup": 0,
        "cards_each": None,
    },
    "femhundra": {
        "low_cards": 5,
        "low_ace": 5,
        "going_out": 50,
        "failed_pickup": 50,
        "cards_each": 7,
    },
}

PRESET = Option(
    "preset",
    msg("Variant"),
    "standard",
    {"standard": msg("Standard"), "femhundra": msg("Femhundra")},
    prominent=True,
)
LOW_CARDS = Option("low_cards", msg("2 to 9 count (0 for their number)"), 0, cards=ranks(2, 9))
HIGH_CARDS = Option("high_cards", msg("10 to king count"), 10, cards=ranks(10, Rank.KING))
LOW_ACE = Option("low_ace", msg("An ace melded low counts"), 1, cards=(Card(Rank.ACE, low=True),))
ACE = Option("ace", msg("Any other ace counts"), 15, cards=ranks(Rank.ACE))
JOKER_VALUE = Option("joker_value", msg("A joker counts"), 15, cards=ranks(Rank.JOKER))
GOING_OUT = Option("going_out", msg("Going out earns"), 0)
FAILED_PICKUP = Option("failed_pickup", msg("A failed pick-up costs"), 0)
JOKERS_PER_DECK = Option("jokers_per_deck", msg("Jokers per deck"), 2, high=50)
OPTIONS = (
    PRESET,
    *end_options("target", 500),
    LOW_CARDS,
    HIGH_CARDS,
    LOW_ACE,
    ACE,
    JOKER_VALUE,
    GOING_OUT,
    FAILED_PICKUP,
    DECKS,
    JOKERS_PER_DECK,
    CARDS_EACH,
)


def card_value(options: Options, card: Card) -> int:
    if card.rank in (Rank.ACE, Rank.JOKER):
        return (ACE if card.rank == Rank.ACE else JOKER_VALUE).of(options)
    if card.rank >= Rank.TEN:
        return HIGH_CARDS.of(options)
    return LOW_CARDS.of(options) or card.rank.value


def worth(options: Options, round_number: int, fact: str, pile: Pile) -> int:
    if isinstance(pile, int):
        return pile
    return sum(
        LOW_ACE.of(options)
        if fact == MELDED.name and _is_low(pile, at)
        else card_value(options, card)
        for at, card in enumerate(pile)
    )


def _is_low(cards: tuple[Card, ...], at: int) -> bool:
    ranks = [card.rank for card in cards[at : at + 3]]
    return cards[at].low or (ranks == [Rank.ACE, Rank.TWO, Rank.THREE] and not cards[at].high)


def jokers(options: Options) -> int:
    return JOKERS_PER_DECK.of(options) * DECKS.of(options)


def cards_each(options: Options, players: int) -> int:
    return CARDS_EACH.of(options) or (13 if players == 2 else 7)


def needs(players: int) -> Options:
    return {"decks": 2} if players >= TWO_DECKS_USUAL_FROM else {}


def check_table(options: Options, players: int) -> Iterator[Problem]:
    if players > MOST_PLAYERS_WITH_ONE_DECK and DECKS.of(options) == 1:
        yield error("options.decks", msg("Six or more players take two decks."))
    else:
        dealt = cards_each(options, players)
        yield from check_deal(dealt, players, DECKS.of(options), jokers(options))


def check(state: State, hand: Hand) -> Iterator[Problem]:
    options, seating = state.options, state.seating
    yield from check_left(seating, hand)
    if hand.out is not None and not MELDED.of(hand.sides[hand.out]):
        message = msg(
            "%(name)s went out, and so has melded something.", name=seating.side_names[hand.out]
        )
        yield warning(f"sides.{hand.out}.melded", message)
    for field, pile in hand.piles(MELDED).items():
        if isinstance(pile, tuple) and (ace := _doubtful_ace(pile)):
            message = msg(
                "%(card)s counts as low, since a 2 and a 3 follow it. Move it if it is not.",
                card=ace,
            )
            yield warning(field, message)
    piles = hand.piles(MELDED, LEFT)
    for field, pile in piles.items():
        if isinstance(pile, int) and not _can_total(options, pile):
            yield no_cards_come_to(field, pile)
    yield from check_deck(piles, DECKS.of(options), jokers(options))


def _doubtful_ace(cards: tuple[Card, ...]) -> Card | None:
    """One that only its place makes low, though the suits say that the three are no run."""
    for at, card in enumerate(cards):
        suits = {each.suit for each in cards[at : at + 3]} - {None}
        if _is_low(cards, at) and not card.low and len(suits) > 1:
            return card
    return None


def questions(state: State, hand: Hand) -> Iterator[Problem]:
    options = state.options
    yield from ask_about_articles(state, hand)
    if LOW_ACE.of(options) == ACE.of(options):
        return
    for field, pile in hand.piles(MELDED).items():
        if isinstance(pile, int) or _doubtful_ace(pile):  # `check` has warned of that one.
            continue
        if any(_fits_both_ways(pile, at) for at in range(1, len(pile))):
            message = msg(
                "%(name)s: is the ace before 2 3 low? It now counts %(low)s. "
                "Write “high ace” for %(high)s, or “low ace”.",
                name=state.seating.side_names[int(field.split(".")[1])],
                low=LOW_ACE.of(options),
                high=ACE.of(options),
            )
            yield warning(field, message)


def _fits_both_ways(cards: tuple[Card, ...], at: int) -> bool:
    """Whether an ace that only its place makes low could also end the meld before it."""
    ace, before = cards[at], cards[at - 1]
    if ace.low or not _is_low(cards, at):
        return False
    if before.rank == Rank.KING:
        ends_a_set = [card.rank for card in cards[:at][-3:]] == [Rank.KING] * 3
        return not ends_a_set and len({ace.suit, before.suit} - {None}) < 2
    return before.rank in (Rank.ACE, Rank.JOKER)


def _can_total(options: Options, total: int) -> bool:
    """A rough test, since a hand here can grow to any size."""
    suit = [card_value(options, Card(rank)) for rank in Rank if rank != Rank.JOKER]
    deck = suit * 4 * DECKS.of(options) + [JOKER_VALUE.of(options)] * jokers(options)
    step = gcd(*deck, LOW_ACE.of(options))
    return total <= sum(deck) + 4 * DECKS.of(options) * LOW_ACE.of(options) and total % step == 0


def formula(options: Options) -> Formula:
    terms = [Term(MELDED), Term(LEFT, -1), Term(FAILED_PICKUPS, -FAILED_PICKUP.of(options))]
    return Formula(terms, GOING_OUT.of(options))


def screen(options: Options) -> Screen:
    asks = [
        Ask(FAILED_PICKUPS, rare=not FAILED_PICKUP.of(options)),
        Ask(MELDED, aces=True),
        replace(CARDS_LEFT, aside=msg("count as minus")),
    ]
    return Screen(asks, by_side=True, jokers=jokers(options) > 0, low_ace=True)


RUMMY_500 = RuleSet(
    key="rummy500",
    name=msg("500 Rummy"),
    summary=msg("Melds count plus, your hand minus"),
    pictures={"": "Q♦ K♦", "femhundra": "5♣ 5♥"},
    players=range(2, 9),
    options=OPTIONS,
    presets=PRESETS,
    known_presets={"femhundra": msg("The Swedish 500: going out earns 50")},
    hand_facts=(OUT,),
    side_facts=(MELDED, LEFT, FAILED_PICKUPS),
    check=check,
    score=ByFormula(formula),
    screen=screen,
    questions=questions,
    ending=Ending(is_optional=True),
    worth=worth,
    cards_each=cards_each,
    needs=needs,
    check_table=check_table,
)
