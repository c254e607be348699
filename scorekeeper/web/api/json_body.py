"""Reading a request's JSON body."""

import json
from collections.abc import Collection, Mapping
from typing import NoReturn

from flask import request

from scorekeeper.message import msg
from scorekeeper.values import excerpt, read_object
from scorekeeper.web.errors import Declined

DEEPEST = 10
_MOST_DIGITS = 20


def read_body(known: Collection[str]) -> Mapping[str, object]:
    """The body's fields, whatever its Content-Type says."""
    too_deep = Declined(400, msg("The JSON is nested more than %(limit)s deep.", limit=DEEPEST))
    try:
        body = json.loads(
            request.get_data(),
            object_pairs_hook=_object,
            parse_int=_integer,
            parse_constant=_not_json,
        )
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise Declined(400, msg("The request's body is not valid JSON.")) from None
    if _is_deeper(body, DEEPEST):
        raise too_deep
    return read_object(body, "body", known)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Python would keep the last of two fields with one name, and drop the other silently."""
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise Declined(400, msg("“%(name)s” is given twice.", name=excerpt(name)))
        fields[name] = value
    return fields


def _integer(digits: str) -> float:
    """`int` rejects thousands of digits. As a float, the number is refused by its own field."""
    return int(digits) if len(digits) <= _MOST_DIGITS else float(digits)


def _not_json(constant: str) -> NoReturn:
    """NaN and Infinity, which Python accepts."""
    raise ValueError(constant)


def _is_deeper(value: object, levels: int) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return False
    return levels == 0 or any(_is_deeper(item, levels - 1) for item in value)
