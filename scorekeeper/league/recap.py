"""What is worth telling about one night."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.league.standings import Occasion, Outings, Standing, night_places


@dataclass(frozen=True)
class Recap:
    places: Sequence[Standing]  # By the night's league points, guests included.
    best_hand: int  # 0 where there is none, as when the lowest total wins.
    best_hand_by: Sequence[str]
    rummies: Sequence[tuple[str, int]]  # Who went rummy and how often, most first.
    table: Sequence[Standing]  # The season's, as this night left it.

    @property
    def moves(self) -> list[Standing]:
        return [row for row in self.table if row.move]


def recap(
    everyone: Outings, names: Mapping[int, str], occasion: Occasion, table: Sequence[Standing]
) -> Recap:
    results = [
        (name, result)
        for player_id, name in names.items()
        for night in everyone.get(player_id, ())
        if night.occasion == occasion
        for result in night.results
    ]
    rummies: Counter[str] = Counter()
    for name, result in results:
        rummies[name] += result.rummies
    hands = [(name, result.best_hand) for name, result in results if result.comparable]
    best = max((points for _, points in hands), default=0)
    return Recap(
        places=night_places(everyone, names, occasion),
        best_hand=best,
        best_hand_by=list(
            dict.fromkeys(name for name, points in hands if best > 0 and points == best)
        ),
        rummies=[(name, times) for name, times in rummies.most_common() if times],
        table=table,
    )
