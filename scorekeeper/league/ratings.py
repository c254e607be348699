"""Each player's strength after each game, by openskill's Plackett-Luce model."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from scorekeeper.league.careers import Outcome

# The model's mean starts at 25. Scaled up, a game's worth of change shows in whole numbers.
SCALE = 40
FIRST_RATING = 25 * SCALE
SETTLED_AFTER = 10  # Games.
BATCH = 250

# Each player's id, with the mean and deviation of their strength.
_Strengths = tuple[tuple[int, float, float], ...]


def ratings(outcomes: Sequence[Outcome]) -> dict[int, list[int]]:
    """By player, the rating after each of their games, from games in order of play."""
    found: dict[int, list[int]] = defaultdict(list)
    strengths: _Strengths = ()
    for start in range(0, len(outcomes), BATCH):
        strengths, steps = _rate(strengths, tuple(outcomes[start : start + BATCH]))
        for player, after in steps.items():
            found[player] += after
    return dict(found)


# Rating is the slow part of a page. The memo's key is the results themselves, so it cannot go
# stale whichever process changes them, and a new game costs only the last batch.
@lru_cache(maxsize=100)
def _rate(
    before: _Strengths, outcomes: tuple[Outcome, ...]
) -> tuple[_Strengths, dict[int, list[int]]]:
    # It takes 4 MB, which a server that only keeps score can do without.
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
