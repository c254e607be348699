"""Ending a season, with or without a final, and taking that back.

A final is a game outside the season, which is why it gives no league points.
"""

from collections.abc import Sequence

from sqlalchemy import select

from scorekeeper.league.final import Contender, leaders, seat_finalists
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.seating import Sides
from scorekeeper.rules.setup import check_player_count, read_options, read_rules, read_setup
from scorekeeper.store.db import db
from scorekeeper.store.game import changes, details, games, records
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import nights, standings
from scorekeeper.store.models import Ending, Game, Player, Season


def ending_of(season_id: int) -> Ending | None:
    ending = db.session.get(Ending, season_id)
    return ending if ending and not ending.taken_back else None


def season_of_final(game_id: int) -> int | None:
    """None for a game that is no final."""
    return db.session.scalar(select(Ending.season_id).where(Ending.final_id == game_id))


def earlier_final(season: Season) -> Game | None:
    """The final of an ending that was taken back, if it can still decide the season."""
    query = select(Game).join(Ending).where(Ending.season_id == season.id, Ending.taken_back)
    return db.session.scalar(query.where(~Game.deleted, Game.counts))


def contenders(season: Season, language: str = "en") -> list[Contender]:
    """Best first. A season of fixed pairs is won by a pair."""
    results = standings.season_results(season, language)
    if not results.pair_table:
        return [
            Contender((row.player_id,), row.name, row.rank, row.points)
            for row in results.table()
            if row.rank
        ]
    return [
        Contender(
            (row.player_id, dict(results.pairs)[row.player_id]), row.name, row.rank, row.points
        )
        for row in results.pair_table
        if row.rank
    ]


def final_sizes(season: Season, field: Sequence[Contender]) -> list[int]:
    """The numbers of finalists that the season's game can be played by."""
    sizes = []
    for size in range(2, min(len(field), read_rules(season.rules).players[-1]) + 1):
        try:
            final_sides(season, field[:size])
        except Refused:
            continue
        sizes.append(size)
    return sizes


def final_sides(season: Season, finalists: Sequence[Contender]) -> Sides:
    rules, players = read_rules(season.rules), sum(len(each.player_ids) for each in finalists)
    check_player_count(rules, players)
    sides = rules.sides(read_options(rules, season.options, players), players)
    if players > len(finalists) and len(sides) != len(finalists):
        message = msg("%(count)s pairs cannot play this game at one table.", count=len(finalists))
        raise Refused(error("players", message))
    return sides


def check_can_end(season: Season, field: Sequence[Contender]) -> None:
    night = nights.open_night(season.club_id)
    if night and night.season_id == season.id:
        message = msg("The night of %(date)s is open. Close it first.", date=night.held_on)
        raise Refused(error("", message))
    if not leaders(field):
        raise Refused(error("", msg("Nobody is ranked yet, so the season cannot have a champion.")))


def start_final(season: Season, finalists: Sequence[Contender], note: str) -> Game:
    """`finalists` are best first, and `note` tells those who open the game what it is."""
    seated = seat_finalists(finalists, final_sides(season, finalists))
    names = [db.session.get_one(Player, player_id).name for player_id in seated]
    game = games.start_game(season.club_id, read_setup(season.rules, names, season.options, None))
    details.set_note(game.id, Author(), note)
    return game


def end_season(season: Season, final: Game | None) -> None:
    """The club must be locked. `champions.review` then names the champion."""
    fresh = {"taken_back": False, "announced": [], "champions": [], "version": None}
    db.session.merge(Ending(season_id=season.id, final_id=final and final.id, **fresh))


def take_back(season: Season, author: Author) -> None:
    """A final that has scores is kept, for when the season is ended again."""
    ending = ending_of(season.id)
    if ending is None:
        return
    if ending.final_id and not records.load(ending.final_id, lock=True).sheet.blank:
        ending.taken_back = True
        return
    if ending.final_id:
        changes.set_deleted(ending.final_id, author, True)
    db.session.delete(ending)
