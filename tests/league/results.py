"""A league put straight into the store, for tests of what is worked out from its results."""

from datetime import date

from scorekeeper.league.terms import Ranking
from scorekeeper.rules.setup import read_setup
from scorekeeper.store import clubs, links
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import changes, games, hands
from scorekeeper.store.game.hands import Submission
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import seasons
from scorekeeper.store.models import Attendance, Night
from scorekeeper.store.players import players_named


class League:
    """Use it within an app context."""

    def __init__(self, name="Thursday Rummy", **ranking):
        terms = seasons.Terms(
            "Autumn", "rummy", {"end": "hands", "limit": 2}, 4, Ranking(**ranking)
        )
        with transaction():
            self.club_id = clubs.create_club(name)
            self.season = seasons.create_season(self.club_id, terms)
        self.nights = 0

    @property
    def home(self):
        return f"/c/{links.tokens(self.club_id)['view']}"

    @property
    def admin_link(self):
        return f"/admin/{links.tokens(self.club_id)['admin']}"

    def player(self, name, **changed):
        with transaction():
            (player,) = players_named(self.club_id, [name])
            for column, value in changed.items():
                setattr(player, column, value)
        return player

    def night(self, *rounds):
        """A closed night. A round lists each table's totals by name, and names that sat out."""
        self.nights += 1
        with transaction():
            night = Night(
                club_id=self.club_id,
                season_id=self.season.id,
                held_on=date(2026, 9, self.nights),
                rounds=len(rounds),
                closed=True,
            )
            db.session.add(night)
        for number, tables in enumerate(rounds, 1):
            for table, totals in enumerate(tables, 1):
                where = {"night_id": night.id, "round": number}
                if isinstance(totals, str):
                    resting = Attendance(player_id=self.player(totals).id, **where)
                    with transaction():
                        db.session.add(resting)
                else:
                    where |= {"season_id": self.season.id, "played_on": night.held_on}
                    self.game(totals, table_number=table, closed=True, **where)
        return night

    def game(self, totals, played=(), options=None, **placement):
        """A finished game: the hands `played`, then `totals` added as adjustments."""
        last = {"void": True, "sides": [{"adjust": total} for total in totals.values()]}
        with transaction():
            setup = read_setup("rummy", list(totals), {"end": "open", **(options or {})}, 0)
            game = games.start_game(self.club_id, setup)
            for column, value in placement.items():
                setattr(game, column, value)
            for after, hand in enumerate([*played, last]):
                hands.add_hand(game.id, Author(), after, Submission(hand, confirm=True))
            changes.end_game(game.id, Author())
        return game
