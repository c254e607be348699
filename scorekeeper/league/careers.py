"""What a run of finished games says about each player: wins, streaks, opponents and rating."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

# A game's seats, each as (player id, side, place). Plain tuples, as there are tens of thousands.
Outcome = tuple[tuple[int, int, int], ...]

# The model's mean starts at 25. Scaled up, a game's worth of change shows in whole numbers.
SCALE = 40
FIRST_RATING = 25 * SCALE
SETTLED_AFTER = 10  # Games.
BATCH = 250

# Each player's id, with the mean and deviation of their strength.
_Strengths = tuple[tuple[int, float, float], ...]


@dataclass
class Career:
    games: int = 0
    wins: int = 0  # A shared first place is one.
    streak: int = 0  # Wins in a row, up to the latest game.
    longest_streak: int = 0
    shared: int = 0  # Of the wins. A tally leaves these out.


def careers(outcomes: Iterable[Outcome]) -> dict[int, Career]:
    """By player, from games in order of play."""
    found: dict[int, Career] = defaultdict(Career)
    for outcome in outcomes:
        for player, side, place in outcome:
            career = found[player]
            career.games += 1
            if place == 1:
                career.wins += 1
                career.shared += any(at == 1 and other != side for _, other, at in outcome)
                career.streak += 1
                career.longest_streak = max(career.longest_streak, career.streak)
            else:
                career.streak = 0
    return dict(found)


def opponents(player_id: int, outcomes: Iterable[Outcome]) -> Counter[int]:
    """How often they met each, from games that the player was in. A partner is no opponent."""
    met: Counter[int] = Counter()
    for outcome in outcomes:
        own_side = next(side for player, side, _ in outcome if player == player_id)
        met.update(other for other, side, _ in outcome if side != own_side)
    return met


def ratings(outcomes: Sequence[Outcome]) -> dict[int, list[int]]:
    """By player, the Plackett-Luce rating after each game, from games in order of play."""
    found: dict[int, list[int]] = defaultdict(list)
    strengths: _Strengths = ()
    for start in range(0, len(outcomes), BATCH):
        strengths, steps = _rate(strengths, tuple(outcomes[start : start + BATCH]))
        for player, after in steps.items():
            found[player] += after
    return dict(found)


# Rating is the slow part of a page. The cache's key is the results themselves, so it cannot go
# stale, and a new game only has the last batch rated again.
@lru_cache(maxsize=100)
def _rate(
    before: _Strengths, outcomes: tuple[Outcome, ...]
) -> tuple[_Strengths, dict[int, list[int]]]:
    # Imported late, as it takes 4 MB, which a server that only keeps score can do without.
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    known = defaultdict(model.rating, {one: model.rating(mu, sigma) for one, mu, sigma in before})
    steps = defaultdict(list)
    for outcome in outcomes:
        sides = defaultdict(list)
        for player, side, place in outcome:
            sides[side, place].append(player)
        rated = model.rate(
            [[known[player] for player in partners] for partners in sides.values()],
            ranks=[place for _, place in sides],
        )
        for partners, team in zip(sides.values(), rated, strict=True):
            for player, rating in zip(partners, team, strict=True):
                known[player] = rating
                steps[player].append(round(rating.mu * SCALE))
    return tuple((one, rating.mu, rating.sigma) for one, rating in known.items()), dict(steps)
