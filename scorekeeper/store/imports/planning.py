"""What an import would change. Nothing is written, so a preview shows what storing then does."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from sqlalchemy import select

from scorekeeper.message import Message, msg, nmsg
from scorekeeper.rules import describe
from scorekeeper.rules.entries import Dating, Entry, Kind
from scorekeeper.rules.games.points import ANY_GAME
from scorekeeper.rules.log import Log
from scorekeeper.rules.options import END
from scorekeeper.rules.setup import Setup
from scorekeeper.rules.sheet import Sheet, replay
from scorekeeper.store.db import db
from scorekeeper.store.game import batches
from scorekeeper.store.game.kinds import GameKind, kind_of
from scorekeeper.store.game.records import Record
from scorekeeper.store.imports.matching import (
    KnownGames,
    Likeness,
    Match,
    Scores,
    SortedPoints,
    scores_of,
)
from scorekeeper.store.models import Game, ImportedGame, Player
from scorekeeper.values import name_key

HandPoints = Sequence[int | None]
Partners = tuple[str, ...]  # The names on one side.

# A hand that more games than this share, on one day and in one position, is ignored when looking
# for a lookalike: it tells nothing, and is slow to follow up.
_COMMON = 20


@dataclass(frozen=True)
class Incoming:
    """A game from a file. Each hand has points, or None for a blank, for each name.

    If any play as partners, `sides` has everyone's side. Partners have the same points.
    """

    day: date | None
    names: tuple[str, ...]
    hands: Sequence[HandPoints]
    where: Message
    lowest_wins: bool | None = None  # Only our own exports say.
    sides: tuple[int, ...] = ()

    @property
    def teams(self) -> list[Partners]:
        """Empty unless there are two or more of one size, which is all that Any game can have."""
        partners = defaultdict(list)
        for side, name in zip(self.sides, self.names, strict=False):
            partners[side].append(name)
        even = len(partners) > 1 and len(set(map(len, partners.values()))) == 1
        return list(map(tuple, partners.values())) if even else []

    @property
    def totals(self) -> dict[str, int]:
        columns = zip(self.names, zip(*self.hands, strict=True), strict=True)
        return {name: sum(filter(None, column)) for name, column in columns}


class ImportOutcome(StrEnum):
    NEW = "new"
    EXTENDED = "extended"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class Step:
    game: Incoming
    outcome: ImportOutcome
    hands_added: int = 0
    known_as: GameKind | None = None  # If the club has the game.


@dataclass
class Target:
    """A game that the club has, or with no id will get, and the hands that it is to gain."""

    game_id: int | None
    day: date | None
    sides: Sequence[Partners]
    length: int = 0
    can_grow: bool = True
    gains: list[HandPoints] = field(default_factory=list)
    lowest_wins: bool | None = None
    kind: GameKind | None = None  # Of a game that the club has.

    def gain(self, game: Incoming) -> int:
        order = [columns[0] for columns in self._columns(game)]
        further = [[hand[column] for column in order] for hand in game.hands[self.length :]]
        self.gains += further
        self.length += len(further)
        return len(further)

    def keeps_partners(self, game: Incoming) -> bool:
        """Whether partners have the same points in every hand that it would gain."""
        return all(
            len({hand[column] or 0 for column in columns}) == 1
            for columns in self._columns(game)
            for hand in game.hands[self.length :]
        )

    def _columns(self, game: Incoming) -> list[list[int]]:
        """Each side's. A file has one for each partner, or like our own exports, one for all."""
        column_of = {name_key(name): column for column, name in enumerate(game.names)}
        shared = len(game.names) == len(self.sides)
        headings = ([" & ".join(side)] if shared else side for side in self.sides)
        return [[column_of[name_key(name)] for name in names] for names in headings]


@dataclass
class ImportPlan:
    steps: list[Step] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    targets: list[Target] = field(default_factory=list)

    def count(self, outcome: str) -> int:
        return sum(step.outcome == outcome for step in self.steps)

    @property
    def changes(self) -> list[Target]:
        return [target for target in self.targets if target.gains]


class _Lookalikes:
    """Finds a known game in a file where an early hand was corrected, so that they start apart."""

    def __init__(self) -> None:
        self._forms: list[tuple[int, Scores]] = []
        self._with_hand: dict[tuple[object, ...], list[int]] = defaultdict(list)

    def add(self, game: int, scores: Scores) -> None:
        for key in self._keys(scores):
            self._with_hand[key].append(len(self._forms))
        self._forms.append((game, scores))

    def fill_in(self, in_file: Sequence[Scores], matches: list[Match | None]) -> list[Match | None]:
        taken = {match.game for match in matches if match}
        return [m or self._take(scores, taken) for scores, m in zip(in_file, matches, strict=True)]

    def _take(self, scores: Scores, taken: set[int]) -> Match | None:
        """The same players and date, and most hands equal by position."""
        holders = (self._with_hand.get(key, ()) for key in self._keys(scores))
        votes = Counter(form for forms in holders if len(forms) <= _COMMON for form in forms)
        for form, _ in votes.most_common(_COMMON):
            game, known = self._forms[form]
            equal = [a == b for a, b in zip(scores.hands, known.hands, strict=False)]
            most_but_not_all = sum(equal) > len(equal) / 2 and not all(equal)
            if most_but_not_all and game not in taken:
                taken.add(game)
                return Match(Likeness.FORKED, game, equal.index(False))
        return None

    @staticmethod
    def _keys(scores: Scores) -> Iterator[tuple[date | None, tuple[str, ...], int, SortedPoints]]:
        return ((scores.day, scores.players, i, h) for i, h in enumerate(scores.hands) if any(h))


def roster(club_id: int | None) -> dict[str, str]:
    """The club's names by key."""
    query = select(Player.key, Player.name).where(Player.club_id == club_id)
    return dict(db.session.execute(query).all())


def make_plan(
    club_id: int | None, files: Sequence[Sequence[Incoming]], name: str | None = None
) -> ImportPlan:
    """Files are taken in turn: a game in two of them counts once, but twice in one, twice.

    `name` is what new games are to be called.
    """
    plan, known, lookalikes = ImportPlan(), KnownGames(), _Lookalikes()
    for target, forms in _club_games(club_id):
        for scores in forms:
            known.add(len(plan.targets), scores)
            lookalikes.add(len(plan.targets), scores)
        plan.targets.append(target)
    for number, games in enumerate(files, 1):
        in_file = [_scores(game.day, game.names, game.hands) for game in games]
        matches = lookalikes.fill_in(in_file, known.match(in_file))
        for game, scores, match in zip(games, in_file, matches, strict=True):
            grown = _settle(plan, game, match)
            if grown is not None and number < len(files):
                known.add(grown, scores)
                lookalikes.add(grown, scores)
    plan.warnings += _not_as_asked(plan, name)
    return plan


def _settle(plan: ImportPlan, game: Incoming, match: Match | None) -> int | None:
    """Add the game's step to the plan. Returns the number of the target that gained hands."""
    if match:
        target = plan.targets[match.game]
        grown = match.likeness == Likeness.GROWN
        goes_on = grown and target.can_grow and match.shared == target.length
        if goes_on and target.keeps_partners(game):
            plan.steps.append(Step(game, ImportOutcome.EXTENDED, target.gain(game), target.kind))
            return match.game
        if match.likeness == Likeness.CONTAINED or (grown and not target.can_grow):
            plan.steps.append(Step(game, ImportOutcome.SKIPPED, known_as=target.kind))
            plan.warnings += [_cannot_grow(game, match)] if grown else []
            return None
        plan.warnings.append(_differs(game, match))
    sides = game.teams or [(name,) for name in game.names]
    plan.targets.append(Target(None, game.day, sides, lowest_wins=game.lowest_wins))
    plan.steps.append(Step(game, ImportOutcome.NEW, plan.targets[-1].gain(game)))
    return len(plan.targets) - 1


def _not_as_asked(plan: ImportPlan, name: str | None) -> Iterator[Message]:
    new = (step.game for step in plan.steps if step.outcome == ImportOutcome.NEW)
    if uneven := [game for game in new if game.sides and not game.teams]:
        yield nmsg(
            "%(where)s: %(num)s game has sides of unequal size, so each player is stored alone, "
            "with the side’s points.",
            "%(where)s and on: %(num)s games have sides of unequal size, so each player is stored "
            "alone, with the side’s points.",
            len(uneven),
            where=uneven[0].where,
        )
    if name is None:
        return
    wanted = kind_of(ANY_GAME.key, name)
    if others := sum(step.known_as not in (None, wanted) for step in plan.steps):
        yield nmsg(
            "%(num)s game is here already, and does not get the name. "
            "An earlier import can be named on the page Import old scores.",
            "%(num)s games are here already, and do not get the name. "
            "An earlier import can be named on the page Import old scores.",
            others,
        )


def _cannot_grow(game: Incoming, match: Match) -> Message:
    return msg(
        "%(where)s: this game is here up to hand %(number)s. It was scored in the app, "
        "so the later hands are left out. Enter them on the game’s page.",
        where=game.where,
        number=match.shared,
    )


def _differs(game: Incoming, match: Match) -> Message:
    return msg(
        "%(where)s: this looks like a game that is here, but differs from hand %(number)s, "
        "so it counts as another game. If it replaces that one, delete the old one.",
        where=game.where,
        number=match.shared + 1,
    )


def _scores(day: date | None, names: Sequence[str], hands: Sequence[HandPoints]) -> Scores:
    return scores_of(day, [name_key(name) for name in names], hands)


def _club_games(club_id: int | None) -> Iterator[tuple[Target, list[Scores]]]:
    """Each game, with the forms in which a file may have it."""
    listed = batches.of_club(club_id) if club_id else []
    imported = imported_parts(club_id)
    for game in batches.load_each(listed):
        sheet, forms = game.sheet, known_forms(game, imported[game.id])
        sides = [tuple(sheet.seating.names[seat] for seat in side) for side in sheet.seating.sides]
        can_grow = _can_grow(sheet) and not game.night_id
        kind = kind_of(sheet.rules.key, describe.variant(sheet.rules, sheet.options))
        yield Target(game.id, game.day, sides, len(forms[0].hands), can_grow, kind=kind), forms


def known_forms(game: Record, parts: Sequence[range]) -> list[Scores]:
    """The game as it is now comes first, and as its imports wrote it, last."""
    forms = [_hand_points(game.sheet), _hand_points(game.sheet, empty_voids=False)]
    if first_read := _as_imported(game.setup, game.log.entries, parts):
        forms.append(_hand_points(first_read))
    distinct = [form for index, form in enumerate(forms) if form not in forms[:index]]
    days = dict.fromkeys([game.day, *reversed(_earlier_days(game.log))])
    return [each for day in days for form in distinct for each in _headed(day, game.sheet, form)]


def _headed(day: date | None, sheet: Sheet, hands: Sequence[HandPoints]) -> Iterator[Scores]:
    """Partners are known with a column for each side, and with one for each player."""
    seating = sheet.seating
    yield _scores(day, seating.side_names, hands)
    if len(seating.names) > len(seating.sides):
        sides = list(map(seating.side_of, range(len(seating.names))))
        yield _scores(day, seating.names, [[hand[side] for side in sides] for hand in hands])


def _earlier_days(log: Log) -> list[date]:
    """A file still has the date that its game had before that was changed."""
    changes = (entry.value for entry in log.versions(Kind.DATE))
    return [each.was for each in changes if isinstance(each, Dating) and each.was_dated]


def imported_parts(club_id: int | None) -> dict[int, list[range]]:
    """The revisions that imports wrote, by game id."""
    query = select(ImportedGame.game_id, ImportedGame.first_revision, ImportedGame.last_revision)
    parts = defaultdict(list)
    for game_id, first, last in db.session.execute(query.join(Game).where(Game.club_id == club_id)):
        parts[game_id].append(range(first, last + 1))
    return parts


def _as_imported(setup: Setup, entries: Sequence[Entry], parts: Sequence[range]) -> Sheet | None:
    """The game as its imports wrote it, if it has changed since, so its file still matches."""
    own = [entry for entry in entries if any(entry.revision in part for part in parts)]
    if not own or own[0].revision != 1 or len(own) == len(entries):
        return None
    return replay(setup, Log().extended(entry for entry in own if entry.kind == Kind.HAND))


def _hand_points(sheet: Sheet, empty_voids: bool = True) -> list[HandPoints]:
    """What is in the totals but in no hand, such as a bonus or a typed result, comes last."""
    rows = [row for row in sheet.rows if row.counted]
    lines: list[HandPoints] = [
        row.points for row in rows if empty_voids or row.number or any(row.points)
    ]
    scored = rows[-1].totals if rows else (0,) * len(sheet.totals)
    rest = tuple(total - part for total, part in zip(sheet.totals, scored, strict=True))
    return [*lines, rest] if any(rest) else lines


def _can_grow(sheet: Sheet) -> bool:
    """Whether bare points for everyone can follow the last hand, and will count."""
    everyone_plays = len(sheet.seating.playing) == len(sheet.seating.names)
    open_ended = END.of(sheet.options) == "open" and not sheet.from_paper
    return sheet.rules is ANY_GAME and everyone_plays and open_ended
