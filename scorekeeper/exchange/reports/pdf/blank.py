"""A sheet to fill in by pencil."""

from collections.abc import Sequence

from scorekeeper.exchange.reports.model import BlankGame
from scorekeeper.exchange.reports.pdf.hands import SIDE_BY_SIDE, dividers, put_names, side_columns
from scorekeeper.exchange.reports.pdf.pages import (
    CENTRE,
    GAP,
    HAIRLINE,
    HEAVY,
    PAD,
    Block,
    Pages,
    TextColumn,
)
from scorekeeper.exchange.reports.pdf.text import BODY, EDGE, GOLD_WASH, LABEL, SMALL, wrap
from scorekeeper.message import Message, msg

UNNAMED_SIDES = 6
NUMBER = TextColumn(0, 28, CENTRE)
DEALER = TextColumn(28, 42, CENTRE)
NOTE_WIDTH = 120
TOTALS_HEIGHT = 32
TALLEST_ROW = 90
FEWEST_ROWS = 10
RULED = (EDGE, 0.6)


def draw_blank(pages: Pages, game: BlankGame) -> None:
    pages.masthead(game.title or pages.say(msg("Score sheet")), "", *game.rules)
    _draw_fields(pages, [msg("Date"), *([] if game.title else [msg("Game")]), msg("Winner")])
    left = DEALER.right + (NOTE_WIDTH if game.rounds else NOTE_WIDTH / 2 if game.stages else 0)
    count = max(len(game.names), 2) if game.names else UNNAMED_SIDES
    sides = side_columns(left, pages.width, count)
    least = 26 if _is_wide(sides) else 38
    if game.stages:
        _draw_stages(pages, sides, game)
    head = _head(pages, sides, game.names, _is_wide(sides))

    def room() -> float:
        return pages.room - head.height - TOTALS_HEIGHT - 1

    if game.stages and room() < FEWEST_ROWS * least:
        pages.turn()
    lines = list(enumerate(game.rounds or [("", "")] * int(room() // least), 1))
    while lines:
        fitting = int(room() // least)
        here, lines = lines[:fitting], lines[fitting:]
        _draw_grid(pages, sides, head, here, min(room() / len(here), TALLEST_ROW))
        if lines:
            pages.turn()


def _is_wide(sides: Sequence[TextColumn]) -> bool:
    return sides[0].width >= SIDE_BY_SIDE


def _draw_grid(
    pages: Pages,
    sides: Sequence[TextColumn],
    head: Block,
    lines: Sequence[tuple[int, tuple[str, str]]],
    height: float,
) -> None:
    """`lines` has each hand's number, and what it needs."""
    edges, top = dividers(sides, pages.width), pages.y
    pages.add(Block(rule=HEAVY), head)
    first = pages.y
    for number, (note, deal) in lines:
        row = Block(rule=HEAVY if number == lines[-1][0] else RULED)
        row.put(NUMBER, str(number), BODY, (height - BODY.leading) / 2)
        _put_note(row, note, deal, height)
        row.height = height
        if not _is_wide(sides):
            middle = pages.y - height / 2
            pages.line((edges[0], middle), (pages.width, middle), HAIRLINE)
        pages.add(row)
    last = pages.y
    totals = Block(height=TOTALS_HEIGHT, fill=GOLD_WASH, rule=HEAVY)
    totals.put(TextColumn(0, DEALER.right, CENTRE), pages.say(msg("total")).capitalize(), LABEL, 10)
    pages.add(totals)
    for x in (DEALER.left, DEALER.right) if any(note for _, (note, _) in lines) else (DEALER.left,):
        pages.line((x, top), (x, last), RULED)
    for x in (0, *edges, pages.width):
        pages.line((x, top), (x, pages.y), RULED)
    if _is_wide(sides):
        for side in sides:
            middle = side.left + side.width / 2
            pages.line((middle, first), (middle, last), HAIRLINE)


def _put_note(row: Block, note: str, deal: str, height: float) -> None:
    column = TextColumn(DEALER.right + PAD, NOTE_WIDTH - 2 * PAD)
    # A table's own contract can be long.
    for style in map(BODY.sized, (8.5, 7, 5)):
        spare = height - len(wrap(note, style, column.width)) * style.leading - SMALL.leading
        if spare > 0:
            break
    row.put(column, deal, SMALL, row.put(column, note, style, spare / 2))


def _draw_stages(pages: Pages, sides: Sequence[TextColumn], game: BlankGame) -> None:
    """A box for each side to tick, above its column of points."""
    edges = dividers(sides, pages.width)
    head = Block(height=18, rule=HEAVY, dividers=edges)
    put_names(head, sides, game.names)
    pages.add(head)
    for number, stage in enumerate(game.stages, 1):
        row = Block(dividers=edges)
        row.put_line(TextColumn(0, edges[0] - PAD), f"{number}. {stage}", BODY.sized(8), 3.5)
        for side in sides:
            row.put(side._replace(align=CENTRE), "☐", BODY.sized(11), 1)
        row.height = 16
        pages.add(row)
    pages.y -= GAP


def _draw_fields(pages: Pages, labels: Sequence[Message]) -> None:
    block, each = Block(rule=None), (pages.width + GAP) / len(labels)
    for index, label in enumerate(labels):
        left = index * each
        block.put(TextColumn(left, each), pages.say(label), LABEL, 8)
        pages.line((left, pages.y - 22), (left + each - GAP, pages.y - 22), RULED)
    pages.add(block)
    pages.y -= GAP


def _head(pages: Pages, sides: Sequence[TextColumn], names: Sequence[str], wide: bool) -> Block:
    head = Block(height=PAD if names else 34, rule=HEAVY)
    put_names(head, sides, names)
    top = head.height - PAD
    head.put_line(NUMBER, pages.say(msg("Hand")), SMALL, top)
    head.put_line(DEALER, pages.say(msg("Dealer")), SMALL, top)
    for side in sides:
        half = side.width / 2
        points = TextColumn(side.left, half if wide else side.width, CENTRE)
        below = head.put_line(points, pages.say(msg("points")), SMALL, top)
        total = points._replace(left=side.left + half) if wide else points
        head.put_line(total, pages.say(msg("total")), SMALL, top if wide else below)
    return head
