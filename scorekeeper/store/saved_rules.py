"""The rules that a club has saved under a name.

As in a season, the options leave out whatever follows from the preset or the number of players.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from sqlalchemy import select

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.options import Options
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.setup import check_some_table, read_options, read_rules
from scorekeeper.store.db import db
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.models import SavedRules
from scorekeeper.store.players import lock_club
from scorekeeper.store.retries import fingerprint_of
from scorekeeper.values import name_key, new_name, read_name

NAME_FIELD = "save_as"


def of_clubs(club_ids: Sequence[int]) -> list[SavedRules]:
    found = db.session.scalars(select(SavedRules).where(SavedRules.club_id.in_(club_ids)))
    return sorted(found, key=lambda saved: name_key(saved.name))


def find(club_ids: Sequence[int], uid: str) -> SavedRules | None:
    return next((saved for saved in of_clubs(club_ids) if saved.uid == uid), None)


def get(club_id: int, uid: str) -> SavedRules:
    if saved := find([club_id], uid):
        return saved
    raise Missing


def are_saved(club_id: int, rules: RuleSet, options: Options, players: int) -> bool:
    """Whether some saved rules give this many players exactly these options."""
    for saved in of_clubs([club_id]):
        with suppress(Refused):  # They may not suit this many.
            if saved.rules == rules.key and read_options(rules, saved.options, players) == options:
                return True
    return False


def version(saved: SavedRules) -> str:
    return fingerprint_of(saved.name, saved.options)


def save(club_id: int, given_name: object, rules: RuleSet, options: Options) -> None:
    """Saving the same rules under the same name again does nothing."""
    name = new_name(read_name(given_name, NAME_FIELD), NAME_FIELD)
    check_some_table(rules, options)
    lock_club(club_id)
    others = of_clubs([club_id])
    if any((each.name, each.rules, each.options) == (name, rules.key, options) for each in others):
        return
    _check_name_is_free(name, others)
    check_count(len(others) + 1)
    db.session.add(SavedRules(club_id=club_id, name=name, rules=rules.key, options=dict(options)))


def change(club_id: int, uid: str, given_name: object, options: Options, seen: str) -> None:
    """`seen` is the version that the sender's page showed."""
    lock_club(club_id)
    saved = get(club_id, uid)
    name = new_name(read_name(given_name, NAME_FIELD), NAME_FIELD, saved.name)
    check_some_table(read_rules(saved.rules), options)
    if (name, options) == (saved.name, saved.options):
        return
    if seen != version(saved):
        raise Conflict(msg("These rules were changed in the meantime. Save again to replace them."))
    _check_name_is_free(name, (other for other in of_clubs([club_id]) if other is not saved))
    saved.name, saved.options = name, dict(options)


def remove(club_id: int, uid: str) -> None:
    lock_club(club_id)
    if saved := find([club_id], uid):
        db.session.delete(saved)


def check_count(count: int) -> None:
    if count > limits.SAVED_RULES_IN_CLUB:
        message = msg(
            "At most %(limit)s sets of rules can be saved.", limit=limits.SAVED_RULES_IN_CLUB
        )
        raise Refused(error(NAME_FIELD, message))


def _check_name_is_free(name: str, others: Iterable[SavedRules]) -> None:
    if any(name_key(other.name) == name_key(name) for other in others):
        message = msg("There are already rules called %(name)s.", name=name)
        raise Refused(error(NAME_FIELD, message))
