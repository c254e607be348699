"""Finding the games that two clubs both have, and which copy of each to keep. Nothing is written.

Games from one archive have the same uid. Games from one score sheet are known by their scores,
just as when that sheet is imported again.
"""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, fields

from sqlalchemy import exists, select
from sqlalchemy.orm import aliased

from scorekeeper.rules.entries import Deleted
from scorekeeper.store.db import db
from scorekeeper.store.game import batches
from scorekeeper.store.game.records import Record
from scorekeeper.store.imports import planning
from scorekeeper.store.imports.matching import KnownGames, Likeness, Scores
from scorekeeper.store.models import Game, Import, ImportedGame
from scorekeeper.store.uniting import contents
from scorekeeper.values import name_key


@dataclass(frozen=True)
class Copy:
    id: int
    club_id: int
    uid: str
    series: str
    rematch: str | None
    season_id: int | None
    revision: int
    deleted: bool

    @classmethod
    def of(cls, game: Record) -> "Copy":
        place = game.id, game.club_id, game.uid, game.series, game.rematch, game.season_id
        return cls(*place, game.revision, game.log.get(Deleted) is not None)


@dataclass(frozen=True)
class Twins:
    kept: Copy
    spare: Copy
    differ: bool = False  # The spare has something that the kept one lacks.


@dataclass(frozen=True)
class _Scored:
    copy: Copy
    forms: Sequence[Scores]
    imported: bool
    untouched: bool  # It holds nothing but what was imported.


def shared_uids(old_id: int, club_id: int) -> list[tuple[int, int]]:
    """The ids of the old club's game and the other's, for each uid that both have."""
    other = aliased(Game)
    pairs = select(Game.id, other.id).join(other, other.uid == Game.uid)
    pairs = pairs.where(Game.club_id == old_id, other.club_id == club_id).order_by(Game.id)
    return [(coming, present) for coming, present in db.session.execute(pairs)]


def find(old_id: int, club_id: int) -> tuple[list[Twins], list[Copy]]:
    """The twins, and the old club's games that share nothing but a uid with one of the other's."""
    same_uid, namesakes = shared_uids(old_id, club_id), []
    twins = list(_identical(old_id, club_id, same_uid))
    paired = {copy.id for pair in twins for copy in (pair.kept, pair.spare)}
    rest = [game_id for pair in same_uid for game_id in pair if game_id not in paired]
    listed = batches.by_id(old_id) | batches.by_id(club_id) if rest else {}
    loaded = batches.load_each([listed[game_id] for game_id in rest])
    for coming, present in zip(loaded, loaded, strict=True):
        if _same_game(coming, present):
            twins.append(_by_log(coming, present))
        else:
            namesakes.append(Copy.of(coming))
    if _has_imports(old_id) or _has_imports(club_id):
        paired.update(rest)
        twins += _by_scores(_scored(old_id, club_id, paired), _scored(club_id, old_id, paired))
    return twins, namesakes


def _identical(old_id: int, club_id: int, same_uid: Sequence[tuple[int, int]]) -> Iterator[Twins]:
    """The usual twins, which neither club has changed. They are found without a replay."""
    if not (same_uid or (_has_imports(old_id) and _has_imports(club_id))):
        return
    content = contents.of_club(old_id) | contents.of_club(club_id)
    pairs = [
        (coming, present) for coming, present in same_uid if content[coming] == content[present]
    ]
    taken = {game_id for pair in same_uid for game_id in pair}
    waiting: dict[Hashable, deque[int]] = defaultdict(deque)
    for present in sorted(_imported(club_id) - taken):
        waiting[content[present]].append(present)
    for coming in sorted(_imported(old_id) - taken):
        if equal := waiting.get(content[coming]):
            pairs.append((coming, equal.popleft()))
    rows = select(*(getattr(Game, each.name) for each in fields(Copy)))
    copies = {
        row.id: Copy(*row)
        for row in db.session.execute(rows.where(Game.club_id.in_([old_id, club_id])))
    }
    yield from (Twins(copies[present], copies[coming]) for coming, present in pairs)


def _imported(club_id: int) -> set[int]:
    """The games that an import made."""
    made = (
        select(ImportedGame.game_id)
        .join(Import)
        .where(Import.club_id == club_id, ImportedGame.made)
    )
    return set(db.session.scalars(made))


def _has_imports(club_id: int) -> bool:
    return bool(db.session.scalar(select(exists().where(Import.club_id == club_id))))


def _same_game(one: Record, other: Record) -> bool:
    """A player may have been renamed since, but then the logs still begin at the same moment."""
    names = [list(map(name_key, game.setup.names)) for game in (one, other)]
    began = [[entry.at for entry in game.log.entries[:1]] for game in (one, other)]
    alike = names[0] == names[1] or (bool(began[0]) and began[0] == began[1])
    return alike and one.setup.rules is other.setup.rules


def _by_log(coming: Record, present: Record) -> Twins:
    """A game that was deleted in the old club alone does not take the other with it."""
    new, known = Copy.of(coming), Copy.of(present)
    if _goes_on_from(present, coming):
        return Twins(known, new)
    if _goes_on_from(coming, present) and not new.deleted:
        return Twins(new, known)
    return Twins(known, new, differ=True)


def _goes_on_from(later: Record, earlier: Record) -> bool:
    long, short = ([(e.subject, e.value) for e in game.log.entries] for game in (later, earlier))
    return long[: len(short)] == short


def _scored(club_id: int, other_id: int, paired: set[int]) -> list[_Scored]:
    """Replaying is slow, so this leaves out the games that cannot have a twin in the other club."""
    days = {game.day for game in batches.of_club(other_id) if game.id not in paired}
    made, both_import = _imported(club_id), _has_imports(other_id)

    def may_have_twin(game: batches.Listed) -> bool:
        # The date of an imported game may have been changed since, in either club.
        any_day = game.day is None or (both_import and game.id in made)
        return game.id not in paired and (any_day or game.day in days or None in days)

    listed = list(filter(may_have_twin, batches.of_club(club_id))) if days else []
    imported_parts, scored = planning.imported_parts(club_id), []
    for game in batches.load_each(listed):
        parts, imported = imported_parts[game.id], game.id in made
        untouched = imported and sum(map(len, parts)) == len(game.log.entries)
        forms = planning.known_forms(game, parts)
        if forms[0].hands:
            scored.append(_Scored(Copy.of(game), forms, imported, untouched))
    return scored


def _by_scores(coming: Sequence[_Scored], present: Sequence[_Scored]) -> Iterator[Twins]:
    """Games that were both scored in the app are never twins, however alike."""
    known = KnownGames()
    for number, game in enumerate(present):
        for form in game.forms:
            known.add(number, form)
    matches = known.match([game.forms[-1 if game.imported else 0] for game in coming])
    for new, match in zip(coming, matches, strict=True):
        if match is None or match.likeness == Likeness.FORKED:
            continue
        old = present[match.game]
        if _covers(old, new):
            yield Twins(old.copy, new.copy)
        elif _covers(new, old):
            yield Twins(new.copy, old.copy)
        elif new.imported and old.imported:
            yield Twins(old.copy, new.copy, differ=True)


def _covers(kept: _Scored, spare: _Scored) -> bool:
    day, _, hands = spare.forms[0]
    has_them = any(form.hands[: len(hands)] == hands for form in kept.forms)
    return spare.untouched and has_them and (day is None or kept.forms[0].day is not None)
