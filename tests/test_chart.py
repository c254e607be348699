from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.chart import LABEL_HEIGHT, MOST_POINTS, line_chart


def values(ticks):
    return [value for _position, value in ticks]


def test_lines_run_from_left_to_right_with_higher_totals_further_up():
    chart = line_chart({0: [0, 10, 40], 3: [0, 20, 20]}, width=200, height=100)
    assert {curve.key: curve.points for curve in chart.curves} == {
        0: [(0, 100), (100, 75), (200, 0)],
        3: [(0, 100), (100, 50), (200, 50)],
    }
    assert chart.y_ticks == [(100, 0), (75, 10), (50, 20), (25, 30), (0, 40)]
    assert chart.x_ticks == [(0, 0), (100, 1), (200, 2)]


@pytest.mark.parametrize(
    ("totals", "ticks"),
    [
        ([0, 517], [0, 200, 400, 600]),
        ([0, -30, 45], [-40, -20, 0, 20, 40, 60]),
        ([0, -3], [-3, -2, -1, 0]),
        ([0, 0], [0, 1]),
    ],
)
def test_the_scale_is_in_round_numbers_that_cover_every_total(totals, ticks):
    assert values(line_chart({0: totals}, 200, 100).y_ticks) == ticks


def test_a_long_game_is_thinned_but_keeps_both_ends():
    chart = line_chart({0: range(10_001)}, 200, 100)
    (curve,) = chart.curves
    assert len(curve.points) <= MOST_POINTS + 1
    assert (curve.points[0], curve.points[-1]) == ((0, 100), (200, 0))
    assert values(chart.x_ticks) == [0, 5000, 10_000]


def test_a_label_sits_at_its_lines_end_unless_another_is_in_the_way():
    chart = line_chart({0: [0, 40], 1: [0, 39], 2: [0, 10]}, 200, 100)
    assert [curve.label_y for curve in chart.curves] == [0, LABEL_HEIGHT, 75]


@st.composite
def games(draw):
    steps = draw(st.integers(1, 6))
    totals = st.lists(st.integers(-(10**6), 10**6), min_size=steps, max_size=steps)
    return dict(enumerate(draw(st.lists(totals, min_size=1, max_size=12))))


@given(games())
def test_everything_stays_in_the_chart_and_labels_keep_apart_in_the_lines_order(series):
    chart = line_chart(series, 170, 130)
    assert [curve.key for curve in chart.curves] == list(series)
    for curve in chart.curves:
        assert len(curve.points) == len(series[curve.key])
        assert all(0 <= x <= chart.width and 0 <= y <= chart.height for x, y in curve.points)
        assert 0 <= curve.label_y <= chart.height
    for upper, lower in pairwise(sorted(chart.curves, key=lambda curve: curve.label_y)):
        assert round(lower.label_y - upper.label_y, 1) >= LABEL_HEIGHT
        assert upper.points[-1][1] <= lower.points[-1][1]
