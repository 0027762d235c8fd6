from fractions import Fraction

from hypothesis import example, given
from hypothesis import strategies as st

from app.metrics import planning
from app.metrics.confidence import Confidence, Method
from app.metrics.estimate import Verdict
from app.metrics.proportion import Proportion
from tests.reference import confidences


def millionths(lowest, highest):
    anywhere, near_the_top = st.integers(lowest, highest), st.integers(highest - 200, highest)
    return (anywhere | near_the_top).map(lambda count: Fraction(count, 10**6))


@given(millionths(10_001, 999_999), confidences)
@example(Fraction("0.999999"), Confidence(99))
@example(Fraction("0.999999"), Confidence(99, Method.EXACT))
@example(Fraction("0.025"), Confidence(95, Method.EXACT))
@example(Fraction("0.05"), Confidence(90, Method.EXACT))
def test_a_planned_sample_meets_the_target_and_one_case_fewer_does_not(target, confidence):
    for errors, cases, _ in planning.demonstrate(target, None, confidence):
        correct = cases - errors
        assert Proportion.of(correct, errors, confidence).verdict(target) is Verdict.MET
        assert Proportion.of(correct - 1, errors, confidence).verdict(target) is not Verdict.MET


@given(millionths(10_001, 10**6), millionths(1000, 500_000), confidences)
@example(Fraction("0.5"), Fraction("0.001"), Confidence(99, Method.EXACT))
@example(Fraction("0.999999999999"), Fraction("0.001"), Confidence(90, Method.EXACT))
@example(Fraction("0.010000000001"), Fraction("0.49"), Confidence(99, Method.EXACT))
def test_a_planned_sample_is_the_smallest_within_the_margin(expected, margin, confidence):
    def width(cases):
        low, high = confidence.interval(float(expected) * cases, cases)
        return high - low

    cases = planning.estimate(expected, margin, confidence).cases
    assert width(cases) <= 2 * margin
    assert cases == 1 or width(cases - 1) > 2 * margin
