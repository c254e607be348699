"""`scorekeeper demo`: add a simulated club, to see a league without playing one first.

Its weekly nights are run through the store, as an organiser would run them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, time, timedelta
from itertools import count
from random import Random

import click

from scorekeeper.cli.links import admin_url, echo_code_for_phone, port_option
from scorekeeper.cli.made_up_hands import made_up_game
from scorekeeper.cli.startup import failing_in_one_line, start_app
from scorekeeper.league.seating import table_sizes
from scorekeeper.league.terms import Ranking
from scorekeeper.problems import Refused
from scorekeeper.rules.games.registry import DEFAULT, RULE_SETS
from scorekeeper.rules.options import END, LIMIT, Options
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.store import clock, clubs, links, players
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import hands, records
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import (
    champions,
    drafts,
    endings,
    nights,
    round_clock,
    rounds,
    schedule,
    seasons,
)
from scorekeeper.store.links import Role
from scorekeeper.store.models import Club, Game, Season

USUAL_GAMES = 140
GAMES_FOR_A_CHAMPION = 100  # From so many, there is a past season with a final.
MOST_GAMES = 20_000

CLUB_NAME = "Simulated club"
HANDS_A_GAME = 4  # At a full table, everyone deals once.
TABLE_SIZE = 4
ROUNDS_A_NIGHT = 3
NIGHTS_A_SEASON = 13
NIGHTS_TO_COME = 6
ROUND_MINUTES = 40

# Each player's skill, and how likely they are to come.
PLAYERS = {
    "Anne": (1.5, 0.9),
    "Björn": (1.35, 0.85),
    "Cleo": (1.3, 0.95),
    "Dag": (1.2, 0.7),
    "Elif": (1.15, 0.9),
    "Farid": (1.1, 0.85),
    "Greta": (1.05, 0.95),
    "Hugo": (1.0, 0.8),
    "Ines": (1.0, 0.9),
    "Jonas": (0.95, 0.6),
    "Karin": (0.9, 0.95),
    "Leo": (0.85, 0.85),
    "Maja": (0.8, 0.9),
    "Nils": (0.75, 0.8),
    "Åsa": (0.7, 0.9),
    "Otto": (0.9, 0.35),
}
GUEST = "Otto"


@click.command()
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=USUAL_GAMES,
    metavar="N",
    help=f"How many games to play. The default, {USUAL_GAMES}, makes two seasons.",
)
@click.option(
    "--rules",
    type=click.Choice(list(RULE_SETS)),
    default=DEFAULT.key,
    show_default=True,
    help="The game that the club plays.",
)
@click.option("--seed", type=int, help="Play the same games as last time with this seed.")
@port_option
@failing_in_one_line()
def demo(games: int, rules: str, seed: int | None, port: int | None) -> None:
    """Add a club of simulated games, and print its admin link."""
    app, _ = start_app()
    with app.app_context():
        club, rng = found_club(), Random(seed)
        finals = int(games >= GAMES_FOR_A_CHAMPION)
        with click.progressbar(length=games, label="Playing", show_pos=True) as bar:
            for played in play_nights(club, games - finals, rng, RULE_SETS[rules], 1 + finals):
                bar.update(played)
            _end_past_seasons(club, bool(finals), rng)
            bar.update(finals)
        _plan_nights(club)
        url = admin_url(app, port, links.tokens(club.id)[Role.ADMIN])
    click.echo(f"Added “{club.name}”. With `scorekeeper serve --lan` running, open:\n{url}\n")
    echo_code_for_phone(url)


@dataclass(frozen=True)
class Evening:
    day: date
    present: Sequence[str]
    rounds: int


def found_club() -> Club:
    """A new club, named so that nobody takes it for a real one."""
    names = (CLUB_NAME if number == 1 else f"{CLUB_NAME} {number}" for number in count(1))
    while True:
        try:
            with transaction():
                club_id = clubs.create_named_club(next(names))
                for player in players.players_named(club_id, list(PLAYERS)):
                    player.guest = player.name == GUEST
                return db.session.get_one(Club, club_id)
        except Refused:  # An earlier demo has that name.
            continue


def play_nights(
    club: Club, games: int, rng: Random, rules: RuleSet = DEFAULT, fewest_seasons: int = 1
) -> Iterator[int]:
    """Yields each night's number of games. It commits each night, so a server need not wait."""
    table_size = min(TABLE_SIZE, rules.players[-1])
    options = _end(rules)
    evenings = _plan(games, rules, table_size, rng)
    season_count = max(fewest_seasons, round(len(evenings) / NIGHTS_A_SEASON))
    for number in range(season_count):
        terms = seasons.Terms(f"Season {number + 1}", rules.key, options, table_size, Ranking())
        with transaction():
            season = seasons.create_season(club.id, terms)
        first, last = (len(evenings) * edge // season_count for edge in (number, number + 1))
        for evening in evenings[first:last]:
            with transaction():
                played = _play(season, evening, evening is evenings[-1], rng)
            yield played


def _end(rules: RuleSet) -> Options:
    """A few hands, unless the game has an end of its own. An archive needs a season to state it."""
    if END.name in rules.option and not rules.has_rounds:
        return {END.name: "hands", LIMIT.name: HANDS_A_GAME}
    return {
        each.name: each.default for each in rules.options if each.name in (END.name, LIMIT.name)
    }


def _plan(games: int, rules: RuleSet, table_size: int, rng: Random) -> list[Evening]:
    """Enough weekly nights for so many games. The last is tonight, in its second round."""
    evenings: list[Evening] = []
    while games:
        keen = [name for name, (_, chance) in PLAYERS.items() if rng.random() < chance]
        present = (keen if len(keen) >= table_size else list(PLAYERS))[: games * table_size]
        tables = len(table_sizes(len(present), table_size, rules.players))
        played = min(ROUNDS_A_NIGHT if evenings else 2, games // tables)
        evenings.append(Evening(clock.today() - timedelta(weeks=len(evenings)), present, played))
        games -= played * tables
    return evenings[::-1]


def _play(season: Season, evening: Evening, is_tonight: bool, rng: Random) -> int:
    night = nights.start_night(season, evening.day)
    present = players.players_named(season.club_id, evening.present)
    nights.mark_attendance(night, [player.id for player in present])
    if is_tonight:
        round_clock.set_minutes(night, ROUND_MINUTES)
    games = 0
    for number in range(1, evening.rounds + 1):
        drafts.draw(night, rng)
        started = rounds.start_round(night, Author(), rng)
        in_play = is_tonight and number == evening.rounds
        for game, table in zip(started, drafts.plan_of(night, number).tables.values(), strict=True):
            skills = [PLAYERS[player.name][0] for player in table]
            whole = list(made_up_game(records.load(game.id).sheet, skills, rng))
            hands.add_hands(game.id, whole[: rng.randrange(1, len(whole))] if in_play else whole)
        games += len(started)
    if not is_tonight:
        rounds.close_night(night, Author())
    return games


def _end_past_seasons(club: Club, with_final: bool, rng: Random) -> None:
    """Only the latest of them can have a final."""
    past = seasons.all_seasons(club.id)[1:]
    for season in past:
        with transaction():
            players.lock_club(club.id)
            final = _play_final(season, rng) if with_final and season is past[0] else None
            endings.end_season(season, final)
        champions.review(club.id, season.id)


def _play_final(season: Season, rng: Random) -> Game:
    finalists = endings.contenders(season)[: season.table_size]
    game = endings.start_final(season, finalists, f"The final of {season.name}")
    held = (night for night, _ in nights.all_nights(season.club_id))
    game.played_on = next(night.held_on for night in held if night.season_id == season.id)
    sheet = records.load(game.id).sheet
    skills = [PLAYERS[name][0] for name in sheet.seating.names]
    hands.add_hands(game.id, list(made_up_game(sheet, skills, rng)))
    return game


def _plan_nights(club: Club) -> None:
    """Tonight and the weeks to come, of which one is cancelled."""
    today = clock.today()
    last = today + timedelta(weeks=NIGHTS_TO_COME)
    with transaction():
        plan = schedule.Plan(today.weekday(), time(19), "The Red Lion, upstairs", today, last)
        schedule.set_schedule(club.id, plan)
        schedule.set_cancelled(club.id, schedule.nights_to_come(club.id)[3].uid, True)
