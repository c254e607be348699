"""Records and seasons in games with names, teams, or places that are not by total."""

import io
from random import Random

import pytest

from scorekeeper.exchange.archive import restore_archive, write_archive
from scorekeeper.league.memory import PastRound
from scorekeeper.league.seating import Layout, seat_round, table_sizes
from scorekeeper.league.terms import Ranking
from scorekeeper.rules.teams import team_seats
from scorekeeper.store import clubs, links
from scorekeeper.store.db import transaction
from scorekeeper.store.game import batches
from scorekeeper.store.league import seasons
from scorekeeper.store.links import Role
from tests.rules.table import hand
from tests.web.api_game import ApiGame
from tests.web.scorer import Scorer

ONE_HAND = {"end": "hands", "limit": 1}


def records(game):
    sections = game.open(f"{game.club}/records").page.seen("section")[1:]
    return {
        section.one("h2").text: [figure.text for figure in section.all(".figure")]
        for section in sections
    }


def test_games_of_different_names_keep_separate_records(app):
    club_id = None
    for name, points in [("Uno", 10), ("UNO", 30), ("Yatzy", 200), (None, 7)]:
        game = ApiGame(app, "points", 2, club_id, name=name, **ONE_HAND)
        club_id = game.add({"sides": [{"points": points}, {}]}).club_id
    for options, left in [({"preset": "romme"}, 12), ({"scoring": "penalty"}, 4)]:
        ApiGame(app, "rummy", 2, club_id, **options, **ONE_HAND).add(hand(None, left))
    assert records(game) == {
        "Any game": ["7", "7", "7"],
        "UNO": ["30", "30", "30"],
        "Yatzy": ["200", "200", "200"],
        "Rummy · lowest total wins": ["0", "4"],
        "Rommé · lowest total wins": ["0", "12"],
    }


def test_missing_hands_sets_no_record_for_the_lowest_total(app):
    game = ApiGame(app, "three_thirteen", limit=3).add(hand(9, 5, None))
    game.at("players/2").tap("Leave the game")
    game.add(hand(None, 5, {}), hand(3, None, {}))
    assert records(game)["Three Thirteen · lowest total wins"] == ["10"]


def test_a_result_from_paper_takes_its_places_which_the_archive_keeps(app):
    with app.app_context(), transaction():
        club_id = clubs.create_named_club("Club")
        season = seasons.create_season(club_id, seasons.Terms("One", "phases", {}, 3, Ranking()))
        tokens, season_id = links.tokens(club_id), season.id
    admin = Scorer(app).open(f"/admin/{tokens[Role.ADMIN]}")
    admin.open(f"/c/{tokens[Role.VIEW]}/seasons/{season_id}/paper")
    admin.fill({"Player 1": "Anne", "Total 1": 40, "Place 1": 2, "Player 3": "Ben", "Total 3": 95})
    admin.tap("Save the result")
    assert (admin.marked, admin.value("Place 1")) == (["Place 2"], "2")
    admin.fill({"Place 2": 1}).tap("Save the result", "Add to the roster and save")
    assert admin.subtitle == "Ben won · from paper"
    admin.table = admin.url
    assert [side["phase"] for side in admin.client.get(f"/api{admin.url}").json["sides"]] == [
        None
    ] * 2
    with app.app_context():
        write_archive(club_id, archive := io.BytesIO())
        (twin,) = batches.load_each(batches.of_club(restore_archive(archive.getvalue())))
        assert twin.sheet.places == (2, 1)

    admin.menu("Correct the totals").fill({"Place for Anne": 1, "Place for Ben": 2})
    assert admin.tap("Save the result").subtitle == "Anne won · from paper"
    assert "1. Anne · 2. Ben" in admin.menu("History").text


def test_a_season_that_names_no_preset_is_listed(app):
    terms = seasons.Terms("One", "contract", {"end": "hands", "limit": 7}, 3, Ranking())
    game = ApiGame(app, "contract")
    with app.app_context(), transaction():
        seasons.create_season(game.club_id, terms)
    assert game.open(f"{game.club}/terms").page.one("small").text == "Contract rummy"


@pytest.mark.parametrize(("players", "sizes"), [(10, [4, 4, 2]), (9, [4, 4]), (14, [4, 4, 4, 2])])
def test_tables_of_two_teams_differ_by_a_pair(players, sizes):
    assert table_sizes(players, 4, [2, 4, 6]) == sizes


def test_a_large_table_of_teams_gets_new_partners():
    players = list(range(12))
    layout = Layout(12, {size: team_seats({"teams": 6}, size) for size in (6, 12)})
    past = [PastRound([layout.sides[12]], (), tonight=True)]
    (table,) = seat_round(players, layout, past, Random(1), by_rank=True).tables
    assert sorted(table) == players
    assert all(abs(table[seat] - table[seat + 6]) != 6 for seat in range(6))
