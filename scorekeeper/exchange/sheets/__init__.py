"""Reading other people's score sheets: bytes in, games out."""

from scorekeeper.exchange.sheets.found import Candidate, Choices, Found, FoundGame, Undecided
from scorekeeper.exchange.sheets.reader import read_sheets

__all__ = ["Candidate", "Choices", "Found", "FoundGame", "Undecided", "read_sheets"]
