"""What a run of finished games says about each player: wins, streaks and head to head."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

# A game's seats, each as (player id, side, place). Plain tuples, as there are tens of thousands.
Outcome = tuple[tuple[int, int, int], ...]


@dataclass
class Career:
    games: int = 0
    wins: int = 0  # A shared first place is one.
    streak: int = 0  # Wins in a row, up to the latest game.
    longest_streak: int = 0


@dataclass
class Rivalry:
    """How often a player finished ahead of, level with and behind one opponent."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


def careers(outcomes: Iterable[Outcome]) -> dict[int, Career]:
    """By player, from games in order of play."""
    found: dict[int, Career] = defaultdict(Career)
    for outcome in outcomes:
        for player, _, place in outcome:
            career = found[player]
            career.games += 1
            if place == 1:
                career.wins += 1
                career.streak += 1
                career.longest_streak = max(career.longest_streak, career.streak)
            else:
                career.streak = 0
    return dict(found)


def head_to_head(player_id: int, outcomes: Iterable[Outcome]) -> dict[int, Rivalry]:
    """By opponent, from games that the player was in. A partner is no opponent."""
    found: dict[int, Rivalry] = defaultdict(Rivalry)
    for outcome in outcomes:
        _, own_side, own_place = next(seat for seat in outcome if seat[0] == player_id)
        for other, side, place in outcome:
            if side != own_side:
                rivalry = found[other]
                rivalry.ahead += own_place < place
                rivalry.level += own_place == place
                rivalry.behind += own_place > place
    return dict(found)
