"""The form that narrows the game history."""

from collections.abc import Collection
from datetime import date

from flask import request
from wtforms import Form, SelectChoice
from wtforms.validators import Optional

from scorekeeper.message import msg
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.store.game.games import Search
from scorekeeper.web.forms import DayField, Invalid, checked, choice_field


class FilterForm(Form):
    player = choice_field(
        msg("There is no such player. Choose another."), coerce=int, validators=[Optional()]
    )
    rules = choice_field(
        msg("There is no such game. Choose another."),
        choices=RULE_SETS.keys(),
        coerce=str.strip,
        validators=[Optional()],
    )
    first_day = DayField(name="from", validators=[Optional()])
    last_day = DayField(name="to", validators=[Optional()])

    def __init__(self, player_ids: Collection[int]) -> None:
        super().__init__(request.args)
        self.player.choices = [SelectChoice(str(player)) for player in player_ids]

    def validate_last_day(self, last: DayField) -> None:
        if (self.first_day.data or date.min) > (last.data or date.max):
            raise Invalid(msg("The last date is before the first."))

    def search(self, club_id: int) -> Search:
        checked(self)
        rules = self.rules.data or None
        return Search(club_id, self.player.data, rules, self.first_day.data, self.last_day.data)
