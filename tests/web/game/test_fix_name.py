import pytest


def rename(phone, old, new):
    return phone.menu("Players", old).fill({"Name": new}).tap("Save the name")


def test_the_new_name_keeps_the_seat_and_the_score(game):
    rename(game.play("Ben", Anne="K", Cleo="7"), "Ben", " Benny ").resend()
    assert list(game.totals.items()) == [("Anne", 0), ("Benny", 17), ("Cleo", 0)]
    assert "Benny went out" in game.tap("Hand 1").subtitle
    assert "Benny 17" in game.open("/").text


def test_the_players_other_games_keep_the_old_name(game):
    first = game.table
    rename(game.start(2), "Ben", "Bo")
    assert "Ben" in game.open(first).totals


@pytest.mark.parametrize(
    ("name", "notice"),
    [("anne", "Two players are called anne."), ("", "cannot be empty"), ("x" * 41, "at most 40")],
)
def test_a_bad_name_is_refused_and_kept(game, name, notice):
    assert notice in rename(game, "Ben", name).notices[0]
    assert (game.status, game.heading, game.value("Name")) == (422, "Ben", name)
