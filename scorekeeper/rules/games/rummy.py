"""Basic Rummy and Rommé: the cards left in hand go to whoever went out, or count against you."""

from collections.abc import Iterator
from dataclasses import replace

from scorekeeper.cards.card import Pile, Rank
from scorekeeper.message import Message, msg
from scorekeeper.problems import Problem, error, warning
from scorekeeper.rules.card_values import JOKER_VALUE, VALUE_OPTIONS, card_value, worth
from scorekeeper.rules.deck import (
    cards_are_missing,
    check_deal,
    check_deck,
    check_out,
    check_went_out,
    holds_nothing,
    too_many_cards,
    totals_by_size,
)
from scorekeeper.rules.facts import LEFT, OUT, Flag, OnePile
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import CARDS_EACH, DECKS, Option, Options, end_options, preset_option
from scorekeeper.rules.questions import ask_about_articles
from scorekeeper.rules.ruleset import Ending, RuleSet, State
from scorekeeper.rules.score import Line, Score
from scorekeeper.rules.screen import CARDS_LEFT, Ask, Screen, Tick
from scorekeeper.rules.seating import Seating

GOING_RUMMY_BONUS = 10
MOST_PLAYERS_WITH_ONE_DECK = 6

GOING_RUMMY = Flag("going_rummy", msg("Going rummy"))
TOGETHER = OnePile("together", msg("All together"))

RUMMY_BONUS = Option(
    "going_rummy",
    msg("Going rummy"),
    "double",
    {"double": msg("Double"), "plus10": msg("+10"), "none": msg("Nothing")},
    prominent=True,
)
JOKERS = Option("jokers", msg("Jokers in play"), 0, high=100)
TWO_PLAYER_DEAL = Option(
    "two_player_deal",
    msg("With two players, the deal"),
    "winner",
    {"winner": msg("Goes to the winner"), "alternate": msg("Alternates")},
)
SCORING = Option(
    "scoring",
    msg("Cards left in hand"),
    "collect",
    {"collect": msg("Go to the winner"), "penalty": msg("Count against you")},
)
PRESETS: dict[str, Options] = {
    "basic": {
        "ace": 1,
        "joker_value": 15,
        "scoring": "collect",
        "decks": 1,
        "jokers": 0,
        "cards_each": None,
    },
    "romme": {
        "ace": 11,
        "joker_value": 20,
        "scoring": "penalty",
        "decks": 2,
        "jokers": 6,
        "cards_each": 13,
    },
}
OPTIONS = (
    # Rommé is offered as a game of its own, so a player of Rummy is never asked.
    preset_option({"basic": msg("Rummy"), "romme": msg("Rommé")}, prominent=False),
    *end_options("target", 500),
    RUMMY_BONUS,
    DECKS,
    CARDS_EACH,
    JOKERS,
    *VALUE_OPTIONS,
    TWO_PLAYER_DEAL,
    SCORING,
)


def cards_each(options: Options, players: int) -> int:
    if chosen := CARDS_EACH.of(options):
        return chosen
    if players <= 2 or (DECKS.of(options) == 2 and players > 3):
        return 10
    return 7 if players <= 4 else 6


def needs(players: int) -> Options:
    return {"decks": 2} if players > MOST_PLAYERS_WITH_ONE_DECK else {}


def check_table(options: Options, players: int) -> Iterator[Problem]:
    if players > MOST_PLAYERS_WITH_ONE_DECK and DECKS.of(options) == 1:
        yield error("options.decks", msg("Seven players take two decks."))
    else:
        dealt = cards_each(options, players)
        yield from check_deal(dealt, players, DECKS.of(options), JOKERS.of(options))


def is_penalty(options: Options) -> bool:
    return SCORING.of(options) == "penalty"


def next_dealer(state: State, hand: Hand, score: Score) -> int:
    seating = state.seating
    winner_deals = len(seating.playing) == 2 and TWO_PLAYER_DEAL.of(state.options) == "winner"
    if winner_deals and hand.out in seating.playing:
        return OUT.of(hand.facts)
    return seating.left_of(hand.dealer)


def check(state: State, hand: Hand) -> Iterator[Problem]:
    options, seating = state.options, state.seating
    if hand.out is None:
        yield from check_out(hand)
        return
    names = seating.side_names
    yield from check_went_out(seating, hand)
    most = cards_each(options, len(hand.playing))
    piles = {}
    if TOGETHER.is_in(hand.facts):
        if is_penalty(options):
            message = msg("Each player books their own cards in this game: give them one by one.")
            yield error("together", message)
        if any(LEFT.is_in(hand.sides[side]) for side in hand.opponents):
            yield error("together", msg("Give the cards together or player by player, not both."))
        piles["together"] = TOGETHER.of(hand.facts)
        holders = len(hand.opponents)
        yield from _check_pile(
            options, "together", piles["together"], holders, most, TOGETHER.label
        )
    else:
        for side in hand.opponents:
            field = f"sides.{side}.left"
            if not LEFT.is_in(hand.sides[side]):
                yield cards_are_missing(side, names[side])
                continue
            piles[field] = LEFT.of(hand.sides[side])
            yield from _check_pile(options, field, piles[field], 1, most, names[side])
    yield from check_deck(piles, DECKS.of(options), JOKERS.of(options))


def _check_pile(
    options: Options, field: str, pile: Pile, holders: int, most_each: int, who: str | Message
) -> Iterator[Problem]:
    most = holders * most_each
    if pile == 0 or (isinstance(pile, tuple) and len(pile) < holders):
        yield holds_nothing(field, who)
    elif isinstance(pile, int):
        if not _can_total(options, pile, holders, most):
            message = msg(
                "%(who)s: no hand of up to %(most)s cards comes to %(total)s.",
                who=who,
                most=most,
                total=pile,
            )
            yield warning(field, message)
    elif len(pile) > most:
        yield warning(field, too_many_cards(who, len(pile), most))


def _can_total(options: Options, total: int, fewest: int, most: int) -> bool:
    suit = [card_value(options, rank) for rank in Rank if rank != Rank.JOKER]
    totals = totals_by_size(tuple(suit * 4 * DECKS.of(options)))
    for size, reachable in enumerate(totals[: most + 1]):
        jokers = range(max(fewest - size, 0), min(JOKERS.of(options), most - size) + 1)
        rests = (total - count * JOKER_VALUE.of(options) for count in jokers)
        if any(rest >= 0 and reachable >> rest & 1 for rest in rests):
            return True
    return False


def score(state: State, hand: Hand) -> Score:
    options = state.options
    winner = OUT.of(hand.facts)
    lines = _card_lines(options, state.seating, hand)
    working = " + ".join(str(line.points) for line in lines)
    went_rummy = GOING_RUMMY.of(hand.facts)
    if went_rummy:
        match RUMMY_BONUS.of(options):
            case "double":
                working = f"({working}) × 2" if len(lines) > 1 else f"{working} × 2"
                points = Score(lines).points(len(hand.sides))
                doubled = dict.fromkeys(line.side for line in lines)
                lines += [Line(side, msg("Going rummy ×2"), points[side]) for side in doubled]
            case "plus10":
                working += f" + {GOING_RUMMY_BONUS}"
                bonus = -GOING_RUMMY_BONUS if is_penalty(options) else GOING_RUMMY_BONUS
                lines.append(Line(winner, msg("Going rummy"), bonus))
    mark = _mark(options) if went_rummy else None
    return Score(lines, winner, mark, "" if is_penalty(options) else working, went_rummy=went_rummy)


def _mark(options: Options) -> Message:
    bonus = msg("−10") if is_penalty(options) else msg("+10")
    return {"double": msg("×2"), "plus10": bonus, "none": msg("Rummy")}[RUMMY_BONUS.of(options)]


def _card_lines(options: Options, seating: Seating, hand: Hand) -> list[Line]:
    winner = OUT.of(hand.facts)
    if TOGETHER.is_in(hand.facts):
        return [
            Line(
                winner,
                TOGETHER.label,
                worth(options, hand.round, "together", TOGETHER.of(hand.facts)),
            )
        ]
    left = {
        side: worth(options, hand.round, "left", LEFT.of(hand.sides[side]))
        for side in hand.opponents
    }
    if is_penalty(options):
        return [Line(side, LEFT.label, points) for side, points in left.items()]
    return [
        Line(winner, msg("From %(name)s", name=seating.side_names[side]), points)
        for side, points in left.items()
    ]


def screen(options: Options) -> Screen:
    label = GOING_RUMMY.label
    if RUMMY_BONUS.of(options) != "none":
        label = msg("%(name)s %(points)s", name=label, points=_mark(options))
    ticks, jokers = [Tick(GOING_RUMMY.name, label)], JOKERS.of(options) > 0
    if is_penalty(options):
        return Screen([CARDS_LEFT], ticks, jokers=jokers)
    together = Ask(TOGETHER, when="pooled", missing=msg("The cards are missing."))
    pooled = Tick("pooled", TOGETHER.label, fewest_sides=3)
    return Screen([replace(CARDS_LEFT, when="!pooled"), together], [*ticks, pooled], jokers=jokers)


RUMMY = RuleSet(
    key="rummy",
    name=msg("Rummy"),
    summary=msg("Go out and score the others’ cards"),
    pictures={"": "K♥ 7♠", "romme": "8♠ 8♥"},
    players=range(2, 8),
    options=OPTIONS,
    presets=PRESETS,
    known_presets={"romme": msg("Cards left count against you")},
    hand_facts=(OUT, GOING_RUMMY, TOGETHER),
    side_facts=(LEFT,),
    check=check,
    score=score,
    screen=screen,
    words=lambda options: {"mark": _mark(options)},
    questions=ask_about_articles,
    ending=Ending(),
    worth=worth,
    cards_each=cards_each,
    needs=needs,
    check_table=check_table,
    next_dealer=next_dealer,
    lowest_wins=is_penalty,
)
