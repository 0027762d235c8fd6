"""Likelihood ratios and the diagnostic odds ratio. No cell is ever adjusted by 0.5."""

import math
from dataclasses import dataclass
from fractions import Fraction

from app.metrics.estimate import Estimate, Interval, Number


@dataclass(frozen=True, slots=True)
class LikelihoodRatio(Estimate):
    uses_koopman: bool = False


def likelihood_ratio(x1: int, n1: int, x2: int, n2: int, z: float) -> LikelihoodRatio:
    """(x1/n1) / (x2/n2), by the log method of Simel et al. (1991), J Clin Epidemiol 44:763."""
    value = _quotient(x1 * n2, x2 * n1)
    if value is None:
        return LikelihoodRatio(None, None)
    if x1 == 0 or x2 == 0 or (x1 == n1 and x2 == n2):
        return LikelihoodRatio(value, _koopman(x1, n1, x2, n2, z), uses_koopman=True)
    # The usual 1/x − 1/n cancels to nothing when both are near 10⁹.
    variance = (n1 - x1) / (x1 * n1) + (n2 - x2) / (x2 * n2)
    return LikelihoodRatio(value, _log_interval(value, variance, z))


def odds_ratio(tp: int, fp: int, fn: int, tn: int, z: float) -> Estimate:
    """Glas et al. (2003), J Clin Epidemiol 56:1129. With a zero cell there is no interval."""
    value = _quotient(tp * tn, fp * fn)
    if value is None or 0 in (tp, fp, fn, tn):
        return Estimate(value, None)
    return Estimate(value, _log_interval(value, 1 / tp + 1 / fp + 1 / fn + 1 / tn, z))


def _quotient(numerator: int, denominator: int) -> Number | None:
    if denominator:
        return Fraction(numerator, denominator)
    return math.inf if numerator else None


def _log_interval(value: Number, variance: float, z: float) -> Interval:
    factor = math.exp(z * math.sqrt(variance))
    return Interval(float(value) / factor, float(value) * factor)


def _koopman(x1: int, n1: int, x2: int, n2: int, z: float) -> Interval:
    """Koopman (1984), Biometrics 40:513, which has a closed form wherever the log method fails."""
    if x1 == 0:
        return Interval(0, _koopman_limit_above_zero(n1, x2, n2, z))
    if x2 == 0:
        return Interval(1 / _koopman_limit_above_zero(n2, x1, n1, z), math.inf)
    return Interval(n1 / (n1 + z * z), (n2 + z * z) / n2)


def _koopman_limit_above_zero(n1: int, x2: int, n2: int, z: float) -> float:
    """The upper limit when x1 = 0, from the proportions p1 and p2 fitted at that limit.

    Setting the score statistic to z² leaves z²·p2² − (z² + x2)·p2 + x2²/n2 = 0.
    """
    z2 = z * z
    root = math.sqrt((x2 - z2) ** 2 + 4 * z2 * x2 * (n2 - x2) / n2)
    p2 = 2 * x2 * x2 / (n2 * (z2 + x2 + root))
    odds1 = z2 * n2 * p2 / (x2 * n1)
    return odds1 / (1 + odds1) / p2
