"""A game of any rules, set up and played through the API, for tests of the other pages."""

import secrets

from scorekeeper.rules.setup import read_setup
from scorekeeper.store import clubs, links
from scorekeeper.store.db import transaction
from scorekeeper.store.game import games
from scorekeeper.store.links import Role
from tests.rules.table import NAMES
from tests.web.scorer import Scorer


class ApiGame(Scorer):
    """A phone at the table of a new game, in a club of its own unless one is given."""

    def __init__(self, app, rules, players=3, club_id=None, language="en", **options):
        super().__init__(app, language)
        with app.app_context(), transaction():
            self.club_id = club_id or clubs.create_named_club(secrets.token_hex(4))
            game = games.start_game(self.club_id, read_setup(rules, NAMES[:players], options, 0))
            token = links.tokens(self.club_id, game.series)[Role.SCORE]
            table = f"/g/{token}/{game.uid}"
            self.club = f"/c/{links.tokens(self.club_id)[Role.VIEW]}"
        self.visit(table)

    @property
    def json(self):
        return self.client.get(f"/api{self.table}").json

    def add(self, *hands):
        for hand in hands:
            after = max((each["id"] for each in self.json["hands"]), default=None)
            body = {"key": secrets.token_hex(), "after": after, "hand": hand}
            answer = self.client.post(f"/api{self.table}/hands", json=body)
            assert answer.status_code == 200, answer.json
        return self.to_table()

    def correct_to(self, hand_id, hand):
        body = {"key": secrets.token_hex(), "seen": self.json["revision"], "hand": hand}
        answer = self.client.put(f"/api{self.table}/hands/{hand_id}", json=body)
        assert answer.status_code == 200, answer.json
        return self.to_table()

    def at(self, path):
        return self.open(f"{self.table}/{path}")

    def file(self, name):
        with self.client.get(f"{self.table}/{name}", headers=self.headers) as response:
            assert response.status_code == 200
            return response.data
