"""What is agreed before the first deal, and checking it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error, refuse_errors
from scorekeeper.rules.entries import ChangedOptions, Value
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.rules.options import DEFAULT_HAND_LIMIT, END, LIMIT, Options
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.values import read_names, read_number, read_object


@dataclass(frozen=True)
class Setup:
    rules: RuleSet
    options: Options
    names: tuple[str, ...]
    first_dealer: int | None = None  # None until it is drawn.

    def options_after(self, change: Value | None) -> Options:
        return {**self.options, **(change.options if isinstance(change, ChangedOptions) else {})}


def stored_setup(rules: str, options: Options, names: tuple[str, ...], first_dealer: int) -> Setup:
    """An option that was added after the game was stored reads as its default."""
    rule_set = RULE_SETS[rules]
    defaults = default_options(rule_set, options.get("preset"))
    return Setup(rule_set, {**defaults, **options}, names, first_dealer)


def read_setup(rules: object, players: object, options: object, first_dealer: object) -> Setup:
    rule_set = read_rules(rules)
    if not isinstance(players, Sequence) or isinstance(players, str):
        raise Refused(error("players", msg("“players” must be a list of names.")))
    check_player_count(rule_set, len(players))
    names = read_names(players)
    settled = read_options(rule_set, options, len(names))
    if first_dealer is None:
        return Setup(rule_set, settled, names)
    dealer = read_number(first_dealer, "first_dealer", msg("First dealer"), 0, len(names) - 1)
    return Setup(rule_set, settled, names, dealer)


def read_rules(key: object) -> RuleSet:
    if not isinstance(key, str) or key not in RULE_SETS:
        message = msg(
            "%(label)s: choose one of %(choices)s.", label=msg("Game"), choices=", ".join(RULE_SETS)
        )
        raise Refused(error("rules", message))
    return RULE_SETS[key]


def check_player_count(rules: RuleSet, players: int, field: str = "players") -> None:
    if len(rules.players) == 1 and players not in rules.players:
        message = msg("%(game)s takes %(count)s players.", game=rules.name, count=rules.players[0])
        raise Refused(error(field, message))
    if players not in rules.players:
        message = msg(
            "%(game)s takes %(low)s to %(high)s players.",
            game=rules.name,
            low=rules.players[0],
            high=rules.players[-1],
        )
        raise Refused(error(field, message))


def read_options(rules: RuleSet, given: object, players: int) -> Options:
    """Every option of the game: those given, and the defaults for this many players."""
    chosen = read_object({} if given is None else given, "options", rules.option, "options.")
    options = {**default_options(rules, chosen.get("preset")), **rules.needs(players)}
    options |= {name: rules.option[name].read(value) for name, value in chosen.items()}
    if END.of(options) == "hands":
        if LIMIT.name not in chosen:
            options[LIMIT.name] = len(rules.rounds(options)) or DEFAULT_HAND_LIMIT
        read_number(options["limit"], "options.limit", msg("Hands"), 1, limits.HANDS_IN_GAME)
    refuse_errors(rules.check_table(options, players))
    return options


def default_options(rules: RuleSet, preset: object = None) -> Options:
    defaults = {option.name: option.default for option in rules.options}
    if preset is None:
        return defaults
    name = str(rules.option["preset"].read(preset))
    options = {**defaults, "preset": name, **rules.presets[name]}
    return {**options, LIMIT.name: len(rules.rounds(options))} if rules.has_rounds else options


def following_players(rules: RuleSet) -> set[str]:
    """The options whose usual value depends on how many play, such as the decks."""
    return {name for players in rules.players for name in rules.needs(players)}


def check_some_table(rules: RuleSet, given: Options) -> None:
    """For options that are kept for later: some number of players must be able to use them."""
    refusals = []
    for players in rules.players:
        try:
            read_options(rules, given, players)
        except Refused as refused:
            refusals.append(refused)
    if len(refusals) == len(rules.players):
        raise refusals[0]
