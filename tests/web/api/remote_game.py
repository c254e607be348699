"""A game as a script sees it: through the API alone."""

from dataclasses import dataclass
from itertools import count

from flask.testing import FlaskClient

from scorekeeper.store import links
from scorekeeper.store.db import transaction
from scorekeeper.store.game.records import Author
from tests.rules.table import NAMES, hand

ANNE_WINS = hand(None, "K♥ 7♠", 5)  # 22 points.
BEN_WINS = hand(8, None, 4)  # 12 points.
ANNE_WINS_THE_GAME = hand(None, 50, 50)
FIVE_KINGS = hand(None, "K K K", "K K")

_keys = (f"key-{number}" for number in count())


def create(client, players=("Anne", "Ben"), **body):
    return client.post("/api/games", json={"rules": "rummy", "players": players, **body})


def answer(response, status=200):
    assert (response.status_code, response.mimetype) == (status, "application/json"), response.text
    return response.json


def problems(response, status=422):
    """Each problem's level and field, once the answer is known to have the agreed shape."""
    found = answer(response, status)["problems"]
    assert all(problem.keys() == {"level", "field", "message"} for problem in found)
    assert all(problem["message"] for problem in found)
    return [(problem["level"], problem["field"]) for problem in found]


def message(response, status=422):
    (problem,) = answer(response, status)["problems"]
    return problem["message"]


def totals(sheet):
    return [side["total"] for side in sheet["sides"]]


def ids(sheet):
    return [row["id"] for row in sheet["hands"]]


@dataclass(frozen=True)
class RemoteGame:
    client: FlaskClient
    url: str
    view_url: str

    @classmethod
    def start(cls, client, players, **options):
        created = create(client, NAMES[:players], options=options, first_dealer=0)
        return cls.of(client, answer(created, 201))

    @classmethod
    def of(cls, client, created):
        return cls(client, created["url"], created["view_url"])

    @property
    def sheet(self):
        return answer(self.client.get(self.url))

    @property
    def token(self):
        return self.url.split("/")[-2]

    def send(self, method, path, body, headers=None):
        return self.client.open(self.url + path, method=method, json=body, headers=headers)

    def add(self, hand, after=None, headers=None, **body):
        body = {"key": next(_keys), "after": after, "hand": hand, **body}
        return self.send("POST", "/hands", body, headers)

    def correct(self, hand_id, hand, seen, headers=None, **body):
        body = {"key": next(_keys), "seen": seen, "hand": hand, **body}
        return self.send("PUT", f"/hands/{hand_id}", body, headers)

    def delete(self, hand_id, seen, headers=None, **body):
        body = {"key": next(_keys), "seen": seen, **body}
        return self.send("DELETE", f"/hands/{hand_id}", body, headers)

    def preview(self, hand, headers=None, **body):
        return self.send("POST", "/preview", {"hand": hand, **body}, headers)

    def play(self, *hands):
        sheet = self.sheet
        for played in hands:
            sheet = answer(self.add(played, max(ids(sheet), default=None)))
        return sheet

    def at_the_table(self, action, *arguments):
        """Make a change that only the pages offer."""
        with self.client.application.app_context(), transaction():
            action(links.find_game_link(self.token).game_id, Author(), *arguments)
