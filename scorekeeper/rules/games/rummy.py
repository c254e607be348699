"""Basic Rummy: whoever goes out scores the cards left in the other hands."""

from collections.abc import Iterator

from scorekeeper.cards.card import Card, Pile, Rank
from scorekeeper.message import Message, msg
from scorekeeper.problems import Problem, error, warning
from scorekeeper.rules.deck import (
    check_deal,
    check_deck,
    check_went_out,
    holds_nothing,
    totals_by_size,
)
from scorekeeper.rules.facts import LEFT, OUT, Flag, OnePile
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import CARDS_EACH, DECKS, Option, Options, end_options
from scorekeeper.rules.questions import ask_about_articles
from scorekeeper.rules.ruleset import Ending, RuleSet, State
from scorekeeper.rules.score import Line, Score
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
ACE = Option("ace", msg("An ace counts"), 1, {1: msg("1"), 11: msg("11"), 15: msg("15")})
JOKERS = Option("jokers", msg("Jokers in play"), 0, high=100)
JOKER_VALUE = Option("joker_value", msg("A joker counts"), 15)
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
OPTIONS = (
    *end_options("target", 500),
    RUMMY_BONUS,
    DECKS,
    CARDS_EACH,
    ACE,
    JOKERS,
    JOKER_VALUE,
    TWO_PLAYER_DEAL,
    SCORING,
)


def card_value(options: Options, card: Card) -> int:
    if card.rank == Rank.JOKER:
        return JOKER_VALUE.of(options)
    return ACE.of(options) if card.rank == Rank.ACE else min(card.rank.value, 10)


def worth(options: Options, fact: str, pile: Pile) -> int:
    return pile if isinstance(pile, int) else sum(card_value(options, card) for card in pile)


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
        yield error("out", msg("Say who went out."))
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
                yield error(field, msg("The cards of %(name)s are missing.", name=names[side]))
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
        message = msg(
            "%(who)s: %(count)s cards, but only %(most)s were dealt.",
            who=who,
            count=len(pile),
            most=most,
        )
        yield warning(field, message)


def _can_total(options: Options, total: int, fewest: int, most: int) -> bool:
    suit = [card_value(options, Card(rank)) for rank in Rank if rank != Rank.JOKER]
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
    mark = None
    went_rummy = GOING_RUMMY.of(hand.facts)
    if went_rummy:
        match RUMMY_BONUS.of(options):
            case "double":
                mark = msg("×2")
                working = f"({working}) × 2" if len(lines) > 1 else f"{working} × 2"
                points = Score(lines).points(len(hand.sides))
                doubled = dict.fromkeys(line.side for line in lines)
                lines += [Line(side, msg("Going rummy ×2"), points[side]) for side in doubled]
            case "plus10":
                mark = msg("−10") if is_penalty(options) else msg("+10")
                working += f" + {GOING_RUMMY_BONUS}"
                bonus = -GOING_RUMMY_BONUS if is_penalty(options) else GOING_RUMMY_BONUS
                lines.append(Line(winner, msg("Going rummy"), bonus))
            case _:
                mark = msg("Rummy")
    return Score(lines, winner, mark, "" if is_penalty(options) else working, went_rummy=went_rummy)


def _card_lines(options: Options, seating: Seating, hand: Hand) -> list[Line]:
    winner = OUT.of(hand.facts)
    if TOGETHER.is_in(hand.facts):
        return [Line(winner, TOGETHER.label, worth(options, "together", TOGETHER.of(hand.facts)))]
    left = {side: worth(options, "left", LEFT.of(hand.sides[side])) for side in hand.opponents}
    if is_penalty(options):
        return [Line(side, LEFT.label, points) for side, points in left.items()]
    return [
        Line(winner, msg("From %(name)s", name=seating.side_names[side]), points)
        for side, points in left.items()
    ]


RUMMY = RuleSet(
    key="rummy",
    name=msg("Rummy"),
    summary=msg("Whoever goes out scores the cards that the others have left."),
    players=range(2, 8),
    options=OPTIONS,
    hand_facts=(OUT, GOING_RUMMY, TOGETHER),
    side_facts=(LEFT,),
    check=check,
    score=score,
    questions=ask_about_articles,
    ending=Ending(),
    worth=worth,
    cards_each=cards_each,
    needs=needs,
    check_table=check_table,
    next_dealer=next_dealer,
    lowest_wins=is_penalty,
)
