"""What the games between two players come to. Every pair of figures is in their order."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, compress, groupby, takewhile

Pair = tuple[int, int]
# What games must share for their points to be compared: rules, variant key and whether lowest wins.
Scoring = tuple[str, str, bool]

# Who won a game: one of the two, or else neither of them.
FIRST, SECOND, TIE, SOMEONE_ELSE = range(4)
_LEAD = {FIRST: 1, SECOND: -1, TIE: 0, SOMEONE_ELSE: 0}


@dataclass(frozen=True)
class Scores:
    """Of the games of one scoring."""

    variant: str  # One of its spellings.
    games: int
    ahead: Pair  # How often each finished ahead of the other.
    points: Pair
    hands_won: Pair
    rummies: Pair
    best_hands: Pair

    def __add__(self, other: "Scores") -> "Scores":
        best, others_best = self.best_hands, other.best_hands
        return Scores(
            other.variant,
            self.games + other.games,
            _added(self.ahead, other.ahead),
            _added(self.points, other.points),
            _added(self.hands_won, other.hands_won),
            _added(self.rummies, other.rummies),
            (max(best[0], others_best[0]), max(best[1], others_best[1])),
        )


@dataclass(frozen=True)
class Rivalry:
    # These two have an item for each game, in order of play.
    winners: list[int]
    scorings: list[Scoring]
    scores: Mapping[Scoring, Scores]

    def followed_by(self, later: "Rivalry") -> "Rivalry":
        scores = dict(self.scores)
        for scoring, more in later.scores.items():
            scores[scoring] = scores[scoring] + more if scoring in scores else more
        return Rivalry(self.winners + later.winners, self.scorings + later.scorings, scores)

    def only(self, scorings: Collection[Scoring]) -> "Rivalry":
        kept = [scoring in scorings for scoring in self.scorings]
        return Rivalry(
            list(compress(self.winners, kept)),
            list(compress(self.scorings, kept)),
            {scoring: scores for scoring, scores in self.scores.items() if scoring in scorings},
        )

    @property
    def most_played(self) -> list[tuple[Scoring, Scores]]:
        return sorted(self.scores.items(), key=lambda each: (-each[1].games, each[0]))

    @cached_property
    def wins(self) -> Pair:
        return self.winners.count(FIRST), self.winners.count(SECOND)

    @property
    def ties(self) -> int:
        return self.winners.count(TIE)

    @property
    def won_by_others(self) -> int:
        return self.winners.count(SOMEONE_ELSE)

    @property
    def finished_ahead(self) -> Pair:
        return _added(*(scores.ahead for scores in self.scores.values()))

    @property
    def streak(self) -> int:
        """How many games in a row have ended as the last one did."""
        last = self.winners[-1]
        return len(list(takewhile(lambda winner: winner == last, reversed(self.winners))))

    @property
    def longest_streaks(self) -> Pair:
        runs = {(winner, len(list(run))) for winner, run in groupby(self.winners)}
        longest = dict(sorted(runs))  # Each winner's longest run comes last, and so stays.
        return longest.get(FIRST, 0), longest.get(SECOND, 0)

    @cached_property
    def lead(self) -> list[int]:
        """The first player's, in games won: at the start, and after each game."""
        return list(accumulate(map(_LEAD.__getitem__, self.winners), initial=0))

    @cached_property
    def biggest_leads(self) -> Pair:
        return max(self.lead), -min(self.lead)


def _added(*pairs: Pair) -> Pair:
    return sum(first for first, _ in pairs), sum(second for _, second in pairs)
