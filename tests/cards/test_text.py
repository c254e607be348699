"""Reading typed and dictated cards."""

import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper import limits
from scorekeeper.cards.card import EVERY_CARD, Card, Rank, print_pile
from scorekeeper.cards.text import UnreadableCards, read_pile
from scorekeeper.cards.vocabulary import FACES, SUIT_MARKS, WORDS

CASES = tomllib.loads((Path(__file__).parents[1] / "cases/card-text.toml").read_text("utf-8"))
LANGUAGES = ("en", "sv")

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
languages = st.sampled_from(LANGUAGES)
piles = st.lists(st.sampled_from(EVERY_CARD), max_size=20).map(tuple) | st.integers(
    0, limits.NUMBER
)
fragments = st.sampled_from([*WORDS, *FACES, *SUIT_MARKS, "0", "1", "23", "-", "."])
card_like_texts = st.lists(
    st.tuples(fragments, st.sampled_from([" ", " ", ""])).map("".join), max_size=6
).map("".join)


def in_each_language(cases):
    return [(language, *rest) for names, *rest in cases for language in names.split()]


def refusal(text, language="en"):
    with pytest.raises(UnreadableCards) as caught:
        read_pile(text, language)
    error = caught.value
    return error.part, error.message.template % error.message.values


@pytest.mark.parametrize(("language", "text", "points"), CASES["read"])
def test_text_is_worth_its_points(language, text, points):
    pile = read_pile(text, language)
    worth = pile if isinstance(pile, int) else sum(min(card.rank, 10) for card in pile)
    assert worth == points


@pytest.mark.parametrize(("language", "text", "printed"), in_each_language(CASES["piles"]))
def test_text_gives_its_cards_in_order(language, text, printed):
    assert print_pile(read_pile(text, language)) == printed
    assert print_pile(read_pile(text.upper(), language)) == printed
    assert print_pile(read_pile(text.lower(), language)) == printed


@pytest.mark.parametrize(("language", "text", "part"), CASES["refused"])
def test_refusal_quotes_the_part(language, text, part):
    quoted, message = refusal(text, language)
    assert quoted == part
    assert f"“{part}”" in message


@pytest.mark.parametrize(("language", "text", "part", "reason"), in_each_language(CASES["reasons"]))
def test_refusal_says_why(language, text, part, reason):
    quoted, message = refusal(text, language)
    assert quoted == part
    assert f"“{part}”" in message
    assert reason in message


@pytest.mark.parametrize("text", ["", " \t\n", "\u200b"])
def test_blank_text_is_no_cards(text):
    assert read_pile(text, "en") == ()


def test_text_may_reach_the_length_limit_but_not_pass_it():
    longest = "7 " * (limits.CARDS_TEXT_LENGTH // 2)
    assert read_pile(longest, "en") == (Card(Rank.SEVEN),) * (limits.CARDS_TEXT_LENGTH // 2)
    assert str(limits.CARDS_TEXT_LENGTH) in refusal(longest + "7")[1]


def test_a_run_with_countless_readings_is_refused():
    assert "two ways" in refusal("D" * limits.CARDS_TEXT_LENGTH, "sv")[1]


@pytest.mark.parametrize("reader", LANGUAGES)
@pytest.mark.parametrize("printer", LANGUAGES)
def test_no_printed_card_changes_its_neighbour(printer, reader):
    cards = [card for card in EVERY_CARD if card.suit in (None, "♥")]
    for pair in ((first, second) for first in cards for second in cards):
        assert read_pile(print_pile(pair, printer), reader) == pair


@seeded
@given(piles, languages, languages)
def test_a_printed_pile_reads_back_the_same(pile, printer, reader):
    assert read_pile(print_pile(pile, printer), reader) == pile


@seeded
@given(st.text() | card_like_texts, languages)
def test_any_text_is_read_or_refused(text, language):
    try:
        pile = read_pile(text, language)
    except UnreadableCards:
        part, _ = refusal(text, language)
        assert part
        assert part in text
    else:
        assert isinstance(pile, int) or set(pile) <= set(EVERY_CARD)
        assert read_pile(print_pile(pile, language), language) == pile
