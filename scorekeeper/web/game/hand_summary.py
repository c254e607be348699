"""One version of a hand in two lines, for choosing between two."""

from collections.abc import Iterator, Sequence
from typing import cast

from scorekeeper.cards.card import Pile, print_cards
from scorekeeper.rules import describe
from scorekeeper.rules.facts import Flag, OnePile
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.reading import facts_of
from scorekeeper.rules.sheet import Sheet
from scorekeeper.web.language import language, say


def version_in_words(sheet: Sheet, hand: Hand, points: Sequence[int]) -> dict[str, str]:
    summary = say(describe.hand_result(sheet, hand, points))
    return {"summary": summary, "cards": " · ".join(_facts(sheet, hand))}


def _facts(sheet: Sheet, hand: Hand) -> Iterator[str]:
    for given in facts_of(sheet, hand):
        _, side, fact, value = given
        holder = say(describe.holder(sheet, given))
        if isinstance(fact, OnePile):
            pile = cast(Pile, value)
            cards = "" if isinstance(pile, int) else f"{print_cards(pile, language())} = "
            yield f"{holder} {cards}{sheet.rules.worth(sheet.options, hand.round, fact.name, pile)}"
        elif fact in sheet.rules.side_facts:
            yield holder if isinstance(fact, Flag) else f"{holder} {say(value)}"
        elif isinstance(fact, Flag) and side is None:
            yield holder
