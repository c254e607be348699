"""A night with a round in play, and the organiser's and the first table's phones."""

from contextlib import contextmanager
from random import Random

from sqlalchemy import select

from scorekeeper.store import clock, links
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import cards, drafts, nights, rounds, seasons, standings
from scorekeeper.store.models import Player
from tests.league.results import League
from tests.web.scorer import NAMES, Scorer


class Room:
    """Anne, Ben and Cleo sit at table 1, and Dag, Eva and Finn at table 2, for two hands."""

    def __init__(self, app):
        self.app = app
        with app.app_context():
            league = League()
            self.club_id, self.season_id, self.home = league.club_id, league.season.id, league.home
            admin_link = league.admin_link
            with transaction():
                night = nights.start_night(league.season, clock.today())
                self.ids = [nights.admit(night, name).id for name in NAMES[:6]]
        self.night_id = night.id
        self.start_round()
        self.token = self.link_to(1)
        self.table = Scorer(app).open(f"/g/{self.token}")
        self.table.visit(self.table.url)
        self.admin = Scorer(app).open(admin_link).visit(self.table.url)

    @contextmanager
    def night(self):
        with self.app.app_context(), transaction():
            yield nights.lock_night(self.club_id, self.night_id)

    def link_to(self, table):
        with self.night() as night:
            return links.tokens(self.club_id, cards.series_at(night, table))["score"]

    def start_round(self):
        with self.night() as night:
            drafts.draw(night, Random(0), self.ids)
            rounds.start_round(night, Author(), Random(0))

    def end_round(self):
        with self.night() as night:
            rounds.end_round(night, Author())

    def close(self):
        with self.night() as night:
            rounds.close_night(night, Author())

    @property
    def points(self):
        with self.app.app_context():
            season = seasons.find_season(self.club_id, self.season_id)
            return {row.name: row.points for row in standings.season_standings(season)}

    @property
    def roster(self):
        with self.app.app_context():
            return set(db.session.scalars(select(Player.name).where(~Player.retired)))
