"""A hand's facts, and their two outer forms: as stored, and as the API shows them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from scorekeeper.cards.card import CARD_BY_PRINT, Card, Pile, print_card, print_cards

# Facts by name. One that was not given is absent, never None, False or empty.
Facts = Mapping[str, Any]

SAT_OUT: Facts = {"sat_out": True}


@dataclass(frozen=True)
class Hand:
    facts: Facts
    sides: tuple[Facts, ...]
    typed: Mapping[str, str] = field(default_factory=dict)  # Card text as given, by field.

    @property
    def out(self) -> int | None:
        return self.facts.get("out")

    @property
    def dealer(self) -> int:
        return int(self.facts["dealer"])

    @property
    def void(self) -> bool:
        return "void" in self.facts

    @property
    def playing(self) -> list[int]:
        return [side for side, facts in enumerate(self.sides) if "sat_out" not in facts]

    @property
    def opponents(self) -> list[int]:
        return [side for side in self.playing if side != self.out]

    def piles(self, *names: str) -> dict[str, Pile]:
        """The sides' facts of these names, by field."""
        return {
            f"sides.{side}.{name}": facts[name]
            for side, facts in enumerate(self.sides)
            for name in names
            if name in facts
        }


def store_hand(hand: Hand) -> dict[str, Any]:
    stored = {name: _store(value) for name, value in hand.facts.items()}
    stored["sides"] = [{name: _store(value) for name, value in side.items()} for side in hand.sides]
    if hand.typed:
        stored["typed"] = dict(hand.typed)
    return stored


def load_hand(stored: Mapping[str, Any], sides: int) -> Hand:
    """Someone who joined later sat this hand out."""
    own = {name: _load(value) for name, value in stored.items() if name not in {"sides", "typed"}}
    known = [{name: _load(value) for name, value in side.items()} for side in stored["sides"]]
    return Hand(own, (*known, *[SAT_OUT] * sides)[:sides], stored.get("typed", {}))


def show_hand(hand: Hand) -> dict[str, Any]:
    """The facts in a form that can be sent back unchanged in either language."""
    shown = {name: _show(value) for name, value in hand.facts.items()}
    shown["sides"] = [{name: _show(value) for name, value in side.items()} for side in hand.sides]
    return shown


def _store(value: object) -> object:
    if isinstance(value, tuple):
        return [print_card(item) if isinstance(item, Card) else _store(item) for item in value]
    return value


def _load(value: object) -> object:
    if isinstance(value, list):
        return tuple(
            CARD_BY_PRINT[item] if isinstance(item, str) else _load(item) for item in value
        )
    return value


def _show(value: object) -> object:
    if not isinstance(value, tuple):
        return value
    return print_cards(value) if isinstance(value[0], Card) else [_show(pile) for pile in value]
