"""Two-sided confidence intervals for a binomial proportion.

Counts may be fractional, as they are when planning a study from an expected value.
"""

import math
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property

from scipy.special.cython_special import betainc, betaincinv, ndtri

from app.metrics.estimate import Interval


class Method(StrEnum):
    WILSON = "wilson"
    EXACT = "exact"


@dataclass(frozen=True)
class Confidence:
    level: int = 95
    method: Method = Method.WILSON

    @cached_property
    def tail(self) -> float:
        """The probability left out on each side."""
        return (100 - self.level) / 200

    @cached_property
    def z(self) -> float:
        return -float(ndtri(self.tail))

    def interval(self, successes: float, total: float) -> Interval:
        if self.method is Method.WILSON:
            return wilson(successes, total, self.z)
        return self._clopper_pearson(successes, total)

    def low_reaches(self, successes: int, total: int, target: float) -> bool:
        """Whether the lower limit is at least `target`, without solving for an exact limit."""
        if self.method is Method.WILSON:
            return wilson(successes, total, self.z).low >= target
        return chance_of_at_least(successes, total, target) <= self.tail

    def _clopper_pearson(self, successes: float, total: float) -> Interval:
        """Clopper and Pearson (1934), Biometrika 26:404."""
        if total == 1 and successes in (0, 1):
            # Only here is a limit a round number, which a target can equal exactly.
            tail = Fraction(100 - self.level, 200)
            return Interval(tail, 1) if successes else Interval(0, 1 - tail)
        hits, misses = float(successes), float(total - successes)
        return Interval(
            _beta_quantile(hits, misses + 1, self.tail) if hits else 0,
            _beta_quantile(hits + 1, misses, 1 - self.tail) if misses else 1,
        )


def wilson(successes: float, total: float, z: float) -> Interval:
    """Wilson (1927), JASA 22:209, arranged so that no subtraction loses digits."""
    failures = total - successes
    outer = successes + z * z / 2 + z * math.sqrt(successes * failures / total + z * z / 4)
    return Interval(successes**2 / (total * outer), outer / (total + z * z) if failures else 1)


def chance_of_at_least(successes: float, total: float, p: float) -> float:
    return float(betainc(float(successes), total - successes + 1.0, p))


def _beta_quantile(a: float, b: float, probability: float) -> float:
    # SciPy has shortcuts for whole shapes that go wrong beside a huge one: wildly at 1000, and
    # slightly below 40. The next float up avoids them, and moves the limit by nothing visible.
    return float(betaincinv(math.nextafter(a, math.inf), math.nextafter(b, math.inf), probability))
