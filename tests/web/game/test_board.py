import pytest

from scorekeeper.store import links
from scorekeeper.store.links import Role
from tests.web.scorer import Scorer


def rematch(game):
    game.menu("End the game now").tap("Rematch")
    game.table = game.url
    return game.url.split("/")[3]


def test_sharing_leads_to_the_board_by_the_link_that_only_watches(game, watcher, link):
    assert f'href="{watcher.table}/board"' in game.to_table().tap("Share").response.text
    assert link.token not in game.menu("Big scoreboard").response.text


def test_a_board_opened_by_the_link_to_keep_score_trades_it_for_the_other(guest, watcher):
    assert guest.open(f"{guest.table}/board").url == f"{watcher.table}/board"


@pytest.mark.parametrize("whole_club", [False, True])
def test_a_watcher_keeps_its_own_link_and_gets_the_latest_rematch(app, game, link, whole_club):
    with app.app_context():
        token = links.tokens(link.club_id, None if whole_club else link.uid)[Role.VIEW]
    rematch(game)
    latest = rematch(game)
    assert Scorer(app).open(f"/g/{token}/{link.uid}/board").url == f"/g/{token}/{latest}/board"


def test_a_deleted_rematch_is_passed_over(game, watcher):
    rematch(game)
    game.menu("Delete the game")
    assert watcher.open(f"{watcher.table}/board").url == f"{watcher.table}/board"


def test_leaving_the_board_does_not_strand_the_scorer_among_the_watchers(guest, watcher):
    assert f'href="{guest.table}"' in guest.menu("Big scoreboard", "Start page").response.text
    assert watcher.menu("Big scoreboard", "Back to the game").url == watcher.table


def test_the_board_goes_on_when_the_game_in_its_address_is_deleted(game, watcher):
    first, latest = game.table, rematch(game)
    game.table = first
    game.menu("Delete the game")
    assert watcher.open(f"{watcher.table}/board").url.endswith(f"/{latest}/board")
    assert watcher.status == 200


def test_a_table_does_not_lead_to_its_deleted_rematch(game, watcher):
    rematch(game)
    assert "To the rematch" in watcher.open(watcher.table).text
    game.menu("Delete the game")
    assert "To the rematch" not in watcher.open(watcher.table).text
