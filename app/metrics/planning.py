"""How many cases a study needs."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from scipy.optimize import brentq

from app.metrics.confidence import Confidence, chance_of_at_least

ERRORS_ALLOWED = range(6)
# More than the strictest target (99.9999 %) or the narrowest margin (0.1 %) can need.
MOST_CASES = 2**24


class Demonstration(NamedTuple):
    errors: int
    cases: int
    chance: float | None


class Estimation(NamedTuple):
    cases: int
    buderer: int


@dataclass(frozen=True, slots=True)
class Plan:
    demonstrations: list[Demonstration]
    estimation: Estimation | None
    share: Fraction | None

    def subjects(self, cases: int) -> int | None:
        """How many people to recruit when only `share` of them are cases of the kind needed."""
        if self.share is None:
            return None
        return -(-cases * self.share.denominator // self.share.numerator)


def plan(
    target: Fraction | None,
    expected: Fraction | None,
    margin: Fraction | None,
    share: Fraction | None,
    confidence: Confidence,
) -> Plan:
    """Answer whichever of the two questions has its inputs."""
    return Plan(
        demonstrate(target, expected, confidence) if target else [],
        estimate(expected, margin, confidence) if expected and margin else None,
        share,
    )


def demonstrate(
    target: Fraction, expected: Fraction | None, confidence: Confidence
) -> list[Demonstration]:
    """For each number of errors, the fewest cases whose lower limit reaches the target."""
    plans = []
    for errors in ERRORS_ALLOWED:
        correct = _fewest_correct(errors, float(target), confidence)
        cases = correct + errors
        chance = None if expected is None else chance_of_at_least(correct, cases, float(expected))
        plans.append(Demonstration(errors, cases, chance))
    return plans


def estimate(expected: Fraction, margin: Fraction, confidence: Confidence) -> Estimation:
    """The fewest cases whose interval is no wider than twice the margin.

    Beside it goes the normal approximation of Buderer (1996), Acad Emerg Med 3:895.
    """
    p, width = float(expected), float(2 * margin)

    def surplus(cases: float) -> float:
        # 1/width² grows almost in step with the cases, so the root takes few tries.
        low, high = confidence.interval(p * cases, cases)
        return 1 / float(high - low) ** 2 - 1 / width**2

    cases = 1 if surplus(1) >= 0 else math.floor(brentq(surplus, 1, MOST_CASES, xtol=0.1))
    while surplus(cases) < 0:
        cases += 1
    return Estimation(cases, math.ceil(confidence.z**2 * p * (1 - p) / (width / 2) ** 2))


def _fewest_correct(errors: int, target: float, confidence: Confidence) -> int:
    def suffices(correct: int) -> bool:
        return confidence.low_reaches(correct, correct + errors, target)

    return bisect_left(range(MOST_CASES), True, lo=1, key=suffices)
