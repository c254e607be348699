"""How a season gives league points and ranks its players."""

from dataclasses import dataclass
from typing import Literal

Points = Literal["share", "places", "wins", "score"]
RankBy = Literal["sum", "best", "average"]


@dataclass(frozen=True)
class Ranking:
    # "share" is 6 × opponents beaten ÷ opponents; "score" is the game's own points.
    points: Points = "share"
    # For "places": what first, second and so on get. Places beyond these get nothing.
    places: tuple[int, ...] = ()
    turning_up: int = 0  # Extra points for each night.
    rank_by: RankBy = "sum"
    # For "best", how many nights count. For "average", how many it takes to be ranked.
    nights: int = 1
