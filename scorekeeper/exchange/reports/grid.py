"""A report as rows of cells, for CSV and XLSX alike.

On a score sheet, a side's column holds only points that count, so it adds up to its total in a
spreadsheet and in the importer. The tidy layout is one table, with a row for each player and hand.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from scorekeeper.exchange.reports.model import (
    Figure,
    Report,
    ReportedGame,
    ReportedHand,
    Standings,
    joined,
)
from scorekeeper.i18n import say
from scorekeeper.message import Message, Signed, msg

CellValue = Figure | date

TIDY_HEADINGS = (
    msg("Game"),
    msg("Date"),
    msg("Rules"),
    msg("Line"),
    msg("Hand"),
    msg("Kind"),
    msg("Player"),
    msg("Side"),
    msg("Points"),
    msg("Running total"),
    msg("Points not counted"),
    msg("Dealt"),
    msg("Went out"),
    msg("Cards"),
    msg("Feats"),
    msg("Note"),
    msg("Final place"),
    msg("Left the game"),
    msg("About the game"),
)


class RowStyle(Enum):
    PLAIN = auto()
    CAPTION = auto()  # Its text may run on over the empty cells beside it.
    HEADER = auto()
    TOTAL = auto()


@dataclass(frozen=True)
class GridRow:
    cells: Sequence[CellValue]
    style: RowStyle = RowStyle.PLAIN


BLANK = GridRow(())


def standings_rows(report: Report, table: Standings) -> Iterator[GridRow]:
    yield GridRow([joined(report.title, table.title, report.period)], RowStyle.CAPTION)
    yield GridRow(table.headings, RowStyle.HEADER)
    yield from map(GridRow, table.rows)
    for line in filter(None, (table.outcome, table.method)):
        yield GridRow([line], RowStyle.CAPTION)


def game_rows(game: ReportedGame, language: str) -> Iterator[GridRow]:
    def labelled(label: Message, *cells: CellValue, style: RowStyle = RowStyle.CAPTION) -> GridRow:
        return GridRow([say(label, language), *cells], style)

    has_cards = any(hand.out or any(hand.cards) for hand in game.hands)
    yield labelled(msg("Game"), joined(game.title, game.placement))
    yield labelled(msg("Date"), game.day)
    yield labelled(msg("Rules"), game.rules)
    yield GridRow(
        [say(heading, language) for heading in _headings(game, has_cards)], RowStyle.HEADER
    )
    for hand in game.hands:
        yield GridRow(_hand_cells(game, hand, has_cards, language))
    for extra in game.extras:
        yield GridRow([extra.label, *extra.points])
    yield labelled(msg("Sum"), *(side.total for side in game.sides), style=RowStyle.TOTAL)
    yield labelled(msg("Place"), *(side.place for side in game.sides), style=RowStyle.PLAIN)
    statuses = ", ".join(side.with_status for side in game.by_place if side.status)
    yield labelled(msg("Result"), joined(game.result, statuses, game.departures))
    yield from (labelled(msg("About the game"), note) for note in game.notes)


def _headings(game: ReportedGame, has_cards: bool) -> Iterator[Message | str]:
    names = [side.name for side in game.sides]
    yield msg("Hand")
    yield from names
    yield msg("Dealer")
    yield from (msg("Total: %(name)s", name=name) for name in names)
    if has_cards:
        yield msg("Went out")
        yield from (msg("Cards: %(name)s", name=name) for name in names)
    yield msg("Note")


def _hand_cells(
    game: ReportedGame, hand: ReportedHand, has_cards: bool, language: str
) -> list[CellValue]:
    nothing = [None] * len(game.sides)
    uncounted = "" if hand.counted else _not_counted(game, hand, language)
    return [
        hand.number or hand.label,
        *(hand.points if hand.counted else nothing),
        hand.dealer,
        *(hand.totals if hand.counted else nothing),
        *((hand.out, *hand.cards) if has_cards else ()),
        joined(uncounted, hand.round, hand.feats, hand.shared_cards, hand.note),
    ]


def _not_counted(game: ReportedGame, hand: ReportedHand, language: str) -> str:
    gains = [
        msg("%(name)s %(points)s", name=side.name, points=Signed(points))
        for side, points in zip(game.sides, hand.points, strict=True)
        if points
    ]
    return say(msg("Not counted: %(points)s", points=gains or 0), language)


def tidy_rows(report: Report) -> Iterator[list[CellValue]]:
    """An ended season has one more column, which names its champion in every row."""
    champions = [", ".join(report.champions)] if report.champions else []
    headings = [*TIDY_HEADINGS, *(msg("Champion") for _ in champions)]
    yield [say(heading, report.language) for heading in headings]
    for number, game in enumerate(report.games(), 1):
        rules = joined(game.title, game.placement, game.rules)
        for cells in _tidy_game_rows(game, say(msg("Hand"), report.language)):
            yield [number, game.day, rules, *cells, joined(*game.notes), *champions]


def _tidy_game_rows(game: ReportedGame, ordinary: str) -> Iterator[list[CellValue]]:
    for line, hand in enumerate([*game.hands, *_extras_as_hands(game)], 1):
        for index, side in enumerate(game.sides):
            points = hand.points[index]
            went_out = hand.out == side.name
            for player in side.players:
                yield [
                    line,
                    hand.number,
                    ordinary if hand.number else hand.label,
                    player,
                    side.name,
                    points if hand.counted else None,
                    hand.totals[index],
                    None if hand.counted else points,
                    int(hand.dealer == player),
                    int(went_out),
                    hand.cards[index],
                    hand.feats if went_out or not hand.out else "",
                    joined(hand.round, hand.shared_cards, hand.note),
                    side.place if game.finished else None,
                    int(side.left),
                ]


def _extras_as_hands(game: ReportedGame) -> Iterator[ReportedHand]:
    totals = game.hands[-1].totals if game.hands else (0,) * len(game.sides)
    for extra in game.extras:
        totals = tuple(map(sum, zip(totals, extra.points, strict=True)))
        yield ReportedHand(
            number=None,
            label=extra.label,
            dealer="",
            out="",
            cards=("",) * len(totals),
            shared_cards="",
            points=extra.points,
            totals=totals,
            mark="",
            feats="",
            note="",
            counted=True,
        )
