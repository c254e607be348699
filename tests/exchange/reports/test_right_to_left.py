"""Names that are written from the right, in a PDF that is drawn from the left."""

import pytest

from scorekeeper.exchange.reports.pdf.text import as_drawn

HEBREW, PERSIAN = "שרה לוי", "پریسا"


@pytest.mark.parametrize("name", [HEBREW, PERSIAN])
def test_a_name_is_turned_and_the_figures_beside_it_stay(name):
    assert as_drawn(f"1. {name} −25, Ben 7") == f"1. {name[::-1]} −25, Ben 7"


def test_arabic_digits_in_a_name_keep_their_order():
    name, twelve = "علي", "١٢"
    assert as_drawn(f"{name} {twelve}") == f"{twelve} {name[::-1]}"
