"""Reading the score on the narrowest phone, judged by where the text lands."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import FOUR, SEVEN_LONG, press, save_button, went_out
from tests.browser.inspection import faults

ALIKE = ["Anne-Charlotte Berg", "Anne-Marie Berg", *SEVEN_LONG[1:6]]
TWELVE = [*ALIKE, "Christoffer", "Anne", "Bo", "محمد", "דוד"]
BOXES = """element => {
  const range = document.createRange();
  range.selectNodeContents(element);
  return [...range.getClientRects()].map((box) => box.toJSON());
}"""
# The left edge of each of these pieces of an element's text.
LEFT_EDGES = """(element, pieces) => pieces.map((piece) => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode() && !texts.currentNode.data.includes(piece));
  const range = document.createRange(), start = texts.currentNode.data.indexOf(piece);
  range.setStart(texts.currentNode, start);
  range.setEnd(texts.currentNode, start + piece.length);
  return range.getBoundingClientRect().left;
})"""


def play(game, *points):
    game.add(sides=[{"points": each} for each in points])


def in_order(locator, *pieces):
    edges = locator.evaluate(LEFT_EDGES, pieces)
    return edges == sorted(edges)


@pytest.mark.parametrize(
    ("names", "points"), [(FOUR, 120), (FOUR, -1250), (ALIKE[:5], 34), (ALIKE, 34), (TWELVE, -1250)]
)
def test_every_figure_is_in_sight_under_a_label_of_its_own(new_phone, new_game, names, points):
    game, phone = new_game(names, "points"), new_phone(320, 568, locale="sv-SE")
    play(game, *[points] * len(names))
    game.add(void=True, sides=[{"adjust": 10}] * len(names))
    phone.goto(game.view_page)
    assert phone.locator("#sheet").evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")
    cells = phone.locator("#hand-1 td")
    labels = cells.evaluate_all("""cells => cells.map((cell) => cell.dataset.name
        ?? cell.closest("table").rows[0].cells[cell.cellIndex].innerText)""")
    assert len(set(labels)) == len(names)
    assert cells.evaluate_all("cells => cells.every((c) => c.scrollWidth <= c.clientWidth)")
    assert len(set(phone.locator(".avatar").all_inner_texts())) == len(names)
    assert faults(phone) == []


def test_the_leaders_note_keeps_clear_of_the_bar(new_phone, new_game):
    game, phone = new_game(ALIKE, "points", end="target", limit=5000), new_phone(320, 568)
    play(game, 34, 0, 0, 0, 0, 0, 0)
    phone.goto(game.view_page)
    row = phone.locator(".standing", has_text="leads")
    bar = row.locator(".progress").bounding_box()
    for box in row.locator("small").evaluate(BOXES):
        assert box["bottom"] <= bar["y"] or box["left"] >= bar["x"] + bar["width"]


def test_right_to_left_names_leave_the_figures_in_their_places(new_phone, new_game):
    game, phone = new_game(["محمد", "דוד"], "points"), new_phone(600)
    play(game, 12, 34)
    for page, line in [("history", ".change strong"), ("board", ".latest")]:
        phone.goto(f"{game.page}/{page}")
        assert in_order(phone.locator(line), "محمد", "+12", "דוד", "+34")


def test_a_right_to_left_name_comes_before_its_points_on_save(phone, new_game):
    phone.goto(new_game(["محمد", "דוד"]).page)
    went_out(phone, "דוד")
    press(phone, "K", "7")
    save_button(phone).get_by_text("+17").wait_for()
    assert in_order(save_button(phone), "דוד", "+17")


def test_a_game_that_ends_while_watched_gets_its_chart_drawn(phone, new_game):
    game = new_game(FOUR, "points", end="hands", limit=2)
    play(game, 1, 2, 3, 4)
    phone.goto(game.view_page)
    play(game, 1, 2, 3, 4)
    expect(phone.locator(".curve polyline").first).to_have_css("stroke-width", "2.25px")
