"""Numbers as dictation spells them: thirty-one, two hundred and five, etthundratjugofem."""

import re

# Each of these can also be a card or a count. The place in the list is the number.
SMALL_NUMBERS = (
    "zero noll",
    "one ett",
    "two två tva",
    "three tre",
    "four fyra",
    "five fem",
    "six sex",
    "seven sju",
    "eight åtta atta",
    "nine nio",
    "ten tio",
    "eleven elva",
    "twelve tolv",
)
_SPELLINGS = {
    **dict(enumerate(SMALL_NUMBERS)),
    13: "thirteen tretton",
    14: "fourteen fjorton",
    15: "fifteen femton",
    16: "sixteen sexton",
    17: "seventeen sjutton",
    18: "eighteen arton",
    19: "nineteen nitton",
    20: "twenty tjugo tjugi",
    30: "thirty trettio tretti",
    40: "forty fyrtio förtio förti",
    50: "fifty femtio femti",
    60: "sixty sextio sexti",
    70: "seventy sjuttio sjutti",
    80: "eighty åttio åtti",
    90: "ninety nittio nitti",
    100: "hundred hundra",
    1000: "thousand tusen usen",  # In “ettusen”, the t belongs to “ett”.
}
_VALUES = {word: value for value, words in _SPELLINGS.items() for word in words.split()} | {"en": 1}

# The longest word wins and is never given up, so “sextio” is not “sex” and “tio”.
_WORD = f"(?>{'|'.join(sorted(_VALUES, key=len, reverse=True))})"
_AFTER_SCALE = "(?:(?<=hundred)|(?<=hundra)|(?<=thousand)|(?<=usen))"
# A hyphen after a hundred could as well be a minus.
_JOINT = rf"(?:{_AFTER_SCALE}\s+(?:and|och)\s+|(?!{_AFTER_SCALE})-|\s*)"
_NUMBER = re.compile(rf"\b(?:a\s+(?=hundred|thousand))?{_WORD}(?:{_JOINT}{_WORD})*\b")


def in_digits(text: str, least: int = 0) -> str:
    """Lower-case text with its numbers from `least` up in digits.

    Leading zeros keep the text's length, so a place in it is the same place as before.
    """

    def digits(words: re.Match[str]) -> str:
        number = _number([_VALUES[word] for word in re.findall(_WORD, words[0])])
        return words[0] if number is None or number < least else str(number).zfill(len(words[0]))

    return _NUMBER.sub(digits, text)


def _number(parts: list[int]) -> int | None:
    """None for words that make no one number, such as “two three” or “five twenty”."""
    for scale in (1000, 100):
        if scale in parts:
            at = parts.index(scale)
            times, rest = _number(parts[:at] or [1]), _number(parts[at + 1 :] or [0])
            if times and rest is not None and times < scale and rest < scale:
                return times * scale + rest
            return None
    match parts:
        case [number]:
            return number
        case [tens, units] if tens >= 20 and 0 < units < 10:
            return tens + units
    return None
