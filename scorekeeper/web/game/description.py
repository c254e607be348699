"""A game as the browser is told of it: its rules, how it stands, and the words to say so."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from scorekeeper import i18n
from scorekeeper.cards.card import Card, Rank, print_card, print_cards
from scorekeeper.message import Message
from scorekeeper.rules import describe
from scorekeeper.rules.facts import Number, OnePile, Piles, Sum
from scorekeeper.rules.formula import ByFormula
from scorekeeper.rules.options import Options
from scorekeeper.rules.rounds import first_open
from scorekeeper.rules.ruleset import RuleSet, State
from scorekeeper.rules.screen import Ask, Key, Screen
from scorekeeper.rules.sheet import Sheet, idle_sides
from scorekeeper.web.language import language, say

Json = dict[str, Any]

LOW_ACE = Card(Rank.ACE, low=True)
# All that the picker can write. In some games an ace is worth less before a two and a three.
_PICKED = [
    *((Card(rank),) for rank in Rank),
    (LOW_ACE,),
    (Card(Rank.ACE, high=True),),
    (Card(Rank.ACE), Card(Rank.TWO), Card(Rank.THREE)),
]


def rules_json(rules: RuleSet, options: Options) -> Json:
    """It holds for any players, so that a phone can start a game from it with no server."""
    ending, screen = rules.ending, rules.screen(options)
    return {
        "key": rules.key,
        "title": say(describe.game_title(rules, options)),
        "options": options,
        "lowest_wins": rules.lowest_wins(options),
        "fixed_seats": rules.has_fixed_seats(options),
        "cards_each": {count: rules.cards_each(options, count) for count in rules.players},
        "rounds": [
            {
                "cards_each": each.cards_each,
                "note": say(each.note),
                "wild": each.wild_card and say(each.wild_card),
            }
            for each in rules.rounds(options)
        ],
        "ending": ending
        and {
            "question": say(ending.question),
            "verb": say(ending.verb),
            "is_optional": ending.is_optional,
        },
        "way_back": rules.way_back and [rules.way_back.name, say(rules.way_back.label)],
        "formula": _formula(rules, options),
        "values": _card_values(rules, options, screen),
        "words": unfilled(rules.words(options)),
        "screen": _screen(rules, screen),
    }


def state_json(state: State) -> Json:
    seating, open_round = state.seating, first_open(state.rounds)
    return {
        "names": seating.names,
        "sides": seating.sides,
        "order": seating.order,
        "left": sorted(seating.left),
        "resting": sorted(seating.resting),
        "out": sorted(seating.out),
        "dealer": state.dealer,
        "totals": state.totals,
        "hands_won": [counts.hands_won for counts in state.counts],
        "idle": idle_sides(state),
        "memory": state.memory,
        "played": state.played,
        "round": open_round,
        "later_rounds": [
            number
            for number in range(open_round, state.rounds.bit_length())
            if state.rounds >> number & 1
        ],
        "last_counted": state.last_counted,
        "over": state.over,
    }


def next_table_json(sheet: Sheet) -> Json:
    """The state that the next hand starts from, with what was decided between hands."""
    table = state_json(sheet.state) | {"over": sheet.finished}
    return table | {"dealer": sheet.next.dealer} if sheet.next else table


def unfilled(texts: Any) -> Any:
    """Messages as translated templates, in whatever lists and dicts hold them."""
    if isinstance(texts, Message):
        return i18n.templates(texts, language())
    if isinstance(texts, Mapping):
        return {name: unfilled(text) for name, text in texts.items()}
    return texts and [unfilled(text) for text in texts]


def _formula(rules: RuleSet, options: Options) -> Json | None:
    if not isinstance(rules.score, ByFormula):
        return None
    formula = rules.score.formula_for(options)
    terms = [[fact.name, weight, cap] for fact, weight, cap in formula.terms]
    return {"terms": terms, "going_out": formula.going_out}


def _card_values(rules: RuleSet, options: Options, screen: Screen) -> dict[str, list[Json]]:
    """By fact, what each card is worth: in each round, or once if the round makes no difference."""
    rounds = range(1, max(len(rules.rounds(options)), 1) + 1)
    values = {}
    for fact in {ask.fact.name for ask in screen.asks if isinstance(ask.fact, OnePile | Piles)}:
        tables = [_worths(partial(rules.worth, options, number, fact)) for number in rounds]
        values[fact] = tables if any(table != tables[0] for table in tables) else tables[:1]
    return values


def _worths(worth: "partial[int]") -> Json:
    return {print_cards(cards, code): worth(cards) for cards in _PICKED for code in i18n.LANGUAGES}


def _screen(rules: RuleSet, screen: Screen) -> Json:
    faces = [Card(rank) for rank in Rank if rank != Rank.JOKER or screen.jokers]
    return {
        "asks": [_ask(rules, ask) for ask in screen.asks],
        "ticks": [
            {**vars(tick), "label": say(tick.label), "is_fact": tick.name in rules.hand_fact}
            for tick in screen.ticks
        ],
        "keys": [_key(key) for key in screen.keys],
        "by_side": screen.by_side,
        "faces": [[print_card(card), say(card)] for card in faces + [LOW_ACE] * screen.low_ace],
        "values": [[say(cards), worth] for cards, worth in screen.values],
    }


def _ask(rules: RuleSet, ask: Ask) -> Json:
    fact = ask.fact
    texts = ("caption", "aside", "aside_for_partners", "example")
    described = {
        **vars(ask),
        **{name: say(text) for name in texts if (text := getattr(ask, name))},
        "fact": fact.name,
        "name": ask.name,
        "kind": fact.kind,
        "of_hand": fact in rules.hand_facts,
        "signed": isinstance(fact, Number | Sum) and fact.low < 0,
        "label": say(ask.label or fact.label),
        "has_label": ask.label is not None,
        "missing": unfilled(ask.missing),
    }
    return {name: value for name, value in described.items() if value}


def _key(key: Key) -> Json:
    flag = key.flag and [key.flag.name, say(key.flag.label)]
    return {**vars(key), "label": say(key.label), "flag": flag}
