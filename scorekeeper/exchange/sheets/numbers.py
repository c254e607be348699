"""Numbers as people and spreadsheets spell them."""

import re
import unicodedata
from functools import lru_cache

_MINUS = str.maketrans(dict.fromkeys("−–—‐‑‒", "-") | dict.fromkeys("\u200b\u200e\u200f", ""))
_WRAPPED = re.compile(r"""="(.*)"|['=](.*)|(.*\d) ?(?:p|pts?|points?|poäng)\.?""", re.IGNORECASE)
_NEGATIVE = re.compile(r"- ?(.+)|\((.+)\)|(.+)-")
_GROUPED = re.compile(r"([1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_PLAIN = re.compile(r"(?:\d+\.?|\d*[.,]\d+)(?:[eE][-+]?\d{1,2})?")
_LONGEST = 40


@lru_cache(maxsize=1 << 16)
def read_number(cell: str) -> int | float | None:
    """An int if it is whole. Points are whole, so 1,234 and 1.234 both have a thousands mark."""
    if cell.isdecimal() and len(cell) <= _LONGEST:
        return int(cell)
    if len(cell) > _LONGEST or not set(cell).isdisjoint("¹²³"):
        return None
    text = unicodedata.normalize("NFKC", cell).translate(_MINUS).strip()
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[wrapped.lastindex or 0]
    if negative := _NEGATIVE.fullmatch(text):
        size = _unsigned(negative[negative.lastindex or 0])
        return None if size is None else -size
    return _unsigned(text.removeprefix("+").lstrip())


def _unsigned(text: str) -> int | float | None:
    if grouped := _GROUPED.fullmatch(text):
        text = f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"
    elif not _PLAIN.fullmatch(text):
        return None
    value = float(text.replace(",", "."))
    return round(value) if abs(value - round(value)) < 1e-7 else value
