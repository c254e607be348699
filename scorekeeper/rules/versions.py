"""Which earlier versions in a game's log can be brought back."""

from collections.abc import Sequence
from typing import Any

from scorekeeper.rules import log
from scorekeeper.rules.log import Entry, Kind
from scorekeeper.rules.setup import Setup


def is_restorable(entries: Sequence[Entry], entry: Entry) -> bool:
    """Hands, totals and the target. Who deals or sits out was only ever true of its own moment."""
    if entry.kind in {Kind.HAND, Kind.RESULT}:
        return entry.value is not None and not log.during_undone_join(entries, entry)
    return entry.kind == Kind.OPTIONS


def is_in_force(setup: Setup, entries: Sequence[Entry], entry: Entry) -> bool:
    newest = log.versions(entries, *entry.subject)[-1]
    if entry.kind == Kind.OPTIONS:
        return end_set_by(setup, newest) == end_set_by(setup, entry)
    return newest.value == entry.value


def end_set_by(setup: Setup, entry: Entry) -> dict[str, Any]:
    """The other options follow from the number of players, so they never go back."""
    options = {**setup.options, **(entry.value or {})}
    return {"end": options["end"], "limit": options["limit"]}
