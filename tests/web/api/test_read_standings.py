"""A script reads a club's standings."""

from tests.league.results import League


def row(player, rank, games, wins, points):
    return {"player": player, "rank": rank, "games": games, "wins": wins, "points": points}


def test_the_club_leads_to_all_time_with_guests_and_to_each_season_without(app):
    with app.app_context():
        league = League(points="wins")
        league.player("Gus", guest=True)
        league.night([{"Gus": 20, "Anne": 20, "Ben": 0}])
        league.game({"Ben": 1, "Cleo": 0})
        address = f"/api{league.home}"
    client = app.test_client()
    club = client.get(address).json
    assert client.get(club["standings_url"]).json == {
        "standings": [
            row("Ben", 1, 2, 1, 6),
            row("Anne", 2, 1, 1, 4.5),
            row("Gus", 2, 1, 1, 4.5),
            row("Cleo", 4, 1, 0, 0),
        ]
    }
    (season,) = club["seasons"]
    assert (club["name"], season["name"]) == ("Thursday Rummy", "Autumn")
    assert client.get(season["standings_url"]).json == {
        "standings": [row("Anne", 1, 1, 1, 1), row("Ben", 2, 1, 0, 0)]
    }


def test_only_the_maker_of_a_game_is_told_of_its_club_and_can_only_read_it(app):
    client = app.test_client()
    body = {"players": ["Anne", "Ben"], "options": {"end": "hands", "limit": 1}}
    created = client.post("/api/games", json=body).json
    assert client.get(created["standings_url"]).json == {"standings": []}
    hand = {"key": "a", "after": None, "hand": {"out": 1, "sides": [{"left": 20}, {}]}}
    club_token, (game_token, uid) = (
        created["standings_url"].split("/")[-2],
        created["url"].split("/")[-2:],
    )
    assert client.post(f"/api/g/{club_token}/{uid}/hands", json=hand).status_code == 403
    assert club_token not in client.post(f"{created['url']}/hands", json=hand).text
    assert client.get(f"/api/c/{game_token}/standings").status_code == 404
    assert client.get(created["standings_url"]).json["standings"][0] == row("Ben", 1, 1, 1, 6)


def test_a_season_of_another_club_is_not_found(app):
    with app.app_context():
        home, other = League().home, League("Others").season.id
    for season_id in (other, 10**30):
        response = app.test_client().get(f"/api{home}/seasons/{season_id}/standings")
        assert (response.status_code, len(response.json["problems"])) == (404, 1)
