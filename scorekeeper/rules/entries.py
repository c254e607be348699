"""The entries of a game's log, with a type for each kind, and the form that they are stored in."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from scorekeeper import limits
from scorekeeper.rules.hand import Hand, load_hand, store_hand
from scorekeeper.rules.options import Options

Count = Annotated[int, Meta(ge=0, le=limits.NUMBER)]
Total = Annotated[int, Meta(ge=-limits.NUMBER, le=limits.NUMBER)]


class Kind(StrEnum):
    """What an entry is about. Its `number` is a hand id or a seat where noted, and otherwise 0."""

    HAND = "hand"  # Hand id.
    OPTIONS = "options"
    DEALER = "dealer"
    ENDED = "ended"
    JOINED = "joined"  # Seat.
    AWAY = "away"  # Seat.
    NAME = "name"  # Seat.
    RESULT = "result"
    DELETED = "deleted"
    SEATS = "seats"
    WINNER = "winner"
    DATE = "date"
    NOTE = "note"
    COUNTS = "counts"


class ChangedOptions(Struct, frozen=True):
    options: Options  # Those that differ from the start.


class ChosenDealer(Struct, frozen=True):
    seat: Count
    after: Count  # They deal the first hand after this hand id.


class Ended(Struct, frozen=True):
    """The game was ended ahead of its limit."""


class Arrival(Struct, frozen=True):
    name: str
    after: Count  # The last hand id before they came.
    behind: Count  # They sit to the left of this seat.


class Absence(Struct, frozen=True):
    left: bool  # If not, they only sit out.
    after: Count  # The last hand id before they went.


class Renaming(Struct, frozen=True, omit_defaults=True):
    name: str
    was: str
    roster: bool = False  # The name changed in all the player's games.


class PaperResult(Struct, frozen=True, omit_defaults=True):
    """Final totals, one for each side, typed in from paper. They replace the hands."""

    totals: Annotated[tuple[Total, ...], Meta(min_length=2)]
    places: tuple[Count, ...] = ()  # Only in a game whose places do not follow from its totals.


class Deleted(Struct, frozen=True):
    """The game is hidden until it is restored."""


class SeatOrder(Struct, frozen=True):
    order: tuple[Count, ...]  # Every seat that there was then, clockwise.
    after: Count  # The last hand id before the change.


class SettledTie(Struct, frozen=True):
    """It holds while just these sides are tied for the win, and no later hand counts."""

    winner: Count
    tied: tuple[Count, ...]
    after: Count  # The last hand id at the time.


class Dating(Struct, frozen=True, omit_defaults=True):
    """A game's first date is in no entry, so each change holds what undoing it goes back to."""

    day: date
    was: date
    was_dated: bool = True  # If not, `was` is only the day that the game was imported.


class GameNote(Struct, frozen=True):
    text: str


class Counting(Struct, frozen=True):
    """The game was left out of all statistics, or taken back into them."""

    counts: bool


Value = (
    Hand
    | ChangedOptions
    | ChosenDealer
    | Ended
    | Arrival
    | Absence
    | Renaming
    | PaperResult
    | Deleted
    | SeatOrder
    | SettledTie
    | Dating
    | GameNote
    | Counting
)

TYPES: Mapping[Kind, type[Value]] = {
    Kind.HAND: Hand,
    Kind.OPTIONS: ChangedOptions,
    Kind.DEALER: ChosenDealer,
    Kind.ENDED: Ended,
    Kind.JOINED: Arrival,
    Kind.AWAY: Absence,
    Kind.NAME: Renaming,
    Kind.RESULT: PaperResult,
    Kind.DELETED: Deleted,
    Kind.SEATS: SeatOrder,
    Kind.WINNER: SettledTie,
    Kind.DATE: Dating,
    Kind.NOTE: GameNote,
    Kind.COUNTS: Counting,
}


@dataclass(frozen=True, slots=True)
class Entry:
    revision: int
    kind: Kind
    number: int
    value: Value | None  # None takes it away: the hand is deleted, the player is back, and so on.
    at: datetime
    undoes: int | None = None
    phone: str | None = None
    key: str | None = None
    fingerprint: str | None = None

    @property
    def subject(self) -> tuple[Kind, int]:
        return self.kind, self.number


def store_value(value: Value | None) -> dict[str, Any] | None:
    if isinstance(value, Hand):
        return store_hand(value)
    stored: dict[str, Any] | None = msgspec.to_builtins(
        value.options if isinstance(value, ChangedOptions) else value
    )
    return stored


def load_value(kind: Kind, number: int, stored: Mapping[str, Any] | None) -> Value | None:
    """Hands and options are taken as they are, since only the game's rules can check them."""
    if stored is None:
        return None
    if kind == Kind.HAND:
        return load_hand(number, stored)
    if kind == Kind.OPTIONS:
        return ChangedOptions(stored)
    return msgspec.convert(stored, TYPES[kind])
