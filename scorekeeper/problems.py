"""What can be wrong with something that was entered."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from scorekeeper.message import Message


@dataclass(frozen=True)
class Problem:
    """An error blocks. A warning saves once confirmed, because the table has the last word."""

    level: Literal["error", "warning"]
    field: str
    message: Message


def error(field: str, message: Message) -> Problem:
    return Problem("error", field, message)


def warning(field: str, message: Message) -> Problem:
    return Problem("warning", field, message)


class Refused(Exception):
    """The input was not accepted, for these reasons."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


def refuse_any(problems: Iterable[Problem]) -> None:
    if found := list(problems):
        raise Refused(*found)


def refuse_errors(problems: Iterable[Problem]) -> list[Problem]:
    """Raise if any problem is an error; otherwise hand back the warnings."""
    found = list(problems)
    if errors := [problem for problem in found if problem.level == "error"]:
        raise Refused(*errors)
    return found
