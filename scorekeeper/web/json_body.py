"""Reading a request's JSON body."""

import json
from collections.abc import Collection, Mapping

from flask import request

from scorekeeper.message import msg
from scorekeeper.rules.values import read_object
from scorekeeper.web.errors import Declined

DEEPEST = 10


def read_body(known: Collection[str]) -> Mapping[str, object]:
    """The body's fields, whatever its Content-Type says."""
    too_deep = Declined(400, msg("The JSON is nested more than %(limit)s deep.", limit=DEEPEST))
    try:
        body = json.loads(request.get_data())
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise Declined(400, msg("The request's body is not valid JSON.")) from None
    if _is_deeper(body, DEEPEST):
        raise too_deep
    return read_object(body, "body", known)


def _is_deeper(value: object, levels: int) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return False
    return levels == 0 or any(_is_deeper(item, levels - 1) for item in value)
