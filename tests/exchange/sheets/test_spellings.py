"""Numbers, dates and letters, however they were saved."""

from datetime import date

import pytest

from tests.exchange.sheets.reading import question, read, refusal, totals


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        (-15, ["-15", "−15", "– 15", "(15)", "15-", "-15,0", "'-15", "-1.5e+01"]),
        (1250, ["1,250", "1.250", "1 250", "1\xa0250", "1'250", "1.250,00", "+1250", "1250 p"]),
    ],
)
def test_numbers_are_read_in_any_spelling(value, spellings):
    for cell in spellings:
        assert totals(read(f"Anne;Ben / {cell};0")) == {"Anne": value, "Ben": 0}, cell


def test_dates_are_read_in_any_spelling():
    spellings = """2026-03-25|2026/3/25|25/3/26|3/25/2026|25.03.2026|25-Mar-26|25MAR2026|20260325
        |March 25th, 2026|Wed, 25 Mar 2026|onsdag den 25 mars 2026|25/3 2026|3/25/2026 7:30 PM
        |46106|260325|2026-03-25T19:30:00+01:00|1774440000|Wednesday, March 25, 2026"""
    for cell in spellings.split("|"):
        found = read(f"Date;Anne;Ben / {cell.strip()};30;5")
        assert found.games[0].date == date(2026, 3, 25), cell


def test_day_or_month_first_is_asked_only_when_no_date_tells():
    text = "Date,Anne,Ben / 3/4/26,30,5"
    assert question(text).choice == "day_first"
    assert read(text, day_first=True).games[0].date == date(2026, 4, 3)
    assert read(text, day_first=False).games[0].date == date(2026, 3, 4)
    assert read(text + " / 3/14/26,0,0").games[0].date == date(2026, 3, 4)
    assert "mix day first" in refusal(text + " / 3/14/26,0,0 / 14/3/26,0,0")
