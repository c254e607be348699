"""Gin rummy: two players, and the difference between their deadwood."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from scorekeeper.cards.card import Card, Pile, Rank, Suit
from scorekeeper.cards.melds import Arrangement, Cards, best_arrangement, is_run, is_set
from scorekeeper.message import Message, msg, nmsg
from scorekeeper.rules.deck import check_deck
from scorekeeper.rules.facts import LEFT, OUT, Fact, FactKind
from scorekeeper.rules.hand import Facts, Hand
from scorekeeper.rules.options import Option, Options, end_options
from scorekeeper.rules.problems import Problem, error, warning
from scorekeeper.rules.questions import ask_about_articles
from scorekeeper.rules.ruleset import Ending, Line, RuleSet, Score
from scorekeeper.rules.seating import Seating

CARDS_EACH = 10
MOST_DEADWOOD = 98  # Eight tens and two nines is the worst hand that holds no meld.
MOST_SEARCHED = 14

BIG_GIN = Fact("big_gin", FactKind.FLAG, msg("Big gin"))
UPCARD = Fact("upcard", FactKind.PILE, msg("Upcard"))
DEADWOOD = Fact(LEFT.name, FactKind.PILE, msg("Deadwood"))
MELDS = Fact("melds", FactKind.PILES, msg("Meld"))
HAND = Fact("hand", FactKind.PILE, msg("All ten cards"))

MODERN = {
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
PRESETS = {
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

OPTIONS = (
    Option(
        "preset",
        msg("Variant"),
        "modern",
        {"modern": msg("Modern"), "classic": msg("Classic"), "oklahoma": msg("Oklahoma")},
        prominent=True,
    ),
    *end_options("target", 100),
    Option("gin_bonus", msg("Gin bonus"), 25),
    Option("big_gin_bonus", msg("Big gin bonus"), 31),
    Option("undercut_bonus", msg("Undercut bonus"), 25),
    Option("box_bonus", msg("Box bonus per hand won"), 25),
    Option("game_bonus", msg("Game bonus"), 100),
    Option(
        "shutout",
        msg("A shutout doubles"),
        "hand_points",
        {
            "hand_points": msg("The hand points"),
            "game_bonus": msg("The game bonus"),
            "none": msg("No bonus"),
        },
    ),
    Option(
        "next_dealer",
        msg("The deal"),
        "alternate",
        {
            "alternate": msg("Alternates"),
            "loser": msg("Goes to the loser"),
            "winner": msg("Goes to the winner"),
        },
    ),
    Option(
        "knock",
        msg("Knocking follows"),
        "limit",
        {"limit": msg("The knock limit"), "upcard": msg("The upcard")},
    ),
    Option("knock_limit", msg("Knock limit"), 10, high=MOST_DEADWOOD),
)


def card_value(card: Card) -> int:
    return min(card.rank.value, 10)


def worth(options: Options, fact: str, pile: Pile) -> int:
    return pile if isinstance(pile, int) else sum(map(card_value, pile))


def check(options: Options, seating: Seating, hand: Hand) -> Iterator[Problem]:
    if hand.out is None:
        yield error("out", msg("Say who knocked."))
        return
    errors = [
        *_upcard_errors(options, hand.facts.get("upcard")),
        *_knocker_errors(options, hand, f"sides.{hand.out}."),
        *_defender_errors(options, seating, hand, hand.out),
    ]
    yield from errors or _warnings(options, seating, hand, hand.out)


def questions(options: Options, seating: Seating, hand: Hand) -> Iterator[Problem]:
    yield from ask_about_articles(options, seating, hand)
    if is_gin_by_omission(hand):
        out = hand.facts["out"]
        message = msg(
            "Did %(name)s go gin? A blank row counts as gin. Give the deadwood, or 0 for gin.",
            name=seating.side_names[out],
        )
        yield warning(f"sides.{out}.left", message)


def is_gin_by_omission(hand: Hand) -> bool:
    """Whether nothing but the knocker's blank row makes it gin."""
    if hand.out is None or "big_gin" in hand.facts:
        return False
    return hand.sides[hand.out].keys().isdisjoint({"left", "melds"})


def _upcard_errors(options: Options, upcard: Pile | None) -> Iterator[Problem]:
    if options["knock"] != "upcard":
        if upcard is not None:
            yield error("upcard", msg("The upcard has no part in this variant."))
    elif not (_has_suits(upcard) and isinstance(upcard, tuple) and len(upcard) == 1):
        yield error("upcard", msg("Give the upcard: one card with its suit, like 6♠."))


def _has_suits(pile: Pile | None) -> bool:
    return isinstance(pile, tuple) and all(card.suit for card in pile)


def _knocker_errors(options: Options, hand: Hand, prefix: str) -> Iterator[Problem]:
    knocker = hand.sides[hand.facts["out"]]
    if "hand" in knocker:
        yield error(f"{prefix}hand", msg("Whoever knocked gives melds and deadwood, not a hand."))
    if "big_gin" in hand.facts and knocker.get("left"):
        yield error(f"{prefix}left", msg("Big gin leaves no deadwood."))
    for index, meld in enumerate(knocker.get("melds", ())):
        if not _has_suits(meld):
            message = msg("Give a meld’s cards with their suits, like 4♣ 4♦ 4♥.")
            yield error(f"{prefix}melds.{index}", message)
        elif not (is_set(meld) or is_run(meld)):
            message = msg("%(cards)s is neither a set nor a run. The ace is low.", cards=meld)
            yield error(f"{prefix}melds.{index}", message)


def _defender_errors(options: Options, seating: Seating, hand: Hand, out: int) -> Iterator[Problem]:
    knocker, defender, prefix = hand.sides[out], hand.sides[1 - out], f"sides.{1 - out}."
    if "melds" in defender:
        yield error(
            f"{prefix}melds.0", msg("The app finds the defender’s melds from the ten cards.")
        )
    if "hand" not in defender:
        if "left" not in defender:
            name = seating.side_names[1 - out]
            yield error(f"{prefix}left", msg("The cards of %(name)s are missing.", name=name))
    elif "left" in defender:
        yield error(f"{prefix}hand", msg("Give the deadwood or all ten cards, not both."))
    elif not _has_suits(defender["hand"]) or len(defender["hand"]) > MOST_SEARCHED:
        yield error(f"{prefix}hand", msg("Give the ten cards with their suits, like 4♣ 10♦ K♥."))
    elif "melds" not in knocker and knocker.get("left"):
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
        dealt = CARDS_EACH + (side == out and "big_gin" in hand.facts)
        own = {f"sides.{side}.melds.{n}": meld for n, meld in enumerate(facts.get("melds", ()))}
        own |= {f"sides.{side}.{name}": facts[name] for name in ("left", "hand") if name in facts}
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
    is_whole = "hand" in facts or ("melds" in facts and not total)
    if count > dealt or (is_whole and count < dealt):
        return msg("%(who)s: %(count)s cards, not %(dealt)s.", who=who, count=count, dealt=dealt)
    return None


def _knock(options: Options, hand: Hand) -> int:
    return worth(options, "left", hand.sides[hand.facts["out"]].get("left", 0))


def _knock_limit(options: Options, hand: Hand) -> int:
    if "upcard" not in hand.facts:
        return int(options["knock_limit"])
    (upcard,) = hand.facts["upcard"]
    return 0 if upcard.rank == Rank.ACE else card_value(upcard)


@lru_cache(maxsize=4096)  # Every replay scores every hand.
def _arranged(cards: Cards, table: tuple[Cards, ...]) -> Arrangement:
    return best_arrangement(cards, table, card_value)


def _defence(options: Options, hand: Hand, knock: int) -> tuple[int, list[Message]]:
    """The defender's deadwood, and where the app counted it, how."""
    out = hand.facts["out"]
    defender = hand.sides[1 - out]
    if "hand" not in defender:
        return worth(options, "left", defender["left"]), []
    best = _arranged(defender["hand"], hand.sides[out]["melds"] if knock else ())
    deadwood = worth(options, "left", best.deadwood)
    notes = [msg("The defender melds %(cards)s", cards=meld) for meld in best.melds]
    if best.laid_off:
        notes.append(msg("The defender lays off %(cards)s", cards=best.laid_off))
    left = best.deadwood or msg("none")
    return deadwood, [*notes, msg("Deadwood: %(cards)s = %(points)s", cards=left, points=deadwood)]


def score(options: Options, seating: Seating, hand: Hand) -> Score:
    knocker, knock = hand.facts["out"], _knock(options, hand)
    defence, notes = _defence(options, hand, knock)
    if "big_gin" in hand.facts:
        winner, name, bonus = knocker, BIG_GIN.label, options["big_gin_bonus"]
    elif knock == 0:
        winner, name, bonus = knocker, msg("Gin"), options["gin_bonus"]
    elif knock < defence:
        winner, name, bonus = knocker, msg("Knock"), 0
    else:
        winner, name, bonus = 1 - knocker, msg("Undercut"), options["undercut_bonus"]

    deadwood = {knocker: knock, 1 - knocker: defence}
    theirs = msg("Deadwood of %(name)s", name=seating.side_names[1 - winner])
    lines = [Line(winner, theirs, deadwood[1 - winner])]
    if deadwood[winner]:
        lines.append(Line(winner, msg("Own deadwood"), -deadwood[winner]))
    if bonus:
        lines.append(Line(winner, name, bonus))
    working = " + ".join(str(line.points) for line in lines).replace("+ -", "− ")
    if any(card.suit == Suit.SPADES for card in hand.facts.get("upcard", ())):
        lines.append(Line(winner, msg("Spade upcard ×2"), sum(line.points for line in lines)))
        working = f"({working}) × 2"
    return Score(lines, winner, name, working, name, notes)


def next_dealer(options: Options, seating: Seating, hand: Hand, score: Score) -> int:
    if options["next_dealer"] == "alternate" or score.winner is None:
        return seating.left_of(hand.dealer)
    return score.winner if options["next_dealer"] == "winner" else 1 - score.winner


def end_bonuses(
    options: Options, scores: Sequence[Score], totals: Sequence[int], champion: int | None
) -> Iterator[Line]:
    won = [sum(score.winner == side for score in scores) for side in (0, 1)]
    for side, boxes in enumerate(won):
        label = nmsg("%(num)s box", "%(num)s boxes", boxes)
        yield Line(side, label, boxes * options["box_bonus"])
    if champion is None:
        return
    yield Line(champion, msg("Game bonus"), options["game_bonus"])
    loser = 1 - champion
    if totals[loser] <= 0 and not any(score.points(2)[loser] > 0 for score in scores):
        doubled = {"hand_points": totals[champion], "game_bonus": options["game_bonus"], "none": 0}
        yield Line(champion, msg("Shutout"), doubled[options["shutout"]])


GIN = RuleSet(
    key="gin",
    name=msg("Gin rummy"),
    summary=msg("For two. Knock, and score the difference between your unmelded cards."),
    players=range(2, 3),
    has_fixed_seats=True,
    options=OPTIONS,
    presets=PRESETS,
    hand_facts=(OUT, BIG_GIN, UPCARD),
    side_facts=(MELDS, DEADWOOD, HAND),
    check=check,
    score=score,
    questions=questions,
    ending=Ending(msg("Who knocked?"), msg("knocked")),
    worth=worth,
    cards_each=lambda options, players: CARDS_EACH,
    next_dealer=next_dealer,
    end_bonuses=end_bonuses,
)
