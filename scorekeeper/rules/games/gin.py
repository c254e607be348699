"""Gin rummy: two players, and the difference between their deadwood."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scorekeeper.cards.card import Card, Pile, Rank, Suit
from scorekeeper.cards.melds import Cards, best_arrangement, is_run, is_set
from scorekeeper.message import Message, msg, nmsg
from scorekeeper.problems import Problem, error, warning
from scorekeeper.rules.deck import cards_are_missing, check_deck
from scorekeeper.rules.facts import LEFT, MOST_PILES, OUT, Facts, Flag, OnePile, Piles
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import Option, Options, end_options
from scorekeeper.rules.questions import ask_about_articles
from scorekeeper.rules.ruleset import Ending, Memory, RuleSet, State
from scorekeeper.rules.score import Line, Score
from scorekeeper.rules.screen import CARDS_ARE_MISSING, Ask, Key, Screen, Tick
from scorekeeper.rules.seating import Seating

CARDS_EACH = 10
MOST_DEADWOOD = 98  # Eight tens and two nines is the worst hand that holds no meld.
MOST_SEARCHED = 14

BIG_GIN = Flag("big_gin", msg("Big gin"))
UPCARD = OnePile("upcard", msg("Upcard"))
DEADWOOD = OnePile(LEFT.name, msg("Deadwood"))
MELDS = Piles("melds", msg("Meld"))
HAND = OnePile("hand", msg("All ten cards"))

GIVE_THE_UPCARD = msg("Give the upcard: one card with its suit, like 6♠.")
WAS_IT_GIN = msg("Did %(name)s go gin? A blank row counts as gin. Give the deadwood, or 0 for gin.")
RESULTS = {
    "big_gin": BIG_GIN.label,
    "gin": msg("Gin"),
    "knock": msg("Knock"),
    "undercut": msg("Undercut"),
}

MODERN: Options = {
    "gin_bonus": 25,
    "big_gin_bonus": 31,
    "undercut_bonus": 25,
    "box_bonus": 25,
    "game_bonus": 100,
    "shutout": "hand_points",
    "next_dealer": "alternate",
    "knock": "limit",
    "limit": 100,
}
PRESETS: dict[str, Options] = {
    "modern": MODERN,
    "classic": {
        **MODERN,
        "gin_bonus": 20,
        "big_gin_bonus": 20,
        "undercut_bonus": 10,
        "box_bonus": 20,
        "shutout": "game_bonus",
        "next_dealer": "loser",
    },
    "oklahoma": {**MODERN, "knock": "upcard", "limit": 150},
}

PRESET = Option(
    "preset",
    msg("Variant"),
    "modern",
    {"modern": msg("Modern"), "classic": msg("Classic"), "oklahoma": msg("Oklahoma")},
    prominent=True,
)
GIN_BONUS = Option("gin_bonus", msg("Gin bonus"), 25)
BIG_GIN_BONUS = Option("big_gin_bonus", msg("Big gin bonus"), 31)
UNDERCUT_BONUS = Option("undercut_bonus", msg("Undercut bonus"), 25)
BOX_BONUS = Option("box_bonus", msg("Box bonus per hand won"), 25)
GAME_BONUS = Option("game_bonus", msg("Game bonus"), 100)
SHUTOUT = Option(
    "shutout",
    msg("A shutout doubles"),
    "hand_points",
    {
        "hand_points": msg("The hand points"),
        "game_bonus": msg("The game bonus"),
        "none": msg("No bonus"),
    },
)
NEXT_DEALER = Option(
    "next_dealer",
    msg("The deal"),
    "alternate",
    {
        "alternate": msg("Alternates"),
        "loser": msg("Goes to the loser"),
        "winner": msg("Goes to the winner"),
    },
)
KNOCK = Option(
    "knock",
    msg("Knocking follows"),
    "limit",
    {"limit": msg("The knock limit"), "upcard": msg("The upcard")},
)
KNOCK_LIMIT = Option("knock_limit", msg("Knock limit"), 10, high=MOST_DEADWOOD)
OPTIONS = (
    PRESET,
    *end_options("target", 100),
    GIN_BONUS,
    BIG_GIN_BONUS,
    UNDERCUT_BONUS,
    BOX_BONUS,
    GAME_BONUS,
    SHUTOUT,
    NEXT_DEALER,
    KNOCK,
    KNOCK_LIMIT,
)


def card_value(card: Card) -> int:
    return min(card.rank.value, 10)


def worth(options: Options, round_number: int, fact: str, pile: Pile) -> int:
    return pile if isinstance(pile, int) else sum(map(card_value, pile))


def check(state: State, hand: Hand) -> Iterator[Problem]:
    options, seating = state.options, state.seating
    if hand.out is None:
        yield error("out", msg("Say who knocked."))
        return
    errors = [
        *_upcard_errors(options, hand.facts),
        *_knocker_errors(options, hand, f"sides.{hand.out}."),
        *_defender_errors(options, seating, hand, hand.out),
    ]
    yield from errors or _warnings(options, seating, hand, hand.out)


def questions(state: State, hand: Hand) -> Iterator[Problem]:
    yield from ask_about_articles(state, hand)
    if _is_gin_by_omission(hand):
        out = OUT.of(hand.facts)
        yield warning(f"sides.{out}.left", WAS_IT_GIN.filled(name=state.seating.side_names[out]))


def _is_gin_by_omission(hand: Hand) -> bool:
    """Whether nothing but the knocker's blank row makes it gin."""
    if hand.out is None or BIG_GIN.of(hand.facts):
        return False
    return hand.sides[hand.out].keys().isdisjoint({"left", "melds"})


def _upcard_errors(options: Options, facts: Facts) -> Iterator[Problem]:
    if KNOCK.of(options) != "upcard":
        if UPCARD.is_in(facts):
            yield error("upcard", msg("The upcard has no part in this variant."))
    elif len(_suited(UPCARD.of(facts))) != 1:
        yield error("upcard", GIVE_THE_UPCARD)


def _suited(pile: Pile) -> Cards:
    """Its cards if they all have their suits, and otherwise none."""
    return pile if isinstance(pile, tuple) and all(card.suit for card in pile) else ()


def _knocker_errors(options: Options, hand: Hand, prefix: str) -> Iterator[Problem]:
    knocker = hand.sides[OUT.of(hand.facts)]
    if HAND.is_in(knocker):
        yield error(f"{prefix}hand", msg("Whoever knocked gives melds and deadwood, not a hand."))
    if BIG_GIN.of(hand.facts) and DEADWOOD.of(knocker):
        yield error(f"{prefix}left", msg("Big gin leaves no deadwood."))
    for index, meld in enumerate(MELDS.of(knocker)):
        if not (cards := _suited(meld)):
            message = msg("Give a meld’s cards with their suits, like 4♣ 4♦ 4♥.")
            yield error(f"{prefix}melds.{index}", message)
        elif not (is_set(cards) or is_run(cards)):
            message = msg("%(cards)s is neither a set nor a run. The ace is low.", cards=meld)
            yield error(f"{prefix}melds.{index}", message)


def _defender_errors(options: Options, seating: Seating, hand: Hand, out: int) -> Iterator[Problem]:
    knocker, defender, prefix = hand.sides[out], hand.sides[1 - out], f"sides.{1 - out}."
    if MELDS.is_in(defender):
        yield error(
            f"{prefix}melds.0", msg("The app finds the defender’s melds from the ten cards.")
        )
    if not HAND.is_in(defender):
        if not DEADWOOD.is_in(defender):
            yield cards_are_missing(1 - out, seating.side_names[1 - out])
    elif DEADWOOD.is_in(defender):
        yield error(f"{prefix}hand", msg("Give the deadwood or all ten cards, not both."))
    elif not 0 < len(_suited(HAND.of(defender))) <= MOST_SEARCHED:
        yield error(f"{prefix}hand", msg("Give the ten cards with their suits, like 4♣ 10♦ K♥."))
    elif not MELDS.is_in(knocker) and DEADWOOD.of(knocker):
        yield error(
            f"sides.{out}.melds.0", msg("Give the melds: they decide what can be laid off.")
        )


def _warnings(options: Options, seating: Seating, hand: Hand, out: int) -> Iterator[Problem]:
    knock, limit = _knock(options, hand), _knock_limit(options, hand)
    if knock > limit:
        message = msg(
            "A knock with %(points)s is above the limit of %(limit)s.", points=knock, limit=limit
        )
        yield warning(f"sides.{out}.left", message)
    piles: dict[str, Pile] = {}
    for side, facts in enumerate(hand.sides):
        dealt = CARDS_EACH + (side == out and BIG_GIN.of(hand.facts))
        own = {f"sides.{side}.melds.{n}": meld for n, meld in enumerate(MELDS.of(facts))}
        own |= {f"sides.{side}.{f.name}": f.of(facts) for f in (DEADWOOD, HAND) if f.is_in(facts)}
        if fault := _miscount(facts, list(own.values()), dealt, seating.side_names[side]):
            yield warning([*own][-1], fault)
        piles |= own
    # The upcard is left out, as someone may have picked it up.
    yield from check_deck(piles, decks=1, jokers=0)


def _miscount(facts: Facts, piles: Sequence[Pile], dealt: int, who: str) -> Message | None:
    total = sum(pile for pile in piles if isinstance(pile, int))
    if total > MOST_DEADWOOD:
        return msg(
            "%(who)s: no hand of up to %(most)s cards comes to %(total)s.",
            who=who,
            most=dealt,
            total=total,
        )
    count = sum(len(pile) for pile in piles if not isinstance(pile, int))
    is_whole = HAND.is_in(facts) or (MELDS.is_in(facts) and not total)
    if count > dealt or (is_whole and count < dealt):
        return msg("%(who)s: %(count)s cards, not %(dealt)s.", who=who, count=count, dealt=dealt)
    return None


def _knock(options: Options, hand: Hand) -> int:
    return worth(options, hand.round, "left", DEADWOOD.of(hand.sides[OUT.of(hand.facts)]))


def _knock_limit(options: Options, hand: Hand) -> int:
    if not UPCARD.is_in(hand.facts):
        return KNOCK_LIMIT.of(options)
    (upcard,) = _suited(UPCARD.of(hand.facts))
    return 0 if upcard.rank == Rank.ACE else card_value(upcard)


def _defence(options: Options, hand: Hand, knock: int) -> tuple[int, list[Message]]:
    """The defender's deadwood, and where the app counted it, how."""
    out = OUT.of(hand.facts)
    defender = hand.sides[1 - out]
    if not HAND.is_in(defender):
        return worth(options, hand.round, "left", DEADWOOD.of(defender)), []
    table = tuple(map(_suited, MELDS.of(hand.sides[out]))) if knock else ()
    best = best_arrangement(_suited(HAND.of(defender)), table, card_value)
    deadwood = worth(options, hand.round, "left", best.deadwood)
    notes = [msg("The defender melds %(cards)s", cards=meld) for meld in best.melds]
    if best.laid_off:
        notes.append(msg("The defender lays off %(cards)s", cards=best.laid_off))
    left = best.deadwood or msg("none")
    return deadwood, [*notes, msg("Deadwood: %(cards)s = %(points)s", cards=left, points=deadwood)]


def score(state: State, hand: Hand) -> Score:
    options = state.options
    knocker, knock = OUT.of(hand.facts), _knock(options, hand)
    defence, notes = _defence(options, hand, knock)
    if BIG_GIN.of(hand.facts):
        winner, name, bonus = knocker, RESULTS["big_gin"], BIG_GIN_BONUS.of(options)
    elif knock == 0:
        winner, name, bonus = knocker, RESULTS["gin"], GIN_BONUS.of(options)
    elif knock < defence:
        winner, name, bonus = knocker, RESULTS["knock"], 0
    else:
        winner, name, bonus = 1 - knocker, RESULTS["undercut"], UNDERCUT_BONUS.of(options)

    deadwood = {knocker: knock, 1 - knocker: defence}
    theirs = msg("Deadwood of %(name)s", name=state.seating.side_names[1 - winner])
    lines = [Line(winner, theirs, deadwood[1 - winner])]
    if deadwood[winner]:
        lines.append(Line(winner, msg("Own deadwood"), -deadwood[winner]))
    if bonus:
        lines.append(Line(winner, name, bonus))
    working = " + ".join(str(line.points) for line in lines).replace("+ -", "− ")
    if any(card.suit == Suit.SPADES for card in _suited(UPCARD.of(hand.facts))):
        lines.append(Line(winner, msg("Spade upcard ×2"), sum(line.points for line in lines)))
        working = f"({working}) × 2"
    return Score(lines, winner, name, working, name, notes)


def next_dealer(state: State, hand: Hand, score: Score) -> int:
    goes_to = NEXT_DEALER.of(state.options)
    if goes_to == "alternate" or score.winner is None:
        return state.seating.left_of(hand.dealer)
    return score.winner if goes_to == "winner" else 1 - score.winner


def remember(state: State, hand: Hand, score: Score) -> Memory:
    """Whether each side has ever scored, which a fine cannot take back."""
    pairs = zip(state.remembered("has_scored"), score.points(2), strict=True)
    return {"has_scored": tuple(int(before or gain > 0) for before, gain in pairs)}


def end_bonuses(state: State, champion: int | None) -> Iterator[Line]:
    options = state.options
    for side, counts in enumerate(state.counts):
        label = nmsg("%(num)s box", "%(num)s boxes", counts.hands_won)
        yield Line(side, label, counts.hands_won * BOX_BONUS.of(options))
    if champion is None:
        return
    game_bonus = GAME_BONUS.of(options)
    yield Line(champion, msg("Game bonus"), game_bonus)
    if not state.remembered("has_scored")[1 - champion]:
        doubled = {"hand_points": state.totals[champion], "game_bonus": game_bonus, "none": 0}
        yield Line(champion, msg("Shutout"), doubled[SHUTOUT.of(options)])


def screen(options: Options) -> Screen:
    upcard = Ask(UPCARD, missing=GIVE_THE_UPCARD, suits="one", example="6♠")
    deadwood = Ask(DEADWOOD, caption=msg("deadwood"), suits="counted")
    melds = [
        Ask(
            MELDS,
            "out",
            "counted",
            index=index,
            label=msg("Meld %(number)s", number=index + 1),
            example="4♣ 4♦ 4♥",
            suits="all",
            rare=index >= 3,  # Eleven cards make no more than three.
        )
        for index in range(MOST_PILES)
    ]
    whole_hand = Ask(HAND, caption=msg("all ten cards"), example="7♠ 8♠ 9♠ K♥ …", suits="all")
    asks = [
        *([upcard] if KNOCK.of(options) == "upcard" else []),
        replace(deadwood, whose="out", when="!big_gin"),
        replace(deadwood, whose="others", when="!counted", missing=CARDS_ARE_MISSING),
        *melds,
        replace(whole_hand, whose="others", when="counted", missing=CARDS_ARE_MISSING),
    ]
    return Screen(
        asks,
        [Tick(BIG_GIN.name, BIG_GIN.label), Tick("counted", msg("Count it for me"))],
        [Key(RESULTS["gin"], total=0, for_out=True)],
        hint=msg(
            "For gin, give the knocker 0. To have the defender’s deadwood counted, leave it out, "
            "and give the melds and all ten cards."
        ),
    )


GIN = RuleSet(
    key="gin",
    name=msg("Gin rummy"),
    summary=msg("For two. Knock, and score the difference"),
    pictures={"": "A♠ 2♥"},
    players=range(2, 3),
    has_fixed_seats=lambda options: True,
    options=OPTIONS,
    presets=PRESETS,
    hand_facts=(OUT, BIG_GIN, UPCARD),
    side_facts=(MELDS, DEADWOOD, HAND),
    check=check,
    score=score,
    screen=screen,
    words=lambda options: {**RESULTS, "was_it_gin": WAS_IT_GIN},
    questions=questions,
    ending=Ending(msg("Who knocked?"), msg("knocked")),
    worth=worth,
    cards_each=lambda options, players: CARDS_EACH,
    next_dealer=next_dealer,
    remember=remember,
    end_bonuses=end_bonuses,
)
