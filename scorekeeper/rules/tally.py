"""What standings and statistics need to know of one side's game, so that they need no replay."""

from dataclasses import dataclass

from scorekeeper.rules.sheet import Sheet

# Beating every opponent. It divides evenly among 1 to 11 opponents, in halves, so sums are exact.
WHOLE_SHARE = 55_440


@dataclass(frozen=True)
class Tally:
    side: int
    total: int
    place: int
    tied: int  # The sides in this place, this one included.
    share: int  # Of the opponents that it beat, a tie counting half.
    margin: float  # How much better it did than the opponents' mean.
    hands: int
    hands_won: int
    rummies: int
    left_total: int
    left_hands: int  # The hands that `left_total` is the sum of.
    best_hand: int  # 0 where the lowest total wins.


def tally(sheet: Sheet, side: int) -> Tally:
    rules, options = sheet.rules, sheet.options
    total, place = sheet.totals[side], sheet.places[side]
    opponents = len(sheet.totals) - 1
    tied = sheet.places.count(place)
    beaten = sum(other > place for other in sheet.places)
    lead = total - (sum(sheet.totals) - total) / opponents
    lowest_wins = rules.lowest_wins(options)
    rows = [
        row
        for row in sheet.rows
        if row.counted and row.number and "sat_out" not in row.hand.sides[side]
    ]
    won = [row for row in rows if row.score.winner == side]
    left = [
        rules.worth(options, "left", row.hand.sides[side]["left"])
        for row in rows
        if row.hand.out != side and "left" in row.hand.sides[side]
    ]
    return Tally(
        side=side,
        total=total,
        place=place,
        tied=tied,
        share=WHOLE_SHARE * (2 * beaten + tied - 1) // (2 * opponents),
        margin=-lead if lowest_wins else lead,
        hands=len(rows),
        hands_won=len(won),
        rummies=sum("going_rummy" in row.hand.facts for row in won),
        left_total=sum(left),
        left_hands=len(left),
        best_hand=0 if lowest_wins else max([0, *(row.points[side] for row in rows)]),
    )
