"""Saving the list at a night's door, which several phones may fill in at once."""

from dataclasses import dataclass

from scorekeeper.store.league import drafts, nights
from scorekeeper.store.models import Night


@dataclass(frozen=True)
class Ticks:
    """What one phone changed in the list, and whom it added by name."""

    came: set[int]
    left: set[int]
    name: str | None = None
    guest: bool = False


def save(night: Night, ticks: Ticks) -> None:
    nights.mark_attendance(night, ticks.came, ticks.left)
    if ticks.name is not None:
        nights.admit(night, ticks.name, ticks.guest)


def save_and_seat(
    night: Night, ticks: Ticks, number: int | None, revision: int | None, by_standings: bool
) -> None:
    """Seat round `number`, for a phone that saw the night at `revision`."""
    # Another phone's ticks are no reason to stop, but a round that it has started is.
    if number != night.rounds + 1:
        raise nights.Outdated
    resent = revision != night.revision
    save(night, ticks)
    # A second tap keeps the seating that the first one drew.
    if not (resent and drafts.draft_of(night)):
        drafts.draw_round(night, by_standings)
