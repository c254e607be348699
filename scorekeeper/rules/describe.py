"""A game, a hand or a change in a few words."""

from collections.abc import Sequence

from scorekeeper.message import Message, Signed, msg, nmsg
from scorekeeper.rules import log
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.log import Entry, Kind
from scorekeeper.rules.options import Options
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.sheet import Row, Sheet


def game_title(rules: RuleSet, options: Options) -> Message:
    if options["end"] == "target":
        return msg("%(game)s to %(limit)s", game=rules.name, limit=options["limit"])
    if options["end"] == "hands":
        return nmsg(
            "%(game)s, %(num)s hand", "%(game)s, %(num)s hands", options["limit"], game=rules.name
        )
    return rules.name


def hand_title(row: Row) -> Message:
    if row.number:
        return msg("Hand %(number)s", number=row.number)
    return msg("Adjustment") if any(row.points) else msg("Void hand")


def hand_result(sheet: Sheet, hand: Hand, points: Sequence[int]) -> list[Message]:
    """Who gets what, such as "Ben +34"."""
    names = sheet.seating.side_names
    gains = [
        msg("%(name)s %(points)s", name=names[side], points=Signed(points[side]))
        for side in sheet.seating.side_order
        if points[side]
    ]
    return gains or [msg("Void hand") if hand.void else msg("No points")]


def outcome(sheet: Sheet) -> Message:
    winners = [sheet.seating.side_names[side] for side in sheet.leaders]
    if len(winners) > 1:
        return msg("A tie: %(names)s", names=winners)
    return msg("%(name)s won", name=winners[0])


def undo_label(sheet: Sheet, entries: Sequence[Entry], entry: Entry) -> Message:
    match entry.kind:
        case Kind.HAND if entry.value is None:
            return msg("Undo the deletion")
        case Kind.HAND if log.value_before(entries, entry):
            return msg("Undo the correction")
        case Kind.HAND if (row := sheet.row(entry.number)) and row.number:
            return msg("Undo hand %(number)s", number=row.number)
        case Kind.HAND if row := sheet.row(entry.number):
            return msg("Undo the adjustment") if any(row.points) else msg("Undo the void hand")
        case Kind.RESULT if entry.value is None:
            return msg("Undo the deletion")
        case Kind.RESULT if log.value_before(entries, entry):
            return msg("Undo the correction")
        case Kind.RESULT:
            return msg("Undo the final totals")
        case Kind.OPTIONS:
            return msg("Undo the change of target")
        case Kind.DEALER:
            return msg("Undo the change of dealer")
        case Kind.ENDED if entry.value is not None:
            return msg("Undo ending the game")
        case Kind.JOINED | Kind.AWAY:
            return msg("Undo the change of players")
        case Kind.NAME:
            return msg("Undo the change of name")
        case _:
            return msg("Undo the last change")
