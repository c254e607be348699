"""Form fields that keep what was typed, and leave judging it to the rules' own checks."""

import re
import secrets
from collections.abc import Iterable
from typing import Any

from wtforms import StringField
from wtforms.form import BaseForm

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.values import read_text

_WHOLE = re.compile(r"[+-]?(\d{1,18}|\d{1,3}([ ,]\d{3}){1,5})", re.ASCII)


def whole_number(typed: object) -> object:
    """Anything that is no number passes unchanged, to be refused under its own field's name."""
    if not isinstance(typed, str):
        return typed
    text = re.sub("^([+-]) ", r"\1", re.sub("^[−–]", "-", " ".join(typed.split())))
    if _WHOLE.fullmatch(text):
        return int(re.sub("[ ,]", "", text))
    return text or None


def number_field(**arguments: Any) -> StringField:
    return StringField(filters=[whole_number], **arguments)


def build_form(fields: Iterable[tuple[str, Any]]) -> BaseForm:
    """A form whose fields depend on the game, and so cannot be declared in a class."""
    return BaseForm(list(fields))


def new_key() -> str:
    """Sent with a form, so that sending it twice saves once."""
    return secrets.token_urlsafe(12)


def read_key(given: object) -> str:
    if key := read_text("" if given is None else given, "key", msg("Key"), limits.KEY_LENGTH):
        return key
    raise Refused(error("key", msg("Give a “key”: any random text, new for each change.")))
