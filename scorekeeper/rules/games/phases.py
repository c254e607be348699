"""Phases: each side works through ten phases at its own pace. It scores like Phase 10."""

from collections.abc import Iterator

from scorekeeper.message import Message, msg
from scorekeeper.problems import Problem
from scorekeeper.rules.deck import check_left, check_out
from scorekeeper.rules.facts import LEFT, OUT, Flag, Sum
from scorekeeper.rules.formula import ByFormula, Formula, Term
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.questions import ask_unless_fives
from scorekeeper.rules.ruleset import Ending, Memory, RuleSet, State
from scorekeeper.rules.score import Score
from scorekeeper.rules.screen import CARDS_ARE_MISSING, Ask, Key, Screen, ValueKey

CARDS_EACH = 10
PHASES = (
    msg("two sets of 3"),
    msg("a set of 3 and a run of 4"),
    msg("a set of 4 and a run of 4"),
    msg("a run of 7"),
    msg("a run of 8"),
    msg("a run of 9"),
    msg("two sets of 4"),
    msg("seven of one colour"),
    msg("a set of 5 and a set of 2"),
    msg("a set of 5 and a set of 3"),
)

POINTS_LEFT = Sum(LEFT.name, LEFT.label, low=0)
MADE = Flag("made", msg("Made the phase"))
REMINDER = msg("Phase %(number)s: %(needs)s")
ON_PHASE = msg("on phase %(number)s")
ALL_MADE = msg("all ten phases")

SCREEN = Screen(
    [Ask(POINTS_LEFT, "others", missing=CARDS_ARE_MISSING, example=msg("35, or 5+5+25"))],
    keys=[Key(MADE.label, flag=MADE, fills_row=False)],
    values=[
        ValueKey("1–9", 5),
        ValueKey("10–12", 10),
        ValueKey(msg("Skip"), 15),
        ValueKey(msg("Wild"), 25),
    ],
)


def phase(state: State, side: int) -> int:
    """11 once the tenth is made."""
    return state.remembered("made")[side] + 1


def check(state: State, hand: Hand) -> Iterator[Problem]:
    yield from check_out(hand)
    yield from check_left(state.seating, hand)


def _moves_on(hand: Hand, side: int) -> bool:
    return not hand.void and (MADE.of(hand.sides[side]) or side == hand.out)


def remember(state: State, hand: Hand, score: Score) -> Memory:
    made = enumerate(state.remembered("made"))
    return {"made": tuple(before + _moves_on(hand, side) for side, before in made)}


def remark(state: State, hand: Hand, side: int) -> Message:
    if _moves_on(hand, side):
        return msg("made phase %(number)s", number=phase(state, side))
    return msg("stays on phase %(number)s", number=phase(state, side))


def progress(state: State, side: int) -> Message:
    number = phase(state, side)
    return ALL_MADE if number > len(PHASES) else ON_PHASE.filled(number=number)


def reminder(state: State, side: int) -> Message | None:
    number = phase(state, side)
    if number > len(PHASES):
        return None
    return REMINDER.filled(number=number, needs=PHASES[number - 1])


PHASES_GAME = RuleSet(
    key="phases",
    name=msg("Phases"),
    summary=msg("Ten phases in turn. Scores like Phase 10"),
    pictures={"": "A♦ 10♠"},
    players=range(2, 9),
    options=(),
    hand_facts=(OUT,),
    side_facts=(POINTS_LEFT, MADE),
    check=check,
    score=ByFormula(lambda options: Formula([Term(POINTS_LEFT)])),
    screen=lambda options: SCREEN,
    words=lambda options: {
        "reminder": REMINDER,
        "phases": PHASES,
        "on_phase": ON_PHASE,
        "all_made": ALL_MADE,
    },
    questions=ask_unless_fives(LEFT),
    ending=Ending(),
    cards_each=lambda options, players: CARDS_EACH,
    remember=remember,
    is_over=lambda state: max(state.remembered("made")) >= len(PHASES),
    lowest_wins=lambda options: True,
    rank=lambda state, side: (-phase(state, side), state.totals[side]),
    placing=msg("Places go by phase, and then by the lowest total."),
    stages=PHASES,
    progress=progress,
    remark=remark,
    reminder=reminder,
    side_fields=lambda state, side: {"phase": phase(state, side)},
)
