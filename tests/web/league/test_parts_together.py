"""Where the league's parts meet: pairs, paper, deleted tables, cards and the archive."""

import io
import json
from datetime import date, time, timedelta

import pytest

from scorekeeper.exchange.archive import restore_archive
from scorekeeper.exchange.reports.club import night_report, season_report
from scorekeeper.exchange.reports.files import Format, write_report
from scorekeeper.exchange.reports.text import as_text
from scorekeeper.i18n import say
from scorekeeper.problems import Refused
from scorekeeper.store import clock, clubs
from scorekeeper.store.db import transaction
from scorekeeper.store.game import changes, details, history, records
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import (
    cards,
    champions,
    endings,
    merges,
    nights,
    pairs,
    paper,
    results,
    round_clock,
    rounds,
    schedule,
    seasons,
)
from tests.web.league.test_fairness import NAMES, Club, archive_of, pair_points, with_stand_in

pytestmark = pytest.mark.usefixtures("context")


@pytest.fixture
def club():
    """Ann & Ben beat Cia & Dag. The next night Ben is away."""
    club = Club("canasta", 4, fixed_pairs=True).pair("Ann Ben", "Cia Dag")
    club.open(NAMES[:4]).start()
    club.won_by("Ann")
    return club.open(["Ann", "Cia", "Dag"])


def end(club, final=False):
    with transaction():
        rounds.close_night(club.night, Author())
        field = endings.contenders(club.season)
        game = endings.start_final(club.season, field, "Final") if final else None
        endings.end_season(club.season, game)
    champions.review(club.id)
    return game


def plan(club):
    day = clock.today() + timedelta(days=2)
    with transaction():
        weekly = schedule.Plan(day.weekday(), time(19), "Inn", day, day + timedelta(weeks=2))
        schedule.set_schedule(club.id, weekly)


def test_the_table_of_pairs_leads_a_seasons_exports(club):
    end(with_stand_in(club))
    report = season_report("Club", club.season, "en")
    of_pairs, of_players = report.standings
    assert of_pairs.headings[:3] == ["Place", "Pair", "Points"]
    assert [row[:3] for row in of_pairs.rows] == [[1, "Ann & Ben", 12], [2, "Cia & Dag", 0]]
    assert of_players.rows[0][:3] == [1, "Ann", 12]
    assert "Champions: Ann, Ben\nTable of pairs\n1. Ann & Ben: 12" in as_text(report)
    for kind in Format:
        write_report(report, kind, out := io.BytesIO())
        assert out.getvalue()


def test_a_nights_export_has_the_pairs_as_they_stood_then(club):
    first, _ = nights.all_nights(with_stand_in(club).id)[-1]
    assert night_report("Club", first, "en").standings[1].rows[0][:3] == [1, "Ann & Ben", 6]


def test_the_start_page_shows_the_pairs_places(app, club):
    assert "Ann & Ben 6" in club.organiser(app).open("/").text


def test_paper_warns_of_a_side_that_is_no_fixed_pair(club):
    slip = paper.PaperGame(["Ann", "Cia", "Jo", "Dag"], [100, 50], club.night.id)
    with pytest.raises(Refused) as refused, transaction():
        paper.add_result(club.id, club.season.id, Author(), slip)
    (problem,) = refused.value.problems
    assert say(problem.message, "en").startswith("Ann & Jo are not a fixed pair")
    with transaction():
        pairs.add_stand_in(club.night, club.ids["Jo"], club.ids["Ben"])
        paper.add_result(club.id, club.season.id, Author(), slip)
    assert pair_points(club.season) == {"Ann & Ben": 12, "Cia & Dag": 0}


def test_a_deleted_table_stays_deleted_while_one_of_its_players_is_at_another(app):
    club = Club("rummy", 2).open(NAMES[:4])
    club.start(NAMES)
    second, organiser = club.games[1], Author(phone="organiser")
    with transaction():
        changes.set_deleted(second.id, organiser, True)
    club.seat_latecomer("Cia")
    with pytest.raises(Refused), transaction():
        history.undo(second.id, organiser, records.load(second.id).revision)
    phone = club.organiser(app).open(f"{club.home.replace('/c/', '/g/')}/{second.uid}")
    phone.tap("Restore")
    assert "Cia is now at table 1 in this round" in phone.text
    with transaction():
        changes.set_deleted(club.games[0].id, Author(), True)
        changes.set_deleted(second.id, Author(), False)
    assert [table.game.table_number for table in rounds.tables_of(club.night, 1)] == [2]


def test_a_card_hears_that_the_next_night_is_cancelled(app, club):
    end(club)
    plan(club)
    client, card = app.test_client(), f"/t/{cards.card_tokens(club.id)[1]}"
    seen = {"If-None-Match": client.get(card).headers["ETag"]}
    assert client.get(card, headers=seen).status_code == 304
    with transaction():
        schedule.set_cancelled(club.id, schedule.next_night(club.id).uid, True)
    assert client.get(card, headers=seen).status_code == 200


def test_a_tied_final_of_pairs_goes_through_a_merge_the_archive_and_deletion(club):
    with transaction():
        round_clock.set_minutes(club.night, 30)
    final = end(with_stand_in(club), final=True)
    plan(club)
    with transaction():
        results.set_totals(final.id, Author(seen=records.load(final.id).revision), [70, 70])
    assert champions.title_of(club.season.id).names == ["Ann", "Ben", "Cia", "Dag"]
    with transaction():
        details.settle_tie(final.id, Author(), 1)
        details.set_date(final.id, Author(), date(2026, 9, 20))
    champions.review(club.id)
    with transaction():
        merges.merge(club.id, club.ids["Cia"], club.ids["Ida"])
    assert champions.review(club.id) == []
    twin = restore_archive(before := archive_of(club.id))
    (title,) = champions.titles(twin)
    assert (title.names, title.former) == (["Dag", "Ida"], [])
    assert pair_points(seasons.all_seasons(twin)[0]) == {"Ann & Ben": 12, "Ida & Dag": 0}
    assert round_clock.minutes_of(twin) == 30
    for part in ("seasons", "nights", "endings", "games"):
        assert json.loads(archive_of(twin))[part] == json.loads(before)[part]
    with transaction():
        clubs.delete_club(club.id)
    assert champions.titles(club.id) == schedule.all_planned(club.id) == []
