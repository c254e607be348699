"""How a game is filed: under which date, and whether it counts.

A game can have both with no entry in its log: it is dated when it begins, and a league leaves out
a table with no score. So the game's row holds them, and an entry tells how it changed that row.
"""

from collections.abc import Iterable
from typing import Any

from scorekeeper.rules.entries import Counting, Dating, Entry
from scorekeeper.rules.log import Log


def filed_by(log: Log, entries: Iterable[Entry]) -> dict[str, Any]:
    """What these entries of the log make of `played_on`, `dated` and `counts`, if anything."""
    filed: dict[str, Any] = {}
    for entry in entries:
        goes_back = entry.undoes is not None or entry.value is None
        match log.value_before(entry) if goes_back else entry.value:
            case Dating(_, was, was_dated) if goes_back:
                filed |= {"played_on": was, "dated": was_dated}
            case Dating(day):
                filed |= {"played_on": day, "dated": True}
            case Counting(counts):
                filed["counts"] = not counts if goes_back else counts
    return filed
