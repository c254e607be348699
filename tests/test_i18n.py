import re
import tomllib
from datetime import date
from pathlib import Path

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.frontend import parse_keywords
from babel.messages.pofile import read_po

from scorekeeper.cards.card import Card, Rank
from scorekeeper.i18n import CATALOGS, say
from scorekeeper.message import Signed, msg, nmsg

ROOT = Path(__file__).parent.parent
# A value's place, a lone percent sign, a tag, or a character that could end an attribute.
MACHINERY = re.compile(r"%\(\w+\)\w|%|</?\w+>|[<>\"]")


@pytest.fixture(scope="module")
def texts():
    """Every text in the code and the templates, as `make messages` finds them."""
    with (ROOT / "pyproject.toml").open("rb") as project:
        mappings = tomllib.load(project)["tool"]["babel"]["mappings"]
    methods = [(mapping["pattern"], mapping["method"]) for mapping in mappings]
    options = {mapping["pattern"]: mapping for mapping in mappings}
    keywords = re.search(r'--keywords "(.+?)"', (ROOT / "Makefile").read_text("utf-8"))[1]
    found = extract_from_dir(
        ROOT, methods, options, {**DEFAULT_KEYWORDS, **parse_keywords(keywords.split())}
    )
    return {text for _file, _line, text, _comments, _context in found}


@pytest.fixture(scope="module")
def swedish():
    with (CATALOGS / "sv.po").open("rb") as source:
        return {entry.id: entry for entry in read_po(source, abort_invalid=True) if entry.id}


def forms(text):
    """A text's singular and plural, or the text alone."""
    return (text,) if isinstance(text, str) else text


def test_texts_are_found_in_the_code_and_in_the_templates(texts):
    assert {"Say who went out.", "New game", ("%(num)s hand", "%(num)s hands")} <= texts
    assert ("%(game)s, %(num)s hand", "%(game)s, %(num)s hands") in texts


def test_every_text_is_translated(texts, swedish):
    translated = {text for text, entry in swedish.items() if all(forms(entry.string))}
    assert texts - translated == set(), "Run `make messages`, then translate these."


def test_no_translation_is_fuzzy(swedish):
    assert [text for text, entry in swedish.items() if entry.fuzzy] == []


def test_no_translation_is_left_over(texts, swedish):
    assert swedish.keys() - texts == set(), "Run `make messages`."


def test_translations_have_the_same_placeholders_and_tags(swedish):
    differing = [
        translation
        for text, entry in swedish.items()
        for original, translation in zip(forms(text), forms(entry.string), strict=True)
        if sorted(MACHINERY.findall(original)) != sorted(MACHINERY.findall(translation))
    ]
    assert differing == []


@pytest.mark.parametrize(
    ("value", "english", "in_swedish"),
    [
        (0, "0", "0"),
        (-500, "−500", "−500"),
        (9999, "9999", "9999"),
        (10_000, "10,000", "10\N{NO-BREAK SPACE}000"),
        (41.5, "41.5", "41,5"),
        (-0.001, "0", "0"),
        (Signed(17), "+17", "+17"),
        (Signed(0), "0", "0"),
        (Signed(-5), "−5", "−5"),
        (date(2026, 5, 3), "3 May 2026", "3 maj 2026"),
        ([Card(Rank.ACE), Card(Rank.QUEEN)], "A, Q", "E, D"),
        ("New game", "New game", "New game"),
        (msg("%(name)s won", name="100%s"), "100%s won", "100%s vann"),
        (msg("%(name)s won", name=msg("Hand")), "Hand won", "Giv vann"),
        (nmsg("%(num)s hand", "%(num)s hands", 1), "1 hand", "1 giv"),
        (nmsg("%(num)s hand", "%(num)s hands", 0), "0 hands", "0 givar"),
    ],
)
def test_values_are_said_in_the_readers_language(value, english, in_swedish):
    assert (say(value, "en"), say(value, "sv")) == (english, in_swedish)
