"""Fixed pairs: who plays for each on a night, and their results as pairs."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from scorekeeper.league import standings
from scorekeeper.league.standings import Outings, Result, SitOut
from scorekeeper.league.terms import Ranking

Pair = tuple[int, int]  # Player ids. In a table of pairs, the first stands for both.
StandIns = Mapping[int, int]  # For one night: whom each stands in for.


def line_ups(pairs: Sequence[Pair], stand_ins: StandIns, here: Collection[int]) -> dict[Pair, Pair]:
    """The pairs that can be made of those here, and who plays for each.

    Someone who stands in for another goes back to their own partner if that one comes.
    """
    found = {pair: pair for pair in pairs if pair[0] in here and pair[1] in here}
    free = set(here).difference(*found)
    for pair in pairs if stand_ins else ():
        one, other = (_playing_for(member, stand_ins, free) for member in pair)
        if one is not None and other is not None and one != other:
            found[pair] = one, other
            free -= {one, other}
    return found


def _playing_for(member: int, stand_ins: StandIns, free: Collection[int]) -> int | None:
    candidates = [member, *(one for one, absent in stand_ins.items() if absent == member)]
    return next((one for one in candidates if one in free), None)


def pair_outings(
    everyone: Outings, pairs: Sequence[Pair], stand_ins: Mapping[int, StandIns], ranking: Ranking
) -> Outings:
    """A pair's nights: the rounds that it played or sat out together. `stand_ins` is by night."""
    sides: dict[tuple[str, int], list[Result]] = defaultdict(list)
    resting = defaultdict(set)
    for player, nights in everyone.items():
        for night in nights:
            for result in night.results:
                sides[result.uid, result.side].append(result)
            for earning in night.sat_out:
                resting[night.occasion, earning.round or 0].add(player)
    results = []
    for first, *partners in sides.values():
        side = {first.player_id, *(partner.player_id for partner in partners)}
        pair = next(iter(line_ups(pairs, stand_ins.get(first.occasion.night_id, {}), side)), None)
        # A side that is no pair stays, under no pair's number, for its part in the round's average.
        results.append(first._replace(player_id=pair[0] if pair else -first.player_id))
    sit_outs = [
        SitOut(pair[0], occasion, number)
        for (occasion, number), players in resting.items()
        for pair in line_ups(pairs, stand_ins.get(occasion.night_id, {}), players)
    ]
    return standings.outings(results, sit_outs, ranking)
