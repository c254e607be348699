"""Three Thirteen: eleven rounds, each with one more card and a new wild rank."""

from collections.abc import Iterator

from scorekeeper.cards.card import Pile, Rank
from scorekeeper.message import msg
from scorekeeper.problems import Problem, warning
from scorekeeper.rules.card_values import card_value, value_options
from scorekeeper.rules.deck import check_left, check_out, too_many_cards
from scorekeeper.rules.facts import LEFT, OUT, ROUND
from scorekeeper.rules.formula import ByFormula, Formula, Term
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import Option, Options, preset_option, round_options
from scorekeeper.rules.questions import ask_about_articles
from scorekeeper.rules.ruleset import Ending, Round, RuleSet, State
from scorekeeper.rules.screen import CARDS_LEFT, Key, Screen

WILD = {
    Rank.THREE: msg("Threes are wild"),
    Rank.FOUR: msg("Fours are wild"),
    Rank.FIVE: msg("Fives are wild"),
    Rank.SIX: msg("Sixes are wild"),
    Rank.SEVEN: msg("Sevens are wild"),
    Rank.EIGHT: msg("Eights are wild"),
    Rank.NINE: msg("Nines are wild"),
    Rank.TEN: msg("Tens are wild"),
    Rank.JACK: msg("Jacks are wild"),
    Rank.QUEEN: msg("Queens are wild"),
    Rank.KING: msg("Kings are wild"),
}
ROUNDS = [Round(rank.value, note, wild=rank) for rank, note in WILD.items()]

WILD_VALUE: Option[int | None] = Option(
    "wild_value", msg("A wild card counts"), None, unset=msg("Its usual value")
)
PRESETS: dict[str, Options] = {
    "standard": {"wild_value": None, "jack": 10, "queen": 10, "king": 10, "joker_value": 15},
    "five_crowns": {"wild_value": 20, "jack": 11, "queen": 12, "king": 13, "joker_value": 50},
}
OPTIONS = (
    preset_option({"standard": msg("Standard"), "five_crowns": msg("Scores like Five Crowns")}),
    *round_options(len(ROUNDS)),
    *value_options(PRESETS["standard"]),
    WILD_VALUE,
)


def worth(options: Options, round_number: int, fact: str, pile: Pile) -> int:
    if isinstance(pile, int):
        return pile
    wild, wild_value = THREE_THIRTEEN.round(options, round_number).wild, WILD_VALUE.of(options)
    return sum(
        wild_value
        if card.rank == wild and wild_value is not None
        else card_value(options, card.rank)
        for card in pile
    )


def check(state: State, hand: Hand) -> Iterator[Problem]:
    yield from check_out(hand)
    # Everyone gets a last turn, and may lay down all their cards in it.
    yield from check_left(state.seating, hand, may_hold_nothing=True)
    dealt = THREE_THIRTEEN.round(state.options, hand.round).cards_each
    for side in hand.opponents:
        pile, name = LEFT.of(hand.sides[side]), state.seating.side_names[side]
        if isinstance(pile, tuple) and len(pile) > dealt:
            yield warning(f"sides.{side}.left", too_many_cards(name, len(pile), dealt))


THREE_THIRTEEN: RuleSet = RuleSet(
    key="three_thirteen",
    name=msg("Three Thirteen"),
    summary=msg("A new wild card every hand"),
    pictures={"": "3♣ K♥"},
    players=range(2, 9),
    options=OPTIONS,
    presets=PRESETS,
    hand_facts=(OUT, ROUND),
    side_facts=(LEFT,),
    check=check,
    score=ByFormula(lambda options: Formula([Term(LEFT)])),
    screen=lambda options: Screen([CARDS_LEFT], keys=[Key(msg("No cards left"), 0)], jokers=True),
    questions=ask_about_articles,
    ending=Ending(),
    worth=worth,
    rounds=lambda options: ROUNDS,
    lowest_wins=lambda options: True,
)
