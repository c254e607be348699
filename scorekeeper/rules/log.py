"""A game's append-only log.

Every entry gives one subject a new value, and the newest entry for a subject is its state. So
correcting, deleting, undoing and restoring are all the same act: append another value.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

Value = Mapping[str, Any] | None


class Kind(StrEnum):
    """What an entry is about. `number` is a hand id or a seat where noted, and otherwise 0."""

    HAND = "hand"  # Hand id: the stored hand, or None once deleted.
    OPTIONS = "options"  # The options that differ from those at the start.
    DEALER = "dealer"  # {seat, after}: who deals the first hand after that hand id.
    ENDED = "ended"  # {} once ended ahead of its limit, None once reopened.
    JOINED = "joined"  # Seat: {name, after, behind}, seated to the left of seat `behind`.
    AWAY = "away"  # Seat: {left, after}; sitting out unless `left`. None once back.
    NAME = "name"  # Seat: {name, was}, and {roster} if it changed in all their games.
    RESULT = "result"  # {totals}, one per side, typed in from paper. They replace the hands.
    DELETED = "deleted"  # {} once the game is deleted, None once restored.


@dataclass(frozen=True)
class Entry:
    revision: int
    kind: Kind
    number: int
    value: Value
    at: datetime
    undoes: int | None = None
    phone: str | None = None
    key: str | None = None
    fingerprint: str | None = None

    @property
    def subject(self) -> tuple[Kind, int]:
        return self.kind, self.number


def current(entries: Iterable[Entry]) -> dict[Kind, dict[int, Mapping[str, Any]]]:
    """The present value of every subject that has one, by kind and then in number order."""
    newest = {entry.subject: entry.value for entry in entries}
    state: dict[Kind, dict[int, Mapping[str, Any]]] = {kind: {} for kind in Kind}
    for (kind, number), value in sorted(newest.items(), key=lambda item: item[0][1]):
        if value is not None:
            state[kind][number] = value
    return state


def versions(entries: Iterable[Entry], kind: Kind, number: int) -> list[Entry]:
    return [entry for entry in entries if entry.subject == (kind, number)]


def value_before(entries: Sequence[Entry], entry: Entry) -> Value:
    earlier = [e for e in versions(entries, *entry.subject) if e.revision < entry.revision]
    return earlier[-1].value if earlier else None


def still_stands(entries: Sequence[Entry], entry: Entry) -> bool:
    """Whether nothing newer has changed what this entry set."""
    return versions(entries, *entry.subject)[-1].value == entry.value


def can_undo(entries: Sequence[Entry], entry: Entry) -> bool:
    if entry.undoes or not still_stands(entries, entry):
        return False
    # Any change after a join may involve the newcomer's seat. So the join can only be undone
    # once those changes are gone, and after that they cannot be brought back.
    if entry.kind == Kind.JOINED:
        until_then = [other for other in entries if other.revision <= entry.revision]
        return current(until_then) == current(entries)
    return not during_undone_join(entries, entry)


def during_undone_join(entries: Sequence[Entry], entry: Entry) -> bool:
    """Whether the entry may speak of a seat that is gone, or is now someone else's."""
    return any(
        other.kind == Kind.JOINED
        and other.undoes
        and other.undoes < entry.revision < other.revision
        for other in entries
    )


def last_hand_id(entries: Iterable[Entry]) -> int:
    """The highest id ever given, deleted hands included, since ids are never reused."""
    return max((entry.number for entry in entries if entry.kind == Kind.HAND), default=0)


def lasting(entries: Sequence[Entry]) -> list[Entry]:
    """Without the changes that were undone, and the undoing of them."""
    undone = {entry.undoes for entry in entries}
    return [entry for entry in entries if not entry.undoes and entry.revision not in undone]


def change_to_undo(entries: Sequence[Entry], phone: str | None) -> Entry | None:
    """This phone's latest change, or failing any, a script's. Never another phone's."""
    undone = {entry.undoes for entry in entries}
    own = [entry for entry in entries if phone and entry.phone == phone]
    # A script's request has a key. What was imported or restored has none, and is nobody's.
    scripted = [entry for entry in entries if entry.key and not entry.phone]
    for entry in reversed(own or scripted):
        if entry.undoes is None and entry.revision not in undone:
            return entry if can_undo(entries, entry) else None
    return None
