"""From a file's bytes to its games."""

from scorekeeper.exchange.sheets.found import Choices, Found


def read_sheets(name: str, data: bytes, choices: Choices) -> Found:
    """Raises Undecided (a kind of Refused) for an open question, and Refused for a bad file.

    Messages give the place within the file; the caller says which file.
    """
    raise NotImplementedError
