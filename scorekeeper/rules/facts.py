"""The kinds of fact that a hand can have, and reading one from what was entered."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Generic, TypeVar, cast

from scorekeeper import limits
from scorekeeper.cards.card import Card, Pile
from scorekeeper.cards.sums import read_sum
from scorekeeper.cards.text import UnreadableCards, read_pile
from scorekeeper.message import Message, msg
from scorekeeper.problems import Refused, error
from scorekeeper.values import check_storable, excerpt, read_flag, read_number, read_text

MOST_PILES = 4

FactValue = bool | int | str | Pile | tuple[Pile, ...]
# By name. A fact that was not given is absent, never None, False or empty.
Facts = Mapping[str, FactValue]

T = TypeVar("T", bound=FactValue, covariant=True)


@dataclass(frozen=True)
class Fact(ABC, Generic[T]):
    name: str
    label: Message
    _: KW_ONLY
    off_table: bool = False  # It can be given for a side that did not play the hand.

    kind: ClassVar[str]  # Tells a page how to ask for it.
    blank: ClassVar[FactValue]

    def of(self, facts: Facts) -> T:
        """Its value, or if it was not given, a blank one such as 0."""
        return cast(T, facts.get(self.name, self.blank))

    def is_in(self, facts: Facts) -> bool:
        return self.name in facts

    def label_for(self, owner: str) -> Message:
        return msg("%(fact)s (%(name)s)", fact=self.label, name=owner) if owner else self.label

    @abstractmethod
    def read(self, value: object, field: str, label: Message, language: str) -> T | None:
        """What was entered, or None if it amounts to not being given."""

    def can_hold(self, value: object) -> bool:
        """Whether `read` could have given this value."""
        return self.read(value, self.name, self.label, "en") == value


class Flag(Fact[bool]):
    kind, blank = "flag", False

    def read(self, value: object, field: str, label: Message, language: str) -> bool | None:
        return read_flag(value, field) or None


@dataclass(frozen=True)
class Number(Fact[int]):
    low: int = 0
    high: int = limits.NUMBER

    kind, blank = "number", 0

    def read(self, value: object, field: str, label: Message, language: str) -> int:
        return read_number(value, field, label, self.low, self.high)


@dataclass(frozen=True)
class Sum(Fact[int]):
    """A number, or text such as 40-15."""

    low: int = -limits.NUMBER

    kind, blank = "sum", 0

    def read(self, value: object, field: str, label: Message, language: str) -> int | None:
        if not isinstance(value, str):
            return read_number(value, field, label, self.low)
        typed = read_text(value, field, label, limits.CARDS_TEXT_LENGTH)
        try:
            total = read_sum(typed)
        except ValueError:
            message = msg(
                "“%(part)s” is not a number or a sum. Write it like 25, -5 or 40-15.",
                part=excerpt(typed),
            )
            raise Refused(error(field, message)) from None
        return None if total is None else read_number(total, field, label, self.low)


class Note(Fact[str]):
    kind, blank = "note", ""

    def read(self, value: object, field: str, label: Message, language: str) -> str | None:
        return read_text(value, field, label, limits.NOTE_LENGTH) or None


class OnePile(Fact[Pile]):
    """Cards, or only the total that they came to."""

    kind, blank = "pile", 0

    def read(self, value: object, field: str, label: Message, language: str) -> Pile | None:
        if not isinstance(value, str):
            return read_number(value, field, label, low=0)
        check_storable(value, field, label)  # Or the reader would quote the character back.
        try:
            pile = read_pile(value, language)
        except UnreadableCards as unreadable:
            raise Refused(error(field, unreadable.message)) from None
        return None if pile == () else pile

    def can_hold(self, value: object) -> bool:
        if not isinstance(value, tuple):
            return super().can_hold(value)
        are_cards = all(isinstance(card, Card) for card in value)
        return are_cards and 0 < len(value) <= limits.CARDS_TEXT_LENGTH


class Piles(Fact[tuple[Pile, ...]]):
    """Several piles, such as melds."""

    kind, blank = "piles", ()

    @property
    def each(self) -> OnePile:
        return OnePile(self.name, self.label)

    def read(
        self, value: object, field: str, label: Message, language: str
    ) -> tuple[Pile, ...] | None:
        if not isinstance(value, list) or len(value) > MOST_PILES:
            message = msg(
                "“%(field)s” must be a list of up to %(most)s texts.", field=field, most=MOST_PILES
            )
            raise Refused(error(field, message))
        piles = (self.each.read(p, f"{field}.{n}", label, language) for n, p in enumerate(value))
        return tuple(pile for pile in piles if pile is not None) or None

    def can_hold(self, value: object) -> bool:
        if not isinstance(value, tuple):
            return False
        return 0 < len(value) <= MOST_PILES and all(map(self.each.can_hold, value))


AnyFact = Fact[FactValue]

# The facts that every game shares.
OUT = Number("out", msg("Went out"))
DEALER = Number("dealer", msg("Dealer"))
VOID = Flag("void", msg("Void hand"))
NOTE = Note("note", msg("Note"))
ADJUST = Number("adjust", msg("Adjustment"), low=-limits.NUMBER, off_table=True)
SITS_OUT = Flag("sat_out", msg("Sat out"), off_table=True)

# Those that several games have.
ROUND = Number("round", msg("Round"), low=1, high=limits.HANDS_IN_GAME)
LEFT = OnePile("left", msg("Cards left"))
MELDED = OnePile("melded", msg("Melded"))
