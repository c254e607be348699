"""A game's append-only log.

Every entry gives one subject a new value, and the newest entry for a subject is what holds. So
correcting, deleting, undoing and restoring are all the same act: append another value.
"""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from scorekeeper.rules.entries import TYPES, Entry, Kind, Value
from scorekeeper.rules.hand import Hand

V = TypeVar("V", bound=Value)

_KIND_OF: Mapping[type, Kind] = {value_type: kind for kind, value_type in TYPES.items()}


@dataclass(frozen=True)
class Log:
    """The entries, oldest first, with indexes that spare a long game any search through them."""

    entries: tuple[Entry, ...] = ()
    # The highest ever given, deleted hands included.
    last_hand_id: int = 0
    # The entries that went back to a hand, rather than add the next one.
    revisits: tuple[Entry, ...] = ()
    undone: frozenset[int] = frozenset()  # Revisions.
    phones: frozenset[str] = frozenset()
    by_key: Mapping[str, Entry] = field(default_factory=dict)
    _versions: Mapping[Kind, Mapping[int, tuple[Entry, ...]]] = field(default_factory=dict)

    def extended(self, entries: Iterable[Entry]) -> "Log":
        new = tuple(entries)
        if not new:
            return self
        changed = {kind: dict(self._versions.get(kind, {})) for kind in {e.kind for e in new}}
        last_hand_id, revisits = self.last_hand_id, []
        for entry in new:
            of_kind = changed[entry.kind]
            of_kind[entry.number] = (*of_kind.get(entry.number, ()), entry)
            if entry.kind == Kind.HAND and entry.number <= last_hand_id:
                revisits.append(entry)
            elif entry.kind == Kind.HAND:
                last_hand_id = entry.number
        return Log(
            self.entries + new,
            last_hand_id,
            (*self.revisits, *revisits),
            self.undone | {entry.undoes for entry in new if entry.undoes},
            self.phones | {entry.phone for entry in new if entry.phone},
            {**self.by_key, **{entry.key: entry for entry in new if entry.key}},
            {**self._versions, **changed},
        )

    @property
    def revision(self) -> int:
        return self.entries[-1].revision if self.entries else 0

    def since(self, revision: int) -> tuple[Entry, ...]:
        return self.entries[self._count_until(revision) :]

    def until(self, revision: int) -> "Log":
        return Log().extended(self.entries[: self._count_until(revision)])

    def entry(self, revision: int) -> Entry | None:
        count = self._count_until(revision)
        found = self.entries[count - 1] if count else None
        return found if found and found.revision == revision else None

    def _count_until(self, revision: int) -> int:
        return bisect_right(self.entries, revision, key=lambda entry: entry.revision)

    def with_key(self, key: str | None) -> Entry | None:
        return self.by_key.get(key) if key else None

    def of_kind(self, kind: Kind) -> list[Entry]:
        return [entry for versions in self._versions.get(kind, {}).values() for entry in versions]

    def versions(self, kind: Kind, number: int = 0) -> Sequence[Entry]:
        return self._versions.get(kind, {}).get(number, ())

    def value_at(self, kind: Kind, number: int = 0, revision: int | None = None) -> Value | None:
        """What held at that revision, or without one, what holds now."""
        for entry in reversed(self.versions(kind, number)):
            if revision is None or entry.revision <= revision:
                return entry.value
        return None

    def value_before(self, entry: Entry) -> Value | None:
        return self.value_at(entry.kind, entry.number, entry.revision - 1)

    def get(self, wanted: type[V], number: int = 0) -> V | None:
        value = self.value_at(_KIND_OF[wanted], number)
        return value if isinstance(value, wanted) else None

    def every(self, wanted: type[V]) -> dict[int, V]:
        """Every value of this type that holds now, in number order."""
        numbers = sorted(self._versions.get(_KIND_OF[wanted], {}))
        return {number: value for number in numbers if (value := self.get(wanted, number))}

    def is_as_at(self, revision: int) -> bool:
        """Whether everything that has been changed since then has been changed back."""
        subjects = {entry.subject for entry in self.since(revision)}
        return all(self.value_at(*each) == self.value_at(*each, revision) for each in subjects)

    def is_lasting(self, entry: Entry) -> bool:
        """Whether it is neither undone nor the undoing of something."""
        return not entry.undoes and entry.revision not in self.undone

    def only_adds_note(self, entry: Entry) -> bool:
        """As when a second phone enters the same hand. A correction has a request's key."""
        before, after = self.value_before(entry), entry.value
        if entry.key or entry.undoes or not (isinstance(before, Hand) and isinstance(after, Hand)):
            return False
        return (
            bool(after.note)
            and replace(before, facts={**before.facts, "note": after.note}) == after
        )
