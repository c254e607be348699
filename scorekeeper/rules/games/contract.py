"""Contract rummy, Liverpool and Shanghai: each round says what must be laid down first."""

from collections.abc import Sequence

from scorekeeper.message import msg, nmsg
from scorekeeper.rules.card_values import value_options, worth
from scorekeeper.rules.deck import check_left
from scorekeeper.rules.facts import LEFT, OUT, ROUND
from scorekeeper.rules.formula import ByFormula, Formula, Term
from scorekeeper.rules.options import Options, OwnRounds, preset_option, round_options
from scorekeeper.rules.questions import ask_about_articles
from scorekeeper.rules.ruleset import Ending, Round, RuleSet
from scorekeeper.rules.screen import CARDS_LEFT, Screen


def _round(cards: int, sets: int = 0, runs: int = 0, of: int | None = None) -> Round:
    """`of` is the runs' length, where it is not the usual four."""
    some_sets = nmsg("%(num)s set", "%(num)s sets", sets)
    some_runs = nmsg("%(num)s run", "%(num)s runs", runs)
    if of:
        some_runs = nmsg("%(num)s run of %(length)s", "%(num)s runs of %(length)s", runs, length=of)
    if sets and runs:
        return Round(cards, msg("%(one)s and %(other)s", one=some_sets, other=some_runs))
    return Round(cards, some_sets if sets else some_runs)


def _first_four(cards: int) -> list[Round]:
    return [_round(cards, sets, runs) for sets, runs in ((2, 0), (1, 1), (0, 2), (3, 0))]


ROUNDS = {
    "standard": [
        *_first_four(10),
        _round(12, sets=2, runs=1),
        _round(12, sets=1, runs=2),
        _round(12, runs=3),
    ],
    "shanghai": [
        *_first_four(11),
        _round(11, sets=1, runs=1, of=7),
        _round(11, sets=2, runs=1, of=5),
        _round(11, runs=3),
        _round(11, sets=1, runs=1, of=10),
        _round(11, sets=3, runs=1, of=5),
        _round(11, runs=3, of=5),
    ],
}
PRESETS: dict[str, Options] = {
    "standard": {"ace": 15, "low_cards": 0, "joker_value": 15},
    "shanghai": {"ace": 15, "low_cards": 5, "joker_value": 20},
}

PRESET = preset_option({"standard": msg("Standard"), "shanghai": msg("Shanghai")})
OWN_ROUNDS = OwnRounds("rounds", msg("Rounds"), None, unset=msg("The variant’s own"))
OPTIONS = (
    PRESET,
    *round_options(len(ROUNDS["standard"])),
    *value_options(PRESETS["standard"]),
    OWN_ROUNDS,
)


def rounds(options: Options) -> Sequence[Round]:
    if own := OWN_ROUNDS.of(options):
        return [Round(each["cards"], msg("%(name)s", name=each["contract"])) for each in own]
    return ROUNDS[str(PRESET.of(options))]


CONTRACT = RuleSet(
    key="contract",
    name=msg("Contract rummy"),
    summary=msg("Also called Shanghai or Liverpool"),
    pictures={"": "9♠ 9♥", "shanghai": "9♣ 9♦"},
    players=range(2, 9),
    options=OPTIONS,
    presets=PRESETS,
    known_presets={"shanghai": msg("Ten contracts, and small cards count 5")},
    hand_facts=(OUT, ROUND),
    side_facts=(LEFT,),
    # Players buy extra cards, so a hand can be of any size.
    check=lambda state, hand: check_left(state.seating, hand),
    score=ByFormula(lambda options: Formula([Term(LEFT)])),
    screen=lambda options: Screen([CARDS_LEFT], jokers=True),
    questions=ask_about_articles,
    ending=Ending(is_optional=True),
    worth=worth,
    rounds=rounds,
    lowest_wins=lambda options: True,
)
