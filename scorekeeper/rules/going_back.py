"""Which changes in a game's log can be undone, and which earlier versions can be brought back."""

from scorekeeper.rules.entries import Entry, Kind, Value
from scorekeeper.rules.log import Log
from scorekeeper.rules.options import END, LIMIT, Options
from scorekeeper.rules.setup import Setup, following_players

_THE_END = {END.name, LIMIT.name}


def can_undo(log: Log, entry: Entry) -> bool:
    if entry.undoes or log.value_at(*entry.subject) != entry.value:
        return False
    # Any change after a join may involve the newcomer's seat. So the join can only be undone
    # once those changes are gone, and after that they cannot be brought back.
    if entry.kind == Kind.JOINED:
        return log.is_as_at(entry.revision)
    return not during_undone_join(log, entry)


def during_undone_join(log: Log, entry: Entry) -> bool:
    """Whether the entry may speak of a seat that is gone, or is now someone else's."""
    undoings = (other for other in log.of_kind(Kind.JOINED) if other.undoes)
    return any((other.undoes or 0) < entry.revision < other.revision for other in undoings)


def is_own(entry: Entry, phone: str | None) -> bool:
    return phone is not None and entry.phone == phone


def is_scripted(entry: Entry) -> bool:
    """A script's request has a key. What was imported or restored has none, and is nobody's."""
    return bool(entry.key) and not entry.phone


def change_to_undo(log: Log, phone: str | None) -> Entry | None:
    """This phone's latest change, or if it has made none, a script's. Never another phone's."""
    has_own = phone in log.phones
    for entry in reversed(log.entries):
        if (is_own(entry, phone) if has_own else is_scripted(entry)) and log.is_lasting(entry):
            return entry if can_undo(log, entry) else None
    return None


def is_latest(log: Log, entry: Entry) -> bool:
    return not any(map(log.is_lasting, log.since(entry.revision)))


def is_restorable(log: Log, entry: Entry) -> bool:
    """Hands, totals and rules. Who deals or sits out was only ever true of its own moment."""
    if entry.kind in {Kind.HAND, Kind.RESULT}:
        return entry.value is not None and not during_undone_join(log, entry)
    return entry.kind == Kind.OPTIONS


def is_in_force(setup: Setup, log: Log, entry: Entry) -> bool:
    newest = log.value_at(*entry.subject)
    if entry.kind == Kind.OPTIONS:
        return options_to_restore(setup, log, entry).items() <= setup.options_after(newest).items()
    return newest == entry.value


def options_to_restore(setup: Setup, log: Log, entry: Entry) -> Options:
    """Those that the entry changed. Any that follow from the number of players never go back."""
    changed = _changed_by(setup, log, entry) - following_players(setup.rules)
    end = end_set_by(setup, entry.value) if changed & _THE_END else {}
    return {**end, **{name: setup.options_after(entry.value)[name] for name in changed}}


def only_moves_end(setup: Setup, log: Log, entry: Entry) -> bool:
    return _changed_by(setup, log, entry) <= _THE_END


def _changed_by(setup: Setup, log: Log, entry: Entry) -> set[str]:
    before, after = setup.options_after(log.value_before(entry)), setup.options_after(entry.value)
    return {name for name in after if after[name] != before[name]}


def end_set_by(setup: Setup, change: Value | None) -> Options:
    return {name: value for name, value in setup.options_after(change).items() if name in _THE_END}
