"""An archive is restored or refused, and every page of a restored club opens."""

import json
from functools import cache
from io import BytesIO

from sqlalchemy import select

from scorekeeper.exchange.archive import write_archive
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.store import links
from scorekeeper.store.db import db
from scorekeeper.store.models import Game, Night, Player, Season
from tests.exchange.test_archive import FROZEN, restore_archive
from tests.fuzz.mutation import mutated_json
from tests.rules.table import NAMES
from tests.web.game.test_rule_sets import played
from tests.web.scorer import Scorer

FILES = ["/export.csv", "/export.tidy", "/export.txt"]
SLOW_FILES = ["/export.pdf", "/export.xlsx"]
PAGES = {
    Game: ("/g/{token}/{0.uid}", ["", "/history", "/hands/1", "/hands/1/edit", "/hands/new"]),
    Night: ("/c/{token}/nights/{0.id}", ["", "/wall", "/seating", "/door", "/recap", "/time"]),
    Season: ("/c/{token}/season/{0.id}", ["", "/race"]),
}


def attempt(app, _draw, random):
    sound = archives(app)
    for _ in range(5):
        original = random.choice([sound[0], random.choice(sound)])
        data = json.dumps(mutated_json(random, original, sound)).encode()
        client = app.test_client()
        # Each visitor has an address of their own, or the hourly limit would end the run.
        visitor = {"REMOTE_ADDR": str(random.random())}
        answer = client.post("/restore", data={"file": (BytesIO(data), "a")}, environ_base=visitor)
        assert answer.status_code in {200, 303, 422}  # 200: the same archive as before.
        if answer.status_code == 303:
            for address in _addresses(app, answer.location.split("/")[-1], random):
                with client.get(address) as response:
                    assert response.status_code < 500, address


def _addresses(app, token, random):
    club = ["", "/all-time", "/records", "/games", "/terms", "/archive.json", *FILES]
    found = [f"/c/{token}{page}" for page in (*club, random.choice(SLOW_FILES))]
    with app.app_context():
        club_id = links.find_club_link(token).club_id
        for model, (address, pages) in PAGES.items():
            for row in db.session.scalars(select(model).filter_by(club_id=club_id)):
                base = address.format(row, token=token)
                found += [base + page for page in (*pages, random.choice(FILES * 3 + SLOW_FILES))]
        player = db.session.scalar(select(Player.id).filter_by(club_id=club_id))
    return [*found, f"/c/{token}/players/{player}"]


@cache
def archives(app):
    """The frozen one, and for each game a league whose first round is drafted, with two games."""
    found = [json.loads(FROZEN.read_text("utf-8"))]
    for key in RULE_SETS:
        phone = Scorer(app).open(f"/league?rules={key}").fill({"Club name": "Club"})
        phone.tap("Start the league", "Start tonight")
        for name in NAMES[:5]:
            phone.fill({"Someone new": name}).tap("Add")
        league = _archive(app, links.find_club_link, phone.tap("By lot").url.split("/")[2])
        for sheet in list(played(app, key))[:2]:
            club = _archive(app, links.find_game_link, sheet["page"].split("/")[-2])
            league["games"] += club["games"]
        with app.app_context():
            restore_archive(json.dumps(league).encode())
        found.append(league)
    return found


def _archive(app, find_link, token):
    with app.app_context():
        write_archive(find_link(token).club_id, out := BytesIO())
    return json.loads(out.getvalue())


@cache
def exported_sheets(app):
    """Scorekeeper's own files, which the sheet reader knows by their layout."""
    client, found = app.test_client(), []
    for key in RULE_SETS:
        page = next(played(app, key))["page"]
        for kind in ("csv", "tidy"):
            with client.get(f"{page}/export.{kind}") as response:
                found.append(response.text)
    return found
