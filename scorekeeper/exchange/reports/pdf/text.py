"""Fonts, colours, and text made to fit."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from bidi import get_display
from reportlab.lib.colors import Color, HexColor
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

# The colours of static/css/base.css. Only pale ones fill an area, which spares a printer's ink.
FELT = HexColor("#12473a")
INK = HexColor("#1d2421")
SOFT = HexColor("#565f5a")
EDGE = HexColor("#8a908a")
LINE = HexColor("#d5cfc0")
GOLD = HexColor("#f2c14e")
GOLD_WASH = HexColor("#fdf3d7")
PAPER = HexColor("#faf7f0")

REGULAR, BOLD = "DejaVuSans", "DejaVuSans-Bold"
SMALLEST = 6.5

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]+(?: [\u0590-\u08ff]+)*")


def _load(name: str) -> set[int]:
    """Returns the characters that the font has."""
    font = TTFont(name, Path(__file__).with_name("fonts") / f"{name}.ttf")
    registerFont(font)
    return set(font.face.charToGlyph)


_IN_THE_FONTS = _load(REGULAR) & _load(BOLD)


class TextStyle(NamedTuple):
    font: str
    size: float
    colour: Color = INK

    @property
    def leading(self) -> float:
        return self.size * 1.25

    def sized(self, size: float) -> "TextStyle":
        return self._replace(size=size)


TITLE = TextStyle(BOLD, 22, FELT)
HEADING = TextStyle(BOLD, 11.5, FELT)
LABEL = TextStyle(BOLD, 9, FELT)
BODY = TextStyle(REGULAR, 9.5)
STRONG = TextStyle(BOLD, 9.5)
SMALL = TextStyle(REGULAR, 7.5, SOFT)


def printable(text: str) -> str:
    """A character that the font lacks is spelt out, so that two such names still differ."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(map(_stand_in, unicodedata.normalize("NFC", text)))


def _stand_in(character: str) -> str:
    if character.isspace() and character != "\N{NO-BREAK SPACE}":
        return " "
    if ord(character) in _IN_THE_FONTS and unicodedata.category(character) != "Cc":
        return character
    return f"[U+{ord(character):04X}]"


def as_drawn(line: str) -> str:
    """A PDF is drawn from the left, which would spell Hebrew and Arabic names backwards.

    Each name is reordered alone. Given the whole line, bidi would move the figures beside it too.
    """
    return _RIGHT_TO_LEFT.sub(lambda name: str(get_display(name[0])), line)


@lru_cache(maxsize=4096)
def _unit_width(text: str, font: str) -> float:
    return stringWidth(printable(text), font, 1)


def width(text: str, style: TextStyle) -> float:
    return _unit_width(text, style.font) * style.size


def shrunk(
    texts: Iterable[str], style: TextStyle, room: float, least: float = SMALLEST
) -> TextStyle:
    """The style, made smaller if that lets each text fit on a line."""
    widest = max((width(text, style) for text in texts), default=0)
    if widest <= room:
        return style
    return style.sized(max(least, int(10 * style.size * room / widest) / 10))


def clip(text: str, style: TextStyle, room: float) -> str:
    if width(text, style) <= room:
        return text
    text = printable(text)
    return text[: _fitting(text, style, room - width("…", style))].rstrip() + "…"


def wrap(text: str, style: TextStyle, room: float) -> list[str]:
    """Lines that lose nothing. Unlike reportlab's, they break a word that is too long for one."""
    if width(text, style) <= room:
        return [text] if text else []
    lines = [""]
    for word in re.findall(r"[^ -]*-+ *|[^ -]+ *", printable(text)):
        if width((lines[-1] + word).rstrip(), style) <= room:
            lines[-1] += word
        else:
            lines += _broken(word, style, room)
    return [line.rstrip() for line in lines if line]


def _broken(word: str, style: TextStyle, room: float) -> Iterator[str]:
    while len(word) > 1 and width(word.rstrip(), style) > room:
        cut = _fitting(word, style, room - width("-", style))
        yield word[:cut] + "-"
        word = word[cut:]
    yield word


def _fitting(text: str, style: TextStyle, room: float) -> int:
    """How many of the first characters fit. At least one, so that breaking a word ends."""
    for count, character in enumerate(text):
        room -= width(character, style)
        if room < 0:
            return max(count, 1)
    return len(text)
