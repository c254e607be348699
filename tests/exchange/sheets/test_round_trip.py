"""Whatever is exported reads back with the same names and totals, and no question."""

import io
from datetime import date

from hypothesis import example, given, settings
from hypothesis import strategies as st

from scorekeeper.exchange.reports import csv, xlsx
from scorekeeper.exchange.reports.model import (
    Extra,
    Report,
    ReportedGame,
    ReportedHand,
    Side,
    Standings,
)
from scorekeeper.i18n import LANGUAGES, say
from scorekeeper.message import msg
from scorekeeper.values import name_key
from tests.exchange.sheets.reading import games as totals_by_game
from tests.exchange.sheets.reading import read

AWKWARD = ["=1+1", "'=1+1", "Total", "Date", "Giv", "7", "007", "-", "NA", "Sum", "Dealer", "A:"]
NAMES = st.sampled_from(AWKWARD) | st.text("aÅО1 ,;|\"'=-", min_size=1, max_size=12).map(
    lambda name: " ".join(name.split()) or "Anne"
)
POINTS = st.none() | st.integers(-50, 200) | st.integers(-(10**6), 10**6)


@st.composite
def games(draw):
    names = draw(st.lists(NAMES, min_size=2, max_size=12, unique_by=name_key))
    hands = st.lists(st.tuples(*[POINTS] * len(names)), max_size=5)
    bonus = st.tuples(*[st.integers(-100, 100)] * len(names))
    day = st.none() | st.dates(date(1950, 1, 1), date(2100, 1, 1))
    return names, draw(hands), draw(bonus), draw(day), draw(st.booleans())


def sheet(names, hands, bonus, day, lowest_wins, language):
    lines, totals = [], (0,) * len(names)
    for number, points in enumerate(hands, 1):
        totals = tuple(total + (each or 0) for total, each in zip(totals, points, strict=True))
        cards = ("K♥ 7♠",) * len(names)
        line = (number, str(number), names[0], names[1], cards, "", points, totals)
        lines.append(ReportedHand(*line, mark="", feats="", note="5, 6; 7", counted=True))
    sides = [Side(n, (n,), t + b, 1) for n, t, b in zip(names, totals, bonus, strict=True)]
    rules = say(
        msg("The lowest total wins." if lowest_wins else "The highest total wins."), language
    )
    extras = [Extra("End bonus", bonus)]
    return ReportedGame("Rummy", day, rules, "", sides, lines, extras, lowest_wins, True, "Won")


def report(sheets, language):
    headings = [say(msg(word), language) for word in ("Place", "Player", "Points", "Wins", "Games")]
    table = Standings(
        "All time", headings, [[1, s.name, 2.5, 1, 1] for s in sheets[0].sides], "So."
    )
    standings = [table] * (len(sheets) - 1)
    return Report(
        language, "Club", "", None, lambda: iter(sheets), len(sheets), standings=standings
    )


@settings(max_examples=15)
@example([(AWKWARD, [(n,) * 12 for n in (1, 2, 3, 4)], (10,) * 12, date(2026, 3, 4), True)] * 2)
@example([(["May 5", "7 A", "'7 A", "True"], [(1, 2, 3, 4)], (0,) * 4, None, False)])
@given(st.lists(games(), min_size=1, max_size=3))
def test_any_games_read_back_from_every_format_and_language(played):
    for language in LANGUAGES:
        sheets = [sheet(*game, language) for game in played]
        expected = [
            (each.day, each.lowest_wins, [(name_key(s.name), s.total) for s in each.sides])
            for each in sheets
        ]
        for write in (csv.write, csv.write_tidy, xlsx.write):
            out = io.BytesIO()
            write(report(sheets, language), out)
            found = read(out.getvalue())
            assert found.games[0].players == tuple(played[0][0])
            assert expected == [
                (game.date, game.lowest_wins, [(name_key(n), t) for n, t in totals.items()])
                for game, totals in zip(found.games, totals_by_game(found), strict=True)
            ]
            assert not found.warnings


def test_files_of_the_first_release_keep_an_apostrophe_that_is_the_names_own():
    """It guarded 007, but not May 5, and its tidy files had no column for who left."""
    sheets = [sheet(["007", "'May 5"], [(1, 2)], (0, 0), None, False, "en")]
    for write in (csv.write, csv.write_tidy):
        out = io.BytesIO()
        write(report(sheets, "en"), out)
        as_released = out.getvalue().replace(b"''May", b"'May")
        as_released = as_released.replace(b",Left the game,About the game", b"")
        assert totals_by_game(read(as_released)) == [{"007": 1, "'May 5": 2}]
