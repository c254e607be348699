"""The entries of a game's log, told in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scorekeeper.cards.card import Pile
from scorekeeper.message import Message, msg
from scorekeeper.rules import describe, log, versions
from scorekeeper.rules.hand import load_hand
from scorekeeper.rules.log import Entry, Kind
from scorekeeper.rules.reading import piles_of
from scorekeeper.rules.setup import Setup
from scorekeeper.rules.sheet import Sheet, replay, score_hand


@dataclass(frozen=True)
class Change:
    entry: Entry
    title: Message
    can_restore: bool
    # For a hand: as it became, or if it was deleted, as it was.
    result: Sequence[Message] = ()
    piles: Sequence[tuple[Message | str, Pile]] = ()
    note: str = ""


def tell(setup: Setup, entries: Sequence[Entry], sheet: Sheet, entry: Entry) -> Change:
    """`sheet` is the present one, whose names the reader knows."""
    if log.during_undone_join(entries, entry):
        sheet = _sheet_then(setup, entries, sheet, entry)
    can_restore = versions.is_restorable(entries, entry) and not versions.is_in_force(
        setup, entries, entry
    )
    earlier = [e for e in log.versions(entries, *entry.subject) if e.revision < entry.revision]
    if entry.kind == Kind.HAND:
        return _hand_change(sheet, _number_then(entries, entry), earlier, entry, can_restore)
    if entry.kind == Kind.RESULT:
        return _result_change(sheet, earlier, entry, can_restore)
    if entry.kind == Kind.OPTIONS:
        return Change(entry, _options_title(setup, earlier, entry), can_restore)
    return Change(entry, _title(sheet, earlier, entry), can_restore)


def _sheet_then(setup: Setup, entries: Sequence[Entry], now: Sheet, entry: Entry) -> Sheet:
    until_then = [other for other in entries if other.revision <= entry.revision]
    founders = setup.names[: len(setup.names) - len(now.seating.joined)]
    latecomers = (arrival["name"] for arrival in log.current(until_then)[Kind.JOINED].values())
    return replay(replace(setup, names=(*founders, *latecomers)), until_then)


def _number_then(entries: Sequence[Entry], entry: Entry) -> int:
    """A deletion renumbers later hands, so present numbers would give several hands the same."""
    hands = log.current(other for other in entries if other.revision < entry.revision)[Kind.HAND]
    return 1 + sum(hand_id < entry.number and "void" not in hand for hand_id, hand in hands.items())


def _hand_change(
    sheet: Sheet, number: int, earlier: Sequence[Entry], entry: Entry, can_restore: bool
) -> Change:
    stored = next(version.value for version in [entry, *earlier[::-1]] if version.value)
    hand = load_hand(stored, len(sheet.totals))
    points = score_hand(sheet.rules, sheet.options, sheet.seating, hand).points(len(hand.sides))
    if hand.void:
        name = msg("Adjustment") if any(points) else msg("Void hand")
    else:
        name = msg("Hand %(number)s", number=number)

    if entry.value is None:
        title = msg("%(hand)s deleted", hand=name)
    elif not earlier:
        title = msg("%(hand)s entered", hand=name)
    elif any(version.value == entry.value for version in earlier[:-1]):
        title = msg("%(hand)s restored", hand=name)
    else:
        title = msg("%(hand)s corrected", hand=name)
    result = describe.hand_result(sheet, hand, points) if any(points) or not hand.void else []
    piles = [(describe.holder(sheet, given), given.value) for given in piles_of(sheet, hand)]
    return Change(entry, title, can_restore, result, piles, hand.facts.get("note", ""))


def _result_change(
    sheet: Sheet, earlier: Sequence[Entry], entry: Entry, can_restore: bool
) -> Change:
    if entry.value is None:
        return Change(entry, msg("Final totals removed"), can_restore)
    corrects = earlier and earlier[-1].value
    title = msg("Final totals corrected") if corrects else msg("Final totals typed in")
    totals = zip(sheet.seating.side_names, entry.value["totals"], strict=False)
    result = [msg("%(name)s %(points)s", name=name, points=total) for name, total in totals]
    return Change(entry, title, can_restore, result)


def _options_title(setup: Setup, earlier: Sequence[Entry], entry: Entry) -> Message:
    before = {**setup.options, **((earlier[-1].value if earlier else None) or {})}
    after = {**setup.options, **(entry.value or {})}
    changed = {name: value for name, value in after.items() if value != before[name]}
    if not changed.keys() & {"end", "limit"}:
        options = ((setup.rules.option[name], value) for name, value in changed.items())
        settings = [
            option.choices.get(value) or msg("%(name)s: %(value)s", name=option.label, value=value)
            for option, value in options
        ]
        return msg("Rules changed: %(settings)s", settings=settings)
    if after["end"] == "open":
        return msg("Target removed")
    return msg("Target changed: %(game)s", game=describe.game_title(setup.rules, after))


def _title(sheet: Sheet, earlier: Sequence[Entry], entry: Entry) -> Message:
    names, value = sheet.seating.names, entry.value
    before = (earlier[-1].value if earlier else None) or {}
    match entry.kind:
        case Kind.DEALER if value:
            return msg("%(name)s was made the dealer", name=names[value["seat"]])
        case Kind.DEALER:
            return msg("The deal went back to its usual order")
        case Kind.JOINED if value:
            return msg("%(name)s joined", name=value["name"])
        case Kind.JOINED:
            return msg("%(name)s was taken out of the game", name=before["name"])
        case Kind.AWAY if value is None:
            return msg("%(name)s came back", name=names[entry.number])
        case Kind.AWAY if value and value["left"]:
            return msg("%(name)s left", name=names[entry.number])
        case Kind.AWAY:
            return msg("%(name)s began to sit out", name=names[entry.number])
        case Kind.NAME if value and not entry.undoes:
            return msg("%(was)s was renamed %(name)s", was=value["was"], name=value["name"])
        case Kind.NAME:
            return msg("%(was)s was renamed %(name)s", was=before["name"], name=before["was"])
        case Kind.ENDED:
            return msg("Game reopened") if value is None else msg("Game ended")
        case Kind.DELETED:
            return msg("Game restored") if value is None else msg("Game deleted")
    raise ValueError(f"No words for an entry of the kind {entry.kind}.")
