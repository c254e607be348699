"""`Accept-Language` settles clashes in card text, and how cards are printed."""

import pytest

from tests.rules.table import hand
from tests.web.api.remote_game import answer, message, totals

CLASH = hand(None, "7D", 5)  # The seven of diamonds, or in Swedish perhaps a seven and a queen.


@pytest.mark.parametrize("accepted", [None, "en-GB", "de", "*", "sv;q=0", "sv;q=0.5, en", ";;="])
def test_english_is_the_default(game, accepted):
    headers = {"Accept-Language": accepted} if accepted else {}
    assert totals(answer(game.add(CLASH, headers=headers))) == [12, 0, 0]


@pytest.mark.parametrize("accepted", ["sv", "SV", "sv-SE, en;q=0.9", "de, sv;q=0.8, en;q=0.5"])
def test_swedish_refuses_what_is_ambiguous_in_swedish(game, accepted):
    headers = {"Accept-Language": accepted}
    game.play(CLASH)
    assert "7D" in message(game.add(CLASH, after=1, headers=headers))
    assert "7D" in message(game.correct(1, CLASH, seen=1, headers=headers))
    assert "7D" in message(game.preview(CLASH, headers))


@pytest.mark.parametrize(
    ("language", "cards"), [("en", ["A♥", "J", "Q♠"]), ("sv", ["E♥", "Kn", "D♠"])]
)
def test_both_languages_are_read_and_a_preview_prints_in_the_readers(game, language, cards):
    given = hand(None, "ace of hearts, knekt, spader dam", 5)
    read = answer(game.preview(given, {"Accept-Language": language}))["read"]
    assert read["sides.1.left"] == {"cards": cards, "worth": 21}


def test_the_language_chosen_for_the_pages_does_not_apply(game):
    game.client.get("/language/sv")
    assert game.client.get_cookie("language").value == "sv"
    assert totals(game.play(CLASH)) == [12, 0, 0]
