"""Who is ahead, for the top of the start page."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.league.rivalry import Rivalry
from scorekeeper.league.standings import Standing
from scorekeeper.store.game import rivalries, wins
from scorekeeper.store.league import nights, seasons, standings
from scorekeeper.store.links import ClubLink
from scorekeeper.store.models import Game, Night, Player, Season
from scorekeeper.web.language import language

MOST_RANKED = 6


@dataclass(frozen=True)
class Tally:
    """Two players keep their sides, so that the tally reads the same way every evening."""

    rows: Sequence[tuple[Player, int]]  # With their wins. Three or more come best first.
    rivalry: Rivalry | None  # For two.
    token: str | None  # The club's link, for a phone that may see head to head.


@dataclass(frozen=True)
class LeagueNews:
    """The night that is under way, if any, and the top of the season's table."""

    night: Night | None
    season: Season
    table: Sequence[Standing]


def club_tally(club: ClubLink) -> Tally | None:
    players = wins.regulars(club.club_id)
    if len(players) != 2:
        return _ranking(club.club_id, players, token=club.token)
    rivalry = rivalries.all_time(club.club_id, (players[0].id, players[1].id))
    return Tally(list(zip(players, rivalry.wins, strict=True)), rivalry, club.token)


def series_tally(game: Game) -> Tally | None:
    """All that a game's link may show: that game and its rematches."""
    in_series = Game.series == game.series
    players = wins.regulars(game.club_id, in_series)
    if len(players) != 2:
        return _ranking(game.club_id, players, series=game.series)
    rivalry = rivalries.rivalry(game.club_id, (players[0].id, players[1].id), in_series)
    return Tally(list(zip(players, rivalry.wins, strict=True)), rivalry, None)


def _ranking(
    club_id: int, players: Sequence[Player], series: str | None = None, token: str | None = None
) -> Tally | None:
    if not players:
        return None
    won = wins.wins_among(club_id, [player.id for player in players], series=series)
    best_first = sorted(players, key=lambda player: -won[player.id])[:MOST_RANKED]
    return Tally([(player, won[player.id]) for player in best_first], None, token)


def league_news(club: ClubLink) -> LeagueNews:
    night, season = nights.open_night(club.club_id), seasons.all_seasons(club.club_id)[0]
    results = standings.season_results(season, language())
    table = results.pair_table or results.table()
    return LeagueNews(night, season, [row for row in table if row.rank][:MOST_RANKED])
