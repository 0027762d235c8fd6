from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from app import charts
from tests.reference import LIMIT, confidences, counts


@pytest.mark.parametrize(
    ("correct", "wrong", "dots", "crosses"),
    [
        (80, 20, 80, 20),
        (3, 1, 3, 1),
        (750, 250, 75, 25),
        (500, 0, 100, 0),
        (0, 7, 0, 7),
        (LIMIT, 1, 99, 1),
        (1, LIMIT, 1, 99),
    ],
)
def test_each_kind_that_occurred_is_drawn(correct, wrong, dots, crosses):
    array = charts.icon_array(correct, wrong)
    assert (array.dots.count("h0"), array.crosses.count("l8 8")) == (dots, crosses)


@given(counts, counts, confidences, st.integers(10_001, 999_999))
def test_the_scale_holds_the_interval_and_the_target(hits, misses, confidence, millionths):
    assume(hits + misses)
    interval, target = confidence.interval(hits, hits + misses), Fraction(millionths, 10**6)
    scale = charts.scale(interval, target)
    places = [scale.place(value) for value in (*interval, target)]
    assert 0 <= scale.start < scale.end <= 1
    assert 0 <= min(places) <= max(places) - 10 <= 90


@pytest.mark.parametrize("ratio", [0.1, 1, 18])
@pytest.mark.parametrize("negative", [False, True])
def test_the_curves_follow_bayes_rule(ratio, negative):
    for point in charts.predictive_curve(ratio, negative=negative).split():
        x, y = map(float, point.split(","))
        before, height = x / 250, 1 - y / 150
        after = before * ratio / (before * ratio + 1 - before)
        assert height == pytest.approx(1 - after if negative else after, abs=0.005)
