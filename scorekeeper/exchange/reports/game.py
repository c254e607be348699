"""One game as a report."""

from collections.abc import Iterator, Sequence
from typing import cast

from scorekeeper import limits
from scorekeeper.cards.card import Pile, print_cards
from scorekeeper.exchange.reports.model import (
    BlankGame,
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
from scorekeeper.rules.card_values import VALUE_OPTIONS
from scorekeeper.rules.entries import SeatOrder
from scorekeeper.rules.facts import ADJUST, VOID, FactValue, Flag, OnePile, Sum
from scorekeeper.rules.fold import Row
from scorekeeper.rules.options import END, LIMIT, NAME, TEAMS, Options
from scorekeeper.rules.reading import Given, facts_of
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.setup import default_options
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
        rules=joined(*(say(rule, language) for rule in _house_rules(sheet.rules, sheet.options))),
        placement=joined(*(say(part, language) for part in _placement(record))),
        sides=[
            Side(
                seating.side_names[side],
                tuple(seating.names[seat] for seat in seating.sides[side]),
                sheet.totals[side],
                sheet.places[side],
                left=seating.sides[side][0] in _leavers(sheet),
                status=say(describe.status(sheet, side) or "", language),
            )
            for side in seating.side_order
        ],
        hands=[_reported_hand(sheet, row, language) for row in sheet.rows],
        extras=_extras(sheet, language),
        lowest_wins=sheet.rules.lowest_wins(sheet.options),
        finished=sheet.finished,
        result=say(describe.outcome(sheet) if sheet.finished else msg("Not finished"), language),
        departures=say(_departures(sheet), language),
        placing=say(sheet.rules.placing or "", language),
        notes=[say(note, language) for note in _notes(sheet)],
    )


def _notes(sheet: Sheet) -> Iterator[Message | str]:
    if sheet.is_settled:
        yield describe.settlement(sheet)
    if moved := sheet.log.get(SeatOrder):
        yield msg(
            "Seats from hand %(number)s: %(names)s.",
            number=sheet.state_before(moved.after + 1).numbered + 1,
            names=[
                sheet.seating.names[seat] for seat in sheet.seating.staying if seat in moved.order
            ],
        )
    if sheet.note:
        yield sheet.note


def _leavers(sheet: Sheet) -> list[int]:
    """Not those who were out before they went home, since they keep their places."""
    return [
        seat for seat in sheet.seating.left if sheet.seating.side_of(seat) not in sheet.seating.out
    ]


def _departures(sheet: Sheet) -> Message | str:
    names = [sheet.seating.names[seat] for seat in _leavers(sheet)]
    if not names:
        return ""
    return nmsg(
        "%(names)s left the game, and is placed after those who stayed.",
        "%(names)s left the game, and are placed after those who stayed.",
        len(names),
        names=names,
    )


def _house_rules(rules: RuleSet, options: Options) -> Iterator[Message]:
    """The preset, and what differs from it. The title and the sides already tell the rest."""
    usual = default_options(rules, options.get("preset"))
    if options.get("preset") not in rules.known_presets:
        usual = {**usual, "preset": default_options(rules).get("preset")}
    for option in rules.options:
        is_told = option.name in {END.name, LIMIT.name, NAME.name, TEAMS.name}
        if not is_told and option.of(options) != option.of(usual):
            yield describe.setting(option, options)
    yield describe.who_wins(rules, options)


def blank_game(rules: RuleSet, options: Options, names: Sequence[str], language: str) -> BlankGame:
    """With every figure that a table needs to score without a phone."""
    values = describe.card_worths(rules, options)
    worths = [
        msg("%(cards)s = %(points)s", cards=cards, points=worth)
        for cards, worth in values
        if say(cards, language) != str(worth)  # Nobody needs telling that a 7 counts 7.
    ]
    shown = {LIMIT.name, TEAMS.name, *(option.name for option in VALUE_OPTIONS if values)}
    figures = [
        describe.setting(option, options)
        for option in rules.options
        if option.name not in shown and not option.choices and type(option.of(options)) is int
        if option.of(options)
    ]
    lines = (worths, figures, [describe.who_wins(rules, options)])
    count = min(LIMIT.of(options), limits.OWN_ROUNDS) if rules.has_rounds else 0
    rounds = [rules.round(options, number) for number in range(1, count + 1)]
    needs = [(each.note, msg("%(cards)s each", cards=each.cards_each)) for each in rounds]
    return BlankGame(
        names,
        say(describe.game_title(rules, options), language),
        [joined(*(say(part, language) for part in line)) for line in lines if line],
        [(say(note, language), say(deal, language)) for note, deal in needs],
        [say(stage, language) for stage in rules.stages],
    )


def _placement(record: Record) -> Iterator[Message]:
    if record.round:
        yield msg("Round %(number)s", number=record.round)
    if record.table_number:
        yield msg("Table %(number)s", number=record.table_number)
    if not record.counts:
        in_season = record.season_id is not None
        yield msg("Left out of the standings") if in_season else msg("Left out of the statistics")


def _reported_hand(sheet: Sheet, row: Row, language: str) -> ReportedHand:
    hand, rules, seating = row.hand, sheet.rules, sheet.seating
    order, before = seating.side_order, sheet.state_before(row.id)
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
            joined(
                _cards([given for given in facts if given.side == side], rules, language),
                say(describe.remarks(before, row, side), language),
            )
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
        round=say(rules.round(sheet.options, hand.round).note, language) if hand.round else "",
    )


def _cards(facts: Sequence[Given[FactValue]], rules: RuleSet, language: str) -> str:
    """One side's own facts. They are named only in a game that has several."""
    texts = {
        given.field: _pile(cast(Pile, given.value), language)
        if isinstance(given.fact, OnePile)
        else str(given.value)
        for given in facts
        if not isinstance(given.fact, Sum | Flag) and given.fact is not ADJUST
    }
    if not describe.has_several_facts(rules):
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
