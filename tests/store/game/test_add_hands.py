import pytest

from scorekeeper.problems import Refused
from scorekeeper.rules.setup import read_setup
from scorekeeper.store import clubs
from scorekeeper.store.db import transaction
from scorekeeper.store.game import games, hands, records, rescore

ANNE_OUT = {"out": 0, "sides": [{}, {"left": "K"}, {"left": "7"}]}


@pytest.fixture
def game_id(context):
    setup = read_setup("rummy", ["Anne", "Ben", "Cleo"], {"end": "hands", "limit": 3}, 0)
    with transaction():
        return games.start_game(clubs.create_club(), setup).id


def test_a_whole_sheet_is_dealt_and_scored_like_single_hands(game_id):
    with transaction():
        hands.add_hands(game_id, [ANNE_OUT, {"void": True}, ANNE_OUT, ANNE_OUT])
    record = records.load(game_id)
    assert [row.hand.dealer for row in record.sheet.rows] == [0, 1, 1, 2]
    assert (record.sheet.totals, record.sheet.finished, record.revision) == ((51, 0, 0), True, 4)
    assert rescore.stale_caches(record) == []


def test_one_unreadable_hand_refuses_them_all(game_id):
    with pytest.raises(Refused) as caught, transaction():
        hands.add_hands(game_id, [ANNE_OUT, {"out": 1}])
    # Ben went out, so it is Anne's cards that are missed first.
    assert caught.value.problems[0].field == "sides.0.left"
    assert records.load(game_id).log.entries == ()
