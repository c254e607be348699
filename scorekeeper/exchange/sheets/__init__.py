"""Reading other people's score sheets: file → grid → a role for each column → games."""

from scorekeeper.exchange.sheets.found import (
    Choices,
    Found,
    FoundGame,
    Role,
    ShownColumn,
    ShownTable,
    Told,
    Undecided,
    Unreadable,
)
from scorekeeper.exchange.sheets.reader import read_sheets

__all__ = [
    "Choices",
    "Found",
    "FoundGame",
    "Role",
    "ShownColumn",
    "ShownTable",
    "Told",
    "Undecided",
    "Unreadable",
    "read_sheets",
]
