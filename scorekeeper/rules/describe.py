"""A game, a hand or a change in a few words."""

from collections.abc import Sequence

from scorekeeper.cards.card import Card, Rank
from scorekeeper.message import Message, Signed, msg, nmsg
from scorekeeper.rules.card_values import TEN, card_value
from scorekeeper.rules.entries import Entry, Kind
from scorekeeper.rules.facts import FactValue, Flag
from scorekeeper.rules.fold import Row
from scorekeeper.rules.going_back import only_moves_end
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import END, LIMIT, NAME, AnyOption, Options, OwnRounds
from scorekeeper.rules.reading import Given
from scorekeeper.rules.ruleset import RuleSet, State
from scorekeeper.rules.score import Line, Score
from scorekeeper.rules.screen import ValueKey
from scorekeeper.rules.sheet import Sheet


def variant(rules: RuleSet, options: Options) -> str:
    """What makes it a game of its own, if anything: its name, or a preset that is known as one."""
    preset = str(options.get("preset"))
    return NAME.of(options) or (preset if preset in rules.known_presets else "")


def variant_name(rules: RuleSet, variant: str) -> Message:
    if variant in rules.known_presets:
        return rules.option["preset"].choices[variant]
    return msg("%(name)s", name=variant) if variant else rules.name


def game_name(rules: RuleSet, options: Options) -> Message:
    return variant_name(rules, variant(rules, options))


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


def changed_settings(rules: RuleSet, before: Options, after: Options) -> list[Message]:
    return [
        msg(
            "%(name)s: %(value)s (was %(was)s)",
            name=option.label,
            value=_in_full(option, after),
            was=_in_full(option, before),
        )
        for option in rules.options
        if option.of(after) != option.of(before)
    ]


def _in_full(option: AnyOption, options: Options) -> object:
    """Two lists of rounds may be equally long, so each round is told."""
    if isinstance(option, OwnRounds) and (rounds := option.of(options)):
        return [f"{each['cards']}: {each['contract']}" for each in rounds]
    return option.in_words(options)


def who_wins(rules: RuleSet, options: Options) -> Message:
    if rules.placing:
        return rules.placing
    lowest_wins = rules.lowest_wins(options)
    return msg("The lowest total wins.") if lowest_wins else msg("The highest total wins.")


def card_worths(rules: RuleSet, options: Options) -> Sequence[ValueKey]:
    """What each card counts, in a game that has a table of that. Gin and 500 have none."""
    screen = rules.screen(options)
    if TEN.name not in rules.option:
        return screen.values
    ranks = [rank for rank in Rank if rank != Rank.JOKER or screen.jokers]
    return [ValueKey(Card(rank), card_value(options, rank)) for rank in ranks]


def status(sheet: Sheet, side: int) -> Message | None:
    """What a side's place rests on besides its total. A result from paper does not tell."""
    if side in sheet.unplaced:
        return msg("played no hand")
    if sheet.from_paper:
        return None
    return msg("is out") if side in sheet.seating.out else sheet.rules.progress(sheet.state, side)


def remarks(before: State, row: Row, side: int) -> list[Message]:
    """What befell a side in a hand, besides its cards and points: a drop, a phase, being out."""
    rules, hand = before.rules, row.hand
    plays = not hand.void and side in hand.playing
    if side in before.seating.out and row.counted:
        return [msg("was already out, so this does not count")] if plays else []
    if plays and row.counted and (remark := rules.remark(before, hand, side)):
        return [remark]
    flags = [fact for fact in rules.side_facts if isinstance(fact, Flag) and not fact.off_table]
    found = [flag.label for flag in flags if plays and flag.of(hand.sides[side])]
    if line := buy_back_line(row, side):
        found.append(msg("%(name)s %(points)s", name=line.label, points=Signed(line.points)))
    is_put_out = side in row.state.seating.out - before.seating.out
    return [*found, msg("is out")] if is_put_out else found


def buy_back_line(row: Row, side: int) -> Line | None:
    flag = row.state.rules.way_back
    own = (line for line in row.score.lines if line.side == side)
    return next((line for line in own if flag and line.label == flag.label), None)


def buyer(sheet: Sheet, entry: Entry) -> int | None:
    """The side that bought back, if the entry changes a hand by that alone."""
    flag, before, after = sheet.rules.way_back, sheet.log.value_before(entry), entry.value
    if not (flag and isinstance(before, Hand) and isinstance(after, Hand)):
        return None
    was = before.with_sides(len(after.sides)).sides
    changed = [side for side, facts in enumerate(after.sides) if facts != was[side]]
    if len(changed) != 1 or after.facts != before.facts:
        return None
    (side,) = changed
    return side if after.sides[side] == {**was[side], flag.name: True} else None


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
    is_plain = not has_several_facts(sheet.rules) and not isinstance(given.fact, Flag)
    return name if is_plain else given.fact.label_for(name)


def has_several_facts(rules: RuleSet) -> bool:
    """Whether a side's figures need their labels. A flag is never taken for a figure."""
    return sum(not isinstance(fact, Flag) for fact in rules.side_facts) > 1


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


def settlement(sheet: Sheet) -> Message:
    """For a game whose tie is settled."""
    names = sheet.seating.side_names
    return msg(
        "Level at the end: %(names)s. %(name)s was named the winner.",
        names=[names[side] for side in sheet.tied],
        name=names[sheet.leaders[0]],
    )


def undo_label(sheet: Sheet, entry: Entry) -> Message:
    match entry.kind:
        case Kind.HAND if entry.value is None:
            return msg("Undo the deletion")
        case Kind.HAND if sheet.log.only_adds_note(entry):
            return msg("Undo the note")
        case Kind.HAND if buyer(sheet, entry) is not None:
            return msg("Undo buying back")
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
        case Kind.OPTIONS if only_moves_end(sheet.setup, sheet.log, entry):
            return msg("Undo the change of target")
        case Kind.OPTIONS:
            return msg("Undo the change of rules")
        case Kind.DEALER:
            return msg("Undo the change of dealer")
        case Kind.ENDED if entry.value is not None:
            return msg("Undo ending the game")
        case Kind.JOINED | Kind.AWAY:
            return msg("Undo the change of players")
        case Kind.NAME:
            return msg("Undo the change of name")
        case Kind.SEATS:
            return msg("Undo the change of seats")
        case Kind.WINNER:
            return msg("Undo the change of winner")
        case Kind.DATE:
            return msg("Undo the change of date")
        case Kind.NOTE:
            return msg("Undo the note")
        case _:
            return msg("Undo the last change")
