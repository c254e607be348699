"""A game, a hand or a change in a few words."""

from collections.abc import Sequence

from scorekeeper.message import Message, Signed, msg, nmsg
from scorekeeper.rules.entries import Entry, Kind
from scorekeeper.rules.facts import FactValue
from scorekeeper.rules.fold import Row
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import END, LIMIT, NAME, AnyOption, Options
from scorekeeper.rules.reading import Given
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.score import Score
from scorekeeper.rules.sheet import Sheet


def game_name(rules: RuleSet, options: Options) -> Message:
    if name := NAME.of(options):
        return msg("%(name)s", name=name)
    preset = str(options.get("preset"))
    return rules.option["preset"].choices[preset] if preset in rules.known_presets else rules.name


def game_title(rules: RuleSet, options: Options) -> Message:
    name = game_name(rules, options)
    if rules.has_rounds and LIMIT.of(options) == len(rules.rounds(options)):
        return name
    if END.of(options) in ("target", None) and LIMIT.name in options:
        # "500 Rummy to 500" would say it twice.
        if str(LIMIT.of(options)) in name.template.split():
            return name
        return msg("%(game)s to %(limit)s", game=name, limit=LIMIT.of(options))
    if END.of(options) == "hands":
        return nmsg(
            "%(game)s, %(num)s hand", "%(game)s, %(num)s hands", LIMIT.of(options), game=name
        )
    return name


def setting(option: AnyOption, options: Options) -> Message:
    return msg("%(name)s: %(value)s", name=option.label, value=option.in_words(options))


def next_note(sheet: Sheet) -> list[Message]:
    """What the table must know for the next hand: of the round, or else of each side."""
    if sheet.next and sheet.next.round:
        return [sheet.next.round.note]
    names = sheet.seating.side_names
    return [
        msg("%(name)s: %(value)s", name=names[side], value=reminder)
        for side in sheet.seating.playing_sides
        if sheet.next and (reminder := sheet.rules.reminder(sheet.state, side))
    ]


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


def holder(sheet: Sheet, given: Given[FactValue]) -> Message | str:
    """Whose a fact is, and unless the game has only the one, which."""
    if given.side is None:
        return given.fact.label
    name = sheet.seating.side_names[given.side]
    if len(sheet.rules.side_facts) == 1:
        return name
    return given.fact.label_for(name)


def explanation(sheet: Sheet, score: Score) -> list[Message | str]:
    """A hand's arithmetic in as few lines as it fits on."""
    points = score.points(len(sheet.totals))
    if score.working:
        working = f"{score.working} = {max(points)}"
        if score.name:
            return [msg("%(name)s: %(value)s", name=score.name, value=working), *score.notes]
        return [] if score.working.isdigit() else [working]
    lines = {
        side: [line for line in score.lines if line.side == side]
        for side in sheet.seating.side_order
    }
    return [
        *score.notes,
        *(
            msg(
                "%(name)s %(points)s: %(lines)s",
                name=sheet.seating.side_names[side],
                points=Signed(points[side]),
                lines=[
                    msg("%(name)s %(points)s", name=line.label, points=Signed(line.points))
                    for line in own
                ],
            )
            for side, own in lines.items()
            if len(own) > 1
        ),
    ]


def outcome(sheet: Sheet) -> Message:
    winners = [sheet.seating.side_names[side] for side in sheet.leaders]
    if len(winners) > 1:
        return msg("A tie: %(names)s", names=winners)
    return msg("%(name)s won", name=winners[0])


def undo_label(sheet: Sheet, entry: Entry) -> Message:
    match entry.kind:
        case Kind.HAND if entry.value is None:
            return msg("Undo the deletion")
        case Kind.HAND if sheet.log.only_adds_note(entry):
            return msg("Undo the note")
        case Kind.HAND if sheet.log.value_before(entry):
            return msg("Undo the correction")
        case Kind.HAND if (row := sheet.row(entry.number)) and row.number:
            return msg("Undo hand %(number)s", number=row.number)
        case Kind.HAND if row := sheet.row(entry.number):
            return msg("Undo the adjustment") if any(row.points) else msg("Undo the void hand")
        case Kind.RESULT if entry.value is None:
            return msg("Undo the deletion")
        case Kind.RESULT if sheet.log.value_before(entry):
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
