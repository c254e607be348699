"""Whether some cards could have come out of the deck in use."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache

from scorekeeper.cards.card import Card, Pile, Rank
from scorekeeper.message import Message, msg
from scorekeeper.problems import Problem, error, warning
from scorekeeper.rules.facts import LEFT
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.screen import CARDS_ARE_MISSING
from scorekeeper.rules.seating import Seating

CARDS_IN_DECK = 52


def check_deal(cards_each: int, players: int, decks: int, jokers: int) -> Iterator[Problem]:
    if cards_each * players > CARDS_IN_DECK * decks + jokers:
        message = msg(
            "There are not enough cards to deal %(cards)s each to %(players)s players.",
            cards=cards_each,
            players=players,
        )
        yield error("options.cards_each", message)


def check_out(hand: Hand) -> Iterator[Problem]:
    if hand.out is None:
        yield error("out", msg("Say who went out."))


def check_went_out(seating: Seating, hand: Hand) -> Iterator[Problem]:
    """A partner may still hold cards, but a lone player cannot."""
    out = hand.out
    if out is not None and len(seating.sides[out]) == 1 and LEFT.of(hand.sides[out]):
        message = msg("%(name)s went out, and so has no cards left.", name=seating.side_names[out])
        yield error(f"sides.{out}.left", message)


def check_left(seating: Seating, hand: Hand, may_hold_nothing: bool = False) -> Iterator[Problem]:
    """Every side still holds cards, except one that went out."""
    yield from check_went_out(seating, hand)
    for side in hand.opponents:
        name = seating.side_names[side]
        if not LEFT.is_in(hand.sides[side]):
            yield cards_are_missing(side, name)
        elif LEFT.of(hand.sides[side]) == 0 and not may_hold_nothing:
            yield holds_nothing(f"sides.{side}.left", name)


def cards_are_missing(side: int, name: str) -> Problem:
    return error(f"sides.{side}.left", CARDS_ARE_MISSING.filled(name=name))


def too_many_cards(who: str | Message, count: int, most: int) -> Message:
    return msg(
        "%(who)s: %(count)s cards, but only %(most)s were dealt.", who=who, count=count, most=most
    )


def no_cards_come_to(field: str, total: int) -> Problem:
    return warning(field, msg("No cards in this game come to %(total)s.", total=total))


def holds_nothing(field: str, who: str | Message) -> Problem:
    message = msg("%(who)s: everyone who did not go out has at least one card left.", who=who)
    return warning(field, message)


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
