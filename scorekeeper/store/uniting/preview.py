"""What moving one club into another would do. Nothing is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from sqlalchemy import exists, func, select

from scorekeeper import limits
from scorekeeper.problems import Problem, Refused
from scorekeeper.store import players, saved_rules
from scorekeeper.store.db import db
from scorekeeper.store.imports.planning import roster
from scorekeeper.store.models import Game, Season
from scorekeeper.store.uniting import twins
from scorekeeper.values import name_key


@dataclass(frozen=True)
class MovedRules:
    uid: str
    was: str
    name: str


@dataclass(frozen=True)
class Preview:
    games: int  # Neither deleted nor in both clubs.
    deleted: int
    in_both: int
    differing: int  # Of those in both.
    matched: Sequence[tuple[str, str]]  # A name in the old club, and the player that it becomes.
    newcomers: Sequence[str]
    rules: Sequence[MovedRules]
    obstacles: Sequence[Problem]


def movable(club_ids: Sequence[int]) -> list[int]:
    """Those that have games and no season, in the same order."""
    return [each for each in club_ids if _has(Game, each) and not _has(Season, each)]


def _has(table: type[Game | Season], club_id: int) -> bool:
    return bool(db.session.scalar(select(exists().where(table.club_id == club_id))))


def preview(old_id: int, club_id: int) -> Preview:
    pairs, _ = twins.find(old_id, club_id)
    doubles = [pair.kept if pair.kept.club_id == old_id else pair.spare for pair in pairs]
    query = select(Game.deleted, func.count()).where(Game.club_id == old_id).group_by(Game.deleted)
    games = dict(db.session.execute(query).all())
    deleted_doubles = sum(copy.deleted for copy in doubles)
    in_both = len(doubles) - deleted_doubles
    coming, present = roster(old_id), roster(club_id)
    return Preview(
        games=games.get(False, 0) - in_both,
        deleted=games.get(True, 0) - deleted_doubles,
        in_both=in_both,
        differing=sum(pair.differ and not pair.spare.deleted for pair in pairs),
        matched=[(coming[key], present[key]) for key in sorted(coming) if key in present],
        newcomers=[coming[key] for key in sorted(coming) if key not in present],
        rules=moved_rules(old_id, club_id),
        obstacles=_obstacles(old_id, club_id),
    )


def check_room(old_id: int, club_id: int) -> None:
    players.check_roster_size(len(roster(old_id) | roster(club_id)))
    present, coming = saved_rules.of_clubs([club_id]), moved_rules(old_id, club_id)
    saved_rules.check_count(len(present) + len(coming))


def _obstacles(old_id: int, club_id: int) -> Sequence[Problem]:
    try:
        check_room(old_id, club_id)
    except Refused as refused:
        return refused.problems
    return ()


def moved_rules(old_id: int, club_id: int) -> list[MovedRules]:
    """Those that the other club lacks. A name that it uses for other rules gets a number."""
    present = {name_key(each.name): each for each in saved_rules.of_clubs([club_id])}
    coming = saved_rules.of_clubs([old_id])
    taken, moved = {*present, *(name_key(each.name) for each in coming)}, []
    for each in coming:
        rival = present.get(name_key(each.name))
        if rival and (rival.rules, rival.options) == (each.rules, each.options):
            continue
        name = _numbered(each.name, taken) if rival else each.name
        taken.add(name_key(name))
        moved.append(MovedRules(each.uid, each.name, name))
    return moved


def _numbered(name: str, taken: set[str]) -> str:
    endings = (f" ({number})" for number in count(2))
    names = (name[: limits.NAME_LENGTH - len(end)].rstrip() + end for end in endings)
    return next(each for each in names if name_key(each) not in taken)
