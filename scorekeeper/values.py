"""Checks on plain values from a form, a JSON body or a file. Each returns the value or refuses."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence

from scorekeeper import limits
from scorekeeper.message import Message, msg
from scorekeeper.problems import Refused, error

_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# What draws nothing without being a space or a format character: the rest of Unicode's "default
# ignorable" characters, and the blanks of Braille, music and a few scripts.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufffc"
    "\U00013441\U00013442\U00016fe4\U0001d159\U000e0000-\U000e0fff]"
)


def read_number(
    value: object, field: str, label: Message, low: int = -limits.NUMBER, high: int = limits.NUMBER
) -> int:
    # `type` rather than `isinstance`, because True is an int.
    if type(value) is not int or not low <= value <= high:
        message = msg(
            "%(label)s: give a whole number from %(low)s to %(high)s.",
            label=label,
            low=low,
            high=high,
        )
        raise Refused(error(field, message))
    return value


def read_flag(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise Refused(error(field, msg("“%(field)s” must be true or false.", field=field)))
    return value


def read_text(value: object, field: str, label: Message, length: int) -> str:
    """One trimmed line."""
    if not isinstance(value, str):
        raise Refused(error(field, msg("%(label)s: this must be text.", label=label)))
    text = unicodedata.normalize("NFC", " ".join(value.split()))
    if len(text) > length:
        message = msg("%(label)s: at most %(length)s characters.", label=label, length=length)
        raise Refused(error(field, message))
    check_storable(text, field, label)
    return text


def check_storable(text: str, field: str, label: Message) -> None:
    """Refuse control characters and half surrogate pairs: databases and files choke on them."""
    if any(_is_unstorable(character) and not character.isspace() for character in text):
        message = msg("%(label)s: there is a character that cannot be stored.", label=label)
        raise Refused(error(field, message))


def _is_unstorable(character: str) -> bool:
    return unicodedata.category(character) in {"Cc", "Cs"} or character in "\ufffe\uffff"


def read_object(
    value: object, field: str, known: Collection[str], prefix: str = ""
) -> Mapping[str, object]:
    """An object with no names but the `known`. The fields inside it begin with `prefix`."""
    if not isinstance(value, Mapping):
        raise Refused(error(field, msg("“%(field)s” must be a JSON object.", field=field)))
    for name in value:
        if name not in known:
            shown = excerpt(name)
            message = msg(
                "“%(name)s” is not known here. Use: %(known)s.", name=shown, known=", ".join(known)
            )
            raise Refused(error(prefix + shown, message))
    return value


def excerpt(value: object) -> str:
    """A short, printable form of any input, for quoting in a message."""
    text = "".join("\ufffd" if _is_unstorable(c) else c for c in str(value)[:41])
    return text if len(text) <= 40 else text[:40] + "…"


def read_name(value: object, field: str) -> str:
    """Any name that a release has ever stored. One that is to be stored also needs `new_name`."""
    name = read_text(value, field, msg("Name"), limits.NAME_LENGTH)
    if not name_key(name):
        raise Refused(error(field, msg("A name cannot be empty.")))
    return name


def new_name(name: str, field: str, stored: str | None = None) -> str:
    """Without direction overrides, and with something to see, unless it is the `stored` one."""
    if name == stored:
        return name
    plain = unicodedata.normalize("NFC", " ".join(_DIRECTION_CONTROLS.sub("", name).split()))
    # An accent is only seen on a letter.
    letters = "".join(c for c in plain if unicodedata.category(c) not in {"Mn", "Me"})
    if not name_key(_BLANK.sub("", letters)):
        raise Refused(error(field, msg("A name needs at least one character that can be seen.")))
    return plain


def read_names(values: Sequence[object], field: str = "players") -> tuple[str, ...]:
    """The names at one table, which must differ by more than letter case."""
    names: dict[str, str] = {}
    for index, value in enumerate(values):
        name = read_name(value, f"{field}.{index}")
        if name_key(name) in names:
            raise Refused(error(f"{field}.{index}", name_taken(name)))
        names[name_key(name)] = name
    return tuple(names.values())


def name_taken(name: str) -> Message:
    return msg("Two players are called %(name)s. Add an initial to tell them apart.", name=name)


def name_key(name: str) -> str:
    """What two spellings of one name share. Databases disagree on case, so Python decides."""
    visible = "".join(c for c in name if unicodedata.category(c) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.split())
