"""A season counted as an organiser would on paper, from docs/leagues.md and none of the product."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from statistics import mean


@dataclass(eq=False)
class Chair:
    """A place at a table, or a round sat out. A merge changes who had it."""

    name: str


@dataclass(eq=False)
class Side:
    chairs: list[Chair]
    hands: dict[int, int] = field(default_factory=dict)  # Its points, by the hand's number.
    paper: int | None = None
    came_late: bool = False
    left: bool = False

    @property
    def total(self):
        return sum(self.hands.values()) if self.paper is None else self.paper

    @property
    def is_scored(self):
        return bool(self.hands) or self.paper is not None


@dataclass(eq=False)
class Table:
    day: date
    round: int | None
    sides: list[Side]
    game_id: int = 0
    finished: bool = False
    deleted: bool = False
    left_out: bool = False

    @property
    def chairs(self):
        return [chair for side in self.sides for chair in side.chairs]

    @property
    def names(self):
        return [chair.name for chair in self.chairs]

    @property
    def is_scored(self):
        return any(side.is_scored for side in self.sides)

    @property
    def players(self):
        """The sides but for latecomers who played no hand."""
        return [side for side in self.sides if side.is_scored or not side.came_late]


@dataclass
class Notebook:
    lowest_wins: bool
    points: str
    places: tuple[int, ...]
    turning_up: int
    rank_by: str
    nights: int
    guests: set[str] = field(default_factory=set)
    tables: list[Table] = field(default_factory=list)
    byes: list[tuple[date, int, Chair]] = field(default_factory=list)


def results(book, table):
    """For each side: its league points, whether it won, and its point difference."""
    sign = -1 if book.lowest_wins else 1
    merit = {side: (not side.left, sign * side.total) for side in table.players}
    for side, own in merit.items():
        others = [other for other in merit if other is not side]
        above = sum(merit[other] > own for other in others)
        level = sum(merit[other] == own for other in others)
        by_place = [*book.places, *[0] * len(merit)][above : above + level + 1]
        points = {
            "share": 6 * (len(others) - above - Fraction(level, 2)) / len(others),
            "places": mean(map(Fraction, by_place)),
            "wins": Fraction(above == 0),
            "score": Fraction(sign * side.total),
        }[book.points]
        difference = sign * (side.total - mean(Fraction(other.total) for other in others))
        yield side, points, above == 0, difference


def standings(book):
    """By name: rank, points, games, wins, point difference and nights."""
    earned = defaultdict(lambda: defaultdict(lambda: Fraction(book.turning_up)))
    games, wins, differences = defaultdict(int), defaultdict(int), defaultdict(Fraction)
    in_round, seated = defaultdict(list), set()
    for table in book.tables:
        if table.deleted:
            continue
        seated |= {(table.day, table.round, c.name) for side in table.players for c in side.chairs}
        if table.left_out or not table.finished or not table.is_scored:
            continue
        for side, points, won, difference in results(book, table):
            for chair in side.chairs:
                earned[chair.name][table.day] += points
                games[chair.name] += 1
                wins[chair.name] += won
                differences[chair.name] += difference
                in_round[table.day, table.round].append(points)
    for day, number, name in {(day, number, c.name) for day, number, c in book.byes} - seated:
        if in_round[day, number]:
            earned[name][day] += mean(in_round[day, number])

    merits = {}
    for name in earned.keys() - book.guests:
        nights = sorted(earned[name].values(), reverse=True)
        points = {"sum": sum(nights), "best": sum(nights[: book.nights]), "average": mean(nights)}
        is_ranked = book.rank_by != "average" or len(nights) >= book.nights
        merits[name] = is_ranked, points[book.rank_by], wins[name], differences[name]
    return {
        name: (
            1 + sum(other > merit for other in merits.values()) if merit[0] else None,
            float(merit[1]),
            games[name],
            wins[name],
            float(differences[name]),
            len(earned[name]),
        )
        for name, merit in merits.items()
    }
