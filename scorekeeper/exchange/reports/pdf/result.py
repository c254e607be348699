"""The top of a game's sheet: who won, the places, and the chart."""

from reportlab.lib.colors import HexColor

from scorekeeper.chart import Curve, line_chart
from scorekeeper.exchange.reports.model import ReportedGame
from scorekeeper.exchange.reports.pdf import text
from scorekeeper.exchange.reports.pdf.pages import (
    CENTRE,
    GAP,
    HAIRLINE,
    PAD,
    RIGHT,
    Block,
    Pages,
    TextColumn,
    Words,
)
from scorekeeper.exchange.reports.pdf.text import BODY, GOLD_WASH, HEADING, SMALL, STRONG
from scorekeeper.labels import safe_to_clip

# As on screen. The dashes tell the lines apart when the colours come out grey.
COLOURS = (
    *("#b5472f", "#2563a8", "#7a4aa3", "#1f7a5a", "#8a6100", "#b0306e"),
    *("#14707f", "#5a6470", "#5c7012", "#4a4fc0", "#7d5140", "#96329b"),
)
DASHES = ((), (5, 2), (1.5, 2), (6, 2, 1.5, 2), (9, 3), (3, 3), (1.5, 2, 1.5, 5))
PLACES_WIDTH = 190
AXIS_WIDTH = 50
NAME_WIDTH = 66


def draw_result(pages: Pages, game: ReportedGame) -> None:
    banner = Block(fill=GOLD_WASH if game.finished else text.PAPER, rule=None)
    words = f"★ {game.result} ★" if game.finished else game.result
    column = TextColumn(PAD, pages.width - 2 * PAD, CENTRE)
    banner.put(column, words, text.shrunk([words], HEADING.sized(16), column.width, least=11), 8)
    banner.height += PAD
    pages.add(banner)
    pages.y -= GAP

    series = _running_totals(game)
    has_chart = len(series[0]) > 2
    places = _places(pages, game, PLACES_WIDTH if has_chart else pages.width / 2)
    if has_chart:
        chart_height = _draw_chart(pages, game, series, min(max(places.height - 24, 110), 220))
        places.height = max(places.height, chart_height)
    pages.add(places)
    for remark in filter(None, (game.departures, *game.notes)):
        pages.add(pages.paragraph(remark, BODY))
    pages.y -= GAP / 2


def _places(pages: Pages, game: ReportedGame, width: float) -> Block:
    block, top = Block(rule=None), 0.0
    size, spacing = (11.0, 7.0) if len(game.sides) < 6 else (9.0, 3.0)
    name = TextColumn(22, width - 22 - 46)
    words = [word for side in game.sides for word in side.name.split()]
    size = text.shrunk(words, STRONG.sized(size), name.width, least=8).size
    for side in game.by_place:
        style = (STRONG if side.place == 1 else BODY).sized(size)
        block.put(TextColumn(0, 15, RIGHT), str(side.place), SMALL.sized(size), top)
        block.put_line(
            TextColumn(name.right, 46, RIGHT), pages.say(side.total), STRONG.sized(size), top
        )
        top = block.put(name, side.name, style, top)
        top = block.put(name, side.status, SMALL, top) + spacing
        pages.line((0, pages.y - top), (width, pages.y - top), HAIRLINE)
        top += spacing
    block.height = top
    return block


def _running_totals(game: ReportedGame) -> dict[int, list[int]]:
    """A step for each numbered hand. An adjustment joins the step before it, as on the axis."""
    steps = [(0,) * len(game.sides)]
    for hand in game.hands:
        if hand.counted and hand.number:
            steps.append(hand.totals)
        elif hand.counted:
            steps[-1] = hand.totals
    return {side: [totals[side] for totals in steps] for side in range(len(game.sides))}


def _draw_chart(
    pages: Pages, game: ReportedGame, series: dict[int, list[int]], height: float
) -> float:
    """Draws beside the places, and returns the height that it took."""
    left, top = PLACES_WIDTH + AXIS_WIDTH, pages.y - PAD
    chart = line_chart(series, pages.width - left - NAME_WIDTH - 10, height)
    labels = []
    for y, value in chart.y_ticks:
        pages.line((left, top - y), (left + chart.width, top - y), HAIRLINE)
        figure = pages.say(value)
        labels.append(Words(left - PAD - text.width(figure, SMALL), y + 2.5, figure, SMALL))
    for x, step in chart.x_ticks:
        figure = str(step)
        labels.append(
            Words(left + x - text.width(figure, SMALL) / 2, chart.height + 12, figure, SMALL)
        )
    names = safe_to_clip([side.name for side in game.sides], 11)
    for curve in chart.curves:
        style = text.TextStyle(text.BOLD, 7.5, HexColor(COLOURS[curve.key % len(COLOURS)]))
        _draw_curve(pages, curve, style, left, top)
        name = text.clip(names[curve.key], style, NAME_WIDTH)
        labels.append(Words(left + chart.width + 10, curve.label_y + 2.5, name, style))
    pages.write(labels, top)
    return chart.height + 20


def _draw_curve(pages: Pages, curve: Curve, style: text.TextStyle, left: float, top: float) -> None:
    points = [(left + x, top - y) for x, y in curve.points]
    canvas = pages.canvas
    canvas.saveState()
    pages.line(points[-1], (points[-1][0] + 8, top - curve.label_y), (style.colour, 0.5))
    canvas.setLineWidth(1.5)
    canvas.setLineJoin(1)
    canvas.setDash(list(DASHES[curve.key % len(DASHES)]))
    path = canvas.beginPath()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    canvas.drawPath(path)
    canvas.restoreState()
