"""Reading names that were typed or pasted. Where the reading is in doubt, a warning tells it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error, refuse_errors, warning
from scorekeeper.values import excerpt, name_key, new_name, read_name

FIELD = "name"

# Chats put invisible characters around their numbers and bullets.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")
_MARKER = re.compile(r"^\s*(#?\d{1,4}(\s?[.):](?!\d)|\s?[-–]\s|\t)|[-–*](\s|$)|[•·◦▪])\s*")
_BARE_NUMBER = re.compile(r"^\s*#?(\d{1,4})(\s+|$)")
_INLINE_NUMBER = re.compile(r"(?<=\s)(?=\d{1,4}[.)]\s)")
_PART = re.compile(r'\s*"([^"]+)"\s*(?=[,;\t]|$)|([^,;\t]+)')
_AND = re.compile(r"(?:^|\s)(?:and|och|&)\s")
_HEADINGS = {"name", "names", "player", "players", "members", "namn", "spelare", "medlemmar"}


@dataclass(frozen=True)
class NameList:
    names: list[str]  # Each once.
    warnings: list[Problem]


def read_name_list(text: str, known: Mapping[str, str]) -> NameList:
    """`known` has the club's names by their keys. Those are never split or questioned."""
    lines = _unnumbered([line for line in text.splitlines() if line.strip()], known)
    problems: list[Problem] = []
    if len(lines) > 1 and name_key(lines[0]) not in known and _is_heading(lines[0]):
        message = msg("“%(text)s” is left out as a heading.", text=excerpt(lines.pop(0)))
        problems.append(warning(FIELD, message))
    rows = [[line] if name_key(line) in known else _parts(line) for line in lines]
    if len(rows) > 1:
        problems += _split_lines(lines, rows)
    names = []
    for typed in (part for row in rows for part in row):
        try:
            name = read_name(typed, FIELD)
            names.append(new_name(name, FIELD, known.get(name_key(name))))
        except Refused as refused:
            cause = refused.problems[0].message
            message = msg("“%(text)s” cannot be added. %(cause)s", text=excerpt(typed), cause=cause)
            problems.append(error(FIELD, message))
    if not any(rows):
        raise Refused(error(FIELD, msg("A name cannot be empty.")))
    return NameList(_each_once(names), [*refuse_errors(problems), *_doubts(names, known)])


def _unnumbered(lines: Sequence[str], known: Mapping[str, str]) -> list[str]:
    if len(lines) == 1 and name_key(lines[0]) not in known and _MARKER.match(lines[0]):
        lines = _INLINE_NUMBER.split(lines[0])
    lines = [
        line if name_key(line) in known else _MARKER.sub("", _INVISIBLE.sub("", line))
        for line in lines
    ]
    # A number with no dot after it may be part of a name, unless the lines count 1, 2, 3.
    numbers = [int(found[1]) for found in map(_BARE_NUMBER.match, lines) if found]
    if len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1)):
        lines = [_BARE_NUMBER.sub("", line) for line in lines]
    return [line.strip() for line in lines if line.strip()]


def _is_heading(line: str) -> bool:
    return name_key(line) in _HEADINGS or line.endswith((":", "?"))


def _parts(line: str) -> list[str]:
    """Quotes keep a comma in a name. The last two of a list may be joined by "and"."""
    parts = [(quoted or plain).strip() for quoted, plain in _PART.findall(line)]
    parts = list(filter(None, parts))
    if len(parts) > 1 and not line.endswith('"'):
        parts[-1:] = filter(None, _AND.split(parts[-1]))
    return parts


def _split_lines(lines: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[Problem]:
    """Among several lines, one with a comma may be a surname and a first name."""
    split = [(line, row) for line, row in zip(lines, rows, strict=True) if len(row) > 1]
    for line, row in split[:1]:
        text = excerpt(" ".join(line.split()))
        if "\t" in line:
            message = msg("“%(text)s” has several columns. Paste only the names.", text=text)
            yield error(FIELD, message)
        else:
            message = msg(
                "A line like “%(text)s” is read as %(count)s players. "
                "If it is one, take out the comma.",
                text=text,
                count=len(row),
            )
            yield warning(FIELD, message)


def _doubts(names: Sequence[str], known: Mapping[str, str]) -> Iterator[Problem]:
    counts = Counter(map(name_key, names))
    for name in _each_once(names):
        if counts[name_key(name)] > 1:
            message = msg(
                "%(name)s comes more than once, and is taken as one player. "
                "If they are two, add an initial.",
                name=name,
            )
            yield warning(FIELD, message)
        if name_key(name) in known:
            continue
        if _AND.search(name):
            message = msg(
                "“%(name)s” is read as one player. If they are two, put a comma between them.",
                name=name,
            )
            yield warning(FIELD, message)
        elif len(names) > 1 and not _is_plain(name):
            yield warning(FIELD, msg("“%(name)s” may be more than a name. Check it.", name=name))


def _is_plain(name: str) -> bool:
    """Unlike a phone number, an e-mail address or "Al (maybe)"."""
    others = {c for c in name if unicodedata.category(c)[0] not in "LM"}
    return name[0].isalpha() and others <= set(" ,.'’-0123456789") and not re.search(r"\d{3}", name)


def _each_once(names: Sequence[str]) -> list[str]:
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(name_key(name), name)
    return list(first.values())
