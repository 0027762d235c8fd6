from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

from app.metrics.confidence import Confidence, Method
from app.metrics.estimate import Verdict
from app.metrics.proportion import Proportion, specificity
from tests.reference import confidences, counts


@pytest.mark.parametrize(
    ("vn", "fp", "expected"), [(80, 20, Fraction(4, 5)), (0, 0, 0), (0, 5, 0), (5, 0, 1)]
)
def test_specificity(vn, fp, expected):
    assert specificity(vn, fp) == expected


def test_the_conventional_zero_feeds_no_other_figure():
    empty = Proportion.of(0, 0, Confidence())
    assert (empty.value, empty.interval, empty.complement) == (None, None, None)
    assert empty.verdict(Fraction(1, 2)) is None


def test_negative_counts_are_refused():
    with pytest.raises(ValueError, match="negative"):
        Proportion.of(-1, 5, Confidence())


@given(counts, counts, confidences)
def test_limits_bracket_the_value_and_touch_the_ends_only_with_it(hits, misses, confidence):
    assume(hits + misses)
    proportion = Proportion.of(hits, misses, confidence)
    low, high = proportion.interval
    assert 0 == low == hits or 0 < low < proportion.value
    assert (high, misses) == (1, 0) or proportion.value < high < 1


@given(counts, counts, st.sampled_from(Method))
def test_more_confidence_widens_the_interval(hits, misses, method):
    assume(hits and misses)
    lows, highs = zip(
        *(Confidence(level, method).interval(hits, hits + misses) for level in (90, 95, 99)),
        strict=True,
    )
    assert lows[2] < lows[1] < lows[0] < highs[0] < highs[1] < highs[2]


@settings(max_examples=80)
@given(counts, counts, confidences)
def test_limits_agree_with_scipy_stats(hits, misses, confidence):
    assume(hits + misses)
    expected = binomtest(hits, hits + misses).proportion_ci(
        confidence.level / 100, str(confidence.method)
    )
    # The absolute tolerance is that of SciPy's own root finder.
    assert confidence.interval(hits, hits + misses) == pytest.approx(expected, rel=1e-9, abs=3e-12)


@pytest.mark.parametrize(
    ("hits", "misses", "level", "target", "expected"),
    [
        (1, 0, 95, "0.025", Verdict.MET),
        (1, 0, 90, "0.05", Verdict.MET),
        (0, 1, 95, "0.975", Verdict.INCONCLUSIVE),
        (0, 1, 90, "0.95", Verdict.INCONCLUSIVE),
    ],
)
def test_a_limit_equal_to_the_target_reaches_it(hits, misses, level, target, expected):
    proportion = Proportion.of(hits, misses, Confidence(level, Method.EXACT))
    assert proportion.verdict(Fraction(target)) is expected


@pytest.mark.parametrize(
    ("hits", "misses", "level", "high"),
    [
        (1, 1_931_019_196, 90, 2.4566635697676446e-09),
        (999, 23_391_225, 99, 4.6311551966907596e-05),
        (177_164_983, 1000, 90, 0.9999946459248646),
    ],
)
def test_exact_limits_where_scipys_shortcuts_fail(hits, misses, level, high):
    """Expected values are from `qbeta` in R 4.2."""
    interval = Confidence(level, Method.EXACT).interval(hits, hits + misses)
    assert interval.high == pytest.approx(high, rel=1e-11, abs=0)
