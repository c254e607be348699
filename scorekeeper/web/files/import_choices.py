"""What the import form says about how one file is read.

A column's fields are `PREFIX.role.TABLE.COLUMN` and `PREFIX.side.TABLE.COLUMN`. A value that was
only proposed is not the user's word, or the reader could never propose anything else. So it is
sent as nothing, or with a "?" before it if the user can confirm it.
"""

import re
from collections import defaultdict
from collections.abc import Mapping

from flask import request

from scorekeeper.exchange.sheets.found import Choices, Role, Told

_ANSWERS = {"yes": True, "no": False}
_PROPOSED = "?"
_NUMBER = "[0-9]{1,7}"


def choices_for(prefix: str) -> Choices:
    def given(name: str) -> str:
        return request.form.get(f"{prefix}.{name}", "")

    roles = _by_table(f"{prefix}.role.", "|".join(Role))
    sides = _by_table(f"{prefix}.side.", _NUMBER)
    tables = {key: _told(roles.get(key, {}), sides.get(key, {})) for key in roles | sides}
    if request.form.get("forget") == prefix:
        tables.clear()
    return Choices(
        players=tuple(name.strip() for name in given("players").split(",") if name.strip()),
        running_totals=_ANSWERS.get(given("running_totals")),
        day_first=_ANSWERS.get(given("day_first")),
        encoding=given("encoding") or None,
        row_per_game=_ANSWERS.get(given("row_per_game")),
        tables={key: told for key, told in tables.items() if told.roles or told.points_in},
    )


def _by_table(start: str, allowed: str) -> dict[str, dict[int, str]]:
    """Earlier answers come first, as hidden fields, so a field's last value counts."""
    found: dict[str, dict[int, str]] = defaultdict(dict)
    for field, values in request.form.lists():
        key, _, column = field.removeprefix(start).rpartition(".")
        is_ours = field.startswith(start) and re.fullmatch(_NUMBER, column)
        if is_ours and re.fullmatch(f"[{_PROPOSED}]?({allowed})", values[-1]):
            found[key][int(column)] = values[-1]
    return found


def _told(roles: Mapping[int, str], sides: Mapping[int, str]) -> Told:
    confirmed = "confirm" in request.form and any(_PROPOSED in role for role in roles.values())
    said = {
        column: Role(role.removeprefix(_PROPOSED))
        for column, role in roles.items()
        if confirmed or _PROPOSED not in role
    }
    # The sides are told all together, since moving one name says that the others stay.
    if not confirmed and all(_PROPOSED in points for points in sides.values()):
        return Told(said)
    pairs = ((names, int(points.removeprefix(_PROPOSED))) for names, points in sides.items())
    return Told(
        said,
        {
            names: points
            for names, points in pairs
            if (said.get(names, Role.NAME), said.get(points, Role.POINTS))
            == (Role.NAME, Role.POINTS)
        },
    )
