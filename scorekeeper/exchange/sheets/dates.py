"""Dates as they are written, and settling whether the day or the month comes first."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.exchange.sheets.found import Undecided, Unreadable
from scorekeeper.message import msg

_MONTH_NAMES = (
    "january januari|february februari|march mars|april|may maj|june juni|july juli|"
    "august augusti|september|october oktober|november|december"
)
_MONTHS = {
    name[:length]: number
    for number, names in enumerate(_MONTH_NAMES.split("|"), 1)
    for name in names.split()
    for length in (3, 4, len(name))
}
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun|mån|tis|ons|tor|fre|lör|sön)[a-z]*\.?,? +")
_TIME = re.compile(r"(?:,? +(?:at |kl\.? ?)?|t|_)\d\d?[:.]\d\d(?:[:.]\d\d)?(?![\d/]).*$")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th|:[ae])\b|\b(?:of|den|the) ")
_PARTS = re.compile(r"(\d{1,4}|[a-z]+)[-/., ]*\b(\d\d?|[a-z]+)(?:[-/., ']+(\d{1,4}))?\.?")
_IN_TITLE = re.compile(
    r"\b(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?\S{0,2} [a-z]{3,9}\.?,? \d{4}"
    r"|[a-z]{3,9}\.? \d\d?\S{0,2},? \d{4})\b"
)
_NOT_PLAYED = re.compile(r"export|print|updat|generat|creat|saved|since|uppdat|skapad|utskr|sedan")
_LEAP_YEAR = 2000


class Written(NamedTuple):
    """A date, perhaps without its year. If `unordered`, day and month may be the other way."""

    year: int | None
    month: int
    day: int
    unordered: bool = False

    def __str__(self) -> str:
        return f"{self.day}/{self.month}/{self.year}"

    def resolve(self, day_first: bool) -> date | None:
        swapped = self.unordered and not day_first
        month, day = (self.day, self.month) if swapped else (self.month, self.day)
        return date(self.year, month, day) if self.year else None


@lru_cache(maxsize=1 << 14)
def read_date(cell: str) -> Written | None:
    if len(cell) > 60:
        return None
    text = _ORDINAL.sub("", _WEEKDAY.sub("", " ".join(cell.casefold().lstrip("'").split())))
    text = re.sub(r"(?<=\d)([a-z]{3})(?=\d)", r" \1 ", text)
    if not (parts := _PARTS.fullmatch(text) or _PARTS.fullmatch(_TIME.sub("", text))):
        return None
    first, second, third = parts.groups()
    if len(first) == 4 and first.isdigit():
        return _checked(first, second, third or "0")
    if first in _MONTHS:
        return _checked(third, first, second)
    if second in _MONTHS:
        return _checked(third, second, first)
    if not first.isdigit() or not (third or "/" in text):
        return None
    either = _checked(third, second, first) or _checked(third, first, second)
    return either and Written(either.year, int(second), int(first), unordered=True)


def read_headed_date(cell: str) -> Written | None:
    """Under a date heading, a bare number is a date too: 20260305, a day count or Unix time."""
    if not (digits := re.fullmatch(r"(\d{5,6}|\d{8}|\d{10}|\d{13})(?:[.,]\d+)?", cell)):
        return read_date(cell)
    number = digits[1]
    if len(number) in (6, 8):
        return _checked(number[:-4], number[-4:-2], number[-2:])
    if len(number) == 5:
        day = date(1899, 12, 30) + timedelta(int(number))
    else:
        day = date(1970, 1, 1) + timedelta(seconds=int(number[:10]))
    return Written(day.year, day.month, day.day)


def date_in_title(title: str) -> Written | None:
    text = title[:200].casefold()
    dates = [written for part in _IN_TITLE.findall(text) if (written := read_date(part))]
    return dates[0] if len(dates) == 1 and not _NOT_PLAYED.search(text) else None


def settle_order(dates: Iterable[Written | None], day_first: bool | None) -> bool:
    """One date such as 27/2 settles the whole file, whatever was chosen for other files."""
    unordered = [each for each in dates if each and each.unordered and each.year]
    by_day = next((each for each in unordered if each.day > 12), None)
    by_month = next((each for each in unordered if each.month > 12), None)
    if by_day and by_month:
        fault = msg("The dates mix day first, as in %(one)s, with month first, as in %(other)s.")
        raise Unreadable(fault.filled(one=str(by_day), other=str(by_month)))
    if by_day or by_month:
        return bool(by_day)
    unclear = next((each for each in unordered if each.day != each.month), None)
    if unclear and day_first is None:
        ask = msg("Is %(written)s %(one)s (day first) or %(other)s (month first)?")
        one, other = unclear.resolve(True), unclear.resolve(False)
        raise Undecided("day_first", ask.filled(written=str(unclear), one=one, other=other))
    return bool(day_first)


def _checked(year: str | None, month: str, day: str) -> Written | None:
    try:
        full = int(year) if year else None
        if full is not None and len(year or "") == 2:
            full += 2000 if full < 69 else 1900
        if full is not None and not 1900 <= full < 2200:
            return None
        valid = date(full or _LEAP_YEAR, _MONTHS.get(month) or int(month), int(day))
    except ValueError:
        return None
    return Written(full, valid.month, valid.day)
