"""Playing in teams, in the games that have the option `teams`."""

from collections.abc import Iterator

from scorekeeper.message import msg
from scorekeeper.problems import Problem, error
from scorekeeper.rules.options import TEAMS, Options
from scorekeeper.rules.seating import Sides


def team_seats(options: Options, players: int) -> Sides:
    """The teams take every other seat, or every third, and so on."""
    teams = TEAMS.of(options) or players
    return tuple(tuple(range(team, players, teams)) for team in range(teams))


def has_teams(options: Options) -> bool:
    return TEAMS.of(options) > 0


def check_teams(options: Options, players: int) -> Iterator[Problem]:
    teams = TEAMS.of(options)
    if teams == 1:
        yield error(TEAMS.path, msg("It takes at least two teams. Give 0 for each to play alone."))
    elif teams and players % teams:
        message = msg(
            "%(players)s players cannot make %(teams)s equal teams.", players=players, teams=teams
        )
        yield error(TEAMS.path, message)
