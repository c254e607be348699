"""What can be wrong with something that was entered."""

import hashlib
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

    @property
    def mark(self) -> str:
        """Stands for the words, in any language, so that a button can say what it confirms."""
        return hashlib.sha256(repr(self.message).encode()).hexdigest()[:8]


# A person confirms the warnings that they saw, by their marks. A script confirms all or none.
Confirmed = frozenset[str] | bool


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


def unconfirmed(warnings: Iterable[Problem], confirmed: Confirmed) -> list[Problem]:
    if isinstance(confirmed, bool):
        return [] if confirmed else list(warnings)
    return [each for each in warnings if each.mark not in confirmed]
