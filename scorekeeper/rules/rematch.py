"""What carries over from one game to the next."""

from collections.abc import Sequence

from scorekeeper.rules.entries import Kind
from scorekeeper.rules.going_back import end_set_by
from scorekeeper.rules.options import END, LIMIT, Options
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.setup import Setup, default_options, following_players, read_options
from scorekeeper.rules.sheet import Sheet


def rematch_setup(sheet: Sheet, seats: Sequence[int]) -> Setup:
    """These seats of the game, the same rules, and the first deal moved on by one."""
    setup, rules, seating = sheet.setup, sheet.rules, sheet.start.seating
    dealer = seating.left_of(setup.first_dealer or 0)
    options = {**sheet.options, **_agreed_end(sheet)}
    chosen = chosen_for_table(rules, agreed_options(sheet), seating.founders)
    if len(seats) != seating.founders or not chosen:
        usual = {**options, **usual_for_table(rules, options, len(seats))}
        # A large deal that was chosen may still need the second deck.
        options = options if any(rules.check_table(usual, len(seats))) else usual
    return Setup(
        rules,
        read_options(rules, options, len(seats)),
        tuple(seating.names[seat] for seat in seats),
        seats.index(dealer) if dealer in seats else 0,
    )


def agreed_options(sheet: Sheet) -> Options:
    """What the first players settled on, without what a tie or a change of players called for."""
    options = {**sheet.options, **_agreed_end(sheet)}
    if sheet.log.of_kind(Kind.JOINED) or sheet.seating.left:
        options |= {name: sheet.setup.options[name] for name in following_players(sheet.rules)}
    return options


def usual_for_table(rules: RuleSet, options: Options, players: int) -> Options:
    """The options that follow from the number of players and can change, such as the decks."""
    usual = {**default_options(rules, options.get("preset")), **rules.needs(players)}
    return {name: usual[name] for name in following_players(rules) if not rules.option[name].fixed}


def chosen_for_table(rules: RuleSet, options: Options, players: int) -> Options:
    """Those of them that this many players set otherwise."""
    usual = usual_for_table(rules, options, players)
    return {name: options[name] for name in usual if options[name] != usual[name]}


def _agreed_end(sheet: Sheet) -> Options:
    """The end that was last set, other than by adding one more hand to settle a tie."""
    agreed = current = end_set_by(sheet.setup, None)
    for entry in filter(sheet.log.is_lasting, sheet.log.versions(Kind.OPTIONS)):
        previous, current = current, end_set_by(sheet.setup, entry.value)
        one_more = END.of(current) == END.of(previous) == "hands"
        one_more = one_more and LIMIT.of(current) == LIMIT.of(previous) + 1
        if current != previous and not (one_more and _is_tied(sheet.at(entry.revision - 1))):
            agreed = current
    return agreed


def _is_tied(sheet: Sheet) -> bool:
    return sheet.reached_limit and bool(sheet.tied)
