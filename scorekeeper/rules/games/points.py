"""Any game: the players work out each hand's points, and the app keeps the sheet."""

from collections.abc import Iterator

from scorekeeper.message import Signed, msg
from scorekeeper.problems import Problem, error, warning
from scorekeeper.rules.facts import Sum
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import NAME, TEAMS, Option, Options, Switch, end_options
from scorekeeper.rules.ruleset import RuleSet, State
from scorekeeper.rules.score import Line, Score, best_scorer
from scorekeeper.rules.screen import Ask, Screen
from scorekeeper.rules.teams import check_teams, has_teams, team_seats

POINTS = Sum("points", msg("Points"))
ALL_BLANK = msg("Give someone’s points, if only 0.")
ONE_BLANK = msg("Leave only one blank. That one gets what makes the hand add up to 0.")

WINS = Option(
    "wins",
    msg("The winner has the"),
    "highest",
    {"highest": msg("Highest total"), "lowest": msg("Lowest total")},
    prominent=True,
)
ZERO_SUM = Switch("zero_sum", msg("Each hand adds up to 0"), False)
OPTIONS = (NAME, *end_options("open", 500), WINS, TEAMS, ZERO_SUM)


def lowest_wins(options: Options) -> bool:
    return WINS.of(options) == "lowest"


def _given(hand: Hand) -> dict[int, int]:
    return {side: POINTS.of(hand.sides[side]) for side in hand.playing}


def _blanks(hand: Hand) -> list[int]:
    return [side for side in hand.playing if not POINTS.is_in(hand.sides[side])]


def check(state: State, hand: Hand) -> Iterator[Problem]:
    """A blank is no score, as on paper. But a hand of nothing but blanks is a slip."""
    blanks, total = _blanks(hand), sum(_given(hand).values())
    if blanks == hand.playing:
        yield error(f"sides.{blanks[0]}.points", ALL_BLANK)
    elif not ZERO_SUM.of(state.options):
        return
    elif len(blanks) > 1:
        yield error(f"sides.{blanks[0]}.points", ONE_BLANK)
    elif total and not blanks:
        message = msg("The points add up to %(total)s, not to 0.", total=Signed(total))
        yield warning(f"sides.{hand.playing[-1]}.points", message)


def score(state: State, hand: Hand) -> Score:
    points, blanks = _given(hand), _blanks(hand)
    if ZERO_SUM.of(state.options) and len(blanks) == 1:
        points[blanks[0]] = -sum(points.values())
    sign = -1 if lowest_wins(state.options) else 1
    lines = [Line(side, POINTS.label, scored) for side, scored in points.items() if scored]
    return Score(lines, best_scorer({side: sign * scored for side, scored in points.items()}))


def screen(options: Options) -> Screen:
    hint = ONE_BLANK if ZERO_SUM.of(options) else msg("A blank counts as 0.")
    return Screen([Ask(POINTS)], hint=hint)


ANY_GAME = RuleSet(
    key="points",
    name=msg("Any game"),
    summary=msg("You give the points, and the app adds up"),
    pictures={"": "4♠ 6♦"},
    players=range(2, 13),
    options=OPTIONS,
    hand_facts=(),
    side_facts=(POINTS,),
    check=check,
    score=score,
    screen=screen,
    words=lambda options: {"all_blank": ALL_BLANK, "one_blank": ONE_BLANK},
    sides=team_seats,
    has_fixed_seats=has_teams,
    check_table=check_teams,
    lowest_wins=lowest_wins,
)
