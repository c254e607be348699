"""A member follows the league on their own phone."""

from random import Random

import pytest
from sqlalchemy import delete

from scorekeeper.i18n import say
from scorekeeper.league.wording import ordinal
from scorekeeper.store import clock
from scorekeeper.store.db import db, transaction
from scorekeeper.store.league import drafts, merges, newcomers, nights
from scorekeeper.store.links import Role
from scorekeeper.store.models import Link, Season
from tests.league.results import League
from tests.web.league.league_table import Room
from tests.web.phone import Phone


@pytest.fixture
def room(app):
    return Room(app)


def member(app, home, name):
    return Phone(app).open(f"{home}/me").tap(name)


def card(phone):
    return phone.page.one(".own").text


def marked(phone):
    return [row.text for row in phone.page.all("span", "tr") if "data-mine" in row.attrs]


def poll(phone):
    headers = {"If-None-Match": phone.page.one(".screen").attrs["data-polled"]}
    return phone.client.get(phone.url, headers=headers).status_code


def test_the_link_opens_on_tonight_and_between_nights_on_the_season(app, room):
    phone = Phone(app).open(room.home)
    assert "Table 1 hand 1 of 2 Anne 0 Ben 0 Cleo 0" in phone.text
    room.close()
    assert phone.open(room.home).url.endswith("/season")


def test_the_start_page_leads_a_member_back_and_offers_no_admin_link(app, room):
    phone = Phone(app).open(room.home).open("/")
    assert "Add another phone" not in phone.offers
    assert "Table 1 hand 1 of 2" in phone.tap("Thursday Rummy").text
    with app.app_context(), transaction():
        db.session.execute(delete(Link).where(Link.role == Role.VIEW))
    assert "You play. We count." in phone.open("/").text


def test_a_night_left_open_last_week_is_not_tonight(app, room):
    with room.night() as night:
        night.held_on = night.held_on.fromordinal(clock.today().toordinal() - 7)
    assert Phone(app).open(room.home).url.endswith("/season")


def test_a_member_says_who_they_are_once_and_can_change_it(app, room):
    phone = Phone(app).open(room.home).tap("Who are you?", "Eva")
    assert card(phone).startswith("Eva, you are at Not Eva? Table 2 against Dag, Finn")
    assert marked(phone.open(room.home)) == ["Eva you 0"]
    assert marked(phone.tap("Not Eva?", "Ben")) == ["Ben you 0"]
    assert marked(phone.tap("Not Ben?", "Forget who I am")) == []


def test_it_gives_no_rights(app, room):
    phone = member(app, room.home, "Anne").tap("Table 1")
    assert phone.send(f"{phone.url}/hands/new").status == 403
    assert phone.open(f"{room.home}/nights/{room.night_id}/door").status == 403


def test_the_card_follows_the_night(app, room):
    phone = member(app, room.home, "Ben")
    room.table.play("Anne", Ben="K", Cleo="7").play("Ben", Anne="2", Cleo="3")
    # Anne has 17, Ben 5 and Cleo 0.
    assert "You came 2nd" in card(phone.reload())
    assert card(phone).endswith("2nd tonight, 2nd in the season")
    room.end_round()
    with room.night() as night:
        nights.mark_attendance(night, [], room.ids[2:])
        drafts.draw(night, Random(0))
    assert "in round 2 you are at Not Ben? Table 1 against Anne" in card(phone.reload())
    assert "Not ticked in" in card(member(app, room.home, "Cleo"))
    with room.night() as night:
        nights.mark_attendance(night, room.ids)
        nights.admit(night, "Gus")
    assert "You are ticked in" in card(member(app, room.home, "Gus"))


def test_partners_and_sitting_out(app, room):
    room.end_round()
    with room.night() as night:
        season = db.session.get(Season, room.season_id)
        season.rules, season.options = "points", {**season.options, "teams": 2}
        nights.mark_attendance(night, [], room.ids[5:])
        drafts.draw(night, Random(0))
        plan = drafts.draft_of(night)
    (one, two, three, four), (resting,) = plan.tables[1], plan.sitting_out
    company = f"with {three.name}, against {two.name}, {four.name}"
    assert company in card(member(app, room.home, one.name))
    assert "You sit out" in card(member(app, room.home, resting.name))


def test_a_polled_page_follows_who_the_member_is_and_their_season(app, room):
    phone = Phone(app).open(room.home)
    for answer in ({"player": room.ids[0]}, {"player": room.ids[1]}):
        assert poll(phone) == 304
        phone.client.post(f"{room.home}/me", data=answer)
        assert poll(phone) == 200
        phone.reload()
    with app.app_context(), transaction():
        season = db.session.get(Season, room.season_id)
        season.ranking = {**season.ranking, "points": "wins"}
    assert poll(phone) == 200


def test_a_members_phone_follows_a_merge_and_its_undoing(app, room):
    with app.app_context(), transaction():
        (duplicate,) = newcomers.add_players(room.club_id, "Annie", False, True)
    phone = member(app, room.home, "Annie")
    with app.app_context(), transaction():
        merge_id = merges.merge(room.club_id, duplicate.id, room.ids[0]).id
        newcomers.add_players(room.club_id, "Zed", False, True)
    assert poll(phone) == 200
    assert "Anne, you are at" in phone.reload().text
    assert phone.resend().notices == ["That name is no longer on the list. Choose again."]
    with app.app_context(), transaction():
        merges.undo(room.club_id, merge_id)
    assert "Not Annie?" in phone.open(room.home).text


def test_another_clubs_player_is_refused(app, room):
    other = Room(app)
    assert Phone(app).send(f"{room.home}/me", {"player": other.ids[0]}).status == 422
    assert marked(member(app, room.home, "Anne").open(other.home)) == []


@pytest.mark.parametrize(
    ("totals", "podium"),
    [
        ((9, 7, 5, 3), ["Anne 1st 6 pts", "Ben 2nd 4 pts", "Cleo 3rd 2 pts"]),
        ((9, 7, 5, 5), ["Anne 1st 6 pts", "Ben 2nd 4 pts"]),
        ((9, 9, 5, 3), ["Anne 1st 5 pts", "Ben 1st 5 pts", "Cleo 3rd 2 pts"]),
    ],
)
def test_the_season_has_a_podium_and_marks_the_member(app, totals, podium):
    with app.app_context():
        league = League()
        night = league.night([dict(zip(("Anne", "Ben", "Cleo", "Dag"), totals, strict=True))])
        home, recap = league.home, f"nights/{night.id}/recap"
    phone = member(app, home, "Anne")
    steps = phone.page.one(".podium").all("div")
    assert [step.text for step in steps] == podium
    assert "1st in the season" in card(phone)
    for page in ("season", "all-time", recap):
        (row,) = marked(phone.open(f"{home}/{page}"))
        assert row.startswith("1 Anne you")


def test_ordinals():
    english = [say(ordinal(place, "en"), "en") for place in (1, 2, 3, 4, 11, 12, 21, 113)]
    assert english == ["1st", "2nd", "3rd", "4th", "11th", "12th", "21st", "113th"]
    swedish = [say(ordinal(place, "sv"), "sv") for place in (1, 2, 3, 11, 22)]
    assert swedish == ["1:a", "2:a", "3:e", "11:e", "22:a"]
