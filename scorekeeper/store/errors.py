"""Why a request to the store could not be met, other than for bad input."""

from scorekeeper.message import Message


class Missing(Exception):
    """The thing asked for does not exist within this club or game."""


class TooMany(Exception):
    """The same thing was done too often in a short time."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Conflict(Exception):
    """Someone else changed the same thing first. `hand_id` is the rival hand, if it is one."""

    def __init__(self, message: Message, hand_id: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hand_id = hand_id
