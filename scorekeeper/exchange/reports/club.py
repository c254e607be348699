"""A night, a season or a whole club as a report: the standings, and then the games."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from scorekeeper.exchange.reports.game import reported_game
from scorekeeper.exchange.reports.model import Figure, Report, ReportedGame, Standings, joined
from scorekeeper.i18n import say
from scorekeeper.league import wording
from scorekeeper.league.standings import Occasion, Standing
from scorekeeper.league.terms import Ranking
from scorekeeper.message import Message, msg, nmsg
from scorekeeper.store.game import batches, wins
from scorekeeper.store.league import champions, seasons, standings
from scorekeeper.store.models import Night, Season


def night_report(club_name: str, night: Night, language: str) -> Report:
    season = seasons.find_season(night.club_id, night.season_id)
    results = standings.season_results(season, language)
    recap = results.recap(night)
    tables = [
        _table(msg("The night’s places"), recap.places, [], language, guests=results.guests),
        *_season_tables(results, Occasion(night.held_on, night.id), recap.table, language),
    ]
    lines = wording.highlights(recap)
    if not night.closed:
        lines.append(msg("The night is still open, so this may change."))
    return replace(
        _report(joined(club_name, season.name), tables, batches.of_night(night), language),
        period=say(night.held_on, language),
        day=night.held_on,
        highlights=[say(line, language) for line in lines],
    )


def season_report(club_name: str, season: Season, language: str) -> Report:
    results = standings.season_results(season, language)
    tables = _season_tables(results, None, results.table(), language)
    heading, listed = joined(club_name, season.name), batches.of_season(season.id)
    title = champions.title_of(season.id)
    if title is None:
        return _report(heading, tables, listed, language)
    lines = [title.line, *([wording.former_champion(title.former)] if title.former else [])]
    tables[0] = replace(tables[0], outcome=joined(*(say(line, language) for line in lines)))
    listed += batches.of_game(title.final.id) if title.final else []
    return replace(_report(heading, tables, listed, language), champions=title.names)


def club_report(club_name: str, club_id: int, language: str) -> Report:
    totals = standings.all_time(club_id, language)
    method = wording.method(Ranking(), by_difference=totals.by_difference)
    method.append(msg("Casual games and guests count too."))
    table = _table(msg("All time"), totals.rows, method, language, difference=totals.by_difference)
    title = club_name or say(msg("All games"), language)
    report = _report(title, [table], batches.of_club(club_id), language)
    if seasons.all_seasons(club_id):
        return report
    return replace(report, tally=_tally(club_id, totals.rows, language))


def _tally(club_id: int, players: Sequence[Standing], language: str) -> Standings:
    won = wins.wins_among(club_id, [row.player_id for row in players])
    most_first = sorted(players, key=lambda row: -won[row.player_id])
    rows: list[list[Figure]] = [[None, row.name, won[row.player_id]] for row in most_first]
    return Standings(say(msg("Games won"), language), [], rows, "")


def _report(
    title: str, tables: Sequence[Standings], listed: Sequence[batches.Listed], language: str
) -> Report:
    def games() -> Iterator[ReportedGame]:
        return (reported_game(record, language) for record in batches.load_each(listed))

    days = [game.day for game in listed if game.day]
    period = " – ".join(say(day, language) for day in dict.fromkeys([*days[:1], *days[-1:]]))
    return Report(
        language, title, period, max(days, default=None), games, len(listed), standings=tables
    )


def _season_tables(
    results: standings.SeasonResults,
    through: Occasion | None,
    rows: Sequence[Standing],
    language: str,
) -> list[Standings]:
    """Fixed pairs come before the players, as it is a pair that wins the season."""
    players = _table(msg("Season table"), rows, _method(results), language, nights=True)
    if pairs := results.pair_table_through(through):
        return [
            _table(msg("Table of pairs"), pairs, [], language, nights=True, of_pairs=True),
            players,
        ]
    return [players]


def _method(results: standings.SeasonResults) -> list[Message]:
    sentences = wording.method(results.ranking, results.lowest_wins)
    if results.other_games and results.ranking.points == "score":
        sentences.append(
            nmsg(
                "%(num)s game is left out, as it was scored in another way.",
                "%(num)s games are left out, as they were scored in another way.",
                results.other_games,
            )
        )
    return sentences


def _table(
    title: Message,
    rows: Sequence[Standing],
    method: Sequence[Message],
    language: str,
    *,
    nights: bool = False,
    difference: bool = True,
    guests: Container[int] = (),
    of_pairs: bool = False,
) -> Standings:
    def name(row: Standing) -> str:
        is_guest = row.player_id in guests
        return say(msg("%(name)s (guest)", name=row.name), language) if is_guest else row.name

    figures = {"points": msg("Points"), "wins": msg("Wins"), "games": msg("Games")}
    if nights:
        figures["nights"] = msg("Nights")
    if difference:
        figures["difference"] = msg("Point difference")
    who = msg("Pair") if of_pairs else msg("Player")
    return Standings(
        say(title, language),
        [say(heading, language) for heading in (msg("Place"), who, *figures.values())],
        [[row.rank, name(row), *(getattr(row, figure) for figure in figures)] for row in rows],
        " ".join(say(sentence, language) for sentence in method),
    )
