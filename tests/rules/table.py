"""A game played through the rules alone, with its log in a list."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from scorekeeper.problems import Refused
from scorekeeper.rules.entries import Entry, Kind, load_value
from scorekeeper.rules.hand import store_hand
from scorekeeper.rules.log import Log
from scorekeeper.rules.reading import read_hand
from scorekeeper.rules.setup import read_setup
from scorekeeper.rules.sheet import replay

NAMES = [
    "Anne",
    "Ben",
    "Cleo",
    "Dan",
    "Eva",
    "Finn",
    "Greta",
    "Hugo",
    "Ida",
    "Jon",
    "Kim",
    "Liv",
    "Max",
]
NOON = datetime(2026, 3, 5, 12, tzinfo=UTC)


def hand(*left, **facts):
    """A Rummy hand from what each side has left. The first with None went out."""
    sides = [pile if isinstance(pile, dict) else {"left": pile} for pile in left]
    return {"out": left.index(None), "sides": sides, **facts}


def refused_fields(action, *arguments, **keywords):
    with pytest.raises(Refused) as caught:
        action(*arguments, **keywords)
    assert {problem.level for problem in caught.value.problems} == {"error"}
    return [problem.field for problem in caught.value.problems]


class Table:
    def __init__(self, players, rules="rummy", first_dealer=0, **options):
        self.setup = read_setup(rules, NAMES[:players], options, first_dealer)
        self.entries = []

    @property
    def sheet(self):
        return replay(self.setup, Log().extended(self.entries))

    def append(self, kind, number, stored):
        value = load_value(kind, number, stored)
        self.entries.append(Entry(len(self.entries) + 1, kind, number, value, NOON))
        return self.sheet

    def read(self, given, replaces=None, language="en"):
        return read_hand(self.sheet, given, language, replaces and self.sheet.row(replaces))

    def play(self, *hands):
        """Save hands that raise no doubt, and give the sheet."""
        for given in hands:
            self.correct(self.sheet.next_hand_id, given)
        return self.sheet

    def correct(self, hand_id, given):
        reading = self.read(given, replaces=hand_id)
        assert not reading.warnings
        return self.append(Kind.HAND, hand_id, store_hand(reading.hand))

    def delete(self, hand_id):
        return self.append(Kind.HAND, hand_id, None)

    def join(self, behind):
        seat, after = len(self.setup.names), self.sheet.next_hand_id - 1
        self.setup = replace(self.setup, names=tuple(NAMES[: seat + 1]))
        arrival = {"name": NAMES[seat], "after": after, "behind": behind}
        return self.append(Kind.JOINED, seat, arrival)

    def rest(self, seat):
        return self.append(Kind.AWAY, seat, {"left": False, "after": self.sheet.next_hand_id - 1})

    def leave(self, seat):
        return self.append(Kind.AWAY, seat, {"left": True, "after": self.sheet.next_hand_id - 1})
