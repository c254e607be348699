"""The options that a game is played under."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypedDict, TypeVar, cast

from scorekeeper import limits
from scorekeeper.cards.card import Card, Rank
from scorekeeper.message import Message, msg, nmsg
from scorekeeper.problems import Refused, error
from scorekeeper.values import new_name, read_flag, read_number, read_object, read_text


class OwnRound(TypedDict):
    cards: int
    contract: str


Choice = int | str | None
OptionValue = Choice | Sequence[OwnRound]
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
    choices: Mapping[Choice, Message] = field(default_factory=dict)
    low: int = 0
    high: int = limits.NUMBER
    unset: Message | None = None  # What null means, where it is allowed.
    prominent: bool = False  # Asked on the new-game page rather than under House rules.
    fixed: bool = False  # It decides the sides, so it cannot change once the game has begun.
    cards: tuple[Card, ...] = ()  # It is what these cards count, and is asked under their picture.

    @property
    def path(self) -> str:
        return f"options.{self.name}"

    def of(self, options: Options) -> T:
        """None in a game that has no such option."""
        return cast(T, options.get(self.name))

    def read(self, value: object) -> T:
        return cast(T, None if value is None and self.unset else self._read(value))

    def _read(self, value: object) -> object:
        if not self.choices:
            return read_number(value, self.path, self.label, self.low, self.high)
        if any(type(value) is type(choice) and value == choice for choice in self.choices):
            return value
        message = msg(
            "%(label)s: choose one of %(choices)s.",
            label=self.label,
            choices=", ".join(map(str, self.choices)),
        )
        raise Refused(error(self.path, message))

    def in_words(self, options: Options) -> object:
        """Its value, as a message can hold it."""
        value = cast(Choice, self.of(options))
        return self.unset if value is None else self.choices.get(value, value)


class Switch(Option[bool]):
    def _read(self, value: object) -> bool:
        return read_flag(value, self.path)

    def in_words(self, options: Options) -> Message:
        return msg("Yes") if self.of(options) else msg("No")


class Name(Option[str | None]):
    def _read(self, value: object) -> str | None:
        name = read_text(value, self.path, self.label, limits.NAME_LENGTH)
        return new_name(name, self.path) if name else None


class OwnRounds(Option[Sequence[OwnRound] | None]):
    def _read(self, value: object) -> list[OwnRound]:
        if not isinstance(value, list) or not 1 <= len(value) <= limits.OWN_ROUNDS:
            message = msg("Give from 1 to %(most)s rounds.", most=limits.OWN_ROUNDS)
            raise Refused(error(self.path, message))
        return [self._read_round(index, given) for index, given in enumerate(value)]

    def _read_round(self, index: int, given: object) -> OwnRound:
        path, number = f"{self.path}.{index}", index + 1
        parts = read_object(given, path, ("cards", "contract"), f"{path}.")
        label = msg("Cards each in round %(number)s", number=number)
        cards = read_number(parts.get("cards"), f"{path}.cards", label, 1, limits.CARDS_DEALT)
        label, path = msg("Contract of round %(number)s", number=number), f"{path}.contract"
        text = read_text(parts.get("contract") or "", path, label, limits.CONTRACT_LENGTH)
        if not text:
            raise Refused(error(path, msg("Round %(number)s needs a contract.", number=number)))
        return {"cards": cards, "contract": text}

    def in_words(self, options: Options) -> object:
        rounds = self.of(options)
        return nmsg("%(num)s round", "%(num)s rounds", len(rounds)) if rounds else self.unset


AnyOption = Option[OptionValue]

DEFAULT_HAND_LIMIT = 8

END: Option[str | None] = Option(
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
NAME = Name("name", msg("Name of the game"), None, unset=msg("None"), prominent=True)
TEAMS = Option("teams", msg("Teams (0 for each alone)"), 0, high=12, fixed=True)


def ranks(first: int, last: int | None = None) -> tuple[Card, ...]:
    """For an option's `cards`."""
    return tuple(Card(Rank(rank)) for rank in range(first, (last or first) + 1))


def end_options(end: str, target: int) -> tuple[AnyOption, AnyOption]:
    """The two options that say when a game is over, with one game's defaults."""
    return replace(END, default=end), replace(LIMIT, default=target)


def round_options(rounds: int) -> tuple[AnyOption, AnyOption]:
    """The same two for a game with rounds, which can only end with its last one."""
    end = replace(END, default="hands", choices={"hands": END.choices["hands"]})
    limit = replace(LIMIT, label=msg("Number of hands"), default=rounds, high=limits.HANDS_IN_GAME)
    return end, limit


def preset_option(choices: Mapping[Choice, Message], *, prominent: bool = True) -> AnyOption:
    """The first choice is the default."""
    return Option("preset", msg("Variant"), next(iter(choices)), choices, prominent=prominent)
