"""The kinds of fact that a hand can have, and reading one from what was entered."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import cast

from scorekeeper import limits
from scorekeeper.cards.card import Card, Pile
from scorekeeper.cards.sums import read_sum
from scorekeeper.cards.text import UnreadableCards, read_pile
from scorekeeper.message import Message, msg
from scorekeeper.rules.problems import Refused, error
from scorekeeper.rules.values import check_storable, excerpt, read_flag, read_number, read_text

MOST_PILES = 4


class FactKind(StrEnum):
    PILE = "pile"
    PILES = "piles"  # A list of them, such as melds.
    FLAG = "flag"
    NUMBER = "number"
    SUM = "sum"  # A signed number, or text such as 40-15.
    NOTE = "note"


@dataclass(frozen=True)
class Fact:
    name: str
    kind: FactKind
    label: Message
    low: int = 0
    high: int = limits.NUMBER

    def read(self, value: object, field: str, language: str, owner: str = "") -> object | None:
        """The fact's value, or None if it amounts to not being given."""
        if value is None:
            return None
        label = msg("%(fact)s (%(name)s)", fact=self.label, name=owner) if owner else self.label
        match self.kind:
            case FactKind.PILE:
                pile = _read_pile(value, field, label, language)
                return None if pile == () else pile
            case FactKind.PILES:
                return _read_piles(value, field, label, language) or None
            case FactKind.FLAG:
                return read_flag(value, field) or None
            case FactKind.NUMBER:
                return read_number(value, field, label, self.low, self.high)
            case FactKind.SUM:
                return _read_sum(value, field, label)
            case FactKind.NOTE:
                return read_text(value, field, label, limits.NOTE_LENGTH) or None

    def can_hold(self, value: object) -> bool:
        """Whether `read` could have given this value."""
        if self.kind == FactKind.PILES:
            one = replace(self, kind=FactKind.PILE)
            is_list = isinstance(value, tuple) and 0 < len(value) <= MOST_PILES
            return is_list and all(map(one.can_hold, cast(tuple[object], value)))
        if isinstance(value, tuple):
            return (
                all(isinstance(card, Card) for card in value)
                and self.kind == FactKind.PILE
                and 0 < len(value) <= limits.CARDS_TEXT_LENGTH
            )
        return value is not None and self.read(value, self.name, "en") == value


def _read_pile(value: object, field: str, label: Message, language: str) -> Pile:
    if not isinstance(value, str):
        return read_number(value, field, label, low=0)
    check_storable(value, field, label)  # Or the reader would quote the character back.
    try:
        return read_pile(value, language)
    except UnreadableCards as unreadable:
        raise Refused(error(field, unreadable.message)) from None


def _read_piles(value: object, field: str, label: Message, language: str) -> tuple[Pile, ...]:
    if not isinstance(value, list) or len(value) > MOST_PILES:
        message = msg(
            "“%(field)s” must be a list of up to %(most)s texts.", field=field, most=MOST_PILES
        )
        raise Refused(error(field, message))
    piles = [_read_pile(pile, f"{field}.{n}", label, language) for n, pile in enumerate(value)]
    return tuple(pile for pile in piles if pile != ())


def _read_sum(value: object, field: str, label: Message) -> int | None:
    if not isinstance(value, str):
        return read_number(value, field, label)
    typed = read_text(value, field, label, limits.CARDS_TEXT_LENGTH)
    try:
        total = read_sum(typed)
    except ValueError:
        message = msg(
            "“%(part)s” is not a number or a sum. Write it like 25, -5 or 40-15.",
            part=excerpt(typed),
        )
        raise Refused(error(field, message)) from None
    return None if total is None else read_number(total, field, label)


# The facts that every game shares.
OUT = Fact("out", FactKind.NUMBER, msg("Went out"))
DEALER = Fact("dealer", FactKind.NUMBER, msg("Dealer"))
VOID = Fact("void", FactKind.FLAG, msg("Void hand"))
NOTE = Fact("note", FactKind.NOTE, msg("Note"))
ADJUST = Fact("adjust", FactKind.NUMBER, msg("Adjustment"), low=-limits.NUMBER)
SITS_OUT = Fact("sat_out", FactKind.FLAG, msg("Sat out"))

# Those that several games have.
LEFT = Fact("left", FactKind.PILE, msg("Cards left"))
MELDED = Fact("melded", FactKind.PILE, msg("Melded"))
