"""Odd nights: sitting out, partners, fixed pairs, latecomers and byes."""

import io
import json
from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest
from sqlalchemy import func, select

from scorekeeper.exchange.archive import restore_archive, write_archive
from scorekeeper.league.terms import Ranking
from scorekeeper.problems import Refused
from scorekeeper.store import clubs, links
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import hands, records, rivalries, seats, wins
from scorekeeper.store.game.hands import Submission
from scorekeeper.store.game.records import Author
from scorekeeper.store.game.seats import Newcomer
from scorekeeper.store.league import (
    drafts,
    merges,
    nights,
    pairs,
    results,
    rounds,
    seasons,
    standings,
    statistics,
)
from scorekeeper.store.models import FixedPair, StandIn
from scorekeeper.store.players import players_named
from tests.web.phone import Phone

pytestmark = pytest.mark.usefixtures("context")

NAMES = ["Ann", "Ben", "Cia", "Dag", "Eva", "Finn", "Gun", "Hal", "Ida", "Jo"]


class Club:
    def __init__(self, rules, table_size, options=(), ranking=None, seed=0, **terms):
        options = {"end": "hands", "limit": 2, **dict(options)}
        terms = seasons.Terms("Autumn", rules, options, table_size, ranking or Ranking(), **terms)
        with transaction():
            self.id = clubs.create_club("Club")
            self.season = seasons.create_season(self.id, terms)
            self.ids = {player.name: player.id for player in players_named(self.id, NAMES)}
        self.rng, self.night, self.day = Random(seed), None, date(2026, 9, 1)

    def open(self, names):
        self.day += timedelta(days=7)
        with transaction():
            if self.night:
                rounds.close_night(self.night, Author())
            self.night = nights.start_night(self.season, self.day)
            nights.mark_attendance(self.night, [self.ids[name] for name in names])
        return self

    def start(self, ranked=None, resting=()):
        """The round's tables and those who sit out, by name."""
        with transaction():
            ranked = ranked and [self.ids[name] for name in ranked]
            drafts.draw(self.night, self.rng, ranked, [self.ids[name] for name in resting])
            self.games = rounds.start_round(self.night, Author(), self.rng)
        plan = drafts.plan_of(self.night, self.night.rounds)
        tables = [[player.name for player in table] for table in plan.tables.values()]
        return tables, [player.name for player in plan.sitting_out]

    def play(self, *left):
        """One hand at the first table. Whoever has nothing left went out."""
        sides = [{"sat_out": True} if n is None else {"left": n} if n else {} for n in left]
        hand = Submission({"out": left.index(0), "sides": sides}, confirm=True)
        with transaction():
            after = records.load(self.games[0].id).sheet.last_hand_id
            hands.add_hand(self.games[0].id, Author(), after, hand)

    def won_by(self, *winners):
        """Totals typed in at each table: 100 for a side with one of these, and else 50."""
        with transaction():
            for game in self.games:
                record = records.load(game.id)
                sides = record.sheet.seating.side_names
                totals = [100 if any(name in side for name in winners) else 50 for side in sides]
                results.set_totals(game.id, Author(seen=record.revision), totals, confirm=True)

    def seat_latecomer(self, name, score=None):
        with transaction():
            rounds.seat_latecomer(self.night, Author(), 1, Newcomer(name, None, score, True))

    def end(self):
        with transaction():
            rounds.end_round(self.night, Author())

    def pair(self, *twos):
        with transaction():
            for two in twos:
                pairs.add_pair(self.season, *(self.ids[name] for name in two.split()))
        return self

    def organiser(self, app, path=""):
        tokens = links.tokens(self.id)
        self.home = f"/c/{tokens['view']}"
        phone = Phone(app).open(f"/admin/{tokens['admin']}")
        return phone.open(f"{self.home}/nights/{self.night.id}{path}") if self.night else phone

    @property
    def points(self):
        db.session.rollback()
        return {row.name: row.points for row in standings.season_standings(self.season)}


def pair_points(season):
    db.session.rollback()
    return {row.name: row.points for row in standings.season_results(season, "en").pair_table}


def drafted(phone):
    return [[label.text for label in group.all("label")] for group in phone.page.all("fieldset")]


def test_a_newcomer_to_a_long_season_of_gin_sits_out_once_at_most():
    club = Club("gin", 2)
    for _ in range(5):
        club.open(NAMES[:5])
        assert len({club.start()[1][0] for _ in range(3)}) == 3
    club.open([*NAMES[:4], "Jo"])
    assert len({club.start()[1][0] for _ in range(3)}) == 3


def test_the_organiser_chooses_who_sits_out(app):
    club = Club("gin", 2).open(NAMES[:5])
    club.start(resting=["Eva"])
    phone = club.organiser(app, "/sitting-out").fill({"Eva has sat out": True}).tap("By lot")
    assert drafted(phone)[-1] == ["Eva"]
    assert drafted(phone.resend())[-1] == ["Eva"]
    phone.tap("Choose who sits out").fill(dict.fromkeys(NAMES[:4], True)).tap("By standings")
    assert (phone.notices, phone.value("Ann")) == (["A round takes at least 2 players."], True)


def test_ten_at_canasta_play_alone_in_turn():
    club, alone = Club("canasta", 4), Counter()
    for _ in range(3):
        club.open(NAMES)
        for _ in range(3):
            tables, resting = club.start()
            assert (list(map(len, tables)), resting) == ([4, 4, 2], [])
            alone.update(tables[2])
    assert sorted(alone.values()) == [1] * 2 + [2] * 8


def test_eight_get_seven_partners_over_three_nights():
    club, partners = Club("canasta", 4), set()
    for count in (3, 2, 2):
        club.open(NAMES[:8])
        for _ in range(count):
            partners |= {frozenset(table[side::2]) for table in club.start()[0] for side in (0, 1)}
    assert len(partners) == 28


def test_the_season_says_that_those_left_over_sit_out(app):
    club = Club("canasta", 4)
    phone = club.organiser(app).open(f"{club.home}/terms/{club.season.id}")
    phone.fill({"Take a round off": True}).tap("Save")
    tables, resting = club.open(NAMES).start()
    assert (list(map(len, tables)), len(resting)) == ([4, 4], 2)
    phone.open(f"{club.home}/terms/{club.season.id}")
    phone.fill({"Fixed pairs all season": True, "Players at a table": 3}).tap("Save")
    assert phone.notices == ["Fixed pairs need a game in pairs. At a table of 3, this one is not."]


@pytest.fixture
def paired():
    """Ann & Ben beat Cia & Dag, while Eva & Finn sat out. The next night Ben is away."""
    club = Club("canasta", 4, fixed_pairs=True).pair("Ann Ben", "Cia Dag", "Eva Finn")
    assert club.open(NAMES[:6]).start(resting=["Eva"])[1] == ["Eva", "Finn"]
    club.won_by("Ann")
    return club.open(["Ann", "Cia", "Dag"])


def with_stand_in(club):
    with transaction():
        pairs.add_stand_in(club.night, club.ids["Jo"], club.ids["Ben"])
    club.start()
    club.won_by("Jo")
    return club


def test_a_stand_in_earns_for_the_pair_and_for_themselves(app, paired):
    phone = paired.organiser(app, "/stand-ins")
    phone.fill({"Stand-in": "Ann"})
    assert phone.tap("Add the stand-in").notices == ["Ann is in a pair already."]
    phone.fill({"Stand-in": "Jo"}).tap("Add the stand-in").resend()
    assert "Jo for Ben" in phone.text
    paired.start()
    paired.won_by("Jo")
    assert pair_points(paired.season) == {"Ann & Ben": 12, "Eva & Finn": 3, "Cia & Dag": 0}
    assert [paired.points[name] for name in ("Ann", "Ben", "Jo")] == [12, 6, 6]
    table = phone.open(f"{paired.home}/season").page.one(".pairs")
    assert [link.text for link in table.all("a")] == ["Ann & Ben", "Eva & Finn", "Cia & Dag"]


def test_a_partner_who_is_no_stand_in_earns_nothing_for_the_pair(app, paired):
    with transaction():
        nights.admit(paired.night, "Jo")
    phone = paired.organiser(app, "/stand-ins").tap("By lot")
    assert "With no fixed partner tonight: Ann, Jo." in phone.text
    paired.start()
    paired.won_by("Jo")
    assert (pair_points(paired.season)["Ann & Ben"], paired.points["Ann"]) == (6, 12)


def test_pairs_are_added_once_and_can_be_removed(app):
    club = Club("canasta", 4, fixed_pairs=True)
    phone = club.organiser(app).open(f"{club.home}/season").tap("Change the pairs")
    phone.fill({"Player": "Ann", "Partner": "Ann"}).tap("Add the pair")
    assert (phone.notices, phone.marked) == (["Choose two different players."], ["Partner"])
    stale = phone.fill({"Partner": "Cia"}).submission("Add the pair")
    assert phone.fill({"Partner": "Ben"}).tap("Add the pair").resend().notices == []
    assert phone.send(*stale).notices == ["Ann is in a pair already."]
    assert "No pairs yet." in phone.tap("Remove Ann & Ben").resend().text


def archive_of(club_id):
    write_archive(club_id, archive := io.BytesIO())
    return archive.getvalue()


def test_pairs_go_into_the_archive_and_out_with_the_club(paired):
    twin = restore_archive(archive_of(with_stand_in(paired).id))
    (season,) = seasons.all_seasons(twin)
    assert pair_points(season) == {"Ann & Ben": 12, "Eva & Finn": 3, "Cia & Dag": 0}
    with transaction():
        clubs.delete_club(twin)
    counts = [db.session.scalar(select(func.count()).select_from(m)) for m in (FixedPair, StandIn)]
    assert counts == [3, 1]


@pytest.mark.parametrize(
    "damage",
    [
        {"pairs": [["Ann", "Ben"], ["ann", "Cia"]]},
        {"pairs": [["Ann", "Nobody"]]},
        {"left_over": "wait"},
        {"table_size": 3},
    ],
)
def test_an_archive_with_impossible_pairs_is_refused(paired, damage):
    archive = json.loads(archive_of(paired.id))
    archive["seasons"][0] |= damage
    with pytest.raises(Refused):
        restore_archive(json.dumps(archive).encode())


@pytest.mark.parametrize(
    ("duplicate", "leaders"), [("Ben", "Ann & Ida"), ("Ann", "Ida & Ben"), ("Jo", "Ann & Ben")]
)
def test_a_merge_takes_pairs_and_stand_ins_along_and_back(paired, duplicate, leaders):
    before = archive_of(with_stand_in(paired).id)
    with transaction():
        done = merges.merge(paired.id, paired.ids[duplicate], paired.ids["Ida"])
    assert pair_points(paired.season)[leaders] == 12
    with transaction():
        merges.undo(paired.id, done.id)
    assert pair_points(paired.season)["Ann & Ben"] == 12
    assert json.loads(archive_of(paired.id))["seasons"] == json.loads(before)["seasons"]


def test_two_in_fixed_pairs_are_not_merged():
    club = Club("canasta", 4, fixed_pairs=True).pair("Ann Ben", "Cia Dag")
    for kept in ("Ben", "Cia"):
        with pytest.raises(Refused), transaction():
            merges.merge(club.id, club.ids["Ann"], club.ids[kept])


@pytest.mark.parametrize("options", [{}, {"scoring": "penalty"}])
def test_a_latecomer_who_plays_no_hand_has_no_result(options):
    club = Club("rummy", 3, options, Ranking(turning_up=1)).open(NAMES[:3])
    club.start(NAMES)
    club.play(0, 10, 10)
    club.seat_latecomer("Jo", score=0)
    club.end()
    # At a table of three, the winner has 6 and two who tie have 1.5 each.
    assert club.points == {"Ann": 7, "Ben": 2.5, "Cia": 2.5}
    all_time = standings.all_time(club.id, "en").rows
    assert {row.name: row.points for row in all_time} == {"Ann": 6, "Ben": 1.5, "Cia": 1.5}
    assert all_time[0].difference == (10 if options else 20)
    ann, jo = club.ids["Ann"], club.ids["Jo"]
    assert [len(game) for game in statistics.outcomes(club.id).values()] == [3]
    assert statistics.sums_by_scoring(club.id, jo) == statistics.feats(club.id, jo) == {}
    assert not rivalries.rivalry(club.id, (ann, jo), wins.ALL_TIME).scores
    assert wins.wins_among(club.id, [ann, jo]) == {ann: 0, jo: 0}
    assert records.load(club.games[0].id).sheet.leaders == [0]


def test_a_latecomer_who_plays_a_hand_has_a_result():
    club = Club("rummy", 2).open(NAMES[:2])
    club.start(NAMES)
    club.play(0, 10)
    club.seat_latecomer("Jo")
    club.play(3, 2, 0)
    assert club.points == {"Ann": 6, "Jo": 3, "Ben": 0}


def test_sitting_out_every_hand_wins_nothing_but_leaving_loses():
    club = Club("rummy", 4, {"scoring": "penalty"}).open(NAMES[:4])
    club.start(NAMES)
    with transaction():
        seats.set_presence(club.games[0].id, Author(), 3, "left")
    club.play(0, 10, None, None)
    club.play(5, 0, None, None)
    assert club.points == {"Ann": 6, "Ben": 3, "Dag": 0}


def test_a_latecomers_start_is_no_score_for_the_table():
    club = Club("rummy", 3).open(NAMES[:3])
    club.start()
    club.seat_latecomer("Jo", score=20)
    club.end()
    assert club.points == {}


def test_a_bye_who_is_seated_too_late_to_play_keeps_the_bye():
    club = Club("rummy", 2).open(NAMES[:3])
    club.start(NAMES, resting=["Cia"])
    club.play(0, 10)
    club.seat_latecomer("Cia")
    assert drafts.plan_of(club.night, 1).sitting_out == []
    club.end()
    assert club.points == {"Ann": 6, "Cia": 3, "Ben": 0}


def test_a_bye_counts_when_the_only_table_gets_its_totals_from_paper():
    club = Club("gin", 2).open(NAMES[:3])
    club.start(resting=["Cia"])
    club.end()
    club.won_by("Ann")
    assert club.points == {"Ann": 6, "Cia": 3, "Ben": 0}


def test_a_bye_counts_when_the_only_table_is_entered_as_a_result_from_paper(app):
    club = Club("gin", 2).open(NAMES[:3])
    club.start(resting=["Cia"])
    club.end()
    phone = club.organiser(app).tap("Menu", "Enter a result from paper")
    phone.fill({"Player 1": "Ann", "Total 1": 100, "Player 2": "Ben", "Total 2": 50})
    phone.tap("Save the result")
    assert club.points == {"Ann": 6, "Cia": 3, "Ben": 0}


@pytest.mark.parametrize(
    ("rules", "size", "options", "is_offered"),
    [
        ("rummy", 4, {}, True),
        ("rummy", 7, {}, False),
        ("gin", 2, {}, False),
        ("canasta", 3, {}, False),
        ("points", 4, {"teams": 2}, False),
        ("points", 4, {}, True),
    ],
)
def test_a_latecomer_is_offered_only_where_one_can_join(app, rules, size, options, is_offered):
    club = Club(rules, size, options).open(NAMES[:size])
    club.start()
    assert ("Seat a latecomer" in club.organiser(app).text) == is_offered
    assert ("No table can take one more." in club.organiser(app, "/latecomer").text) != is_offered


def test_a_leaver_makes_room_for_a_latecomer(app):
    club = Club("rummy", 7).open(NAMES[:7])
    club.start()
    with transaction():
        seats.set_presence(club.games[0].id, Author(), 0, "left")
    phone = club.organiser(app).tap("Seat a latecomer").fill({"Name": "Jo"}).tap("Add the player")
    assert phone.status == 200
