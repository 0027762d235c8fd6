import math
from dataclasses import replace
from decimal import Decimal, localcontext
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from app.metrics.confidence import Confidence
from app.metrics.prediction import predict
from app.metrics.table import Table
from tests.reference import LIMIT, confidences, counts

tables = st.builds(Table, counts, counts, counts, counts, confidences)
prevalences = st.integers(1, 999_999).map(lambda millionths: Fraction(millionths, 10**6))


@given(tables, prevalences)
def test_limits_bracket_every_estimate(table, prevalence):
    prediction = predict(table, prevalence)
    shares = [table.sensitivity, table.specificity, table.ppv, table.npv, table.accuracy]
    shares += [table.prevalence, prediction.ppv, prediction.npv]
    ranges = [(share, 0, 1) for share in shares] + [(table.youden, -1, 1)]
    ranges += [(r, 0, math.inf) for r in (table.lr_positive, table.lr_negative, table.odds_ratio)]
    for estimate, floor, ceiling in ranges:
        if estimate.interval:
            low, high = estimate.interval
            assert floor <= low <= estimate.value <= high <= ceiling
            assert low < high
        else:
            assert estimate.value is None or estimate is table.odds_ratio


@given(tables, prevalences)
def test_swapping_the_classes_swaps_the_measures(table, prevalence):
    swapped = Table(table.tn, table.fn, table.fp, table.tp, table.confidence)
    assert (swapped.sensitivity, swapped.specificity) == (table.specificity, table.sensitivity)
    assert (swapped.ppv, swapped.npv, swapped.accuracy) == (table.npv, table.ppv, table.accuracy)
    assert swapped.odds_ratio.value == table.odds_ratio.value
    assert swapped.youden == table.youden

    ppv, npv = predict(swapped, 1 - prevalence).ppv, predict(table, prevalence).npv
    assert ppv.value == npv.value
    if npv.interval:
        assert ppv.interval == pytest.approx(npv.interval, rel=1e-12)
        inverses = [1 / limit if limit else math.inf for limit in table.lr_negative.interval]
        assert swapped.lr_positive.interval == pytest.approx(tuple(reversed(inverses)), rel=1e-12)


def koopman_statistic(x1, n1, x2, n2, ratio):
    """Pearson's χ² at the proportions fitted under this ratio, straight from the paper."""
    with localcontext(prec=60):
        ratio = Decimal(ratio)
        a, b = ratio * (n1 + n2), ratio * (n1 + x2) + x1 + n2
        p2 = (b - (b * b - 4 * a * (x1 + x2)).sqrt()) / (2 * a)
        groups = ((x1, n1, ratio * p2), (x2, n2, p2))
        return float(sum((x - n * p) ** 2 / (n * p * (1 - p)) for x, n, p in groups if p != 1))


@given(tables, st.sampled_from([{"tp": 0}, {"fp": 0}, {"fn": 0, "tn": 0}]))
def test_koopman_limits_solve_the_score_equation(table, zeros):
    table = replace(table, **zeros)
    assume(table.lr_positive.value is not None)
    assert table.lr_positive.uses_koopman
    for limit in set(table.lr_positive.interval) - {0, math.inf}:
        statistic = koopman_statistic(table.tp, table.positives, table.fp, table.negatives, limit)
        squared_z = {90: 2.705543454, 95: 3.841458821, 99: 6.634896601}[table.confidence.level]
        assert statistic == pytest.approx(squared_z, rel=1e-6)


def test_the_log_interval_survives_counts_at_the_limit():
    # The variance is 2 / (10⁹ · (10⁹ + 1)), so the limits are 1 ∓ 1.96 · √2 · 10⁻⁹.
    low, high = Table(LIMIT, LIMIT, 1, 1, Confidence()).lr_positive.interval
    assert (1 - low, high - 1) == pytest.approx((2.7718e-9, 2.7718e-9), rel=1e-4)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ((56, 48, 14, 32), (0.0524, 0.3339)),
        ((9, 3, 1, 7), (0.1705, 0.8090)),
        ((5, 0, 51, 29), (-0.0381, 0.1926)),
        ((10, 0, 0, 20), (0.6791, 1)),
    ],
)
def test_youden_matches_newcombes_examples(cells, expected):
    """Newcombe (1998), Stat Med 17:873, method 10."""
    assert Table(*cells, Confidence()).youden.interval == pytest.approx(expected, abs=5e-5)


@given(tables, prevalences)
def test_natural_frequencies_add_up_and_lose_no_cell(table, prevalence):
    assume(table.positives and table.negatives)
    size, *cells = predict(table, prevalence).crowd
    assert sum(cells) == size
    assert abs(cells[0] + cells[2] - size * prevalence) <= 0.5
    assert [n > 0 for n in cells] == [n > 0 for n in (table.tp, table.fp, table.fn, table.tn)]


@pytest.mark.parametrize(
    ("prevalence", "expected"),
    [("0.02", (1000, 18, 49, 2, 931)), ("0.0001", (100_000, 9, 4999, 1, 94_991))],
)
def test_a_rare_condition_takes_a_larger_crowd(prevalence, expected):
    assert predict(Table(90, 20, 10, 380, Confidence()), Fraction(prevalence)).crowd == expected
