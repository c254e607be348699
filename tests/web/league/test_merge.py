"""Merging two players who are one person, and undoing it."""

import io

import pytest
from sqlalchemy import select

from scorekeeper.exchange.archive import restore_archive, write_archive
from scorekeeper.store import clubs
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import changes
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import drafts, nights, seasons, standings
from scorekeeper.store.models import Attendance, FixedPair, Game, Merge, Player, Seat, StandIn
from scorekeeper.store.players import find_player
from tests.league.results import League
from tests.web.league.league_table import Room
from tests.web.scorer import Scorer


class Roster:
    """The admin's phone. Each step has an app context of its own, as a request has."""

    def __init__(self, app, *nights, **ranking):
        self.app = app
        with app.app_context():
            self.league = League(**ranking)
            self.season_id = self.league.season.id
            for rounds in nights:
                self.league.night(*rounds)
            self.home, admin_link = self.league.home, self.league.admin_link
        self.phone = Scorer(app).open(admin_link)

    def id_of(self, name):
        with self.app.app_context():
            return find_player(self.league.club_id, name).id

    def preview(self, duplicate, kept):
        address = f"{self.home}/roster/{self.id_of(duplicate)}/merge?into={self.id_of(kept)}"
        return self.phone.open(address)

    def merge(self, duplicate, kept):
        return self.preview(duplicate, kept).tap("Merge the two")

    def undo(self, duplicate, kept):
        self.phone.open(f"{self.home}/roster/{self.id_of(kept)}")
        return self.phone.tap(f"Merged with {duplicate}", "Undo the merge")

    def night(self, *rounds):
        with self.app.app_context():
            self.league.season = seasons.find_season(self.league.club_id, self.season_id)
            self.league.night(*rounds)

    def set_deleted(self, game_id, deleted):
        with self.app.app_context(), transaction():
            changes.set_deleted(game_id, Author(), deleted)

    @property
    def points(self):
        address = f"/api{self.home}/seasons/{self.season_id}/standings"
        rows = self.phone.client.get(address).json["standings"]
        return {row["player"]: row["points"] for row in rows}

    @property
    def listed(self):
        self.phone.open(f"{self.home}/roster")
        return [member.all("a")[0].text for member in self.phone.page.seen(".member")]

    @property
    def rows(self):
        with self.app.app_context():
            tables = (model.__table__ for model in (Player, Seat, Attendance, FixedPair, StandIn))
            return [set(db.session.execute(select(table))) for table in tables]


@pytest.fixture
def roster(app):
    """Anne beat Ben one night, and Ann, who is the same person, lost to him on another."""
    return Roster(app, [[{"Anne": 30, "Ben": 10}]], [[{"Ann": 5, "Ben": 20}]])


def test_a_merge_is_previewed_and_then_joins_the_results(roster):
    phone = roster.phone.open(f"{roster.home}/roster").tap("Change Ann", "Merge")
    assert phone.value("Ann is the same person as") == "Anne"
    assert "Afterwards: Anne 2 games" in roster.preview("Ann", "Anne").text
    assert "Ann and Anne are now one player." in phone.tap("Merge the two").text
    assert roster.listed == ["Anne 2 games", "Ben 2 games"]
    assert roster.points == {"Anne": 6, "Ben": 6}


def test_two_who_sat_in_one_game_cannot_be_merged(roster):
    reason = ["Ann and Ben sat in the same game on 2 Sep 2026, so they are two people."]
    phone = roster.preview("Ann", "Ben")
    assert phone.notices == reason
    assert phone.send(phone.url, {"into": roster.id_of("Ben")}).notices == reason


def test_two_from_different_tables_of_one_round_cannot_be_merged(app):
    roster = Roster(app, [[{"Anne": 9, "Ben": 0}, {"Ann": 9, "Cleo": 0}]])
    phone = roster.preview("Ann", "Anne")
    assert "sat at different tables in round 1 on 1 Sep 2026" in phone.notices[0]
    assert phone.send(phone.url, {"into": roster.id_of("Anne")}).status == 422
    assert roster.points == {"Anne": 6, "Ann": 6, "Ben": 0, "Cleo": 0}


def test_one_who_sat_out_while_the_other_played_gets_the_round_and_the_night_once(app):
    roster = Roster(app, [[{"Anne": 9, "Ben": 0}, "Ann"]], turning_up=1)
    assert "Both were there on 1 Sep 2026" in roster.preview("Ann", "Anne").notices[0]
    roster.phone.tap("Merge the two")
    assert roster.points == {"Anne": 7, "Ben": 1}
    roster.phone.tap("Undo the merge")
    assert roster.points == {"Anne": 7, "Ann": 4, "Ben": 1}


def test_a_double_tap_or_back_shows_the_merge_and_spares_whoever_was_added_next(roster):
    roster.phone.open(f"{roster.home}/roster/new").fill({"Names": "Benny"}).tap("Add to the list")
    preview = roster.preview("Benny", "Ben").url
    sent = roster.phone.tap("Merge the two").last_sent
    roster.phone.open(f"{roster.home}/roster/new").fill({"Names": "Zed"}).tap("Add to the list")
    assert "Benny and Ben are now one player." in roster.phone.send(*sent).text
    assert "Benny and Ben are now one player." in roster.phone.open(preview).text
    assert "Zed 0 games" in roster.listed
    assert roster.undo("Benny", "Ben").resend().notices == ["The merge is undone."]


@pytest.mark.parametrize("guest", ["Ann", "Anne"])
def test_a_member_stays_in_the_table_whichever_is_the_guest(app, roster, guest):
    with app.app_context():
        roster.league.player(guest, guest=True)
    before = roster.rows
    assert "the merged player is not" in roster.preview("Ann", "Anne").text
    roster.phone.tap("Merge the two")
    assert roster.points == {"Anne": 6, "Ben": 6}
    roster.undo("Ann", "Anne")
    assert roster.rows == before


@pytest.mark.parametrize(
    ("tables", "deleted", "restored"),
    [
        ([{"Anne": 9, "Ann": 0}], 3, {"Anne": 12, "Ben": 6, "Ann": 0}),
        ([{"Anne": 9, "Ben": 0}, {"Ann": 9, "Cleo": 0}], 3, {"Anne": 12, "Ann": 6}),
        ([{"Anne": 9, "Ben": 0}, {"Ann": 9, "Cleo": 0}], 4, {"Anne": 12, "Ann": 6}),
    ],
)
def test_a_deleted_game_is_no_obstacle_and_never_counts_twice(
    app, roster, tables, deleted, restored
):
    roster.night(tables)
    roster.set_deleted(deleted, True)
    before = roster.rows
    assert "A deleted game needs both names" in roster.preview("Ann", "Anne").notices[0]
    assert roster.phone.tap("Merge the two").resend().status == 200
    assert "Ann" not in roster.points
    assert roster.listed[-1] == "Ann 0 games"
    with app.app_context():
        write_archive(roster.league.club_id, archive := io.BytesIO())
        twin = restore_archive(archive.getvalue())
        assert (
            db.session.scalars(select(Game.deleted).filter_by(club_id=twin)).all().count(True) == 1
        )
    roster.set_deleted(deleted, False)
    assert roster.points.items() >= restored.items()
    roster.set_deleted(deleted, True)
    roster.undo("Ann", "Anne")
    assert all(now >= was for now, was in zip(roster.rows, before, strict=True))


def test_undoing_leaves_later_games_with_the_one_who_was_kept(roster):
    was = roster.id_of("Ann")
    roster.merge("Ann", "Anne")
    roster.night([{"Anne": 9, "Ben": 0}])
    assert roster.undo("Ann", "Anne").notices == ["The merge is undone."]
    assert roster.listed == ["Ann 1 game", "Anne 2 games", "Ben 3 games"]
    assert (roster.points, roster.id_of("Ann")) == ({"Anne": 12, "Ben": 6, "Ann": 0}, was)


def test_undoing_says_when_the_name_is_taken(roster):
    roster.merge("Ann", "Anne")
    roster.night([{"ann": 9, "Ben": 0}])
    phone = roster.undo("Ann", "Anne")
    assert phone.status == 422
    assert phone.notices[0].startswith("Someone on the list is called Ann now.")


def test_merges_that_build_on_each_other_are_undone_latest_first(roster):
    roster.night([{"Annie": 9, "Ben": 0}])
    before = roster.rows
    first = roster.merge("Ann", "Anne").url
    roster.merge("Anne", "Annie")
    assert roster.phone.open(first).tap("Undo the merge").notices == [
        "Anne was merged into Annie after this. Undo that merge first."
    ]
    roster.undo("Anne", "Annie")
    roster.undo("Ann", "Anne")
    assert roster.rows == before


def test_the_archive_keeps_the_merged_player_but_not_the_undo(app, roster):
    roster.merge("Ann", "Anne")
    with app.app_context():
        write_archive(roster.league.club_id, archive := io.BytesIO())
        with transaction():
            clubs.delete_club(roster.league.club_id)
        (season,) = seasons.all_seasons(restore_archive(archive.getvalue()))
        assert [(row.name, row.games) for row in standings.season_standings(season)] == [
            ("Anne", 2),
            ("Ben", 2),
        ]
        assert db.session.scalars(select(Merge)).all() == []


@pytest.mark.parametrize("both_came", [True, False])
def test_a_draft_is_discarded_only_if_it_seats_both(app, both_came):
    room = Room(app)
    with room.night() as night:
        duplicate, kept = (nights.admit(night, name).id for name in ("Gus", "Gustav"))
        nights.mark_attendance(night, [], [] if both_came else [kept])
        drafts.draw_round(night, by_standings=False)
    admin = room.admin.open(f"{room.home}/roster/{duplicate}/merge?into={kept}")
    assert ("so it must be seated again" in admin.text) == both_came
    admin.tap("Merge the two")
    with room.night() as night:
        assert nights.attending(night) == {*room.ids, kept}
        assert nights.attending(night, 2) == (set() if both_came else {*room.ids, kept})
    admin.tap("Undo the merge")
    with room.night() as night:
        assert nights.attending(night) == {*room.ids, duplicate, *[kept] * both_came}
        assert drafts.draft_of(night) is None


def test_a_fixed_pair_and_stand_ins_follow_the_merge_and_its_undo(app, roster):
    roster.night([{"Cleo": 9, "Dag": 0}])
    ann, anne, ben, cleo, dag = map(roster.id_of, ("Ann", "Anne", "Ben", "Cleo", "Dag"))
    season_id = roster.season_id
    with app.app_context(), transaction():
        db.session.add_all(
            [
                FixedPair(season_id=season_id, one_id=ann, other_id=ben),
                StandIn(night_id=1, player_id=anne, absent_id=ann),
                StandIn(night_id=2, player_id=ann, absent_id=dag),
                StandIn(night_id=3, player_id=cleo, absent_id=ann),
            ]
        )
    before = roster.rows
    roster.merge("Ann", "Anne")
    assert roster.rows[-2:] == [{(season_id, anne, ben)}, {(2, anne, dag), (3, cleo, anne)}]
    roster.undo("Ann", "Anne")
    assert roster.rows == before

    with app.app_context(), transaction():
        db.session.add(FixedPair(season_id=season_id, one_id=cleo, other_id=anne))
    assert roster.preview("Ann", "Anne").notices == [
        "Both Ann and Anne have a fixed pair in Autumn. Remove one pair first."
    ]
