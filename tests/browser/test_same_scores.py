"""The browser scores as Python does."""

import json
from contextlib import suppress
from copy import copy
from functools import partial
from random import Random

import pytest

from scorekeeper.config import STATIC
from scorekeeper.rules import buying_back
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.web.game.description import next_table_json, rules_json
from scorekeeper.web.language import say
from tests.browser.random_games import can_go_on, change_seats, random_hand, random_table, save
from tests.browser.source import serve_source
from tests.rules.table import Table, hand
from tests.rules.test_cases import GAMES, start

GAMES_OF_EACH = 20
STRETCHES = 3
HANDS_IN_A_STRETCH = 6

FOLD = """async (stretches) => {
  const { step, result, nextDeal, nextNumber } = await import("/source/rules/fold.js");
  const { countHand } = await import("/source/rules/piles.js");
  const { hooksOf } = await import("/source/rules/games.js");
  return JSON.stringify(JSON.parse(stretches).map(({ rules, table, hands }) => hands.map((hand) => {
    const counted = countHand(rules, hand.round ?? nextNumber(rules, table), hand);
    if (!counted) throw new Error(`The browser cannot count ${JSON.stringify(hand)}`);
    let score;
    [table, score] = step(rules, table, counted);
    const { dealer, starts, cards_each, number } = nextDeal(rules, table);
    const { reminder } = hooksOf(rules);
    const playsOn = !table.over;
    return {
      points: score.points,
      mark: score.mark || null,
      problem: score.problem ?? null,
      ...result(rules, table),
      over: table.over,
      out: table.out,
      deal: playsOn && [dealer, starts, cards_each, number],
      reminders: playsOn && table.totals.map((_, side) => reminder(rules, table, side)),
      ways_back: playsOn && (score.ways_back ?? []),
    };
  })));
}"""

# Random play seldom or never comes to these.
RARE = {
    **{
        f"a shutout that doubles the {doubled}": (
            Table(2, "gin", shutout=doubled),
            [{"out": 0, "sides": [{"left": 0}, {"left": 60}]}] * 2,
        )
        for doubled in ("hand_points", "game_bonus", "none")
    },
    "a fine spoils a shutout": (
        Table(2, "gin"),
        [
            {"void": True, "sides": [{}, {"adjust": 5}]},
            {"out": 0, "sides": [{"left": 0}, {"left": 80}]},
        ],
    ),
    "equal deadwood is an undercut": (
        Table(2, "gin"),
        [{"out": 0, "sides": [{"left": 7}, {"left": 7}]}],
    ),
    **{
        f"the deal goes to the {whom}": (
            Table(2, "gin", next_dealer=whom),
            [{"out": out, "sides": [{"left": 3}, {"left": 9}]} for out in (0, 0, 1, 1)],
        )
        for whom in ("winner", "loser")
    },
    "big gin": (Table(2, "gin"), [{"out": 1, "big_gin": True, "sides": [{"left": 30}, {}]}]),
    "a spade doubles": (
        Table(2, "gin", preset="oklahoma"),
        [
            {"out": 0, "upcard": upcard, "sides": [{"left": 3}, {"left": 20}]}
            for upcard in ("6♠", "6♥")
        ],
    ),
    "all four red threes, with and without a meld": (
        Table(4, "canasta"),
        [
            {"out": 0, "sides": [{"natural": 1, "melded": 70, "red_threes": 4}, {"left": 20}]},
            {"out": 0, "sides": [{"natural": 1, "melded": 70}, {"left": 20, "red_threes": 4}]},
            {"out": 1, "concealed": True, "sides": [{"left": 5}, {"mixed": 1, "melded": 90}]},
        ],
    ),
    "the low ace": (
        Table(2, "rummy500"),
        [
            {"out": 0, "sides": [{"melded": "A 2 3"}, {"melded": "A A A", "left": "A 2 3"}]},
            {"out": 0, "sides": [{"melded": "low A Q K A"}, {"left": "A"}]},
        ],
    ),
    "a tie at the target plays on": (
        Table(2, "points", end="target", limit=50),
        [{"sides": [{"points": 50}, {"points": 50}]}, {"sides": [{"points": 1}, {"points": 0}]}],
    ),
    "whoever sat out every hand does not win on 0": (
        Table(3, scoring="penalty", end="hands", limit=1),
        [hand(None, 9, {"sat_out": True})],
    ),
    "the blank row of a zero-sum hand": (
        Table(3, "points", zero_sum=True),
        [{"sides": [{"points": "40-15"}, {}, {"points": -5}]}],
    ),
    "two finish the last phase at once": (
        Table(2, "phases"),
        [hand(None, {"left": 5, "made": True})] * 10,
    ),
    "two go out together, and one buys back later": (
        Table(5, "pool"),
        [
            hand(None, 80, 70, 60, 10),
            hand(None, 30, 35, 10, 10),
            hand(None, {}, {}, {"left": 40, "buys_back": True}, 10),
        ],
    ),
}

# By rule: a file, what stands in it, and a mistake to put in its place.
PLANTED = {
    "going rummy doubles": ("games.js", "2 * scored", "scored"),
    "going rummy adds ten": ("games.js", "GOING_RUMMY_BONUS = 10", "GOING_RUMMY_BONUS = 0"),
    "the winner of two deals": ("games.js", "winnerDeals ? hand.out", "false ? hand.out"),
    "a tie at the target": ("games.js", "best).length === 1", "best).length > 0"),
    "playing no hand": ("fold.js", "Number(unplaced.includes(side))", "0"),
    "undercut": ("games.js", "knock < defence", "knock <= defence"),
    "big gin": ("games.js", 'hand.big_gin ? "big_gin"', 'hand.big_gin ? "gin"'),
    "a spade upcard": ("games.js", 'endsWith("♠")', 'endsWith("♥")'),
    "gin's dealer": ("games.js", "loser: 1 - winner", "loser: winner"),
    "boxes": ("games.js", "boxes * options.box_bonus", "options.box_bonus"),
    "the shutout": ("games.js", "[1 - champion] ? 0", "[champion] ? 0"),
    "what spoils a shutout": ("games.js", "before || points[side] > 0", "points[side] > 0"),
    "all the red threes": ("games.js", "RED_THREES_IN_PLAY = 4", "RED_THREES_IN_PLAY = 5"),
    "red threes with no meld": ("games.js", "threes : -threes", "threes : threes"),
    "going out concealed": ("games.js", "? options.concealed_bonus", "? options.going_out"),
    "the first meld": ("games.js", "totals[side] < 1500 ? 50", "totals[side] < 1500 ? 90"),
    "the low ace": ("piles.js", "three.length === 3", "three.length === 4"),
    "a zero-sum hand": ("games.js", "0 - add(points)", "add(points)"),
    "going out makes the phase": ("games.js", 'side === hand.out || "made"', '"made"'),
    "places by phase": ("games.js", '[-remembered(table, "made")[side],', "[0,"),
    "a pool's cap": ("games.js", "cap ?? Infinity", "Infinity"),
    "out at the limit": ("games.js", "after(side) >= options.limit", "after(side) > options.limit"),
    "buying back": ("games.js", "+ options.buy_back_extra", ""),
    "places in a pool": ("games.js", "-outIn,", "outIn,"),
}


class Stretch:
    """Hands in a row, from a table as the server describes it, and what Python makes of each."""

    def __init__(self, table):
        sheet = table.sheet
        self.table, self.expected = table, []
        self.given = {
            "rules": rules_json(sheet.rules, sheet.options),
            "table": next_table_json(sheet),
            "hands": [],
        }

    def play(self, given):
        sheet = save(self.table, given)
        row, deal = sheet.rows[-1], sheet.next
        reminders = (sheet.rules.reminder(sheet.state, side) for side in range(len(row.points)))
        self.given["hands"].append({"sides": [], **given})
        self.expected.append(
            {
                "points": list(row.points),
                "mark": say(row.score.mark) if row.score.mark else None,
                "problem": None,
                "totals": list(sheet.totals),
                "places": list(sheet.places),
                "over": sheet.finished,
                "out": sorted(sheet.seating.out),
                "deal": bool(deal) and [deal.dealer, deal.starts, deal.cards_each, deal.number],
                "reminders": bool(deal) and [each and say(each) for each in reminders],
                "ways_back": bool(deal) and list(map(list, buying_back.offers(sheet).items())),
            }
        )


@pytest.fixture
def compare(app, phone, origin):
    serve_source(phone.context)
    phone.goto(origin)

    def compare(stretches):
        found = json.loads(phone.evaluate(FOLD, json.dumps([each.given for each in stretches])))
        assert any(found)
        for stretch, rows in zip(stretches, found, strict=True):
            given = stretch.given
            assert rows == stretch.expected, (given["rules"]["options"], given["hands"])

    with app.test_request_context():
        yield compare


def played(table, hands):
    table = copy(table)
    table.entries = []
    stretch = Stretch(table)
    for given in hands:
        if not table.sheet.finished:
            stretch.play(given)
    return stretch


def random_stretches(rules, rng):
    table = random_table(rules, rng)
    for _ in range(STRETCHES):
        stretch = Stretch(table)
        yield stretch
        for _ in range(HANDS_IN_A_STRETCH):
            if not can_go_on(table):
                return
            stretch.play(random_hand(table, rng))
        if can_go_on(table):
            change_seats(table, rng)


@pytest.mark.parametrize("key", RULE_SETS)
def test_random_games_score_the_same(compare, key):
    rng = Random(key)
    compare([each for _ in range(GAMES_OF_EACH) for each in random_stretches(RULE_SETS[key], rng)])


def test_the_rare_cases_score_the_same(compare):
    compare([played(table, hands) for table, hands in RARE.values()])


def as_totals(table, given):
    """The cases have typed cards, which only Python reads. Here each is given as its worth."""
    sheet, read = table.sheet, table.read(given).hand

    def counted(given, facts):
        piles = {name: facts[name] for name in given if isinstance(facts.get(name), tuple)}
        worth = partial(sheet.rules.worth, sheet.options, read.round or 1)
        filled = {name: value for name, value in given.items() if value != ""}
        sums = {name: facts[name] for name in filled if isinstance(facts.get(name), int)}
        return {**filled, **sums, **{name: worth(name, pile) for name, pile in piles.items()}}

    sides = [counted(*pair) for pair in zip(given.get("sides", []), read.sides, strict=False)]
    return {**counted(given, read.facts), **({"sides": sides} if sides else {})}


def case_stretches():
    # Gin's cases lay out melds and name upcards in words. Its rare cases are above.
    for game in (game for game in GAMES if "expect" in game and game["rules"] != "gin"):
        stretch = Stretch(table := start(game))
        for given in game["hands"]:
            stretch.play(as_totals(table, given))
        yield stretch


def test_the_cases_of_the_rules_score_the_same(compare):
    compare(list(case_stretches()))


def test_a_fault_planted_in_any_special_rule_is_caught(compare, phone):
    stretches = [*case_stretches(), *(played(*case) for case in RARE.values())]
    missed = []
    for rule, (file, right, wrong) in PLANTED.items():
        source = (STATIC / "js/rules" / file).read_text()
        assert source.count(right) == 1, rule
        spoilt = source.replace(right, wrong)
        with phone.route(f"**/source/rules/{file}", partial(serve, spoilt)):
            phone.reload()
            with suppress(AssertionError):
                compare(stretches)
                missed.append(rule)
    assert missed == []


def serve(script, route, _request):
    route.fulfill(body=script, content_type="text/javascript")
