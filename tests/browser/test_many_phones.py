"""Seeded evenings on a bad network. Each hand has points of its own, by which it is followed."""

from itertools import count
from random import Random
from time import monotonic

import pytest
from playwright.sync_api import expect

from tests.browser.driving import cut_off, totals

STEPS = 45

# The weather is in the tab's storage, so that it lasts through a reload.
BAD_NETWORK = """{
  const { fetch: real } = window;
  window.fetch = async (address, options) => {
    const weather = sessionStorage.weather ?? "fine";
    const isWrite = options?.method && !address.endsWith("/preview");
    if (weather === "cut off" || (weather === "requests lost" && isWrite)) throw new TypeError();
    const response = await real(address, options);
    if (weather === (isWrite ? "replies lost" : "stale")) throw new TypeError();
    return response;
  };
}"""
WEATHERS = ["fine", "fine", "cut off", "requests lost", "replies lost", "stale"]

# Each gives the points of the hand that it acts on, or null if the table offers no such thing now.
ACTIONS = """{
  const pointsIn = (row) => Number(row.cells[1].querySelector("b")?.textContent) || null;
  const fill = (name, points) => {
    const field = document.querySelector(`#hand [name="${name}"]`);
    field.value = points;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.form.requestSubmit();
  };
  const has = (selector) => Boolean(document.querySelector(selector));
  const closed = async () => { while (has("dialog")) await new Promise((go) => setTimeout(go)); };
  window.act = {
    async enter(points) {
      document.querySelector(".dock [data-out]").click();
      fill("sides.0.points", points);
      await closed();
    },
    async adjust(points) {
      document.querySelector("[data-act=adjust]").click();
      fill("sides.0.adjust", points);
      await closed();
    },
    async correct(points) {
      const row = [...document.querySelectorAll("[id^=slot-]")].findLast(pointsIn);
      if (!row) return null;
      const before = pointsIn(row);
      row.querySelector("a").click();
      fill(has("#hand [name='sides.0.points']") ? "sides.0.points" : "sides.0.adjust", points);
      await closed();
      return before;
    },
    undo() {
      const button = document.querySelector("[data-act=undo]");
      const points = button && pointsIn(document.getElementById(`slot-${button.dataset.slot}`));
      if (points) button.click();
      return points;
    },
    answer: () => document.querySelector("[data-act=append]")?.click(),
    state: () => has("#refusal") ? "asking" : has("[id^=slot-]") ? "sending" : "done",
  };
}"""


def open_table(phone, game):
    phone.add_init_script(BAD_NETWORK)
    phone.add_init_script(ACTIONS)
    phone.goto(game.page)
    return phone


def recorded(game):
    return sorted(points[0] for points in game.points)


def settle(phones, game, wanted):
    """Each question is answered by adding the hand, until the server has the wanted hands."""
    deadline = monotonic() + 90
    while monotonic() < deadline:
        states = {phone.evaluate("act.answer(), act.state()") for phone in phones}
        if states == {"done"} and recorded(game) == sorted(wanted):
            break
        phones[0].wait_for_timeout(100)
    assert recorded(game) == sorted(wanted)
    for phone in phones:
        expect(totals(phone)).to_have_text([str(sum(wanted)), "0"])
        expect(phone.locator("#refusal, [id^=slot-]")).to_have_count(0)


@pytest.mark.parametrize("seed", range(3))
def test_every_hand_is_recorded_once_whatever_the_network_does(new_phone, new_game, seed):
    rng, game = Random(seed), new_game(["Anne", "Ben"], "points", end="open")
    phones = [new_phone() for _ in range(2 + seed % 2)]
    phones = [open_table(each, game) for each in (*phones, phones[0].context.new_page())]
    wanted, fresh = set(), count(1)
    for _ in range(STEPS):
        phone, points = rng.choice(phones), next(fresh)
        actions = ["enter", "adjust", "correct", "undo", "answer", "weather", "reload", "wait"]
        (action,) = rng.choices(actions, [8, 1, 2, 2, 3, 5, 1, 1])
        if action == "weather":
            phone.evaluate("now => sessionStorage.weather = now", rng.choice(WEATHERS))
        elif action == "reload":
            phone.reload()
        elif action == "wait":
            phone.wait_for_timeout(1100)
        else:
            taken_back = phone.evaluate(f"act.{action}({points})")
            wanted.discard(taken_back)
            if action in {"enter", "adjust"} or (action == "correct" and taken_back):
                wanted.add(points)
        assert len(set(found := recorded(game))) == len(found)
    for phone in phones:
        phone.evaluate("sessionStorage.weather = 'fine'")
    settle(phones, game, wanted)


def test_two_tabs_that_write_at_once_keep_all_of_a_hundred_hands(phone, new_game):
    game = new_game(["Anne", "Ben"], "points", end="open")
    tabs = [open_table(each, game) for each in (phone, phone.context.new_page())]
    cut_off(phone)
    fifty = """(first) => {
      window.done = (async () => { for (let n = 0; n < 50; n++) await act.enter(first + n); })();
    }"""
    for tab, first in zip(tabs, (1, 51), strict=True):
        tab.evaluate(fifty, first)
    for tab in tabs:
        tab.evaluate("done")
        expect(totals(tab)).to_have_text(["5050", "0"])
        expect(tab.locator("[id^=slot-]")).to_have_count(100)
