"""Short forms of the names at one table, each different from the others."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

_JOINER = "\N{ZERO WIDTH JOINER}"


def short_labels(names: Sequence[str], length: int) -> list[str]:
    """At most `length` letters each, from three up: "Anne C" and "Anne M"."""
    return _distinct(names, lambda name: _short_forms(name, length), length)


def initials(names: Sequence[str]) -> list[str]:
    """One letter each, and two for those who share theirs."""
    return _distinct(names, _initial_forms, 2)


def safe_to_clip(names: Sequence[str], length: int) -> list[str]:
    """The names, except that any which look alike when clipped to `length` give way to a label."""
    # The ellipsis takes the room of a letter.
    starts = [_cut(name, length - 1).casefold() for name in names]
    if len(set(starts)) == len(names):
        return list(names)
    return [
        label if starts.count(start) > 1 else name
        for name, start, label in zip(names, starts, short_labels(names, length), strict=True)
    ]


def _distinct(
    names: Sequence[str], forms_of: Callable[[str], Iterable[str]], length: int
) -> list[str]:
    """For each name the first of its forms that is no other's, or else a numbered one."""
    forms = [list(forms_of(name)) for name in names]
    owners = Counter(form for own in forms for form in set(map(str.casefold, own)))
    labels = [
        next((form for form in own if owners[form.casefold()] == 1 or form == name), "")
        for name, own in zip(names, forms, strict=True)
    ]
    for index, own in enumerate(forms):
        number, taken = 0, {"", *map(str.casefold, labels[:index] + labels[index + 1 :])}
        while labels[index].casefold() in taken:
            number += 1
            labels[index] = _cut(own[0], length - len(str(number))) + str(number)
    return labels


def _short_forms(name: str, length: int) -> Iterator[str]:
    """The best first."""
    if len(_letters(name)) <= length:
        yield name
    partners = name.split(" & ")
    if len(partners) == 2:
        yield "&".join(_cut(_words(partner)[0], (length - 1) // 2) for partner in partners)
    first, *others = _words(name)
    yield _cut(first, length)
    for other in others:
        yield f"{_cut(first, length - 2)} {_cut(other, 1)}"
    ending = (length - 1) // 2
    for whole in (first, name):
        if len(_letters(whole)) > length:
            yield _cut(whole, length - 1 - ending) + "…" + "".join(_letters(whole)[-ending:])


def _initial_forms(name: str) -> Iterator[str]:
    first, *others = _words(name)
    initial = _cut(first, 1).upper()
    yield initial
    yield from (initial + _cut(other, 1).upper() for other in others)
    yield from (initial + letter for letter in _letters(first)[1:])


def _words(name: str) -> list[str]:
    return re.findall(r"[^\s&-]+", name) or [name]


def _cut(text: str, length: int) -> str:
    return "".join(_letters(text)[:length]).rstrip()


def _letters(text: str) -> list[str]:
    """Each with its accents, and a joined emoji as one."""
    letters: list[str] = []
    for character in text:
        is_mark = character == _JOINER or unicodedata.category(character).startswith("M")
        if letters and (is_mark or letters[-1].endswith(_JOINER)):
            letters[-1] += character
        elif unicodedata.category(character) != "Cf":
            letters.append(character)
    return letters
