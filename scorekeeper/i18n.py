"""Putting messages, numbers and dates into the reader's language."""

import unicodedata
from collections.abc import Callable
from datetime import date
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.dates import format_date
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from scorekeeper.cards.card import Card, print_card
from scorekeeper.message import Message, Signed

LANGUAGES = {"en": "English", "sv": "Svenska"}
CATALOGS = Path(__file__).with_name("locale")

_AFTER_Z = str.maketrans("åäæöø", "{||}}")
_UNADORNED = str.maketrans("łøđæ", "loda")
# Unicode's classes for right-to-left letters and digits, and for the overrides in old names.
_REORDERING = {"R", "AL", "AN", "RLE", "RLO", "RLI", "LRE", "LRO"}


@cache
def translations(language: str) -> NullTranslations:
    """Compiled in memory, so that there is no build step and no stale `.mo` file."""
    if language == "en":
        return NullTranslations()
    compiled = BytesIO()
    with (CATALOGS / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def say(value: object, language: str, quote: Callable[[str], str] = str) -> str:
    """A message, or any value that a message can hold, as plain text.

    Text that is not the app's own, such as a name, goes through `quote`.
    """
    match value:
        case Message():
            values = {name: say(part, language, quote) for name, part in value.values.items()}
            return _template(value, language) % values
        case Card():
            return print_card(value, language)
        case int() | float():
            return _number(value, language)
        case date():
            return format_date(value, "d MMM y", language)
        case list() | tuple():
            return ", ".join(say(part, language, quote) for part in value)
        case str():
            return quote(value)
        case _:
            return str(value)


def templates(message: Message, language: str) -> str | list[str]:
    """Translated but not filled in, for a script to fill. Where a number matters: one, and many."""
    catalog = translations(language)
    if message.plural:
        return [catalog.ngettext(message.template, message.plural, count) for count in (1, 2)]
    return catalog.gettext(message.template)


def isolated(text: str) -> str:
    """An Arabic or Hebrew name, fenced in so that it cannot reorder the figures beside it."""
    if text.isascii() or _REORDERING.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    # Adding, unlike formatting, keeps a template's `Markup` what it is.
    return "\N{FIRST STRONG ISOLATE}" + text + "\N{POP DIRECTIONAL ISOLATE}"


def alphabetical(name: str, language: str) -> tuple[str, str]:
    """A sort key. In Swedish Å, Ä and Ö follow Z; other accents never change a letter's place."""
    letters = name.casefold().translate(_AFTER_Z if language == "sv" else {})
    bare = (c for c in unicodedata.normalize("NFD", letters) if not unicodedata.combining(c))
    return "".join(bare).translate(_UNADORNED), name


def _template(message: Message, language: str) -> str:
    count = message.values.get("num")
    if message.plural and isinstance(count, int):
        return translations(language).ngettext(message.template, message.plural, count)
    return translations(language).gettext(message.template)


@lru_cache(maxsize=4096, typed=True)  # A long game repeats the same figures many times.
def _number(value: float, language: str) -> str:
    rounded = round(value, 2) or 0  # Never −0.
    plus = "+" if rounded and isinstance(value, Signed) else ""
    # Four digits are left ungrouped, which keeps a sheet's columns narrow.
    digits = "#,##0.##" if abs(rounded) >= 10_000 else "0.##"
    return format_decimal(rounded, f"{plus}{digits};−{digits}", language)
