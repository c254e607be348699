"""What a game's entry screen asks for, and with which keys.

The browser builds the screen from this, and the page without scripts its plain form.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from scorekeeper.message import Message, msg
from scorekeeper.rules.facts import LEFT, AnyFact, Flag

# The page puts the side's name in.
CARDS_ARE_MISSING = msg("The cards of %(name)s are missing.")


@dataclass(frozen=True)
class Ask:
    """A row for one of the hand's facts, or one for each side that a side's fact is asked of."""

    fact: AnyFact
    # "holders" are all who can have cards left: the others, and a partner of whoever went out.
    whose: Literal["everyone", "out", "others", "holders"] = "everyone"
    when: str = ""  # The name of a `Tick` that must be on, or with "!" before it, off.
    missing: Message | None = None  # Said if it is left blank, which only the side that is out may.
    index: int | None = None  # Which of a list of piles.
    label: Message | None = None  # In place of the fact's own, or of the side's name.
    caption: Message | None = None  # Follows the side's name.
    aside: Message | None = None
    aside_for_partners: Message | None = None
    example: Message | str | None = None
    # Its cards are picked from the whole deck: "one" card, "all", or while the named tick is on.
    suits: str = ""
    aces: bool = False  # Each ace shows what it counts.
    rare: bool = False  # Shown only to correct a hand that has it.

    @property
    def name(self) -> str:
        return self.fact.name if self.index is None else f"{self.fact.name}.{self.index}"


CARDS_LEFT = Ask(LEFT, "others", missing=CARDS_ARE_MISSING)


@dataclass(frozen=True)
class Tick:
    """A box above the rows: one of the hand's flags, or else a way of entering the hand."""

    name: str
    label: Message
    needs_out: bool = False
    fewest_sides: int = 2


@dataclass(frozen=True)
class Key:
    """One tap that gives the current row a total, or its side a flag."""

    label: Message
    total: int | None = None
    flag: Flag | None = None
    fills_row: bool = True  # Nothing more is needed there, so the next row follows.
    for_out: bool = False  # It goes to the row of the side that is out, and clears the flags.


class ValueKey(NamedTuple):
    """Adds what any of several cards is worth."""

    cards: object  # As a message can hold them.
    worth: int


@dataclass(frozen=True)
class Screen:
    asks: Sequence[Ask]
    ticks: Sequence[Tick] = ()
    keys: Sequence[Key] = ()
    by_side: bool = False  # Each side's rows stand together under its name.
    jokers: bool = False
    low_ace: bool = False
    values: Sequence[ValueKey] = ()  # The picker's keys, in place of one for each rank.
    hint: Message | None = None  # For the page without scripts, which has no keys.
