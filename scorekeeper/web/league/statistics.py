"""Players' statistics, club records and the game history."""

import math
from collections.abc import Mapping, Sequence
from datetime import date

from flask import Blueprint, abort

from scorekeeper.chart import line_chart
from scorekeeper.i18n import alphabetical
from scorekeeper.league.careers import (
    FIRST_RATING,
    SETTLED_AFTER,
    Career,
    careers,
    opponents,
    ratings,
)
from scorekeeper.message import Message, msg
from scorekeeper.problems import Problem, Refused
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.store.game.games import count_games, find_games
from scorekeeper.store.league import statistics
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.language import language
from scorekeeper.web.league.game_filter import FilterForm
from scorekeeper.web.paging import paged

blueprint = Blueprint("statistics", __name__, url_prefix=CLUB_PATH)

GAMES_A_PAGE = 20
OPPONENTS_A_PAGE = 25
MOST_RATING_ROWS = 20


@blueprint.get("/players/<int:player_id>")
@needs_club(Right.WATCH)
def player(club: ClubAccess, player_id: int) -> str:
    players = statistics.players_by_id(club.club_id)
    if player_id not in players:
        abort(404)
    outcomes = statistics.outcomes(club.club_id)
    own = {
        game_id: outcome
        for game_id, outcome in outcomes.items()
        for seated, _, _ in outcome
        if seated == player_id
    }
    history = [FIRST_RATING, *ratings(list(outcomes.values())).get(player_id, ())]
    rivals = opponents(player_id, own.values()).most_common()
    return render_club(
        "league/player.html",
        club,
        player=players[player_id],
        players=players,
        career=careers(own.values()).get(player_id, Career()),
        rating=history[-1],
        first_rating=FIRST_RATING,
        settled_after=SETTLED_AFTER,
        chart=line_chart({0: history}, width=170, height=130),
        rating_rows=_rating_rows(list(own), history),
        sums=statistics.sums_by_scoring(club.club_id, player_id),
        feats=statistics.feats(club.club_id, player_id),
        rivals=paged(rivals, OPPONENTS_A_PAGE),
    )


@blueprint.get("/records")
@needs_club(Right.WATCH)
def records(club: ClubAccess) -> str:
    outcomes = list(statistics.outcomes(club.club_id).values())
    played, hands = careers(outcomes).items(), statistics.hands_by_player(club.club_id).items()
    rated = ratings(outcomes).items()
    settled = {one: history[-1] for one, history in rated if len(history) >= SETTLED_AFTER}
    leaders = [
        _leaders(msg("Highest rating now"), settled),
        _leaders(msg("Most wins"), {one: career.wins for one, career in played}),
        _leaders(msg("Most wins in a row"), {one: career.longest_streak for one, career in played}),
        _leaders(msg("Most games"), {one: career.games for one, career in played}),
        _leaders(msg("Most hands won"), {one: won for one, (won, _) in hands}),
        _leaders(msg("Gone rummy most often"), {one: rummies for one, (_, rummies) in hands}),
    ]
    return render_club(
        "league/records.html",
        club,
        players=statistics.players_by_id(club.club_id),
        leaders=[(label, most, holders) for label, most, holders in leaders if most],
        feats=statistics.feats(club.club_id),
        settled_after=SETTLED_AFTER,
    )


@blueprint.get("/games")
@needs_club(Right.WATCH)
def games(club: ClubAccess) -> tuple[str, int]:
    players = statistics.players_by_id(club.club_id)
    form = FilterForm(players)
    problems: Sequence[Problem] = ()
    results = {}
    try:
        search = form.search(club.club_id)
    except Refused as refused:
        problems = refused.problems
    else:
        count = count_games(search)
        page = paged(range(count), GAMES_A_PAGE)
        found = find_games(search, (page.number - 1) * GAMES_A_PAGE, GAMES_A_PAGE)
        results = {"search": search, "count": count, "found": found, "page": page}
    return render_club(
        "league/games.html",
        club,
        form=form,
        players=players,
        by_name=sorted(players.values(), key=lambda one: alphabetical(one.name, language())),
        rule_sets=RULE_SETS.values(),
        problems=problems,
        **results,
    ), 422 if problems else 200


def _rating_rows(game_ids: list[int], history: list[int]) -> list[tuple[int, date, str, int]]:
    """The chart as a table: evenly spaced games, from the latest back."""
    spacing = max(1, math.ceil(len(game_ids) / MOST_RATING_ROWS))
    numbers = range(len(game_ids), 0, -spacing)
    shown = statistics.dates_and_uids([game_ids[number - 1] for number in numbers])
    return [(number, *shown[game_ids[number - 1]], history[number]) for number in numbers]


def _leaders(label: Message, figures: Mapping[int, int]) -> tuple[Message, int, list[int]]:
    most = max(figures.values(), default=0)
    return label, most, sorted(one for one, figure in figures.items() if figure == most)
