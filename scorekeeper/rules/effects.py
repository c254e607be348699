"""What a change does to the game as a whole, which whoever makes it may not foresee."""

from collections.abc import Iterator

from scorekeeper.message import Message, msg, nmsg
from scorekeeper.problems import Problem, warning
from scorekeeper.rules.sheet import Sheet


def effects(before: Sheet, after: Sheet, field: str = "") -> list[Problem]:
    """Warnings of a change in who is out, whether it is over, who won, or which hands count."""
    messages = [*_eliminations(before, after), *_messages(before, after)]
    return [*unsettling(before, after, field), *(warning(field, each) for each in messages)]


def unsettling(before: Sheet, after: Sheet, field: str = "") -> list[Problem]:
    """A warning if the naming of a winner, after a tie, no longer holds."""
    if not before.is_settled or (after.is_settled and after.tied == before.tied):
        return []
    message = msg(
        "%(name)s was named the winner of a tie. After this change, that no longer holds.",
        name=before.seating.side_names[before.leaders[0]],
    )
    return [warning(field, message)]


def _eliminations(before: Sheet, after: Sheet) -> Iterator[Message]:
    was, now = before.seating.out, after.seating.out
    if out := [after.seating.side_names[side] for side in sorted(now - was)]:
        yield msg("This puts %(names)s out.", names=out)
    if back := [before.seating.side_names[side] for side in sorted(was - now)]:
        yield msg("This brings %(names)s back in.", names=back)


def _messages(before: Sheet, after: Sheet) -> Iterator[Message]:
    if before.finished and not after.finished:
        yield msg("This reopens the game: nobody has won yet.")
    # Under the same options, hands up to the earlier of the two ends count alike.
    ends = before.state.last_counted, after.state.last_counted
    alike = min(ends) if before.options == after.options else 0
    counted = {row.id: row.counted for row in before.rows[before.count_before(alike) :]}
    later = after.rows[after.count_before(alike) :]
    changed = [row for row in later if counted.get(row.id, True) != row.counted]
    if after.finished and (changed or not before.finished):
        yield _ending(after)
    elif after.finished and after.leaders != before.leaders and not (before.blank or after.blank):
        winners = [after.seating.side_names[side] for side in after.leaders]
        yield msg("This changes who won, to %(names)s.", names=winners)
    if dropped := sum(not row.counted for row in changed):
        yield nmsg(
            "%(num)s hand comes after the end, and will not count.",
            "%(num)s hands come after the end, and will not count.",
            dropped,
        )
    if regained := sum(row.counted for row in changed):
        yield nmsg("%(num)s hand will count again.", "%(num)s hands will count again.", regained)


def _ending(sheet: Sheet) -> Message:
    winners = [sheet.seating.side_names[side] for side in sheet.leaders]
    if len(winners) > 1:
        return msg("This ends the game in a tie: %(names)s.", names=winners)
    total = sheet.totals[sheet.leaders[0]]
    return msg("This ends the game: %(name)s wins with %(total)s.", name=winners[0], total=total)
