"""Cuts typed text into words and faces, each of which remembers where it was typed."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from scorekeeper.cards.card import Card, Rank
from scorekeeper.cards.numbers import SMALL_NUMBERS, in_digits
from scorekeeper.cards.vocabulary import (
    FACES,
    LOOKALIKES,
    SUIT_MARKS,
    SWEDISH_SUITS,
    WORDS,
    WORDS_BY_LANGUAGE,
    Kind,
    Meaning,
    meaning_of_number,
)
from scorekeeper.message import Message, msg

_Value = TypeVar("_Value")


class UnreadableCards(ValueError):
    """Text that cannot be read without guessing. `part` is the offending part, as it was typed."""

    def __init__(self, part: str, message: Message) -> None:
        super().__init__(part)
        self.part = part
        self.message = message


class UnknownCards(UnreadableCards):
    def __init__(self, part: str) -> None:
        message = msg("“%(part)s” is not a card. Write cards like K 7 A, or a total.", part=part)
        super().__init__(part, message)


class AmbiguousCards(UnreadableCards):
    def __init__(self, part: str) -> None:
        message = msg(
            "“%(part)s” can be read in two ways. Put commas between cards, and write "
            "a suit like 7♦ and a count like 3x7.",
            part=part,
        )
        super().__init__(part, message)


@dataclass(frozen=True, kw_only=True)
class Token(Meaning):
    word: str  # Normalised, while `start` and `end` point into the text as typed.
    start: int
    end: int


# One before a digit may be a decimal point, or part thousands.
FULL_STOP = re.compile(r"[.!?](?![0-9])")
_JOINER_OR_VARIATION = re.compile("[\u034f\ufe00-\ufe0f]")
# Hyphens hold a chunk together even between spaces, so that `4 - 7` is judged like `4-7`.
_CHUNK = re.compile(r"[,;&+=]|[^\s,;&+=]+(?:\s+-\s+[^\s,;&+=]+)*")
_LIST_ITEM = re.compile(r"[^\s-]+")
_HYPHENATED_LIST = re.compile(r"[^\s-]+(?:(?:-|\s+-\s+)[^\s-]+){2,}")
_LETTER = "[a-zåäö]"
_WORD = "|".join(word for word in WORDS if word.isalpha() and len(word) > 2)
# Where a piece can be cut: at a times sign (not the x of six or sex), and around a whole word.
_CUT = re.compile(r"((?<!s[ie])x|[×*])")
_INNER_WORD = re.compile(rf"(?<!{_LETTER})({'|'.join(SWEDISH_SUITS)})?({_WORD})(?!{_LETTER})")
# Letters that spell a Swedish card whoever reads them, although H and J are English too.
_SWEDISH_HEART = re.compile(r"hj(?:[0-9]+|kn|[kde])")


def tokenize(text: str, language: str) -> list[Token]:
    plain, origins = normalise(text)
    # Small numbers stay words, since “two kings” and “2 K” are read differently.
    plain = in_digits(FULL_STOP.sub(",", plain), least=len(SMALL_NUMBERS))
    tokens = []
    for chunk in _CHUNK.finditer(plain):
        if "-" in chunk[0] and not _HYPHENATED_LIST.fullmatch(chunk[0]):
            part = text[origins[chunk.start()].start : origins[chunk.end() - 1].stop]
            message = msg(
                "“%(part)s” could be a range or a minus. Write each card, like 4 5 6, "
                "or a total of 0 or more.",
                part=part,
            )
            raise UnreadableCards(part, message)
        for piece in _LIST_ITEM.finditer(plain, *chunk.span()):
            start, end = origins[piece.start()].start, origins[piece.end() - 1].stop
            if piece.start() > chunk.start():
                tokens.append(Token(Kind.SEPARATOR, word="-", start=start, end=start))
            tokens += [
                Token(**vars(meaning), word=word, start=start, end=end)
                for word, meaning in _read_piece(piece[0], text[start:end], language)
            ]
    return tokens


def normalise(text: str) -> tuple[str, list[range]]:
    """The text in its plainest form, and for each character of that, where it came from."""
    starts = [i for i, char in enumerate(text) if i == 0 or unicodedata.category(char) != "Mn"]
    plain: list[str] = []
    origins: list[range] = []
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        letter = text[start:end]
        if unicodedata.category(letter[0]) != "No":  # Or 2² would become 22.
            letter = unicodedata.normalize("NFKC", letter)
        for char in letter.lower().translate(LOOKALIKES):
            if not _JOINER_OR_VARIATION.match(char) and unicodedata.category(char) != "Cf":
                plain.append(char)
                origins.append(range(start, end))
    return "".join(plain), origins


def _read_piece(piece: str, typed: str, language: str) -> list[tuple[str, Meaning]]:
    """The words in a stretch of text that has no separators, and what they mean."""
    words = [
        (word, meaning) for word in _cut(piece) for meaning in _read_word(word, typed, language)
    ]
    if len(words) > 1:
        for edge, kind in ((0, Kind.LEADING_SUIT), (-1, Kind.TRAILING_SUIT)):
            word, meaning = words[edge]
            if meaning.kind is Kind.SUIT:
                words[edge] = word, replace(meaning, kind=kind)
    return words


def _cut(piece: str) -> Iterator[str]:
    for part in _CUT.split(piece):
        yield from [part] if part in WORDS else filter(None, _INNER_WORD.split(part))


def _read_word(word: str, typed: str, language: str) -> list[Meaning]:
    if meaning := WORDS_BY_LANGUAGE[language].get(word):
        return [meaning]
    if word.isascii() and word.isdigit():
        return [meaning_of_number(int(word))]
    cards = _read_faces(word, typed, language)
    kind = Kind.FACE if len(cards) == 1 else Kind.RUN
    return [Meaning(kind, card.rank, card.suit) for card in cards]


def _read_faces(word: str, typed: str, language: str) -> tuple[Card, ...]:
    """Faces written together. The language settles KD (no dam in English) and HJ7 (no J)."""
    if word == "hj" and language == "sv":  # The jack of hearts, or a suit apart from its rank.
        raise AmbiguousCards(typed)
    foreign = "j" if language == "sv" or _SWEDISH_HEART.fullmatch(word) else "d"
    familiar = {face: rank for face, rank in FACES.items() if face != foreign}
    readings = _readings(word, familiar) or _readings(word, FACES)
    if len(readings) > 1:
        raise AmbiguousCards(typed)
    if not readings or _is_ordinary_word(word, readings[0]):
        raise UnknownCards(typed)
    return readings[0]


def _readings(word: str, faces: Mapping[str, Rank]) -> list[tuple[Card, ...]]:
    """Ways to read the word that differ in their ranks. Two are enough to know it is ambiguous."""
    readings_from: dict[int, list[tuple[Card, ...]]] = {len(word): [()]}
    for start in reversed(range(len(word))):
        by_ranks: dict[tuple[Rank, ...], tuple[Card, ...]] = {}
        for card, end in _cards_at(word, start, faces):
            for rest in readings_from[end]:
                cards = (card, *rest)
                by_ranks.setdefault(tuple(each.rank for each in cards), cards)
        readings_from[start] = list(by_ranks.values())[:2]
    return readings_from[0]


def _cards_at(word: str, start: int, faces: Mapping[str, Rank]) -> Iterator[tuple[Card, int]]:
    """Each card that could begin at `start`, and where it ends. The likeliest comes first."""
    for rank, end in _matches(word, start, faces):
        if rank is not Rank.JOKER:
            for suit, after in _matches(word, end, SUIT_MARKS):
                yield Card(rank, suit), after
        yield Card(rank), end
    for suit, end in _matches(word, start, SUIT_MARKS):
        for rank, after in _matches(word, end, faces):
            if rank is not Rank.JOKER:
                yield Card(rank, suit), after


def _matches(word: str, start: int, table: Mapping[str, _Value]) -> list[tuple[_Value, int]]:
    return [(table[key], start + len(key)) for key in table if word.startswith(key, start)]


def _is_ordinary_word(word: str, cards: tuple[Card, ...]) -> bool:
    """Whether the letters only happen to spell cards, as in “that” (T♥ A T) or “tea” (T E A).

    Such words have a vowel, and either give suits to just some cards or mix the two languages.
    """
    letters = set(word.replace("joker", ""))
    if not word.isalpha() or len(cards) < 2 or letters.isdisjoint("ae"):
        return False
    partly_suited = len({card.suit is None for card in cards}) > 1
    return partly_suited or ("e" in letters and not letters.isdisjoint("atc"))
