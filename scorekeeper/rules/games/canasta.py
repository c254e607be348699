"""Classic Canasta, with 108 cards. Four play as two partnerships."""

from collections.abc import Iterator, Sequence

from scorekeeper.cards.card import Card, Pile, Rank, Suit
from scorekeeper.message import Message, msg, nmsg
from scorekeeper.problems import Problem, error, warning
from scorekeeper.rules.deck import check_deck, check_left, no_cards_come_to
from scorekeeper.rules.facts import LEFT, MELDED, OUT, Facts, Flag, Number
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import Option, Options, end_options
from scorekeeper.rules.questions import ask_about_articles
from scorekeeper.rules.ruleset import Ending, RuleSet, State
from scorekeeper.rules.score import Line, Score, best_scorer
from scorekeeper.rules.screen import CARDS_ARE_MISSING, Ask, Screen, Tick, ValueKey
from scorekeeper.rules.seating import Seating, Sides, each_alone

RED_THREES_IN_PLAY = 4
WHOLE_DECK = 1180  # What all the cards but the red threes come to.
CHEAPEST_CANASTA = 7 * 5
CARDS_EACH = {2: 15, 3: 13, 4: 11}
# Below each total, the least that a side's first meld must be worth.
FIRST_MELDS = {0: 15, 1500: 50, 3000: 90}
HIGHEST_FIRST_MELD = 120
FIRST_MELD = msg("First meld: at least %(points)s")
CONCEALED_MARK = msg("Concealed")

CONCEALED = Flag("concealed", msg("Out concealed"))
NATURAL = Number("natural", msg("Natural canastas"), high=99)
MIXED = Number("mixed", msg("Mixed canastas"), high=99)
RED_THREES = Number("red_threes", msg("Red threes"), high=99)

NATURAL_BONUS = Option("natural_bonus", msg("A natural canasta"), 500)
MIXED_BONUS = Option("mixed_bonus", msg("A mixed canasta"), 300)
GOING_OUT = Option("going_out", msg("Going out earns"), 100)
CONCEALED_BONUS = Option("concealed_bonus", msg("Going out concealed, in all"), 200)
RED_THREE = Option("red_three", msg("A red three"), 100)
ALL_RED_THREES = Option("all_red_threes", msg("All four red threes"), 800)
OPTIONS = (
    *end_options("target", 5000),
    NATURAL_BONUS,
    MIXED_BONUS,
    GOING_OUT,
    CONCEALED_BONUS,
    RED_THREE,
    ALL_RED_THREES,
)


def card_value(card: Card) -> int:
    if card.rank == Rank.JOKER:
        return 50
    return 20 if card.rank <= Rank.TWO else 5 if card.rank <= Rank.SEVEN else 10


def worth(options: Options, round_number: int, fact: str, pile: Pile) -> int:
    return pile if isinstance(pile, int) else sum(map(card_value, pile))


def sides(options: Options, players: int) -> Sides:
    return ((0, 2), (1, 3)) if players == 4 else each_alone(players)


def canastas_to_go_out(players: int) -> int:
    return 2 if players == 2 else 1


def first_meld(least: int) -> Message:
    return FIRST_MELD.filled(points=least)


def reminder(state: State, side: int) -> Message:
    melds = (meld for below, meld in FIRST_MELDS.items() if state.totals[side] < below)
    return first_meld(next(melds, HIGHEST_FIRST_MELD))


def check(state: State, hand: Hand) -> Iterator[Problem]:
    seating = state.seating
    yield from check_left(seating, hand)
    if hand.out is not None:
        yield from _check_going_out(seating, hand.sides[hand.out], hand.out)
    elif CONCEALED.of(hand.facts):
        yield error("out", msg("Say who went out."))
    piles = hand.piles(MELDED, LEFT)
    for field, pile in piles.items():
        if isinstance(pile, int) and (pile % 5 or pile > WHOLE_DECK):
            yield no_cards_come_to(field, pile)
    yield from check_red_threes(hand)
    yield from ask_about_canastas(state, hand, NATURAL, MIXED)
    yield from check_deck(piles, decks=2, jokers=4)
    if sum(RED_THREES.of(facts) for facts in hand.sides) > RED_THREES_IN_PLAY:
        last = max(side for side, facts in enumerate(hand.sides) if RED_THREES.of(facts))
        yield warning(f"sides.{last}.red_threes", msg("There are only four red threes."))


def _check_going_out(seating: Seating, facts: Facts, side: int) -> Iterator[Problem]:
    needed = canastas_to_go_out(len(seating.names))
    if _canastas(facts) < needed:
        message = nmsg("Going out takes a canasta.", "Going out takes %(num)s canastas.", needed)
        yield warning(f"sides.{side}.natural", message)


def check_red_threes(hand: Hand) -> Iterator[Problem]:
    for field, pile in hand.piles(MELDED, LEFT).items():
        cards = () if isinstance(pile, int) else pile
        if any(c.rank == Rank.THREE and c.suit in (Suit.HEARTS, Suit.DIAMONDS) for c in cards):
            message = msg("Count a red three under “Red threes” (red_threes), not as a card.")
            yield error(field, message)


def ask_about_canastas(state: State, hand: Hand, *kinds: Number) -> Iterator[Problem]:
    for side, facts in enumerate(hand.sides):
        melded = worth(state.options, hand.round, MELDED.name, MELDED.of(facts))
        if melded < CHEAPEST_CANASTA * sum(kind.of(facts) for kind in kinds):
            message = msg(
                "%(name)s: count the cards in the canastas too, as melded.",
                name=state.seating.side_names[side],
            )
            yield warning(f"sides.{side}.melded", message)


def _canastas(facts: Facts) -> int:
    return NATURAL.of(facts) + MIXED.of(facts)


def score(state: State, hand: Hand) -> Score:
    lines = [
        line for side in hand.playing for line in _lines(state.options, hand, side) if line.points
    ]
    points = Score(lines).points(len(hand.sides))
    mark = CONCEALED_MARK if CONCEALED.of(hand.facts) else None
    return Score(lines, best_scorer({side: points[side] for side in hand.playing}), mark)


def _lines(options: Options, hand: Hand, side: int) -> Iterator[Line]:
    facts = hand.sides[side]
    melded = worth(options, hand.round, MELDED.name, MELDED.of(facts))
    yield Line(side, NATURAL.label, NATURAL.of(facts) * NATURAL_BONUS.of(options))
    yield Line(side, MIXED.label, MIXED.of(facts) * MIXED_BONUS.of(options))
    count = RED_THREES.of(facts)
    has_all = count == RED_THREES_IN_PLAY
    threes = ALL_RED_THREES.of(options) if has_all else count * RED_THREE.of(options)
    yield Line(side, RED_THREES.label, threes if melded or _canastas(facts) else -threes)
    if side == hand.out and CONCEALED.of(hand.facts):
        yield Line(side, CONCEALED.label, CONCEALED_BONUS.of(options))
    elif side == hand.out:
        yield Line(side, msg("Going out"), GOING_OUT.of(options))
    yield Line(side, MELDED.label, melded)
    yield Line(side, LEFT.label, -worth(options, hand.round, LEFT.name, LEFT.of(facts)))


def screen_with(counts: Sequence[Number], ticks: Sequence[Tick] = ()) -> Screen:
    melded = Ask(MELDED, aside=msg("with canastas"), example=msg("7xK 2x2, or 110"))
    left = Ask(
        LEFT,
        "holders",
        missing=CARDS_ARE_MISSING,
        aside_for_partners=msg("both partners’"),
        example=msg("K 7 A, or 35"),
    )
    # Sorting a table full of cards by value is quicker than naming each.
    ace, two, joker = Card(Rank.ACE), Card(Rank.TWO), Card(Rank.JOKER)
    groups = {"3–7": Card(Rank.SEVEN), "8–K": Card(Rank.KING), (ace, two): ace, joker: joker}
    values = [ValueKey(cards, card_value(card)) for cards, card in groups.items()]
    return Screen([*map(Ask, counts), melded, left], ticks, by_side=True, values=values)


CANASTA = RuleSet(
    key="canasta",
    name=msg("Canasta"),
    summary=msg("Pairs, and bonuses for seven of a kind"),
    pictures={"": "3♥ 3♦"},
    players=range(2, 5),
    options=OPTIONS,
    hand_facts=(OUT, CONCEALED),
    side_facts=(NATURAL, MIXED, RED_THREES, MELDED, LEFT),
    check=check,
    score=score,
    screen=lambda options: screen_with(
        (NATURAL, MIXED, RED_THREES), [Tick(CONCEALED.name, CONCEALED.label, needs_out=True)]
    ),
    words=lambda options: {"concealed": CONCEALED_MARK, "first_meld": FIRST_MELD},
    questions=ask_about_articles,
    ending=Ending(is_optional=True),
    worth=worth,
    cards_each=lambda options, players: CARDS_EACH[players],
    sides=sides,
    has_fixed_seats=lambda options: True,
    reminder=reminder,
)
