"""Seeded games of any rule set, with random options and all that can happen between hands."""

from contextlib import suppress

from scorekeeper.cli.made_up_hands import made_up_game
from scorekeeper.problems import Refused
from scorekeeper.rules import buying_back
from scorekeeper.rules.entries import Kind
from scorekeeper.rules.hand import store_hand
from scorekeeper.rules.options import Name, OwnRounds, Switch
from tests.rules.table import Table

CHANGED = 0.4


def random_table(rules, rng):
    while True:
        players = rng.choice(rules.players[:6])
        options = {o.name: _value(o, rng) for o in rules.options if rng.random() < CHANGED}
        with suppress(Refused):
            return Table(players, rules.key, rng.randrange(players), **options)


def _value(option, rng):
    if isinstance(option, Switch):
        return rng.random() < 0.5
    if isinstance(option, OwnRounds):
        return [{"cards": rng.randint(5, 12), "contract": f"{n} sets"} for n in range(1, 4)]
    if isinstance(option, Name):
        return "Ours"
    if option.choices:
        return rng.choice(list(option.choices))
    if option.name == "limit":
        return rng.choice([3, 6, option.default // 3 + 1])
    return rng.randint(option.low, 2 * (option.default or 0) + 4)


def can_go_on(table):
    """In a pool, all but one of those who are still in may be sitting out."""
    sheet = table.sheet
    return not sheet.finished and len(sheet.seating.playing_sides) > 1


def random_hand(table, rng):
    """As the entry screen sends it."""
    sheet = table.sheet
    while True:
        with suppress(Refused):
            hand = _attempt(table, sheet, rng)
            table.read(hand)
            return hand


def _attempt(table, sheet, rng):
    if sheet.rules.key == "gin":
        hand = _gin_hand(sheet.options, rng)
    elif sheet.options.get("zero_sum"):
        hand = _zero_sum_hand(sheet.seating, rng)
    else:
        hand = next(made_up_game(sheet, [1] * len(sheet.seating.names), rng))
    side, luck = rng.choice(sheet.seating.playing_sides), rng.random()
    if luck < 0.1:
        hand = {"void": True, "sides": [{} for _ in hand["sides"]]}
    if 0.05 < luck < 0.2:
        hand["sides"][side]["adjust"] = rng.choice([-25, 10, 40])
    elif 0.2 < luck < 0.27 and side != hand.get("out"):
        hand["sides"][side] = {"sat_out": True}
    if sheet.rules.way_back and rng.random() < 0.5:
        for buyer in buying_back.offers(save(table, hand)):
            hand["sides"][buyer][sheet.rules.way_back.name] = True
        table.entries.pop()
    return hand


def _gin_hand(options, rng):
    """The demo's hands have no upcard, and seldom end in gin or an undercut."""
    out = rng.randrange(2)
    hand = {"out": out, "sides": [{"left": rng.randint(0, 25)} for _ in range(2)]}
    hand["sides"][out] = {"left": rng.choice([0, rng.randint(1, 10)])}
    if rng.random() < 0.1:
        hand["big_gin"], hand["sides"][out] = True, {}
    if options["knock"] == "upcard":
        hand["upcard"] = rng.choice(["6♠", "K♥", "A♠"])
    return hand


def _zero_sum_hand(seating, rng):
    given = rng.sample(seating.playing_sides, len(seating.playing_sides) - 1)
    sides = range(len(seating.sides))
    return {"sides": [{"points": rng.randint(-30, 30)} if side in given else {} for side in sides]}


def save(table, hand):
    """Warnings are confirmed."""
    return table.append(Kind.HAND, table.sheet.next_hand_id, store_hand(table.read(hand).hand))


def change_seats(table, rng):
    sheet = table.sheet
    seating = sheet.seating
    if sheet.rules.has_fixed_seats(sheet.options):
        return
    seat = rng.choice(seating.playing_sides)
    if len(seating.playing_sides) > 2:
        rng.choice([table.rest, table.leave])(seat)
    elif len(seating.names) < sheet.rules.players[-1]:
        table.join(seat)
