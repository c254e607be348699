"""The geometry of a line chart, for any renderer. The origin is at the top left."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

LABEL_HEIGHT = 16
# More points than this cannot be told apart, and a long game's page would grow with them.
MOST_POINTS = 80


@dataclass(frozen=True)
class Curve:
    key: int
    points: Sequence[tuple[float, float]]
    label_y: float


@dataclass(frozen=True)
class Chart:
    width: float
    height: float
    curves: Sequence[Curve]
    y_ticks: Sequence[tuple[float, int]]  # Position and value.
    x_ticks: Sequence[tuple[float, int]]


def line_chart(series: Mapping[int, Sequence[float]], width: float, height: float) -> Chart:
    """Each series has one value a step, from step 0. All are equally long."""
    height = max(height, LABEL_HEIGHT * len(series))
    steps = max(map(len, series.values())) - 1
    low, high = min(map(min, series.values())), max(map(max, series.values()))
    grid = _round_step(high - low)
    low = math.floor(low / grid) * grid
    high = max(math.ceil(high / grid) * grid, low + grid)

    def x(step: int) -> float:
        return round(width * step / max(steps, 1), 1)

    def y(value: float) -> float:
        return round(height * (high - value) / (high - low), 1)

    shown = [*range(0, steps, math.ceil(steps / MOST_POINTS) or 1), steps]
    labels = _spread({key: y(values[-1]) for key, values in series.items()}, height)
    return Chart(
        width,
        height,
        [
            Curve(key, [(x(step), y(values[step])) for step in shown], labels[key])
            for key, values in series.items()
        ],
        [(y(value), value) for value in range(int(low), int(high) + 1, grid)],
        [(x(step), step) for step in range(0, steps + 1, _round_step(steps))],
    )


def _round_step(span: float) -> int:
    """The smallest of 1, 2, 5, 10, 20… that covers the span in four steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * 4 >= span))


def _spread(wanted: Mapping[int, float], height: float) -> dict[int, float]:
    """Move labels apart, as little as it takes, keeping their order and staying in the chart."""
    placed = {}
    floor = 0.0
    for rank, key in enumerate(sorted(wanted, key=wanted.__getitem__)):
        ceiling = height - LABEL_HEIGHT * (len(wanted) - rank - 1)
        placed[key] = min(max(wanted[key], floor), ceiling)
        floor = placed[key] + LABEL_HEIGHT
    return placed
