"""Card text and whole hands are read or refused, and what is read can be stored and sent back."""

import json
import re
import tomllib
from contextlib import suppress
from pathlib import Path

from hypothesis import strategies as st

from scorekeeper.cards.text import UnreadableCards, read_pile
from scorekeeper.problems import Refused
from scorekeeper.rules.entries import Kind
from scorekeeper.rules.hand import show_hand, store_hand
from scorekeeper.rules.soundness import read_stored_game
from tests.fuzz.mutation import mutated_json, texts
from tests.rules.test_cases import GAMES, start
from tests.web.api.test_bad_input import paths

_CASES = tomllib.loads((Path(__file__).parents[1] / "cases/card-text.toml").read_text("utf-8"))
CARD_TEXT = texts(sorted({*re.findall(r"\w+|\S", str([_CASES, GAMES]))}))
PLAYED = [game for game in GAMES if game["hands"]]
HANDS = [hand for game in PLAYED for hand in game["hands"] if any(paths(hand))]


def attempt(_app, draw, random):
    """Gives the number of hands that were read, and so checked."""
    text, language = draw(CARD_TEXT), draw(st.sampled_from(["en", "sv"]))
    with suppress(UnreadableCards):
        read_pile(text, language)
    game = random.choice(PLAYED)
    given = random.choice(game["hands"])
    if not any(paths(given)):
        return 0
    typed = {"left": text, "melded": text, "together": text}
    hands = (mutated_json(random, given, [typed, *HANDS]) for _ in range(10))
    return sum(_is_read(start(game), hand, language) for hand in hands)


def _is_read(table, given, language):
    try:
        reading = table.read(given, language=language)
    except Refused:
        return False
    table.append(Kind.HAND, 1, json.loads(json.dumps(store_hand(reading.hand))))
    setup = table.setup
    try:
        read_stored_game(setup.rules.key, setup.names, setup.options, 0, table.entries)
        shown = show_hand(reading.hand)
        assert table.read(shown, replaces=1, language=language).points == reading.points, given
    except Refused as refused:
        raise AssertionError(given) from refused
    return True
