"""The options that a game is played under."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from scorekeeper import limits
from scorekeeper.message import Message, msg
from scorekeeper.rules.problems import Refused, error
from scorekeeper.rules.values import read_number

Options = Mapping[str, Any]


@dataclass(frozen=True)
class Option:
    """One of `choices`, or without them a whole number from `low` to `high`."""

    name: str
    label: Message
    default: int | str | None
    choices: Mapping[Any, Message] = field(default_factory=dict)
    low: int = 0
    high: int = limits.NUMBER
    unset: Message | None = None  # What null means, where it is allowed.
    prominent: bool = False  # Asked on the new-game page rather than under House rules.

    def read(self, value: object) -> object:
        path = f"options.{self.name}"
        if value is None and self.unset:
            return None
        if not self.choices:
            return read_number(value, path, self.label, self.low, self.high)
        if not any(type(value) is type(choice) and value == choice for choice in self.choices):
            message = msg(
                "%(label)s: choose one of %(choices)s.",
                label=self.label,
                choices=", ".join(map(str, self.choices)),
            )
            raise Refused(error(path, message))
        return value


DEFAULT_HAND_LIMIT = 8


def end_options(end: str, target: int) -> tuple[Option, Option]:
    """The two options that every game has, with this game's defaults."""
    ends = {"target": msg("Points"), "hands": msg("Hands"), "open": msg("We stop")}
    return (
        Option("end", msg("Play until"), end, ends),
        Option("limit", msg("Limit"), target, low=1),
    )


DECKS = Option("decks", msg("Decks"), 1, {1: msg("One deck"), 2: msg("Two decks")})
CARDS_EACH = Option("cards_each", msg("Cards each"), None, low=1, unset=msg("By number of players"))
