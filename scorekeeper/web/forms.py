"""Typed form fields, and the step from a form's errors to the page's problems.

A form checks what kind of value was typed. What must hold for every caller, such as a name being
free or a seat being taken, is the store's to check.
"""

import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, time
from typing import Any, TypeVar

from wtforms import DateField, Field, IntegerField, SelectField, StringField, ValidationError
from wtforms.form import BaseForm

from scorekeeper import limits
from scorekeeper.message import Message, msg
from scorekeeper.problems import Refused, error
from scorekeeper.values import excerpt, read_number, read_text

_WHOLE = re.compile(r"[+-]?(\d{1,18}|\d{1,3}([ ,]\d{3}){1,5})", re.ASCII)
_TIME_OF_DAY = re.compile(r"([01]?\d|2[0-3])[:.]([0-5]\d)(:00)?", re.ASCII)

FormT = TypeVar("FormT", bound=BaseForm)


def checked(form: FormT) -> FormT:
    """The form if it is valid. Otherwise its errors are refused, just as the store's are."""
    if form.validate():
        return form
    raise Refused(*(error(field.name, _worded(why)) for field in form for why in field.errors))


def _worded(why: object) -> Message:
    """WTForms' own words are English. Its plain fields are for values that the page filled in."""
    return why if isinstance(why, Message) else msg("The request could not be understood.")


class Invalid(ValidationError):
    """What a field or a validator raises."""

    def __init__(self, message: Message) -> None:
        ValueError.__init__(self, message)


@contextmanager
def refusal_as_invalid() -> Iterator[None]:
    """Lets a field use a check that it shares with the API."""
    try:
        yield
    except Refused as refused:
        raise Invalid(refused.problems[0].message) from None


class NumberField(IntegerField):
    """A number as people type it, such as −1 500."""

    def __init__(
        self,
        called: Message,
        low: int = -limits.NUMBER,
        high: int = limits.NUMBER,
        **arguments: Any,
    ) -> None:
        super().__init__(**arguments)
        self.called, self.low, self.high = called, low, high

    def process_formdata(self, valuelist: list[Any]) -> None:
        typed = whole_number(valuelist[0]) if valuelist else None
        with refusal_as_invalid():
            self.data = read_number(typed, self.name, self.called, self.low, self.high)


class DayField(DateField):
    def process_formdata(self, valuelist: list[Any]) -> None:
        typed = valuelist[0].strip() if valuelist else ""
        try:
            self.data = date.fromisoformat(typed)
        except ValueError:
            message = msg(
                "“%(text)s” is not a date. Write year, month and day, as in 2026-09-30.",
                text=excerpt(typed),
            )
            raise Invalid(message) from None


class TimeOfDayField(Field):
    def process_formdata(self, valuelist: list[Any]) -> None:
        typed = valuelist[0].strip() if valuelist else ""
        if not (found := _TIME_OF_DAY.fullmatch(typed)):
            message = msg("“%(text)s” is not a time. Write it as in 19:00.", text=excerpt(typed))
            raise Invalid(message)
        self.data = time(int(found[1]), int(found[2]))


def choice_field(refusal: Message, **arguments: Any) -> SelectField:
    arguments |= {"invalid_value_message": refusal, "invalid_choice_message": refusal}
    return SelectField(**arguments)


def whole_number(typed: object) -> object:
    """Anything that is no number passes unchanged, to be refused under its own field's name."""
    if not isinstance(typed, str):
        return typed
    text = re.sub("^([+-]) ", r"\1", re.sub("^[−–]", "-", " ".join(typed.split())))
    if _WHOLE.fullmatch(text):
        return int(re.sub("[ ,]", "", text))
    return text or None


def number_field(**arguments: Any) -> StringField:
    """For a hand or a game's options, which the rules judge as they judge the API's."""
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
