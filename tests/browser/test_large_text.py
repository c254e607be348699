"""With text at 150% on 390 px, nothing is clipped or overlaps."""

import pytest

from scorekeeper.rules.games.registry import RULE_SETS
from tests.browser.driving import SEVEN_LONG, all_sent, enter, start_own_game
from tests.browser.inspection import cramped, enlarge_text
from tests.browser.test_every_page import crawl

ABOVE_THE_DOCK = """() => {
  const { top } = document.querySelector(".dock").getBoundingClientRect();
  const totals = [...document.querySelectorAll(".standing .total")];
  return totals.filter((total) => total.getBoundingClientRect().bottom <= top).length;
}"""


@pytest.mark.parametrize("language", ["en", "sv"])
def test_every_games_table_and_entry_screen(new_phone, new_game, language):
    phone = new_phone(locale=language)
    enlarge_text(phone)
    for key, rules in RULE_SETS.items():
        phone.goto(new_game(SEVEN_LONG[: min(4, rules.players[-1])], key).page)
        assert cramped(phone) == []
        assert phone.evaluate(ABOVE_THE_DOCK) >= 2, key
        phone.locator("[data-out]").first.tap()
        assert cramped(phone) == []


def test_every_page_of_a_household_in_swedish(phone, new_phone, origin):
    table = start_own_game(phone, origin)
    enter(phone, "Anne", "K")
    enter(phone, "Ben", "K")
    all_sent(phone)
    phone.evaluate("table => fetch(`${table}/end`, { method: 'POST' })", table)
    swedish = new_phone(locale="sv-SE", storage_state=phone.context.storage_state())
    enlarge_text(swedish)
    addresses = [origin]
    assert [fault for _ in crawl(swedish, addresses) for fault in cramped(swedish)] == []
    assert {f"{table}/tie", f"{table}/date"} < set(addresses)
    assert len(addresses) > 35
