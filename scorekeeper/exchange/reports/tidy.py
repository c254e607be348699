"""A report's games as one table, with a row for each player and hand."""

from collections.abc import Iterator

from scorekeeper.exchange.reports.grid import Cell
from scorekeeper.exchange.reports.model import GameSheet, HandLine, Report, joined
from scorekeeper.i18n import say
from scorekeeper.message import msg

HEADINGS = (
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
)


def tidy_rows(report: Report) -> Iterator[list[Cell]]:
    yield [say(heading, report.language) for heading in HEADINGS]
    for number, game in enumerate(report.games(), 1):
        rules = joined(game.title, game.placement, game.rules)
        for cells in _game_rows(game, say(msg("Hand"), report.language)):
            yield [number, game.day, rules, *cells]


def _game_rows(game: GameSheet, ordinary: str) -> Iterator[list[Cell]]:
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
                    joined(hand.shared_cards, hand.note),
                    side.place if game.finished else None,
                    int(side.left),
                ]


def _extras_as_hands(game: GameSheet) -> Iterator[HandLine]:
    totals = game.hands[-1].totals if game.hands else (0,) * len(game.sides)
    for extra in game.extras:
        totals = tuple(map(sum, zip(totals, extra.points, strict=True)))
        yield HandLine(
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
