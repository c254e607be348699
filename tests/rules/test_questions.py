"""What a page asks about a hand that the API takes as it comes."""

import pytest

from scorekeeper.rules.reading import read_hand
from tests.rules.table import Table


def asked(table, hand):
    """The fields that a page asks about. The API asks nothing, and scores the same."""
    plain, from_page = table.read(hand), read_hand(table.sheet, hand, "en", ask=True)
    assert not plain.warnings
    assert plain.points == from_page.points
    return [problem.field for problem in from_page.warnings]


def melded(cards):
    return {"out": 1, "sides": [{"left": 5}, {"melded": cards}]}


@pytest.mark.parametrize(
    "cards", ["A A A 2 3 4", "Q K A 2 3 4", "Q♥ K♥ A♥ 2♥ 3♥ 4♥", "Q Joker A 2 3", "3 ess 2 3 4"]
)
def test_an_ace_that_fits_the_melds_on_both_sides_is_asked_about(cards):
    assert asked(Table(2, "rummy500"), melded(cards)) == ["sides.1.melded"]


@pytest.mark.parametrize(
    "cards",
    [
        "A 2 3",
        "7 7 7 A 2 3",
        "K K K A 2 3",
        "J♠ Q♠ K♠ A♥ 2♥ 3♥",
        "A A high ace 2 3 4",
        "J Q K low ace 2 3",
        "2 3 4 A A A",
    ],
)
def test_an_ace_with_one_reading_is_not(cards):
    assert asked(Table(2, "rummy500"), melded(cards)) == []


def test_an_ace_that_counts_the_same_both_ways_is_not():
    assert asked(Table(2, "rummy500", low_ace=15), melded("A A A 2 3 4")) == []


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("A Joker 3", ["sides.1.left"]),
        ("a joker", ["sides.1.left"]),
        ("A high ace 3", ["sides.1.left"]),
        ("K A queen", ["sides.1.left"]),
        ("a queen", []),
        ("A, Joker 3", []),
        ("ess joker 3", []),
        ("a king and a joker", []),
    ],
)
@pytest.mark.parametrize("rules", ["rummy", "rummy500"])
def test_an_a_that_is_read_as_a_word_is_asked_about_unless_that_is_clear(rules, text, fields):
    table = Table(2, rules, jokers=2) if rules == "rummy" else Table(2, rules)
    winner = {} if rules == "rummy" else {"melded": "7 7 7"}
    assert asked(table, {"out": 0, "sides": [winner, {"left": text}]}) == fields


@pytest.mark.parametrize(
    ("knocker", "facts", "fields"),
    [
        ({}, {}, ["sides.0.left"]),
        ({"left": " "}, {}, ["sides.0.left"]),
        ({"left": 0}, {}, []),
        ({"left": "0"}, {}, []),
        ({"left": "5"}, {}, []),
        ({}, {"big_gin": True}, []),
    ],
)
def test_gin_is_asked_about_when_only_a_blank_says_so(knocker, facts, fields):
    hand = {"out": 0, "sides": [knocker, {"left": 20}], **facts}
    assert asked(Table(2, "gin"), hand) == fields
