import pytest

from scorekeeper.store.league.nights import admit
from tests.web.league.league_table import Room
from tests.web.scorer import NAMES

HANDS_ONLY = "A league table’s link is for hands only. Ask the organiser."
CLOSED = "The night is closed. Ask the organiser to make the change."


@pytest.fixture
def room(app):
    return Room(app)


def test_a_tables_link_enters_hands_and_nothing_else(room):
    table = room.table.play("Anne", Ben="K", Cleo="7")
    assert table.totals == {"Anne": 17, "Ben": 0, "Cleo": 0}
    for path in ["end", "reopen", "limit", "rematch", "players/new", "players/0", "totals"]:
        table.send(f"{table.table}/{path}")
        assert (table.status, table.notices) == (403, [HANDS_ONLY]), path


def test_only_the_organiser_is_led_back_to_the_night(room):
    assert room.table.heading == "Table 1"
    assert "Round 1" in room.table.text
    assert room.home not in room.table.response.text
    assert room.admin.tap("Back to the night").url.startswith(room.home)


def test_not_even_the_organiser_starts_a_rematch(room):
    assert "Rematch" not in room.admin.menu("End the game now").offers
    assert room.admin.send(f"{room.admin.table}/rematch").status == 422


def test_the_link_follows_the_table_into_the_next_round(room):
    room.start_round()
    assert "Round 2" in room.table.to_table().tap("To the next round").text


def test_a_closed_night_can_only_be_watched(room):
    table = room.table.play("Anne", Ben="K", Cleo="7")
    room.close()
    assert table.send(f"{table.table}/undo/1").notices == [CLOSED]
    answer = table.client.delete(f"/api{table.table}/hands/1", json={"key": "k", "seen": 1})
    assert (answer.status_code, answer.json["problems"][0]["message"]) == (403, CLOSED)
    shared = table.open(f"{table.table}/share?to=score").page.seen("input", "code", "textarea")
    assert shared
    assert all(room.token not in f"{part.attrs} {part.text}" for part in shared)
    assert room.admin.correct("Hand 1").fill({"Ben": "Q Q"}).tap("Save").totals["Anne"] == 27


def test_after_the_round_a_correction_changes_places_but_play_never_resumes(room):
    table = room.table.play("Anne", Ben="K", Cleo="7").play("Ben", Anne="K Q", Cleo="2")
    room.end_round()
    assert room.points == {"Ben": 6, "Anne": 3, "Cleo": 0}
    assert table.send(f"{table.table}/undo/3").notices == [HANDS_ONLY]
    assert "This changes who won, to Anne." in table.to_table().tap("Undo hand 2").text
    table.tap("Undo anyway")
    assert table.subtitle == "Anne won · 1 hand"
    assert room.points == {"Anne": 6, "Ben": 1.5, "Cleo": 1.5}


def test_a_table_that_is_over_with_no_score_is_no_tie(room):
    room.table.play("Anne", Ben="K", Cleo="7")
    room.end_round()
    assert "Left out of the standings" in room.table.to_table().tap("Undo hand 1").text
    assert room.points == {}
    room.admin.menu("Reopen the game").play("Ben", Anne="K", Cleo="7").menu("End the game now")
    assert room.points == {"Ben": 6, "Anne": 1.5, "Cleo": 1.5}


def rename(room, name, to):
    return room.admin.menu("Players", name).fill({"Name": to}).tap("Save the name")


def test_a_new_spelling_renames_the_roster_player_once_confirmed(room):
    room.start_round()
    assert rename(room, "Anne", "Anna").notices[0].startswith("This renames Anne to Anna in all")
    room.admin.tap("Rename everywhere")
    assert room.roster == {"Anna", *NAMES[1:6]}
    room.admin.tap("Undo the change of name")
    assert room.roster == set(NAMES[:6])


def test_a_name_from_the_roster_takes_the_seat_unless_at_another_table(room):
    with room.night() as night:
        admit(night, "Gun")
    assert rename(room, "Anne", "dag").notices == ["Dag is at table 2 in this round."]
    assert list(rename(room, "Anne", "Gun").totals) == ["Gun", "Ben", "Cleo"]
    assert room.roster == set(NAMES)
