"""One game as a report."""

from collections.abc import Iterator, Sequence
from typing import cast

from scorekeeper.cards.card import Pile, print_cards
from scorekeeper.exchange.reports.model import (
    Extra,
    Report,
    ReportedGame,
    ReportedHand,
    Side,
    joined,
)
from scorekeeper.i18n import say
from scorekeeper.message import Message, msg, nmsg
from scorekeeper.rules import describe
from scorekeeper.rules.facts import ADJUST, SITS_OUT, VOID, FactValue, Flag, OnePile, Sum
from scorekeeper.rules.fold import Row
from scorekeeper.rules.reading import Given, facts_of
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.sheet import Sheet
from scorekeeper.store.game.records import Record


def game_report(record: Record, language: str) -> Report:
    game = reported_game(record, language)
    return Report(
        language,
        game.title,
        say(game.day or "", language),
        game.day,
        games=lambda: iter([game]),
        rules=game.rules,
    )


def reported_game(record: Record, language: str) -> ReportedGame:
    sheet, seating = record.sheet, record.sheet.seating
    return ReportedGame(
        title=say(describe.game_title(sheet.rules, sheet.options), language),
        day=record.day,
        rules=joined(*(say(rule, language) for rule in _house_rules(sheet))),
        placement=joined(*(say(part, language) for part in _placement(record))),
        sides=[
            Side(
                seating.side_names[side],
                tuple(seating.names[seat] for seat in seating.sides[side]),
                sheet.totals[side],
                sheet.places[side],
                left=seating.sides[side][0] in seating.left,
            )
            for side in seating.side_order
        ],
        hands=[_reported_hand(sheet, row, language) for row in sheet.rows],
        extras=_extras(sheet, language),
        lowest_wins=sheet.rules.lowest_wins(sheet.options),
        finished=sheet.finished,
        result=say(describe.outcome(sheet) if sheet.finished else msg("Not finished"), language),
        departures=say(_departures(sheet), language),
    )


def _departures(sheet: Sheet) -> Message | str:
    names = [sheet.seating.names[seat] for seat in sheet.seating.left]
    if not names:
        return ""
    return nmsg(
        "%(names)s left the game, and is placed after those who stayed.",
        "%(names)s left the game, and are placed after those who stayed.",
        len(names),
        names=names,
    )


def _house_rules(sheet: Sheet) -> Iterator[Message]:
    """What differs from the usual. The game's title already says how it ends."""
    for option in sheet.rules.options:
        if option.name not in {"end", "limit"} and option.of(sheet.options) != option.default:
            yield describe.setting(option, sheet.options)
    lowest_wins = sheet.rules.lowest_wins(sheet.options)
    yield msg("The lowest total wins.") if lowest_wins else msg("The highest total wins.")


def _placement(record: Record) -> Iterator[Message]:
    if record.round:
        yield msg("Round %(number)s", number=record.round)
    if record.table_number:
        yield msg("Table %(number)s", number=record.table_number)
    if not record.counts:
        yield msg("Left out of the standings")


def _reported_hand(sheet: Sheet, row: Row, language: str) -> ReportedHand:
    hand, rules, seating = row.hand, sheet.rules, sheet.seating
    order = seating.side_order
    playing = () if hand.void and not any(row.points) else hand.playing
    facts = list(facts_of(sheet, hand))
    own = [given.fact for given in facts if given.side is None]
    feats = [fact.label for fact in own if isinstance(fact, Flag) and fact is not VOID]
    shared = [
        f"{say(fact.label, language)}: {_pile(fact.of(hand.facts), language)}"
        for fact in own
        if isinstance(fact, OnePile)
    ]
    return ReportedHand(
        number=row.number,
        label=str(row.number or say(describe.hand_title(row), language)),
        dealer=seating.names[hand.dealer],
        out="" if hand.out is None or hand.void else seating.side_names[hand.out],
        cards=tuple(
            _cards([given for given in facts if given.side == side], rules, language)
            for side in order
        ),
        shared_cards=joined(*shared),
        points=tuple(
            row.points[side] if side in playing or row.points[side] else None for side in order
        ),
        totals=tuple(row.totals[side] for side in order),
        mark=say(row.score.mark or "", language),
        feats=say(feats, language),
        note=hand.note,
        counted=row.counted,
    )


def _cards(facts: Sequence[Given[FactValue]], rules: RuleSet, language: str) -> str:
    """One side's own facts. They are named only in a game that has several."""
    texts = {
        given.field: _pile(cast(Pile, given.value), language)
        if isinstance(given.fact, OnePile)
        else str(given.value)
        for given in facts
        if not isinstance(given.fact, Sum) and given.fact not in (ADJUST, SITS_OUT)
    }
    if len(rules.side_facts) == 1:
        return joined(*texts.values())
    labels = {given.field: say(given.fact.label, language) for given in facts}
    return joined(*(f"{labels[field]}: {text}" for field, text in texts.items()))


def _pile(pile: Pile, language: str) -> str:
    """The brackets tell a total of 7 from the card."""
    return f"[{pile}]" if isinstance(pile, int) else print_cards(pile, language)


def _extras(sheet: Sheet, language: str) -> Sequence[Extra]:
    in_hands = sheet.rows[-1].totals if sheet.rows else (0,) * len(sheet.totals)
    rest = tuple(sheet.totals[side] - in_hands[side] for side in sheet.seating.side_order)
    if sheet.from_paper:
        return [Extra(say(msg("Result from paper"), language), rest)]
    return [Extra(say(msg("End bonus"), language), rest)] if any(rest) else []
