"""A club's seasons. Having one is what makes a club a league."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from sqlalchemy import exists, select

from scorekeeper.league.terms import LeftOver, Ranking
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.options import Options
from scorekeeper.rules.setup import read_options, read_rules
from scorekeeper.store.db import db, is_id
from scorekeeper.store.errors import Missing
from scorekeeper.store.models import FixedPair, Game, Night, Season
from scorekeeper.store.players import lock_club
from scorekeeper.values import name_key


@dataclass(frozen=True)
class Terms:
    """What a season is played under."""

    name: str
    rules: str
    # Without those that follow the number of players; `read_setup` settles them for each table.
    options: Options
    table_size: int
    ranking: Ranking
    left_over: LeftOver = "alone"
    fixed_pairs: bool = False


def create_season(club_id: int, terms: Terms) -> Season:
    """Asking again for the current season makes no second one. Fixed pairs carry over."""
    lock_club(club_id)
    earlier = all_seasons(club_id)
    if earlier and terms_of(earlier[0]) == terms:
        return earlier[0]
    _check_name_is_free(terms.name, earlier)
    season = Season(club_id=club_id, **asdict(terms))
    db.session.add(season)
    db.session.flush()
    if earlier and terms.fixed_pairs:
        last = db.session.scalars(select(FixedPair).filter_by(season_id=earlier[0].id)).all()
        db.session.add_all(
            FixedPair(season_id=season.id, one_id=pair.one_id, other_id=pair.other_id)
            for pair in last
        )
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


def terms_of(season: Season) -> Terms:
    return Terms(
        season.name,
        season.rules,
        season.options,
        season.table_size,
        ranking_of(season),
        season.left_over,
        season.fixed_pairs,
    )


def table_options(season: Season) -> Options:
    """A season keeps only some options, so the rest are settled as for one of its tables."""
    return read_options(read_rules(season.rules), season.options, season.table_size)


def change_season(season: Season, terms: Terms) -> None:
    others = [other for other in all_seasons(season.club_id) if other.id != season.id]
    _check_name_is_free(terms.name, others)
    for column, value in asdict(terms).items():
        setattr(season, column, value)


def is_empty(season: Season) -> bool:
    in_use = exists().where(Night.season_id == season.id) | exists().where(
        Game.season_id == season.id
    )
    return not db.session.scalar(select(in_use))


def delete_season(club_id: int, season_id: int) -> None:
    lock_club(club_id)
    season = find_season(club_id, season_id)
    if not is_empty(season):
        raise Refused(error("", msg("A season with nights or games cannot be deleted.")))
    db.session.delete(season)


def _check_name_is_free(name: str, others: Iterable[Season]) -> None:
    if any(name_key(other.name) == name_key(name) for other in others):
        raise Refused(error("name", msg("There is already a season called %(name)s.", name=name)))
