"""What standings and statistics need to know of one side's game, so that they need no replay."""

from dataclasses import dataclass

from scorekeeper.rules.sheet import Sheet

# Beating every opponent. It divides evenly among 1 to 11 opponents, in halves, so sums are exact.
WHOLE_SHARE = 55_440


@dataclass(frozen=True)
class Tally:
    side: int
    placed: bool  # False: it took no part, so the game is no result for it or against it.
    total: int
    place: int
    tied: int  # The sides in this place, this one included.
    share: int  # Of the opponents that it beat, a tie counting half.
    margin: float  # How much better it did than the opponents' mean.
    # The rest are those of `ruleset.Counts`.
    hands: int
    hands_won: int
    rummies: int
    left_total: int
    left_hands: int
    best_hand: int


def tally(sheet: Sheet, side: int) -> Tally:
    total, place = sheet.totals[side], sheet.places[side]
    opponents = [other for other in sheet.placed if other != side]
    tied = sheet.places.count(place)
    beaten = sum(sheet.places[other] > place for other in opponents)
    placed = side not in sheet.unplaced
    lead = total - sum(sheet.totals[other] for other in opponents) / len(opponents) if placed else 0
    return Tally(
        side=side,
        placed=placed,
        total=total,
        place=place,
        tied=tied,
        share=WHOLE_SHARE * (2 * beaten + tied - 1) // (2 * len(opponents)) if placed else 0,
        margin=-lead if sheet.rules.lowest_wins(sheet.options) else lead,
        **sheet.state.counts[side]._asdict(),
    )
