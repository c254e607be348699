import pytest

from scorekeeper.store.db import transaction
from scorekeeper.store.game import hands
from scorekeeper.store.game.hands import Submission
from scorekeeper.store.game.records import Author


@pytest.fixture
def long_game(app, game, link):
    """Anne has won 51 hands by 1 point each."""
    hand = Submission({"out": 0, "together": 1}, confirm=True)
    with app.app_context(), transaction():
        for after in range(51):
            hands.add_hand(link.game_id, Author(), after, hand)
    return game.reload()


def test_a_short_game_has_no_pages(game):
    assert game.play("Ben", Anne="K", Cleo="7").totals["Ben"] == 17
    assert "Page 1" not in game.text


def test_a_long_game_shows_its_latest_fifty_hands_and_leads_to_the_rest(long_game):
    assert [row[0] for row in long_game.sheet] == [f"Hand {n}" for n in range(51, 1, -1)]
    assert "Page 1 of 2" in long_game.text
    assert "Newer" not in long_game.offers

    assert long_game.tap("Older").sheet == [["Hand 1", "+1 1", "–", "–"]]
    assert long_game.totals["Anne"] == 51
    assert "Older" not in long_game.offers
    assert long_game.tap("Newer").sheet[0] == ["Hand 51", "+1 51", "–", "–"]


def test_a_page_that_does_not_exist_shows_the_nearest(long_game):
    for page, shown in [("0", 1), ("-3", 1), ("x", 1), ("99", 2)]:
        assert f"Page {shown} of 2" in long_game.open(f"?page={page}").text
