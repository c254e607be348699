from dataclasses import replace
from datetime import date
from io import BytesIO

import pytest
from pypdf import PdfReader

from scorekeeper.exchange.reports import pdf
from scorekeeper.exchange.reports.model import (
    BlankGame,
    Extra,
    Report,
    ReportedGame,
    ReportedHand,
    Side,
    Standings,
)
from scorekeeper.exchange.reports.pdf import text

DAY = date(2026, 3, 4)
NAMES = ["Åsa", "Łucja", "Олег", "<b>&"]


def game(names=NAMES, hands=3):
    """The first player wins 17 a hand, and goes rummy in the first."""
    rest = len(names) - 1
    lines = [
        ReportedHand(
            number=number,
            label=str(number),
            dealer=names[number % len(names)],
            out=names[0],
            cards=("", *["K♥ 7♠"] * rest),
            shared_cards="",
            points=(17, *[0] * rest),
            totals=(17 * number, *[0] * rest),
            mark="",
            feats="Going rummy" if number == 1 else "",
            note="",
            counted=True,
        )
        for number in range(1, hands + 1)
    ]
    sides = [Side(name, (name,), 0, 2) for name in names]
    sides[0] = replace(sides[0], total=17 * hands, place=1)
    return ReportedGame(
        "Rummy", DAY, "Ace: 15", "", sides, lines, [], False, True, f"{names[0]} won"
    )


def pages(sheet, **changes):
    report = Report("en", "Rummy", "4 Mar 2026", DAY, lambda: iter([sheet]))
    out = BytesIO()
    pdf.write(replace(report, **changes), out, "a4")
    return [" ".join(page.extract_text().split()) for page in PdfReader(out).pages]


def test_a_sheet_tells_the_whole_game_with_names_as_typed():
    (page,) = pages(game())
    for part in [*NAMES, "4 Mar 2026", "Ace: 15", "Åsa won", "K♥ 7♠", "Going rummy", "+17", "51"]:
        assert part in page


def test_each_page_has_the_names_and_its_number():
    found = pages(game(hands=60))
    assert len(found) > 1
    for number, page in enumerate(found, start=1):
        assert "Åsa Łucja Олег <b>& Hand Dealer" in page
        assert page.endswith(f"{number} / {len(found)}")
    assert " ".join(found).count("+17") == 60


def test_a_result_from_paper_has_no_hands():
    (page,) = pages(replace(game(hands=0), extras=[Extra("Paper", (120, -15, 0, 0))]))
    assert "Paper +120 −15" in page


def test_a_season_leads_with_its_standings():
    standings = Standings("Standings", ["#", "Name", "Points"], [[1, "Åsa", 2.5]], "")
    first, second = pages(game(), standings=[standings], language="sv")
    assert "1 Åsa 2,5" in first
    assert "Giv Givare" in second


def test_characters_that_the_font_lacks_are_spelt_out():
    assert "[U+674E]a won" in pages(game(["李a", "Ben"]))[0]


def test_a_long_name_is_broken_to_fit_and_loses_no_letter():
    lines = text.wrap("W" * 40, text.LABEL, 30)
    assert "".join(lines).replace("-", "") == "W" * 40
    assert all(text.width(line, text.LABEL) <= 30 for line in lines)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("names", [[], NAMES * 3])
def test_a_blank_sheet_is_one_page(paper, size, names):
    out = BytesIO()
    pdf.write_blank("sv", out, paper, BlankGame(names))
    (page,) = PdfReader(out).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == (
        size[::-1] if names else size
    )
    assert all(part in page.extract_text() for part in ["Protokoll", *names])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_twelve_names_stay_whole_on_paper_turned_on_its_side(paper):
    crowd = game(["Anne-Charlotte Löwenhielm", "Wilhelmina Östergötland-Berg", *"ABCDEFGHIJ"])
    out = BytesIO()
    report = Report("en", "Rummy", "", DAY, lambda: iter([game(), crowd, game()]))
    pdf.write(replace(report, game_count=3), out, paper)
    found = PdfReader(out).pages
    assert [page.mediabox.width > page.mediabox.height for page in found] == [False, True, False]
    assert {"Charlotte", "Löwenhielm", "Östergötland-"} <= set(found[1].extract_text().split())


def test_a_game_with_no_known_date_shows_none():
    (dated,) = pages(replace(game(), day=date(2025, 1, 2)), game_count=2)
    (undated,) = pages(replace(game(), day=None), game_count=2)
    assert "2 Jan 2025 · Rummy" in dated
    assert undated == dated.replace("2 Jan 2025 · ", "")
