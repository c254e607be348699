"""The options that a game is played under."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar, cast

from scorekeeper import limits
from scorekeeper.message import Message, msg
from scorekeeper.problems import Refused, error
from scorekeeper.values import read_number

OptionValue = int | str | None
Options = Mapping[str, OptionValue]

T = TypeVar("T", bound=OptionValue, covariant=True)


@dataclass(frozen=True)
class Option(Generic[T]):
    """One of `choices`, or without them a whole number from `low` to `high`.

    A game that was stored before the option was added gets `default`, so that must never change.
    """

    name: str
    label: Message
    default: T
    choices: Mapping[OptionValue, Message] = field(default_factory=dict)
    low: int = 0
    high: int = limits.NUMBER
    unset: Message | None = None  # What null means, where it is allowed.
    prominent: bool = False  # Asked on the new-game page rather than under House rules.

    def of(self, options: Options) -> T:
        return cast(T, options[self.name])

    def read(self, value: object) -> T:
        path = f"options.{self.name}"
        if value is None and self.unset:
            pass
        elif not self.choices:
            read_number(value, path, self.label, self.low, self.high)
        elif not any(type(value) is type(choice) and value == choice for choice in self.choices):
            message = msg(
                "%(label)s: choose one of %(choices)s.",
                label=self.label,
                choices=", ".join(map(str, self.choices)),
            )
            raise Refused(error(path, message))
        return cast(T, value)


AnyOption = Option[OptionValue]

DEFAULT_HAND_LIMIT = 8

END = Option(
    "end",
    msg("Play until"),
    "target",
    {"target": msg("Points"), "hands": msg("Hands"), "open": msg("We stop")},
)
LIMIT = Option("limit", msg("Limit"), 500, low=1)
DECKS = Option("decks", msg("Decks"), 1, {1: msg("One deck"), 2: msg("Two decks")})
CARDS_EACH: Option[int | None] = Option(
    "cards_each", msg("Cards each"), None, low=1, unset=msg("By number of players")
)


def end_options(end: str, target: int) -> tuple[Option[str], Option[int]]:
    """The two options that say when a game is over, with one game's defaults."""
    return replace(END, default=end), replace(LIMIT, default=target)
