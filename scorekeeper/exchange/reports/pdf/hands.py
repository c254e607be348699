"""A game's table: a row for each hand, a column for each side."""

from collections.abc import Iterator, Sequence

from scorekeeper.exchange.reports.model import ReportedGame, ReportedHand, joined
from scorekeeper.exchange.reports.pdf import text
from scorekeeper.exchange.reports.pdf.pages import (
    CENTRE,
    HEAVY,
    PAD,
    RIGHT,
    Block,
    Pages,
    TextColumn,
)
from scorekeeper.exchange.reports.pdf.text import BODY, GOLD_WASH, LABEL, PAPER, SMALL, STRONG
from scorekeeper.labels import safe_to_clip
from scorekeeper.message import Signed, msg

NUMBER_WIDTH = 34
# Narrower columns have the total below the points; wider ones have the cards beside them too.
SIDE_BY_SIDE = 52
ONE_LINE = 150
FIGURE_WIDTH = 48


def draw_hands(pages: Pages, game: ReportedGame, caption: Block, together: int) -> None:
    table = _Table(pages, game)
    pages.table(caption, table.head(), table.rows(), together)


def side_columns(left: float, right: float, count: int) -> list[TextColumn]:
    pitch = (right - left) / count
    pad = PAD + 2 if pitch > 70 else 2
    return [TextColumn(left + side * pitch + pad, pitch - 2 * pad, RIGHT) for side in range(count)]


def dividers(columns: Sequence[TextColumn], right: float) -> list[float]:
    pad = right - columns[-1].right
    return [column.left - pad for column in columns]


def put_names(head: Block, columns: Sequence[TextColumn], names: Sequence[str]) -> None:
    words = [word for name in names for word in name.replace("-", "- ").split()]
    style = text.shrunk(words, LABEL, columns[0].width, least=6)
    for column, name in zip(columns, names, strict=False):
        head.put(column._replace(align=CENTRE), name, style)


class _Table:
    def __init__(self, pages: Pages, game: ReportedGame) -> None:
        self.game, self.say = game, pages.say
        dealers = [name for side in game.sides for name in side.players]
        widest = max(text.width(name, SMALL) for name in dealers)
        most = 84 if len(game.sides) < 6 else 48 if len(game.sides) < 9 else 38
        self.number = TextColumn(PAD, NUMBER_WIDTH - PAD)
        self.dealer = TextColumn(NUMBER_WIDTH, min(max(widest + 1, 38), most))
        letters = int(self.dealer.width / text.width("n", SMALL))
        self.dealers = dict(zip(dealers, safe_to_clip(dealers, letters), strict=True))
        self.lead = TextColumn(PAD, self.dealer.right - PAD)
        self.sides = side_columns(self.dealer.right + PAD, pages.width, len(game.sides))
        self.dividers = dividers(self.sides, pages.width)
        self.across = TextColumn(self.dealer.left, pages.width - self.dealer.left - PAD)

    def head(self) -> Block:
        head = Block(rule=HEAVY, dividers=self.dividers)
        put_names(head, self.sides, [side.name for side in self.game.sides])
        if not self.game.hands:
            return head
        top = head.height - PAD
        head.put_line(self.number, self.say(msg("Hand")), SMALL, top)
        head.put_line(self.dealer, self.say(msg("Dealer")), SMALL, top)
        points, total = self.say(msg("points")), self.say(msg("total"))
        for column in self.sides:
            self._put_figures(head, column, (points, SMALL), (total, SMALL), top)
        return head

    def rows(self) -> Iterator[Block]:
        for index, hand in enumerate(self.game.hands):
            row = self._hand(hand)
            row.fill = GOLD_WASH if hand.feats or hand.mark else PAPER if index % 2 else None
            yield row
        for extra in self.game.extras:
            row = Block(dividers=self.dividers)
            row.put(self.lead, extra.label, SMALL)
            for column, points in zip(self.sides, extra.points, strict=True):
                row.put_line(column, self.say(Signed(points)), BODY)
            yield row
        yield self._totals()

    def _hand(self, hand: ReportedHand) -> Block:
        row = Block(dividers=self.dividers)
        row.put_line(self.number, str(hand.number or "–"), STRONG)
        dealer = text.clip(self.dealers[hand.dealer], SMALL, self.dealer.width)
        row.put(self.dealer, dealer, SMALL, PAD + 2)
        for index, column in enumerate(self.sides):
            self._put_side(row, column, hand, index)
        remark = joined(
            hand.round if hand.number else hand.label,
            f"★ {hand.feats} {hand.mark}".strip() if hand.feats or hand.mark else "",
            "" if hand.counted else self.say(msg("not counted")),
            hand.shared_cards,
            hand.note,
        )
        if remark:
            # It runs across the columns, so their dividers would cut through it.
            row.divided_to = row.height - PAD
            row.put(self.across, remark, SMALL._replace(colour=text.INK), row.divided_to + 1)
        return row

    def _put_side(self, row: Block, column: TextColumn, hand: ReportedHand, index: int) -> None:
        points = hand.points[index]
        if points is None:
            return
        # A dash for no points would read as the total's minus sign.
        shown = self.say(Signed(points)) if points else ""
        total = self.say(hand.totals[index]) if hand.counted else ""
        shown = f"({shown})" if shown and not hand.counted else shown
        below = self._put_figures(row, column, (shown, BODY), (total, STRONG), PAD)
        went_out = self.say(msg("went out")) if hand.out == self.game.sides[index].name else ""
        cards = joined(went_out, hand.cards[index])
        if column.width >= ONE_LINE:
            row.put(TextColumn(column.left, column.width - 2 * FIGURE_WIDTH), cards, SMALL, PAD + 2)
        else:
            row.put(column, cards, SMALL if column.width > 40 else SMALL.sized(6.5), below)

    def _put_figures(
        self,
        row: Block,
        column: TextColumn,
        points: tuple[str, text.TextStyle],
        total: tuple[str, text.TextStyle],
        top: float,
    ) -> float:
        if column.width < SIDE_BY_SIDE:
            row.put_line(column, *points, top)
            return row.put_line(column, *total, top + points[1].leading)
        each = min(column.width / 2, FIGURE_WIDTH)
        row.put_line(TextColumn(column.right - each + 2, each - 2, RIGHT), *total, top)
        row.put_line(TextColumn(column.right - 2 * each, each, RIGHT), *points, top)
        return top + points[1].leading

    def _totals(self) -> Block:
        row = Block(rule=HEAVY, dividers=self.dividers)
        totals = [self.say(side.total) for side in self.game.sides]
        style = text.shrunk(totals, text.HEADING.sized(13), self.sides[0].width)
        below = row.put_line(
            self.lead, self.say(msg("total")).capitalize(), LABEL.sized(style.size * 0.8), 6
        )
        for column, total in zip(self.sides, totals, strict=True):
            below = max(below, row.put_line(column, total, style))
        statuses = zip(self.sides, (side.status for side in self.game.sides), strict=True)
        below = max(row.put(column, status, SMALL, below) for column, status in statuses)
        if self.game.finished:
            row.put_line(self.lead, self.say(msg("Place")), SMALL, below)
            for column, side in zip(self.sides, self.game.sides, strict=True):
                row.put_line(column, "★ 1" if side.place == 1 else str(side.place), SMALL, below)
        return row
