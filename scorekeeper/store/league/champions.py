"""The champions of ended seasons. They follow the results, so a correction can change them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Integer, bindparam, select

from scorekeeper.league import wording
from scorekeeper.league.final import leaders
from scorekeeper.message import Message
from scorekeeper.store.db import db, transaction
from scorekeeper.store.league.endings import contenders
from scorekeeper.store.league.versions import season_versions
from scorekeeper.store.models import Ending, Game, Merge, Player, Season, Seat
from scorekeeper.store.players import lock_club

Names = Mapping[int, str]  # By player id.


@dataclass(frozen=True)
class Title:
    """An ended season, as it stands now."""

    season: Season
    ending: Ending
    final: Game | None  # None if it was deleted or left out. The table then decides.
    version: str | None  # Of the season, where its table decides.
    holders: Names  # None of them while the final is being played.
    announced: Names  # The first holders.
    last_told: Names

    @property
    def names(self) -> list[str]:
        return list(self.holders.values())

    @property
    def former(self) -> list[str]:
        """Those who were announced, if that no longer holds."""
        return [] if self.announced == self.holders else list(self.announced.values())

    @property
    def is_stored(self) -> bool:
        return (self.ending.champions, self.ending.version) == (sorted(self.holders), self.version)

    @property
    def line(self) -> Message:
        return wording.champion(self.names, self.final is not None)


def titles(club_id: int) -> list[Title]:
    """The newest season first."""
    return _titles(Season.club_id == club_id)


def title_of(season_id: int) -> Title | None:
    return next(iter(_titles(Season.id == season_id)), None)


_game_id = bindparam("game", type_=Integer)
# Built once, because it is asked after every hand.
_DECIDED_BY_GAME = select(Ending.season_id).where(
    (Ending.final_id == _game_id)
    | (Ending.season_id == select(Game.season_id).where(Game.id == _game_id).scalar_subquery())
)


def season_decided_by(game_id: int) -> int | None:
    """The ended season that has this game in its table, or as its final."""
    return db.session.connection().scalar(_DECIDED_BY_GAME, {"game": game_id})


def review(club_id: int, season_id: int | None = None) -> list[Message]:
    """Store who the champions are now, and tell what is new. It opens its own transaction."""
    which = Season.club_id == club_id if season_id is None else Season.id == season_id
    if all(title.is_stored for title in _titles(which)):
        return []
    news = []
    with transaction():
        lock_club(club_id)
        for title in _titles(which):
            if title.holders != title.last_told:
                was = list((title.last_told or title.announced).values())
                was = [] if was == title.names else was
                news.append(wording.champion_news(title.season.name, title.names, was))
            ending = title.ending
            ending.champions, ending.version = sorted(title.holders), title.version
            ending.announced = ending.announced or ending.champions
    return news


def _titles(which: ColumnElement[bool]) -> list[Title]:
    stands = (Game.id == Ending.final_id) & Game.counts & ~Game.deleted
    query = select(Season, Ending, Game).select_from(Season).join(Ending).outerjoin(Game, stands)
    query = query.where(which, ~Ending.taken_back).order_by(Season.id.desc())
    # A hand updates its game's row directly, so a `Game` that is loaded already may be old.
    rows = db.session.execute(query.execution_options(populate_existing=True)).all()
    if not rows:
        return []
    roster = _Roster(rows[0][0].club_id)
    versions = season_versions([season for season, _, _ in rows])
    winners = _winners([final.id for _, _, final in rows if final and final.finished])
    found = []
    for season, ending, final in rows:
        version = None if final else versions[season.id]
        if final:
            holders = winners[final.id]
        else:
            holders = ending.champions if ending.version == version else leaders(contenders(season))
        told = (roster.after_merges(ids) for ids in (ending.announced, ending.champions))
        found.append(Title(season, ending, final, version, roster.named(holders), *told))
    return found


def _winners(game_ids: Sequence[int]) -> Mapping[int, list[int]]:
    query = select(Seat.game_id, Seat.player_id).where(
        Seat.game_id.in_(game_ids), Seat.placed, Seat.place == 1
    )
    winners = defaultdict(list)
    for game_id, player_id in db.session.execute(query):
        winners[game_id].append(player_id)
    return winners


class _Roster:
    def __init__(self, club_id: int) -> None:
        players = select(Player.id, Player.name).where(Player.club_id == club_id)
        self.names = dict(db.session.execute(players).all())
        merges = select(Merge.duplicate_id, Merge.kept_id).where(Merge.club_id == club_id)
        self.merges = db.session.execute(merges.order_by(Merge.id)).all()

    def named(self, ids: Iterable[int]) -> Names:
        return {each: self.names[each] for each in sorted(ids) if each in self.names}

    def after_merges(self, ids: Iterable[int]) -> Names:
        """A champion who is merged with a duplicate is still the same champion."""
        for duplicate, kept in self.merges:
            ids = [kept if each == duplicate else each for each in ids]
        return self.named(ids)
