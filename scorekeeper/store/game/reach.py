"""The games that one phone can reach, for its start page."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, or_, select

from scorekeeper.store import links
from scorekeeper.store.db import db
from scorekeeper.store.game.games import OLDEST_FIRST, GameSummary, summarise
from scorekeeper.store.links import GameLink, Role
from scorekeeper.store.models import Ending, Game


class Reach:
    """All the games of its own clubs, and those that it has opened by a link, with their rematches.

    A league's tables are found through its nights, unless this phone has opened them.
    """

    def __init__(self, club_ids: Sequence[int], opened: Sequence[GameLink]) -> None:
        self.club_ids = club_ids
        self._opened_ids = [link.game_id for link in opened]
        query = select(Game.id, Game.series).where(Game.id.in_(self._opened_ids))
        series = dict(db.session.execute(query).all())
        # Of two links to one series, the one that can keep score comes last, and so wins.
        self._links = {
            (link.club_id, series.get(link.game_id)): link
            for link in sorted(opened, key=lambda link: link.role == Role.SCORE)
        }

    def in_progress(self, most: int) -> list[GameSummary]:
        """The last one touched comes first."""
        return self._games(~Game.finished, [Game.changed_at.desc()], most)

    def finished(self, most: int) -> list[GameSummary]:
        """The latest first."""
        return self._games(Game.finished.is_(True), [each.desc() for each in OLDEST_FIRST], most)

    def tokens(self, games: Sequence[Game]) -> dict[int, str]:
        """The best link that the phone has to each of these, by game id."""
        own = links.score_tokens([game for game in games if game.club_id in self.club_ids])
        return {
            game.id: own.get(game.id) or self._links[game.club_id, game.series].token
            for game in games
        }

    def may_rematch(self, game: Game) -> bool:
        if game.night_id or game.id in self._finals:
            return False
        is_own = game.club_id in self.club_ids
        return is_own or self._links[game.club_id, game.series].role == Role.SCORE

    @cached_property
    def _finals(self) -> set[int]:
        """A season's final belongs to no night, but is not a game to play again."""
        clubs = {*self.club_ids, *(club_id for club_id, _ in self._links)}
        return set(db.session.scalars(select(Game.id).join(Ending).where(Game.club_id.in_(clubs))))

    def _games(
        self, which: ColumnElement[bool], order: Sequence[ColumnElement[Any]], most: int
    ) -> list[GameSummary]:
        in_series = ((Game.club_id == club) & (Game.series == name) for club, name in self._links)
        casual = or_(Game.club_id.in_(self.club_ids), *in_series) & Game.night_id.is_(None)
        reached = casual | Game.id.in_(self._opened_ids)
        query = select(Game).where(reached, which, ~Game.deleted).order_by(*order).limit(most)
        return summarise(db.session.scalars(query))
