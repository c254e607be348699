"""A hand's facts, and their two outer forms: as stored, and as the API shows them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, cast

from scorekeeper.cards.card import CARD_BY_PRINT, Card, Pile, print_card, print_cards
from scorekeeper.rules.facts import (
    ADJUST,
    DEALER,
    NOTE,
    OUT,
    ROUND,
    SITS_OUT,
    VOID,
    Facts,
    FactValue,
    OnePile,
)

SAT_OUT: Facts = {SITS_OUT.name: True}


@dataclass(frozen=True, slots=True)
class Hand:
    id: int  # Rises through a game, and is never used again.
    facts: Facts
    sides: tuple[Facts, ...]
    typed: Mapping[str, str] = field(default_factory=dict)  # Card text as given, by field.

    @property
    def out(self) -> int | None:
        return OUT.of(self.facts) if OUT.is_in(self.facts) else None

    @property
    def dealer(self) -> int:
        return DEALER.of(self.facts)

    @property
    def void(self) -> bool:
        return VOID.of(self.facts)

    @property
    def adjustments(self) -> list[int]:
        return [ADJUST.of(facts) for facts in self.sides]

    @property
    def is_adjustment(self) -> bool:
        """Points given or taken between two hands, such as a fine."""
        return self.void and any(self.adjustments)

    @property
    def round(self) -> int:
        """0 for a void hand, and in a game without rounds."""
        return ROUND.of(self.facts)

    @property
    def note(self) -> str:
        return NOTE.of(self.facts)

    @property
    def playing(self) -> list[int]:
        return [side for side, facts in enumerate(self.sides) if SITS_OUT.name not in facts]

    @property
    def opponents(self) -> list[int]:
        out = self.out
        return [side for side in self.playing if side != out]

    def piles(self, *wanted: OnePile) -> dict[str, Pile]:
        """These facts of every side, by field."""
        return {
            f"sides.{side}.{fact.name}": fact.of(facts)
            for side, facts in enumerate(self.sides)
            for fact in wanted
            if fact.is_in(facts)
        }

    def with_sides(self, count: int) -> "Hand":
        """Someone who joined later sat this hand out."""
        if count == len(self.sides):
            return self
        return replace(self, sides=(*self.sides, *[SAT_OUT] * count)[:count])


def store_hand(hand: Hand) -> dict[str, Any]:
    stored = {name: _store(value) for name, value in hand.facts.items()}
    stored["sides"] = [{name: _store(value) for name, value in side.items()} for side in hand.sides]
    if hand.typed:
        stored["typed"] = dict(hand.typed)
    return stored


def load_hand(hand_id: int, stored: Mapping[str, Any]) -> Hand:
    own = {name: _load(value) for name, value in stored.items() if name not in {"sides", "typed"}}
    sides = ({name: _load(value) for name, value in side.items()} for side in stored["sides"])
    return Hand(hand_id, own, tuple(sides), stored.get("typed", {}))


def show_hand(hand: Hand) -> dict[str, Any]:
    """The facts in a form that can be sent back unchanged in either language."""
    shown = {name: _show(value) for name, value in hand.facts.items()}
    shown["sides"] = [{name: _show(value) for name, value in side.items()} for side in hand.sides]
    return shown


def _store(value: object) -> object:
    if isinstance(value, tuple):
        return [print_card(item) if isinstance(item, Card) else _store(item) for item in value]
    return value


def _load(value: object) -> FactValue:
    if isinstance(value, list):
        value = tuple(
            CARD_BY_PRINT[item] if isinstance(item, str) else _load(item) for item in value
        )
    return cast(FactValue, value)


def _show(value: object) -> object:
    if not isinstance(value, tuple):
        return value
    return print_cards(value) if isinstance(value[0], Card) else [_show(pile) for pile in value]
