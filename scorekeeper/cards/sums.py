"""Reads signed points from typed or dictated text: -5, 40-15, “minus fem”."""

import re
import unicodedata

from scorekeeper.cards.numbers import in_digits
from scorekeeper.cards.tokens import FULL_STOP, normalise


def read_sum(typed: str) -> int | None:
    """None if nothing visible is there. Raises ValueError for what is no number or sum."""
    text, _ = normalise(unicodedata.normalize("NFKC", typed))
    if not text.strip():
        return None
    text = re.sub(r"(points?|poäng)\s*$", "", FULL_STOP.sub(" ", text))
    text = re.sub("minus|negative", " - ", text).replace("plus", " + ")
    text = re.sub(r"\s*([+-])\s*", r"\1", in_digits(text)).strip()
    if re.fullmatch("[0-9]+-", text):  # As on a till: the figure, and then its sign.
        return -int(text[:-1])
    if not re.fullmatch(r"[+-]?[0-9]+([+-][0-9]+)*\+?", text):
        raise ValueError(typed)
    return sum(map(int, re.findall("[+-]?[0-9]+", text)))
