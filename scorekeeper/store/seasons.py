"""A club's seasons. Having one is what makes a club a league."""

from dataclasses import asdict, dataclass

from sqlalchemy import select

from scorekeeper.league.ranking import Ranking
from scorekeeper.rules.options import Options
from scorekeeper.store.db import db, is_id
from scorekeeper.store.errors import Missing
from scorekeeper.store.models import Season


@dataclass(frozen=True)
class Terms:
    """What a season is played under."""

    name: str
    rules: str
    # Without those that follow the number of players; `read_setup` settles them for each table.
    options: Options
    table_size: int
    ranking: Ranking


def create_season(club_id: int, terms: Terms) -> Season:
    season = Season(club_id=club_id, **asdict(terms))
    db.session.add(season)
    db.session.flush()
    return season


def find_season(club_id: int, season_id: int) -> Season:
    season = db.session.get(Season, season_id) if is_id(season_id) else None
    if season is None or season.club_id != club_id:
        raise Missing
    return season


def all_seasons(club_id: int) -> list[Season]:
    """The newest, which is the current one, comes first."""
    query = select(Season).where(Season.club_id == club_id).order_by(Season.id.desc())
    return list(db.session.scalars(query))


def ranking_of(season: Season) -> Ranking:
    return Ranking(**{**season.ranking, "places": tuple(season.ranking["places"])})
