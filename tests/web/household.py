"""A household's finished games, stored without going through the pages."""

from scorekeeper.store import clubs, links
from scorekeeper.store.db import transaction
from scorekeeper.store.game import games
from scorekeeper.store.links import Role
from scorekeeper.store.models import Game
from tests.store.stored_game import StoredGame
from tests.web.scorer import Scorer


class Household:
    def __init__(self, app):
        self.app = app
        with app.app_context():
            with transaction():
                self.club_id = clubs.create_club()
            self.tokens = links.tokens(self.club_id)

    def phone(self, language="en"):
        return Scorer(self.app, language).open(f"/admin/{self.tokens[Role.ADMIN]}")

    def game(self, points, options=None, **columns):
        """An Any game of one hand, from the points by name. Returns its table's address."""
        hand = {"sides": [{"points": each} for each in points.values() if each is not None]}
        return self.play(list(points), "points", hand, options or {}, **columns)

    def play(self, names, rules, hand, options, **columns):
        with self.app.app_context():
            game = StoredGame.start(names, self.club_id, rules, end="hands", limit=1, **options)
            game.play(hand)
            with transaction():
                games.revise(Game.id == game.id, **columns)
            uid = game.record.uid
            return f"/g/{links.tokens(self.club_id, uid)[Role.SCORE]}/{uid}"

    def won_by(self, winners, **columns):
        """A game between Ann and Bo for each letter: A, B, or = for a tie."""
        points = {"A": (9, 5), "B": (5, 9), "=": (7, 7)}
        for winner in winners:
            self.game(dict(zip(("Ann", "Bo"), points[winner], strict=True)), **columns)
        return self
