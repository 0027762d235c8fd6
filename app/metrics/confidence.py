"""Two-sided confidence intervals for a binomial proportion.

Counts may be fractional, as they are when planning a study from an expected value.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from scipy.optimize import brentq
from scipy.special.cython_special import betainc, betaincc, ndtri

from app.metrics.estimate import Interval


class Method(StrEnum):
    WILSON = "wilson"
    EXACT = "exact"


@dataclass(frozen=True, slots=True)
class Confidence:
    level: int = 95
    method: Method = Method.WILSON

    @property
    def tail(self) -> float:
        """The probability left out on each side."""
        return (100 - self.level) / 200

    @property
    def z(self) -> float:
        return -float(ndtri(self.tail))

    def interval(self, successes: float, total: float) -> Interval:
        if self.method is Method.WILSON:
            return wilson(successes, total, self.z)
        return self._clopper_pearson(successes, total)

    def low_reaches(self, successes: int, total: int, target: float) -> bool:
        """Whether the lower limit is at least `target`, without solving for an exact limit."""
        if self.method is Method.WILSON:
            return self.interval(successes, total).low >= target
        return chance_of_at_least(successes, total, target) <= self.tail

    def _clopper_pearson(self, successes: float, total: float) -> Interval:
        """Clopper and Pearson (1934), Biometrika 26:404.

        The binomial tails are solved directly because SciPy's `betaincinv` is wrong when one
        shape is 1000 and the other is huge.
        """
        if total == 1 and successes in (0, 1):
            # Only here is a limit a round number, which a target can equal exactly.
            exact_tail = Fraction(100 - self.level, 200)
            return Interval(exact_tail, 1) if successes else Interval(0, 1 - exact_tail)

        def solve(chance: Callable[[float, float, float], float], wilson_limit: float) -> float:
            # An exact limit is never twice as far out as Wilson's; a tight bracket saves steps.
            beyond = min(max(2 * wilson_limit - observed, 0.0), 1.0)
            return float(
                brentq(lambda p: chance(successes, total, p) - tail, observed, beyond, xtol=1e-24)
            )

        observed, tail = successes / total, self.tail
        low, high = wilson(successes, total, self.z)
        return Interval(
            solve(chance_of_at_least, float(low)) if successes > 0 else 0,
            solve(chance_of_at_most, float(high)) if successes < total else 1,
        )


def wilson(successes: float, total: float, z: float) -> Interval:
    """Wilson (1927), JASA 22:209, arranged so that no subtraction loses digits."""
    failures = total - successes
    outer = successes + z * z / 2 + z * math.sqrt(successes * failures / total + z * z / 4)
    return Interval(successes**2 / (total * outer), outer / (total + z * z) if failures else 1)


def chance_of_at_least(successes: float, total: float, p: float) -> float:
    return float(betainc(float(successes), total - successes + 1.0, p))


def chance_of_at_most(successes: float, total: float, p: float) -> float:
    return float(betaincc(successes + 1.0, float(total - successes), p))
