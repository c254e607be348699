"""Every route, tried by every kind of visitor. A new route needs a line in `ROUTES`."""

import re

import pytest
from sqlalchemy import func, select

from scorekeeper.store import links
from scorekeeper.store.db import db, transaction
from scorekeeper.store.league import cards
from scorekeeper.store.links import Role
from scorekeeper.store.models import Import, Night, PlannedNight, Player, SavedRules, Season
from scorekeeper.web.assets import version
from tests.web.league.league_table import Room
from tests.web.scorer import SAVE_AS, Scorer

# What a visitor is told: None to be let in, or the status that turns them away. Anyone who is
# not named gets a 404, as if there were nothing there.
PUBLIC = "public"
OF_A_GAME = ["view", "score", "table", "closed table", "admin", "other club's admin"]
GAME_WATCH = dict.fromkeys([*OF_A_GAME, "club view"])
GAME_HANDS = GAME_WATCH | {"view": 403, "club view": 403, "closed table": 403}
GAME_SCORE = GAME_HANDS | {"table": 403}
GAME_ADMIN = dict.fromkeys(GAME_WATCH, 403) | {"admin": None}
CLUB_WATCH = dict.fromkeys(["club view", "admin", "other club's admin"])
CLUB_ADMIN = dict.fromkeys(CLUB_WATCH, 403) | {"admin": None}

ROUTES = {
    "api.add_hand": GAME_HANDS,
    "api.club.all_time": CLUB_WATCH,
    "api.club.season": CLUB_WATCH,
    "api.club.show": CLUB_WATCH,
    "api.correct_hand": GAME_HANDS,
    "api.create_game": PUBLIC,
    "api.delete_hand": GAME_HANDS,
    "api.preview": GAME_HANDS,
    "api.sheet": GAME_WATCH,
    "api.unsent.start_game": PUBLIC,
    "api.unsent.start_rematch": GAME_SCORE,
    "archive.download": CLUB_ADMIN,
    "archive.restore": PUBLIC,
    "archive.restore_form": PUBLIC,
    "assets.file": PUBLIC,
    "at_table.show": dict.fromkeys(["table", "closed table", "other table's link", "card"]),
    "board.show": GAME_WATCH,
    "cards.ask": CLUB_ADMIN,
    "cards.make": CLUB_ADMIN,
    "cards.replace": CLUB_ADMIN,
    "cards.show": CLUB_ADMIN,
    "club.share": CLUB_WATCH,
    "club.show": CLUB_WATCH,
    "club_deletion.ask": CLUB_ADMIN,
    "club_deletion.delete": CLUB_ADMIN,
    "details.date": GAME_ADMIN,
    "details.note": GAME_SCORE,
    "details.set_counts": GAME_ADMIN,
    "details.set_date": GAME_ADMIN,
    "details.set_note": GAME_SCORE,
    "details.settle_tie": GAME_SCORE,
    "details.show": GAME_WATCH,
    "details.tie": GAME_SCORE,
    "endings.ask": CLUB_ADMIN,
    "endings.end": CLUB_ADMIN,
    "endings.past": CLUB_WATCH,
    "endings.take_back": CLUB_ADMIN,
    "exports.club": CLUB_WATCH,
    "exports.club_blank": CLUB_WATCH,
    "exports.night_blank": CLUB_WATCH,
    "exports.season_blank": CLUB_WATCH,
    "exports.club_file": CLUB_WATCH,
    "exports.game": GAME_WATCH,
    "exports.game_blank": GAME_WATCH,
    "exports.game_file": GAME_WATCH,
    "exports.night": CLUB_WATCH,
    "exports.night_file": CLUB_WATCH,
    "exports.season": CLUB_WATCH,
    "exports.season_file": CLUB_WATCH,
    "founding.form": PUBLIC,
    "founding.found": PUBLIC,
    "hands.add": GAME_HANDS,
    "hands.buy_back": GAME_HANDS,
    "hands.correct": GAME_HANDS,
    "hands.delete": GAME_HANDS,
    "hands.edit": GAME_HANDS,
    "hands.new": GAME_HANDS,
    "hands.show": GAME_WATCH,
    "head_to_head.show": CLUB_WATCH,
    "history.restore": GAME_HANDS,
    "history.show": GAME_WATCH,
    "home.earlier_games": PUBLIC,
    "home.health": PUBLIC,
    "home.latest_game": dict.fromkeys([*OF_A_GAME, "card"]),
    "home.open_admin": {"admin token in the address": None},
    "home.open_link": PUBLIC,
    "home.start": PUBLIC,
    "home_screen.manifest": PUBLIC,
    "home_screen.service_worker": PUBLIC,
    "import_names.form": CLUB_ADMIN,
    "import_names.save": CLUB_ADMIN,
    "imports.send": CLUB_ADMIN,
    "imports.start": CLUB_ADMIN,
    "imports.undo": CLUB_ADMIN,
    "imports.undo_form": CLUB_ADMIN,
    "language.switch": PUBLIC,
    "manage.change_limit": GAME_SCORE,
    "manage.choose_dealer": GAME_HANDS,
    "manage.dealer": GAME_HANDS,
    "manage.delete": GAME_ADMIN,
    "manage.end": GAME_SCORE,
    "manage.limit": GAME_SCORE,
    "manage.rematch": GAME_SCORE,
    "manage.reopen": GAME_SCORE,
    "manage.restore": GAME_ADMIN,
    "manage.undo": GAME_HANDS,
    "member.answer": CLUB_WATCH,
    "member.ask": CLUB_WATCH,
    "new_game.form": PUBLIC,
    "new_game.start": PUBLIC,
    "nights.again": CLUB_ADMIN,
    "nights.door.latecomer": CLUB_ADMIN,
    "nights.door.save": CLUB_ADMIN,
    "nights.door.seat_latecomer": CLUB_ADMIN,
    "nights.door.show": CLUB_ADMIN,
    "nights.earlier": CLUB_WATCH,
    "nights.show": CLUB_WATCH,
    "nights.start": CLUB_ADMIN,
    "nights.steps.cancel": CLUB_ADMIN,
    "nights.steps.close": CLUB_ADMIN,
    "nights.steps.draft": CLUB_ADMIN,
    "nights.steps.end": CLUB_ADMIN,
    "nights.steps.go_on": CLUB_ADMIN,
    "nights.steps.redraw": CLUB_ADMIN,
    "nights.steps.reopen": CLUB_ADMIN,
    "nights.steps.resume": CLUB_ADMIN,
    "nights.steps.start": CLUB_ADMIN,
    "nights.steps.swap": CLUB_ADMIN,
    "nights.steps.take_back": CLUB_ADMIN,
    "nights.steps.time": CLUB_ADMIN,
    "nights.tonight": CLUB_WATCH,
    "nights.wall": CLUB_WATCH,
    "offline.new_game": PUBLIC,
    "offline.table": PUBLIC,
    "play_again.start": GAME_SCORE,
    "results.add_paper": CLUB_ADMIN,
    "results.choose_night": GAME_ADMIN,
    "results.move": GAME_ADMIN,
    "results.paper": CLUB_ADMIN,
    "results.season": GAME_ADMIN,
    "results.set_season": GAME_ADMIN,
    "results.set_totals": GAME_ADMIN,
    "results.totals": GAME_ADMIN,
    "roster.add": CLUB_ADMIN,
    "roster.change": CLUB_ADMIN,
    "roster.edit": CLUB_ADMIN,
    "roster.merges.merge": CLUB_ADMIN,
    "roster.merges.preview": CLUB_ADMIN,
    "roster.merges.show": CLUB_ADMIN,
    "roster.merges.undo": CLUB_ADMIN,
    "roster.new": CLUB_ADMIN,
    "roster.retire": CLUB_ADMIN,
    "roster.show": CLUB_WATCH,
    "round_clock.change": CLUB_ADMIN,
    "round_clock.now": PUBLIC,
    "round_clock.show": CLUB_ADMIN,
    "rule_change.change": GAME_SCORE,
    "rule_change.form": GAME_SCORE,
    "saved_rules.change": CLUB_ADMIN,
    "saved_rules.create": CLUB_ADMIN,
    "saved_rules.edit": CLUB_ADMIN,
    "saved_rules.new": CLUB_ADMIN,
    "saved_rules.remove": CLUB_ADMIN,
    "saved_rules.show": CLUB_ADMIN,
    "seating.change_pairs": CLUB_ADMIN,
    "seating.change_stand_ins": CLUB_ADMIN,
    "seating.fixed_pairs": CLUB_ADMIN,
    "seating.sit_out": CLUB_ADMIN,
    "seating.sitting_out": CLUB_ADMIN,
    "seating.stand_ins": CLUB_ADMIN,
    "schedule.calendar": CLUB_WATCH,
    "schedule.change_night": CLUB_ADMIN,
    "schedule.night": CLUB_ADMIN,
    "schedule.set_weekly": CLUB_ADMIN,
    "schedule.show": CLUB_WATCH,
    "schedule.weekly": CLUB_ADMIN,
    "seasons.change": CLUB_ADMIN,
    "seasons.create": CLUB_ADMIN,
    "seasons.delete": CLUB_ADMIN,
    "seasons.edit": CLUB_ADMIN,
    "seasons.new": CLUB_ADMIN,
    "seasons.show": CLUB_WATCH,
    "seats.join": GAME_SCORE,
    "seats.newcomer": GAME_SCORE,
    "seats.order": GAME_SCORE,
    "seats.player": GAME_SCORE,
    "seats.rename": GAME_SCORE,
    "seats.reorder": GAME_SCORE,
    "seats.set_presence": GAME_SCORE,
    "seats.show": GAME_SCORE,
    "settings.ask_club_link": CLUB_ADMIN,
    "settings.ask_game_link": CLUB_ADMIN,
    "settings.club_link": CLUB_ADMIN,
    "settings.replace_club_link": CLUB_ADMIN,
    "settings.replace_game_link": CLUB_ADMIN,
    "settings.set_time_zone": CLUB_ADMIN,
    "settings.show": CLUB_ADMIN,
    "settings.time_zone": CLUB_ADMIN,
    "share.show": GAME_WATCH,
    "standings.all_time": CLUB_WATCH,
    "standings.current": CLUB_WATCH,
    "standings.player": CLUB_WATCH,
    "standings.race": CLUB_WATCH,
    "standings.recap": CLUB_WATCH,
    "standings.season": CLUB_WATCH,
    "statistics.games": CLUB_WATCH,
    "statistics.player": CLUB_WATCH,
    "statistics.records": CLUB_WATCH,
    "table.rules": GAME_WATCH,
    "table.show": GAME_WATCH,
    "uniting.ask": CLUB_ADMIN,
    "uniting.bring": CLUB_ADMIN,
}

# Values for the rest of an address. A route with a new kind of argument needs one here.
ARGUMENTS = {
    "change": "count",
    "code": "en",
    "hand_id": 1,
    "kind": "txt",
    "merge_id": 1,
    "name": "icon.svg",
    "presence": "resting",
    "revision": 1,
    "role": "view",
    "seat": 0,
    "side": 0,
}


class World:
    """A club with two games and one replaced link of each kind, another club, and two nights."""

    def __init__(self, app):
        self.app = app
        self.host = Scorer(app).start(2, {SAVE_AS: "Ours"})
        self.other_game = self._link(self.host)
        self.game = self._link(self.host.start(3).play("Ben", Anne="K", Cleo="7"))
        self.rows = self._league()
        self.other_host = Scorer(app).start(2)
        self.other_club = self._link(self.other_host)
        self.ousted = Scorer(app).open(f"/admin/{self.tokens(self.game)['admin']}")
        self.revoked = self.tokens(self.game)
        with app.app_context(), transaction():
            for token in self.revoked.values():
                links.replace_link(token, links.new_token())
        self.host.open(f"/admin/{self.tokens(self.game)['admin']}")
        self.room, self.closed_room = Room(app), Room(app)
        for room in (self.room, self.closed_room):
            room.table.play("Anne", Ben="K", Cleo="7")
        self.closed_room.close()
        self.other_table = self.room.link_to(2)
        with app.app_context():
            self.card = cards.card_tokens(self.room.club_id)[1]

    def _league(self):
        """The ids of a season, a night and a player, all in the first club."""
        self.host.open("/league").fill({"Club name": "Ours"}).tap("Start the league")
        self.host.tap("Start tonight").fill({"Anne": True, "Ben": True}).tap(
            "By lot", "Start round"
        )
        self.host.open(self.host.url.partition("/nights/")[0] + "/schedule/weekly").tap("Save")
        self.host.send("/import", {"pasted": "Anne,Ben\n5,0"}).tap("Import 1 game")
        with self.app.app_context():
            batch = db.session.scalars(select(Import.uid)).one()
            saved = db.session.scalars(select(SavedRules.uid)).one()
            planned = db.session.scalar(select(func.min(PlannedNight.uid)))
            first = {"season_id": Season, "night_id": Night, "player_id": Player}
            ids = {name: db.session.scalar(select(func.min(of.id))) for name, of in first.items()}
        return {**ids, "batch": batch, "planned_uid": planned, "rules_uid": saved}

    def _link(self, phone):
        with self.app.app_context():
            return links.find_game_link(phone.table.split("/")[2])

    def tokens(self, game):
        with self.app.app_context():
            club, own = links.tokens(game.club_id), links.tokens(game.club_id, game.uid)
        return {**own, "club view": club[Role.VIEW], "admin": club[Role.ADMIN]}

    def uid(self, visitor):
        """The game that this visitor tries to reach."""
        if "table" not in visitor:
            return self.game.uid
        room = self.closed_room if visitor == "closed table" else self.room
        return room.table.table.split("/")[3]

    def visitors(self, on_club_page):
        """By name: the phone, and the token in its address."""
        own, nobody = self.tokens(self.game), Scorer(self.app)
        usual = "club view" if on_club_page else "score"
        return {
            "none": (nobody, links.new_token()),
            "view": (nobody, own["view"]),
            "club view": (nobody, own["club view"]),
            "score": (nobody, own["score"]),
            "table": (nobody, self.room.token),
            "card": (nobody, self.card),
            "closed table": (nobody, self.closed_room.token),
            "other table's link": (nobody, self.other_table),
            "admin": (self.host, own[usual]),
            "admin token in the address": (Scorer(self.app), own["admin"]),
            "other club's admin": (self.other_host, own[usual]),
            "revoked admin": (self.ousted, own[usual]),
            **{f"revoked {role} link": (nobody, old) for role, old in self.revoked.items()},
            "other game's link": (nobody, self.tokens(self.other_game)["score"]),
            "other club's link": (self.other_host, self.tokens(self.other_club)[usual]),
            "other club's view link": (self.other_host, self.tokens(self.other_club)["club view"]),
        }


def expected(rule, visitor, token, world):
    rights = ROUTES[rule.endpoint]
    if rights == PUBLIC or rule.rule == "/import":  # That one is for the phone's own club.
        return None
    if visitor == "revoked admin":  # Is left with the link in the address, like any stranger.
        return rights.get("other club's admin", 404)
    # An address that names nothing but its token leads to that token's own game or club.
    # So does taking away something that the club does not have, which does nothing.
    takes_away = rule.endpoint in {"imports.undo", "saved_rules.remove"}
    takes_away |= rule.endpoint in {"roster.merges.show", "roster.merges.undo"}
    is_own = rule.arguments <= {"token", "role", "kind"} or takes_away
    if is_own and visitor.startswith("other") and visitor.endswith("link"):
        is_club_link = token == world.tokens(world.other_club)["club view"]
        if ("/c/" if is_club_link else "/g/") in rule.rule:
            return None
    return rights.get(visitor, 404)


def test_every_route_has_its_rights_listed(app):
    assert {rule.endpoint for rule in app.url_map.iter_rules()} == set(ROUTES)


@pytest.fixture
def world(app):
    return World(app)


@pytest.fixture
def commits(world, monkeypatch):
    """Every request must meet the same world, so commits are noted but not made."""
    noted = []
    monkeypatch.setattr(db.session.session_factory.class_, "commit", lambda _: noted.append(1))
    return noted


def test_every_route_lets_in_only_those_it_should(app, world, commits):
    visitors = {on_club_page: world.visitors(on_club_page) for on_club_page in (False, True)}
    values = {**ARGUMENTS, **world.rows, "edition": version()}
    wrong = []
    for rule in app.url_map.iter_rules():
        for visitor, (phone, token) in visitors["/c/" in rule.rule].items():
            template = re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule.rule)
            path = template.format(**values, token=token, uid=world.uid(visitor))
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                commits.clear()
                with phone.client.open(path, method=method) as response:
                    status = response.status_code
                refusal = status if status in {403, 404, 405} else None
                if refusal != expected(rule, visitor, token, world) or (refusal and commits):
                    wrong.append((rule.endpoint, method, visitor, status))
    assert wrong == []
