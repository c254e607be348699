"""A club goes out as one file and comes back the same."""

import copy
import io
import json
from datetime import datetime
from pathlib import Path

import pytest
from sqlalchemy import func, select

from scorekeeper.exchange.archive import restore_archive, write_archive
from scorekeeper.i18n import say
from scorekeeper.problems import Refused
from scorekeeper.rules.setup import read_setup
from scorekeeper.store import links, time_zones
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import changes, games, hands, records, rescore, seats
from scorekeeper.store.models import Club, Game, Link
from tests.league.results import League
from tests.store.stored_game import StoredGame
from tests.web.phone import Phone

# Written by the first release. It must open unchanged in every later one.
FROZEN = Path(__file__).with_name("archive-1.json")

KNOCKER = {"melds": ["A♠ 2♠ 3♠", "6♠ 6♣ 6♥", "4♣ 4♦ 4♥"], "left": "2♥"}
DEFENDER = {"hand": "10♠ 10♣ 10♦ 7♠ 8♠ 9♠ 4♠ 5♠ A♥ 5♦"}
# The number of players, a hand, and its totals.
OTHER_GAMES = {
    "gin": (2, {"out": 0, "sides": [KNOCKER, DEFENDER]}, (4, 0)),
    "rummy500": (2, {"sides": [{"melded": "low A, joker", "left": 5}, {"left": "A"}]}, (11, -15)),
    "canasta": (4, {"out": 0, "sides": [{"mixed": 1, "melded": 90}, {"left": "A"}]}, (490, -20)),
    "points": (2, {"sides": [{"points": "40-15"}, {}]}, (25, 0)),
}


def busy_club():
    """A night with a guest and a sit-out, a long history, a deleted game, and the rest."""
    league = League(rank_by="best", nights=3, turning_up=1)
    league.player("Олег", guest=True)
    league.night([{"Åsa": 30, "Ben": 10, "Олег": 20}, "Cleo"])
    game = StoredGame.start(["Åsa", "Ben"], league.club_id, limit=60)
    game.play({"out": 0, "note": "=1+1", "sides": [{}, {"left": "hjärter kung, spader sju"}]})
    game.correct(1, {"out": 0, "going_rummy": True, "sides": [{}, {"left": "K♥ 7♠"}]})
    game.join("Slip")
    game.undo(game.revision)
    game.join("Cleo", score=5)
    game.do(seats.fix_name, 1, "Benny")
    game.do(changes.choose_dealer, 1)
    game.play({"out": 1, "together": 12})
    game.presence(2, "resting")
    game.do(changes.change_end, "target", 50, True)
    game.play({"out": 0, "sides": [{}, {"left": 16}, {}]})
    game.rematch().do(changes.set_deleted, True)
    for rules, (players, hand, _) in OTHER_GAMES.items():
        with transaction():
            setup = read_setup(rules, ["Åsa", "Ben", "Cleo", "Олег"][:players], {}, 0)
            hands.add_hands(games.start_game(league.club_id, setup).id, [hand])
    return league.club_id


def archive_of(club_id):
    out = io.BytesIO()
    write_archive(club_id, out)
    return out.getvalue()


def games_of(club_id):
    ids = db.session.scalars(select(Game.id).filter_by(club_id=club_id).order_by(Game.id))
    return [records.load(game_id) for game_id in ids.all()]


def standings(app, club_id):
    client = app.test_client()
    club = client.get(f"/api/c/{links.tokens(club_id)['view']}").json
    addresses = [club["standings_url"], *(season["standings_url"] for season in club["seasons"])]
    return [client.get(address).json["standings"] for address in addresses]


def test_a_restored_club_is_the_same_but_for_its_links(app, context):
    club_id = busy_club()
    data = archive_of(club_id)
    twin = restore_archive(data)
    assert archive_of(twin) == data
    assert [game.sheet for game in games_of(twin)] == [game.sheet for game in games_of(club_id)]
    assert standings(app, twin) == standings(app, club_id)
    assert not any(map(rescore.stale_caches, games_of(twin)))
    assert not [token for token in db.session.scalars(select(Link.token)) if token.encode() in data]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_frozen_archive_opens_whole(app, context, encoding):
    assert_is_the_busy_club(app, restore_archive(FROZEN.read_text("utf-8").encode(encoding)))


def assert_is_the_busy_club(app, club_id):
    night_game, long_game, _deleted, *others = games_of(club_id)
    assert [game.sheet.totals for game in others[:4]] == [case[2] for case in OTHER_GAMES.values()]
    assert night_game.sheet.totals == (30, 10, 20)
    assert long_game.sheet.totals == (17 * 2 + 16, 12, 5)
    assert len(long_game.log.entries) == 12
    # Places of 6, 0 and 3, the mean for sitting out, and 1 each for turning up.
    season = {row["player"]: row["points"] for row in standings(app, club_id)[1]}
    assert season == {"Åsa": 7, "Cleo": 4, "Ben": 1}


def test_an_admin_saves_the_archive_and_a_new_phone_restores_it(app):
    with app.app_context():
        admin_link = f"/admin/{links.tokens(busy_club())['admin']}"
    admin = Phone(app).open(admin_link).tap("Thursday Rummy", "Menu", "Settings")
    with admin.client.get(admin.url.replace("settings", "archive.json")) as download:
        assert "thursday-rummy-20" in download.headers["Content-Disposition"]
        data = download.data
    phone = Phone(app).open("/").tap("Looking for earlier games?", "Restore an archive")
    assert phone.send("/restore", {"file": (io.BytesIO(data[:-9]), "cut.json")}).status == 422
    phone.send("/restore", {"file": (io.BytesIO(data), "club.json")})
    assert phone.heading == "Thursday Rummy"
    assert "Start tonight" in phone.offers


def test_the_archive_is_named_after_its_club_in_any_script(app):
    with app.app_context():
        club_id = restore_archive(changed("club", to="Клуб"))
        tokens = links.tokens(club_id)
    admin = Phone(app).open(f"/admin/{tokens['admin']}").tap("Клуб", "Menu", "Settings")
    with admin.client.get(admin.url.replace("settings", "archive.json")) as download:
        assert "''%D0%BA%D0%BB%D1%83%D0%B1-20" in download.headers["Content-Disposition"]


def test_the_time_zone_travels_with_the_club_and_version_1_has_the_servers(context):
    club_id = restore_archive(FROZEN.read_bytes())
    assert time_zones.zone_of(club_id) is None
    with transaction():
        time_zones.set_zone(club_id, "Pacific/Auckland")
    data = archive_of(club_id)
    assert json.loads(data)["version"] == 2
    assert time_zones.zone_of(restore_archive(data)) == "Pacific/Auckland"


def test_the_archive_is_dated_by_the_clubs_day(app, monkeypatch):
    with app.app_context():
        tokens = links.tokens(restore_archive(changed("time_zone", to="Pacific/Auckland")))
    noon = datetime.fromisoformat("2026-03-05T12:00")
    monkeypatch.setattr("scorekeeper.store.clock.now", lambda: noon)
    admin = Phone(app).open(f"/admin/{tokens['admin']}")
    with admin.client.get(f"/c/{tokens['view']}/archive.json") as download:
        assert "2026-03-06.json" in download.headers["Content-Disposition"]


def changed(*path, to):
    archive = place = copy.deepcopy(json.loads(FROZEN.read_text("utf-8")))
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = to
    return json.dumps(archive).encode()


FIRST_HAND = ("games", 1, "log", 0, "value")


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("version",), 3, "newer Scorekeeper"),
        (("time_zone",), "Mars/Olympus", "does not know the archive’s time zone, “Mars/Olympus”"),
        (("format",), "other", "not a Scorekeeper archive"),
        (("players", 0, "name"), "a\x00", "damaged at players"),
        (("nights", 0, "season"), 7, "damaged at nights[0]"),
        (("games", 1, "date"), "soon", "damaged at games[1].date"),
        (("games", 1, "players", 0), "Nobody", "damaged at games[1]"),
        (("games", 1, "log", 1, "revision"), 1, "damaged at games[1]"),
        ((*FIRST_HAND, "out"), 9, "damaged at games[1]"),
        ((*FIRST_HAND, "sides", 1, "left"), ["Z"], "damaged at games[1]"),
        ((*FIRST_HAND, "sides", 1, "left"), "K", "damaged at games[1]"),
        ((*FIRST_HAND, "sides", 1, "adjust"), 10**9, "damaged at games[1]"),
    ],
)
def test_a_damaged_archive_says_where_and_stores_nothing(app, path, value, cause):
    phone = Phone(app).send("/restore", {"file": (io.BytesIO(changed(*path, to=value)), "a.json")})
    assert cause in phone.notices[0]
    with app.app_context():
        assert db.session.scalar(select(func.count(Club.id))) == 0


def test_deep_nesting_is_refused(context):
    with pytest.raises(Refused) as caught:
        restore_archive(b'{"games":' + b"[" * 100_000)
    assert "not a whole JSON file" in say(caught.value.problems[0].message, "en")
    # This is shallow enough for the JSON parser, and too deep for the reader of piles.
    data = changed(*FIRST_HAND, "sides", 1, "left", to="deep")
    with pytest.raises(Refused) as caught:
        restore_archive(data.replace(b'"deep"', b"[" * 600 + b"]" * 600))
    assert "games[1]" in say(caught.value.problems[0].message, "en")


def test_a_game_and_its_rematch_get_one_pair_of_links_even_when_stored_apart(context, monkeypatch):
    monkeypatch.setattr("scorekeeper.store.imports.bulk._AT_ONCE", 1)
    club_id = restore_archive(FROZEN.read_bytes())
    _, game, rematch, *_ = games_of(club_id)
    roles = select(Link.role).filter_by(club_id=club_id, series=game.series).order_by(Link.role)
    assert (rematch.series, db.session.scalars(roles).all()) == (game.series, ["score", "view"])
