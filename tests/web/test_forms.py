"""A form's errors become problems at their fields, in the reader's language."""

from datetime import date

import pytest
from werkzeug.datastructures import MultiDict
from wtforms import Form, IntegerField, SelectField
from wtforms.validators import NumberRange, Optional

from scorekeeper.i18n import say
from scorekeeper.message import msg
from scorekeeper.problems import Refused
from scorekeeper.web.forms import DayField, NumberField, checked


class Sample(Form):
    score = NumberField(msg("Starting score"), validators=[Optional()])
    day = DayField(name="from", validators=[Optional()])
    seat = IntegerField(validators=[Optional(), NumberRange(max=3)])
    by = SelectField(choices=["lot"], default="lot")


def test_typed_text_becomes_values():
    form = checked(Sample(MultiDict({"score": "−1 500", "from": " 2026-09-30 ", "seat": ""})))
    assert form.data == {"score": -1500, "day": date(2026, 9, 30), "seat": None, "by": "lot"}


@pytest.mark.parametrize("seat", ["x", "4"])
def test_every_error_is_at_its_field_and_in_swedish(seat):
    with pytest.raises(Refused) as refused:
        checked(Sample(MultiDict({"score": "x", "from": "x", "seat": seat, "by": "x"})))
    problems = refused.value.problems
    assert {problem.field for problem in problems} == {"score", "from", "seat", "by"}
    assert all(say(one.message, "sv") != say(one.message, "en") for one in problems)
