"""Stacking blocks of text down pages.

Each block is measured once and drawn once. reportlab's own tables measure all that is left
again at each page break, so their time grows with the square of their length.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from threading import Lock
from typing import BinaryIO, NamedTuple

from reportlab.lib.colors import Color
from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.pdfgen.canvas import Canvas

from scorekeeper.exchange.reports.pdf import text
from scorekeeper.exchange.reports.pdf.text import (
    BODY,
    FELT,
    GOLD,
    LINE,
    SMALL,
    SOFT,
    TITLE,
    TextStyle,
)
from scorekeeper.i18n import say

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 40
PAD = 4
GAP = 16
MANY_SIDES = 8  # From so many, names and figures need the paper on its side.
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

Pen = tuple[Color, float]  # A colour and a width.
HAIRLINE: Pen = (LINE, 0.5)
HEAVY: Pen = (FELT, 1.2)

# Embedding a font moves a read position that all documents share.
_saving = Lock()


class TextColumn(NamedTuple):
    left: float
    width: float
    align: float = LEFT

    @property
    def right(self) -> float:
        return self.left + self.width


class Words(NamedTuple):
    x: float
    baseline: float  # Down from the top of its block.
    text: str
    style: TextStyle


@dataclass
class Block:
    """Something as wide as the page that is never split, such as a table's row."""

    words: list[Words] = field(default_factory=list)
    height: float = 0
    fill: Color | None = None
    rule: Pen | None = HAIRLINE  # Along its foot.
    dividers: Sequence[float] = ()
    divided_to: float | None = None  # Where the dividers end, if not at its foot.

    def put(self, column: TextColumn, content: str, style: TextStyle, top: float = PAD) -> float:
        """Wraps text into a column, and grows to hold it. Returns where the text ends."""
        for line in text.wrap(content, style, column.width):
            x = column.left + column.align * (column.width - text.width(line, style))
            self.words.append(Words(x, top + style.size * 0.97, line, style))
            top += style.leading
        self.height = max(self.height, top + PAD)
        return top

    def put_line(
        self, column: TextColumn, content: str, style: TextStyle, top: float = PAD
    ) -> float:
        """For a number, which must shrink rather than break."""
        if not content:
            return top
        fitted = text.shrunk([content], style, column.width, least=1)
        return self.put(column, content, fitted, top + (style.size - fitted.size) * 0.97)

    def above(self, other: "Block") -> "Block":
        top = self.height - 1.5 * PAD
        moved = [words._replace(baseline=words.baseline + top) for words in other.words]
        return Block(self.words + moved, top + other.height, rule=other.rule)


class Pages:
    """A document. x runs from the left margin, and `y` is where the next block's top goes."""

    def __init__(self, out: BinaryIO, paper: str, language: str, title: str) -> None:
        self.canvas = Canvas(out, PAPERS[paper], pageCompression=1, lang=language)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("Scorekeeper")
        self.canvas.setSubject("")
        self.language = language
        self._paper = PAPERS[paper]
        self._on_its_side = False
        self._title = title
        self._begin()

    @property
    def room(self) -> float:
        return self.y - MARGIN - 10

    def say(self, value: object) -> str:
        return say(value, self.language)

    def paragraph(self, content: str, style: TextStyle) -> Block:
        block = Block(rule=None)
        block.put(TextColumn(0, self.width), content, style)
        return block

    def masthead(self, title: str, when: str, *rules: str) -> None:
        block = Block(rule=(GOLD, 2.5))
        column = TextColumn(0, self.width - 80)
        block.put(
            TextColumn(0, self.width, RIGHT), "♠ ♡ ♣ ♢", BODY._replace(size=15, colour=FELT), 5
        )
        top = block.put(column, title, text.shrunk([title], TITLE, column.width, least=16), 0)
        top = block.put(TextColumn(0, self.width), when, BODY.sized(11), top + 2)
        style = BODY._replace(size=8.5, colour=SOFT)
        for line in rules or ("",):
            top = block.put(TextColumn(0, self.width), line, style, top + 2)
        block.height += PAD
        self.add(block)
        self.y -= GAP

    def table(self, caption: Block, head: Block, rows: Iterable[Block], together: int) -> None:
        """The caption and the head are repeated on each page. The first rows stay `together`."""
        rows = iter(rows)
        first = list(islice(rows, together))
        needed = sum(block.height for block in (caption, head, *first))
        if needed > self.room and self.y < self._top:
            self.turn()
        self.add(caption, head)
        for row in chain(first, rows):
            if row.height > self.room:
                self.turn()
                self.add(caption, head)
            self.add(row)
        self.y -= GAP

    def add(self, *blocks: Block) -> None:
        for block in blocks:
            if block.height > self.room and self.y < self._top:
                self.turn()
            self._draw(block)
            self.y -= block.height

    def line(self, start: tuple[float, float], end: tuple[float, float], pen: Pen) -> None:
        self.canvas.setStrokeColor(pen[0])
        self.canvas.setLineWidth(pen[1])
        self.canvas.line(*start, *end)

    def write(self, all_words: Iterable[Words], top: float) -> None:
        cursor, style = self.canvas.beginText(), None
        for words in all_words:
            if words.style != style:
                style = words.style
                cursor.setFont(style.font, style.size)
                cursor.setFillColor(style.colour)
            cursor.setTextOrigin(round(words.x, 1), round(top - words.baseline, 1))
            cursor.textLine(text.as_drawn(text.printable(words.text)))
        self.canvas.drawText(cursor)

    def turn(self) -> None:
        self._end()
        self._begin()

    def suit(self, sides: int) -> None:
        """Goes on to a new page if a table of so many sides needs the paper the other way."""
        if self._on_its_side != (sides >= MANY_SIDES):
            self._on_its_side = not self._on_its_side
            if self.y < self._top:
                self._end()
            else:
                self.canvas.translate(-MARGIN, 0)
            self._begin()

    def save(self) -> None:
        count = self.canvas.getPageNumber()
        self._end()
        # Every footer refers to this form, so that the pages need not be laid out twice.
        self.canvas.beginForm("count")
        self.write([Words(0, 0, str(count), SMALL)], MARGIN - 10)
        self.canvas.endForm()
        with _saving:
            self.canvas.save()

    def _begin(self) -> None:
        size = landscape(self._paper) if self._on_its_side else self._paper
        self.canvas.setPageSize(size)
        self.width: float = size[0] - 2 * MARGIN
        self._top: float = size[1] - MARGIN
        self.canvas.translate(MARGIN, 0)
        self.y = self._top

    def _end(self) -> None:
        number, x = f"{self.canvas.getPageNumber()} / ", self.width - 10
        title = Words(0, 0, text.clip(self._title, SMALL, self.width - 60), SMALL)
        self.write([title, Words(x - text.width(number, SMALL), 0, number, SMALL)], MARGIN - 10)
        self.canvas.translate(x, 0)
        self.canvas.doForm("count")
        self.canvas.showPage()

    def _draw(self, block: Block) -> None:
        foot = self.y - block.height
        if block.fill:
            self.canvas.setFillColor(block.fill)
            # Stopping short of the top keeps the rule above whole.
            self.canvas.rect(0, foot, self.width, block.height - 0.5, stroke=0, fill=1)
        for x in block.dividers:
            self.line((x, self.y), (x, self.y - (block.divided_to or block.height)), HAIRLINE)
        if block.rule:
            self.line((0, foot), (self.width, foot), block.rule)
        self.write(block.words, self.y)
