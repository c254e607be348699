"""A table with waiting hands looks as it does once the server has drawn them."""

from random import Random

import pytest

from scorekeeper.rules.games.registry import RULE_SETS
from tests.browser.driving import SEVEN_LONG, cut_off, reconnect
from tests.browser.random_games import random_hand, save
from tests.browser.source import serve_source
from tests.rules.table import Table

SHORT = {"limit": 3, "end": "hands"}
GAMES = [
    ("rummy", 7, "sv", {"limit": 400}),
    ("rummy", 2, "en", {"end": "open"}),
    ("gin", 2, "en", {}),
    ("rummy500", 3, "sv", SHORT),
    ("canasta", 4, "en", {"limit": 1600}),
    ("points", 6, "en", {"teams": 2, **SHORT}),
    ("three_thirteen", 3, "sv", {"limit": 5}),
    ("contract", 4, "en", {"limit": 5}),
    ("phases", 2, "sv", {}),
    ("pool", 5, "en", {}),
    ("hand_and_foot", 4, "sv", {}),
]
HANDS_AT_ONCE = 3

ENTER = """async (hands) => {
  const { addHand, setLink } = await import("/source/offline/outbox.js");
  const { id, url, last_hand } = JSON.parse(document.getElementById("game").textContent);
  setLink(id, { uid: id, url, page: location.pathname });
  let after = last_hand;
  for (const hand of hands) {
    const slot = addHand({ game: id, after, hand, confirm: true, language: "en" });
    if (!hand.void || !hand.sides.some(({ adjust }) => adjust)) after = slot;
  }
}"""
# Each element that has a class or holds text, apart from what marks a hand as waiting, and
# Share result, which takes the server.
DRAWING = """() => {
  const parts = ".subtitle, #round, #standings, .way-back, #sheet table, .dock";
  const all = [...document.querySelectorAll(`:is(${parts}), :is(${parts}) *`)];
  const left = ".kept-mark, .dock, form, input, .buttons, #share-result";
  return all.filter((each) => !each.matches(left)).map((each) => [
    each.localName,
    [...each.classList].filter((name) => name !== "kept").join(" "),
    each.textContent.replace(/\\s+/g, ""),
    each.dataset.name,
    each.ariaLabel,
    each.localName === "rect" && Math.round(parseFloat(each.getAttribute("width"))),
  ].join("|"));
}"""
ALL_SAVED = "() => !document.querySelector('[id^=slot-]')"


def test_every_game_is_drawn():
    assert {rules for rules, *_ in GAMES} == set(RULE_SETS)


@pytest.mark.parametrize(("rules", "players", "language", "options"), GAMES)
def test_the_two_drawings_are_equal(new_phone, new_game, rules, players, language, options):
    table, rng = Table(players, rules, **options), Random(rules)
    phone = new_phone(locale=language)
    serve_source(phone.context)
    phone.goto(new_game(SEVEN_LONG[:players], rules, **options).page)
    # First a few hands, then the rest of the game on top of a sheet that the server has begun.
    for most in (HANDS_AT_ONCE, 12):
        hands = []
        while len(hands) < most and not table.sheet.finished:
            hands.append(random_hand(table, rng))
            save(table, hands[-1])
        if not hands:
            break
        cut_off(phone)
        phone.evaluate(ENTER, hands)
        assert phone.locator("[id^=slot-]").count() == len(hands)
        ahead = phone.evaluate(DRAWING)
        reconnect(phone)
        phone.wait_for_function(ALL_SAVED)
        assert ahead == phone.evaluate(DRAWING)
