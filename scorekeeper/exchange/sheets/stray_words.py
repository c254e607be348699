"""Totals with a word that is in no list, such as “Gesamt”, in the place of their date or game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import add, sub

from scorekeeper.exchange.sheets.cells import Kind, filled, kind_of
from scorekeeper.exchange.sheets.grid import Row
from scorekeeper.exchange.sheets.headings import names_a_hand
from scorekeeper.exchange.sheets.numbers import read_number


def find_stray_words(
    hands: list[Row], column: int, players: Sequence[int], numbered: set[int]
) -> tuple[set[int], set[int]]:
    """The numbers of the rows that are totals, and of those that only look like it.

    A word is a label if it never goes on for two rows, and at least half its rows add up.
    """
    cells = [filled(row, column) for row in hands]
    # Among games that go by name a word is nothing odd, so it takes more to make it a label.
    by_name = all(map(_is_word, filter(None, cells)))
    rows_of: dict[str, set[int]] = defaultdict(set)
    games = {cells[0]} if by_name else set()
    for row, cell, below in zip(hands, cells, [*cells[1:], None], strict=True):
        if _is_word(cell):
            rows_of[cell].add(row.number)
            if row.number in numbered or below == cell or (by_name and below == ""):
                games.add(cell)
    labels = [rows for word, rows in rows_of.items() if word not in games]
    if not labels:
        return set(), set()
    lone = set().union(*labels)
    sums = set(_adding_up(hands, players, lone, at_least=2 if by_name else 1))
    totals = set().union(*(rows for rows in labels if 2 * len(rows & sums) >= len(rows)))
    return totals, set() if by_name else lone - totals


def _is_word(cell: str) -> bool:
    return kind_of(cell) is Kind.TEXT and cell[0].isalpha() and not names_a_hand(cell)


def _adding_up(
    hands: list[Row], players: Sequence[int], among: set[int], at_least: int
) -> Iterator[int]:
    """The rows that are the sum of some hands just above, with `at_least` hands and scorers."""
    so_far = (0.0,) * len(players)
    counted = 0
    reached_after = {so_far: counted}
    for row in hands:
        points = [read_number(row.at(column)) or 0 for column in players]
        start = reached_after.get(tuple(map(sub, so_far, points)), counted)
        if row.number in among and min(counted - start, sum(map(bool, points))) >= at_least:
            yield row.number
        else:
            so_far, counted = tuple(map(add, so_far, points)), counted + 1
            reached_after.setdefault(so_far, counted)
