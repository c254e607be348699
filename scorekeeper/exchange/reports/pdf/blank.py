"""A sheet to fill in by pencil."""

from collections.abc import Sequence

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
from scorekeeper.exchange.reports.pdf.text import BODY, EDGE, GOLD_WASH, LABEL, SMALL
from scorekeeper.message import msg

UNNAMED_SIDES = 6
NUMBER = TextColumn(0, 28, CENTRE)
DEALER = TextColumn(28, 42, CENTRE)
RULED = (EDGE, 0.6)


def draw_blank(pages: Pages, names: Sequence[str]) -> None:
    pages.masthead(pages.say(msg("Score sheet")), "", "")
    _draw_fields(pages)
    sides = side_columns(DEALER.right, pages.width, max(len(names), 2) if names else UNNAMED_SIDES)
    wide = sides[0].width >= SIDE_BY_SIDE
    top = pages.y
    pages.add(Block(rule=HEAVY), _head(pages, sides, names, wide))
    first = pages.y
    totals = Block(height=32, fill=GOLD_WASH, rule=HEAVY)
    totals.put(TextColumn(0, DEALER.right, CENTRE), pages.say(msg("total")).capitalize(), LABEL, 10)
    room = pages.room - totals.height - 1
    count = int(room // (26 if wide else 38))
    for number in range(1, count + 1):
        row = Block(height=room / count, rule=HEAVY if number == count else RULED)
        row.put(NUMBER, str(number), BODY, (row.height - BODY.leading) / 2)
        if not wide:
            middle = pages.y - row.height / 2
            pages.line((DEALER.right, middle), (pages.width, middle), HAIRLINE)
        pages.add(row)
    last = pages.y
    pages.add(totals)
    pages.line((DEALER.left, top), (DEALER.left, last), RULED)
    for x in (0, *dividers(sides, pages.width), pages.width):
        pages.line((x, top), (x, pages.y), RULED)
    if wide:
        for side in sides:
            middle = side.left + side.width / 2
            pages.line((middle, first), (middle, last), HAIRLINE)


def _draw_fields(pages: Pages) -> None:
    block, each = Block(rule=None), pages.width / 3
    for index, label in enumerate((msg("Date"), msg("Game"), msg("Winner"))):
        left, right = index * each, (index + 1) * each - (GAP if index < 2 else 0)
        block.put(TextColumn(left, each), pages.say(label), LABEL, 8)
        pages.line((left, pages.y - 22), (right, pages.y - 22), RULED)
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
