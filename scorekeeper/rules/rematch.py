"""What carries over from one game to the next."""

from collections.abc import Sequence

from scorekeeper.rules import log
from scorekeeper.rules.log import Entry, Kind
from scorekeeper.rules.options import Options
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.setup import Setup, default_options, read_options
from scorekeeper.rules.sheet import Sheet, sheet_at
from scorekeeper.rules.versions import end_set_by


def rematch_setup(setup: Setup, entries: Sequence[Entry], sheet: Sheet) -> Setup:
    """The seats of those who stayed, the same rules, and the first deal moved on by one."""
    rules, seating = setup.rules, sheet.seating
    seats = seating.staying
    options = {**sheet.options, **_agreed_end(setup, entries)}
    chosen = chosen_for_table(rules, setup.options, seating.founders)
    if len(seats) < seating.founders or not chosen:
        usual = {**options, **usual_for_table(rules, len(seats))}
        # A large deal that was chosen may still need the second deck.
        options = options if any(rules.check_table(usual, len(seats))) else usual
    return Setup(
        rules,
        read_options(rules, options, len(seats)),
        tuple(seating.names[seat] for seat in seats),
        seats.index(seating.left_of(setup.first_dealer or 0)),
    )


def usual_for_table(rules: RuleSet, players: int) -> Options:
    """The options that follow from the number of players, such as the decks."""
    defaults = default_options(rules)
    followed = {name: defaults[name] for count in rules.players for name in rules.needs(count)}
    return {**followed, **rules.needs(players)}


def chosen_for_table(rules: RuleSet, options: Options, players: int) -> Options:
    """Those of them that this many players set otherwise."""
    usual = usual_for_table(rules, players)
    return {name: options[name] for name in usual if options[name] != usual[name]}


def _agreed_end(setup: Setup, entries: Sequence[Entry]) -> Options:
    """The end that was last set, other than by adding one more hand to settle a tie."""
    agreed = current = {name: setup.options[name] for name in ("end", "limit")}
    for entry in log.versions(log.lasting(entries), Kind.OPTIONS, 0):
        previous, current = current, end_set_by(setup, entry)
        one_more = current["end"] == previous["end"] == "hands"
        one_more &= current["limit"] == previous["limit"] + 1
        if current != previous and not (one_more and _was_tied(setup, entries, entry)):
            agreed = current
    return agreed


def _was_tied(setup: Setup, entries: Sequence[Entry], entry: Entry) -> bool:
    then = sheet_at(setup, entries, entry.revision - 1)
    return then.reached_limit and len(then.leaders) > 1
