"""With text at 150% on 390 px, nothing is clipped or overlaps."""

import pytest

from scorekeeper.rules.games.registry import RULE_SETS
from tests.browser.driving import SEVEN_LONG
from tests.browser.inspection import cramped, enlarge_text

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
