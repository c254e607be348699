"""Pool rummy and Kalooki: whoever reaches the limit is out, and the last one in wins."""

from collections.abc import Iterator
from dataclasses import replace

from scorekeeper.message import Message, msg, nmsg
from scorekeeper.problems import Problem, error, warning
from scorekeeper.rules.card_values import value_options, worth
from scorekeeper.rules.deck import cards_are_missing, check_out, check_went_out
from scorekeeper.rules.facts import LEFT, OUT, Flag
from scorekeeper.rules.formula import ByFormula, Formula, Term
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import LIMIT, Option, Options, preset_option
from scorekeeper.rules.questions import ask_about_articles
from scorekeeper.rules.ruleset import Ending, Memory, RuleSet, State
from scorekeeper.rules.score import Line, Score
from scorekeeper.rules.screen import CARDS_LEFT, Key, Screen

CARDS_EACH = 13

DROPS = Flag("drop", msg("Drop"))
DROPS_LATER = Flag("middle_drop", msg("Middle drop"))
BUYS_BACK = Flag("buys_back", msg("Buys back"), off_table=True)

IS_OUT = nmsg("%(names)s is out", "%(names)s are out", 1)
REMINDER = msg("Out with %(points)s more")

DROP: Option[int | None] = Option("drop", msg("A drop costs"), 20, unset=msg("Not allowed"))
MIDDLE_DROP: Option[int | None] = Option(
    "middle_drop", msg("A middle drop costs"), 40, unset=msg("Not allowed")
)
CAP: Option[int | None] = Option(
    "cap", msg("A hand costs at most"), 80, low=1, unset=msg("No limit")
)
BUY_BACK_UNTIL = Option("buy_back_until", msg("Buy back while nobody is above"), 79)
BUY_BACK_EXTRA = Option("buy_back_extra", msg("Buying back adds"), 1)
BUY_BACKS: Option[int | None] = Option(
    "buy_backs", msg("Times each may buy back"), None, unset=msg("No limit")
)

_POOL_101: Options = {
    "limit": 101,
    "drop": 20,
    "middle_drop": 40,
    "cap": 80,
    "buy_back_until": 79,
    "buy_back_extra": 1,
    "buy_backs": None,
    "ace": 10,
    "joker_value": 0,
}
PRESETS: dict[str, Options] = {
    "101": _POOL_101,
    "201": {**_POOL_101, "limit": 201, "drop": 25, "middle_drop": 50, "buy_back_until": 174},
    "kalooki": {
        "limit": 151,
        "drop": None,
        "middle_drop": None,
        "cap": None,
        "buy_back_until": 150,
        "buy_back_extra": 0,
        "buy_backs": 2,
        "ace": 11,
        "joker_value": 15,
    },
}
OPTIONS = (
    preset_option({"101": msg("101"), "201": msg("201"), "kalooki": msg("Kalooki")}),
    replace(LIMIT, label=msg("Out at"), default=101),
    DROP,
    MIDDLE_DROP,
    CAP,
    BUY_BACK_UNTIL,
    BUY_BACK_EXTRA,
    BUY_BACKS,
    *value_options(_POOL_101),
)


def formula(options: Options) -> Formula:
    return Formula(
        [
            Term(LEFT, cap=CAP.of(options)),
            Term(DROPS, DROP.of(options) or 0),
            Term(DROPS_LATER, MIDDLE_DROP.of(options) or 0),
        ]
    )


def check(state: State, hand: Hand) -> Iterator[Problem]:
    yield from check_out(hand)
    yield from check_went_out(state.seating, hand)
    for side in hand.playing:
        facts, name = hand.sides[side], state.seating.side_names[side]
        given = [fact for fact in (LEFT, DROPS, DROPS_LATER) if fact.is_in(facts)]
        for flag, cost in (DROPS, DROP), (DROPS_LATER, MIDDLE_DROP):
            field = f"sides.{side}.{flag.name}"
            if flag in given and cost.of(state.options) is None:
                yield error(field, msg("%(drop)s is not allowed in this game.", drop=flag.label))
            elif flag in given and side == hand.out:
                yield error(field, msg("%(name)s cannot both drop and go out.", name=name))
            elif flag in given[1:]:
                yield error(
                    field, msg("%(name)s: give the cards or one drop, not both.", name=name)
                )
        if not given and side != hand.out and side not in state.seating.out:
            yield cards_are_missing(side, name)


def _still_in(state: State, hand_id: int) -> list[int]:
    return [side for side in state.seating.sides_in_game(hand_id) if side not in state.seating.out]


def _after(state: State, hand: Hand, score: Score) -> tuple[dict[int, int], dict[int, int]]:
    """The totals of those who stay in after these points, and of those whom they put out."""
    points, limit = score.points(len(hand.sides)), LIMIT.of(state.options)
    totals = {side: state.totals[side] + points[side] for side in _still_in(state, hand.id)}
    staying = {side: total for side, total in totals.items() if total < limit}
    return staying, {side: total for side, total in totals.items() if total >= limit}


def _way_back(options: Options, staying: dict[int, int]) -> int | None:
    """The total to go on from, if there is one."""
    total = max(staying.values(), default=0) + BUY_BACK_EXTRA.of(options)
    return total if len(staying) > 1 and total < LIMIT.of(options) else None


def check_buying_back(state: State, hand: Hand, score: Score) -> Iterator[Problem]:
    options = state.options
    staying, going = _after(state, hand, score)
    for side in going:
        if not BUYS_BACK.of(hand.sides[side]):
            continue
        field, name = f"sides.{side}.buys_back", state.seating.side_names[side]
        if len(staying) < 2:
            yield error(field, msg("Nobody can buy back when fewer than two are still in."))
        elif _way_back(options, staying) is None:
            yield error(field, msg("%(name)s would be out again at once.", name=name))
        else:
            yield from (warning(field, doubt) for doubt in _doubts(state, side, staying))


def _doubts(state: State, side: int, staying: dict[int, int]) -> Iterator[Message]:
    until, most = BUY_BACK_UNTIL.of(state.options), BUY_BACKS.of(state.options)
    if max(staying.values()) > until:
        yield msg(
            "It is too late to buy back: someone who is in has more than %(total)s.", total=until
        )
    if most is not None and state.remembered("bought")[side] >= most:
        name = state.seating.side_names[side]
        yield msg("%(name)s has no buy-backs left.", name=name)


def settle(state: State, hand: Hand, score: Score) -> Score:
    """Take those who buy back down to their new total, and name those who are out."""
    staying, going = _after(state, hand, score)
    back = _way_back(state.options, staying)
    lines, out = [*score.lines], []
    for side, total in going.items():
        if back is not None and BUYS_BACK.of(hand.sides[side]):
            lines.append(Line(side, BUYS_BACK.label, back - total))
        else:
            out.append(state.seating.side_names[side])
    name = IS_OUT.filled(num=len(out), names=out) if out else None
    return replace(score, lines=lines, name=name)


def remember(state: State, hand: Hand, score: Score) -> Memory:
    """The id of the hand that put each side out, and how often each has bought back."""
    _, going = _after(state, hand, score)
    buyers = {line.side for line in score.lines if line.label == BUYS_BACK.label}
    out_in, bought = enumerate(state.remembered("out_in")), enumerate(state.remembered("bought"))
    return {
        "out_in": tuple(hand.id if side in going else before for side, before in out_in),
        "bought": tuple(before + (side in buyers) for side, before in bought),
    }


def eliminated(memory: Memory) -> frozenset[int]:
    return frozenset(side for side, hand_id in enumerate(memory["out_in"]) if hand_id)


def rank(state: State, side: int) -> tuple[int, ...]:
    out_in = state.remembered("out_in")[side]
    return bool(out_in), -out_in, state.totals[side]


def reminder(state: State, side: int) -> Message | None:
    to_go = LIMIT.of(state.options) - state.totals[side]
    return None if side in state.seating.out else REMINDER.filled(points=to_go)


def screen(options: Options) -> Screen:
    keys = []
    if (cost := DROP.of(options)) is not None:
        keys.append(Key(msg("Drop %(points)s", points=cost), flag=DROPS))
    if (cost := MIDDLE_DROP.of(options)) is not None:
        keys.append(Key(msg("Middle %(points)s", points=cost), flag=DROPS_LATER))
    if cap := CAP.of(options):
        keys.append(Key(msg("Full %(points)s", points=cap), total=cap))
    return Screen([CARDS_LEFT], keys=keys, jokers=True)


POOL = RuleSet(
    key="pool",
    name=msg("Pool rummy"),
    summary=msg("13 cards. The last one in wins"),
    pictures={"": "J♣ Q♣", "kalooki": "A♥ K♣"},
    players=range(2, 9),
    options=OPTIONS,
    presets=PRESETS,
    known_presets={"kalooki": msg("Out above 150, and you can buy back twice")},
    hand_facts=(OUT,),
    side_facts=(LEFT, DROPS, DROPS_LATER, BUYS_BACK),
    check=check,
    score=ByFormula(formula),
    screen=screen,
    words=lambda options: {"is_out": IS_OUT, "reminder": REMINDER},
    questions=ask_about_articles,
    ending=Ending(),
    worth=worth,
    cards_each=lambda options, players: CARDS_EACH,
    check_settling=check_buying_back,
    settle=settle,
    remember=remember,
    eliminated=eliminated,
    way_back=BUYS_BACK,
    is_over=lambda state: len(_still_in(state, state.last_counted)) < 2,
    lowest_wins=lambda options: True,
    rank=rank,
    placing=msg("Places go by who stayed in longest, and then by the lowest total."),
    reminder=reminder,
    side_fields=lambda state, side: {"eliminated": side in state.seating.out},
)
