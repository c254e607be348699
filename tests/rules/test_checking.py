"""Errors block a hand; warnings only doubt it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.problems import Refused
from scorekeeper.rules.reading import readable_piles
from tests.rules.table import Table, hand, refused_fields

SAT_OUT = {"sat_out": True}


@pytest.mark.parametrize(
    ("entered", "fields"),
    [
        ({}, ["out"]),
        ([], ["hand"]),
        ({"out": 0}, ["sides.1.left", "sides.2.left"]),
        (hand(None, "K", " "), ["sides.2.left"]),
        (hand(None, "banana", "K 23"), ["sides.1.left", "sides.2.left"]),
        (hand(None, -5, 5), ["sides.1.left"]),
        (hand(None, 5, 1_000_001), ["sides.2.left"]),
        (hand(None, True, 5.0), ["sides.1.left", "sides.2.left"]),
        (hand(None, 5, {"left": 5, "adjust": -1_000_001}), ["sides.2.adjust"]),
        (hand(None, 5, {"melded": 5}), ["sides.2.melded"]),
        (hand(None, 5, 5, upcard="K"), ["upcard"]),
        (hand(None, 5), ["sides"]),
        (hand(None, 5, 5, 5), ["sides"]),
        (hand(None, 5, 5, out=3), ["out"]),
        (hand(None, 5, 5, dealer=3), ["dealer"]),
        (hand(None, 5, 5, going_rummy="yes"), ["going_rummy"]),
        (hand(None, 5, 5, note="x" * 501), ["note"]),
        (hand(None, 5, 5, note="a\0b"), ["note"]),
        (hand(None, 5, 5, together=10), ["together"]),
        ({"out": 0, "sides": [{"left": "K"}, {"left": 5}, {"left": 5}]}, ["sides.0.left"]),
        (hand(None, 5, {"left": 5, **SAT_OUT}), ["sides.2.sat_out"]),
        ({"out": 0, "sides": [SAT_OUT, {"left": 5}, {"left": 5}]}, ["sides.0.sat_out"]),
        (hand(None, SAT_OUT, SAT_OUT), ["sides"]),
    ],
)
def test_an_error_names_its_field(entered, fields):
    assert refused_fields(Table(3).read, entered) == fields


def test_penalties_cannot_be_given_together():
    table = Table(3, scoring="penalty")
    assert refused_fields(table.read, {"out": 0, "together": 20}) == ["together"]


@pytest.mark.parametrize(
    ("options", "possible", "impossible", "field"),
    [
        ({}, hand(None, "3xK", "K"), hand(None, "3xK", "K K"), "sides.2.left"),
        ({"decks": 2}, hand(None, "4xK", "4xK"), hand(None, "4xK", "5xK"), "sides.2.left"),
        ({}, hand(None, "K♥", "K♠"), hand(None, "K♥", "K♥"), "sides.2.left"),
        ({"decks": 2}, hand(None, "K♥", "K♥"), hand(None, "K♥", "K♥ K♥"), "sides.2.left"),
        ({}, hand(None, "K", 5), hand(None, "joker", 5), "sides.1.left"),
        ({"jokers": 1}, hand(None, "joker", 5), hand(None, "joker", "joker"), "sides.2.left"),
        ({}, hand(None, "4x2 3x3", 5), hand(None, "4x2 4x3", 5), "sides.1.left"),
        ({}, hand(None, 70, 5), hand(None, 71, 5), "sides.1.left"),
        ({"jokers": 1}, hand(None, 75, 5), hand(None, 76, 5), "sides.1.left"),
        ({"ace": 15}, hand(None, 2, 5), hand(None, 1, 5), "sides.1.left"),
        ({}, hand(None, 1, 5), hand(None, 0, 5), "sides.1.left"),
        ({}, {"out": 0, "together": "K 2"}, {"out": 0, "together": "K"}, "together"),
        ({}, {"out": 0, "together": 140}, {"out": 0, "together": 141}, "together"),
        ({}, {"out": 0, "together": 2}, {"out": 0, "together": 1}, "together"),
    ],
)
def test_only_a_hand_that_could_not_happen_gets_a_warning(options, possible, impossible, field):
    table = Table(3, **options)
    assert table.read(possible).warnings == []
    assert [(p.level, p.field) for p in table.read(impossible).warnings] == [("warning", field)]


def test_whoever_went_out_may_be_given_a_total_of_nothing():
    assert Table(2).read({"out": 0, "sides": [{"left": 0}, {"left": 5}]}).points == (5, 0)


def test_the_language_settles_a_clash():
    table = Table(2)
    assert table.read(hand(None, "KD"), language="en").points == (10, 0)
    assert refused_fields(table.read, hand(None, "KD"), language="sv") == ["sides.1.left"]


def test_the_text_is_kept_beside_the_cards():
    [row] = Table(2).play(hand(None, "hjärter  kung")).rows
    assert row.hand.typed == {"sides.1.left": "hjärter kung"}


def test_a_half_entered_hand_gives_the_piles_that_can_be_read():
    sheet = Table(3).sheet
    ((pile, worth),) = readable_piles(sheet, hand(None, "23", "banana"), "en")
    assert (pile.field, pile.value, worth) == ("sides.1.left", 23, 23)
    assert readable_piles(sheet, "banana", "en") == []


values = st.sampled_from([None, True, 0, 1, 2, -1, 10**30, 1.5, "", "K", "\ud800", [], {}])
sides = st.dictionaries(st.sampled_from(["left", "adjust", "sat_out"]), values, max_size=1)
facts = st.dictionaries(
    st.sampled_from(["out", "dealer", "void", "note", "going_rummy", "together", "sides"]),
    values,
    max_size=2,
)


@settings(max_examples=300)
@given(facts, st.lists(sides, min_size=2, max_size=2))
def test_any_json_is_scored_or_refused(facts, sides):
    try:
        reading = Table(2).read({"out": 0, "sides": sides, **facts})
    except Refused as refused:
        levels = {problem.level for problem in refused.problems}
    else:
        assert [type(points) for points in reading.points] == [int, int]
        return
    assert levels == {"error"}
