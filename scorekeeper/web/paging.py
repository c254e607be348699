"""Showing a long list a page at a time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from flask import request

Item = TypeVar("Item")


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: Sequence[Item]
    number: int
    of: int


def paged(items: Sequence[Item], size: int, argument: str = "page") -> Page[Item]:
    """The page that the request asks for, or the nearest that exists."""
    pages = max(1, math.ceil(len(items) / size))
    number = min(max(1, request.args.get(argument, 1, type=int)), pages)
    return Page(items[(number - 1) * size : number * size], number, pages)
