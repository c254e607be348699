"""Any game: the players work out each hand's points, and the app keeps the sheet."""

from collections.abc import Iterator

from scorekeeper.message import msg
from scorekeeper.problems import Problem, error
from scorekeeper.rules.facts import Sum
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import Option, Options, end_options
from scorekeeper.rules.ruleset import RuleSet, State
from scorekeeper.rules.score import Line, Score, best_scorer

POINTS = Sum("points", msg("Points"))

WINS = Option(
    "wins",
    msg("The winner has the"),
    "highest",
    {"highest": msg("Highest total"), "lowest": msg("Lowest total")},
    prominent=True,
)
OPTIONS = (*end_options("open", 500), WINS)


def lowest_wins(options: Options) -> bool:
    return WINS.of(options) == "lowest"


def check(state: State, hand: Hand) -> Iterator[Problem]:
    """A blank is no score, as on paper. But a hand of nothing but blanks is a slip."""
    if not any(POINTS.is_in(hand.sides[side]) for side in hand.playing):
        yield error(f"sides.{hand.playing[0]}.points", msg("Give someone’s points, if only 0."))


def score(state: State, hand: Hand) -> Score:
    points = {side: POINTS.of(hand.sides[side]) for side in hand.playing}
    sign = -1 if lowest_wins(state.options) else 1
    lines = [Line(side, POINTS.label, scored) for side, scored in points.items() if scored]
    return Score(lines, best_scorer({side: sign * scored for side, scored in points.items()}))


ANY_GAME = RuleSet(
    key="points",
    name=msg("Any game"),
    summary=msg("You work out each hand’s points, plus or minus, and the app adds them up."),
    players=range(2, 13),
    options=OPTIONS,
    hand_facts=(),
    side_facts=(POINTS,),
    check=check,
    score=score,
    lowest_wins=lowest_wins,
)
