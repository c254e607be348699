from tests.web.league.league_table import Room
from tests.web.scorer import Scorer


def test_a_game_is_left_out_and_counted_again(app):
    room = Room(app)
    room.admin.play("Anne", Ben="K", Cleo="7").menu("End the game now")
    room.admin.menu("Leave out of the standings")
    assert room.points == {}
    assert "Left out of the standings" in room.table.to_table().text
    room.admin.menu("Count in the standings")
    assert room.points == {"Anne": 6, "Ben": 1.5, "Cleo": 1.5}
    assert room.admin.send(f"{room.admin.table}/season").status == 422


def test_a_casual_game_counts_in_a_season_only_while_it_is_put_there(app):
    room = Room(app)
    admin = room.admin.start(2).play("Ben", Anne="K").menu("End the game now")
    assert room.points == {}
    assert "In the season Autumn" in admin.menu("Put in a season", "Autumn").text
    assert room.points == {"Ben": 6, "Anne": 0}
    guest = Scorer(app).visit(admin.table)
    assert guest.send(f"{guest.table}/players/0", {"name": "X"}).status == 403
    admin.menu("Take out of the season")
    assert room.points == {}


def test_a_family_meets_none_of_it(app):
    menu = Scorer(app).start().menu("History and details").text.lower()
    assert [word for word in ("season", "standings", "final totals", "night") if word in menu] == []


def test_a_nights_game_has_the_date_of_its_night(app):
    room = Room(app)
    assert not [each for each in room.admin.menu("History and details").offers if "date" in each]
    room.admin.send(f"{room.admin.table}/date", {"date": "2020-01-01"})
    assert room.admin.notices == ["A night’s game has the date of its night."]
