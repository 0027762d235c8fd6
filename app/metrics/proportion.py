"""A share of counted cases: specificity, sensitivity, a predictive value, an agreement."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from app.metrics.confidence import Confidence
from app.metrics.estimate import Estimate


@dataclass(frozen=True, slots=True)
class Proportion(Estimate):
    value: Fraction | None
    successes: int
    total: int

    @classmethod
    def of(cls, successes: int, failures: int, confidence: Confidence) -> Self:
        if successes < 0 or failures < 0:
            raise ValueError("a count cannot be negative")
        total = successes + failures
        if total == 0:
            return cls(None, None, 0, 0)
        interval = confidence.interval(successes, total)
        return cls(Fraction(successes, total), interval, successes, total)

    @property
    def failures(self) -> int:
        return self.total - self.successes

    @property
    def complement(self) -> Fraction | None:
        return Fraction(self.failures, self.total) if self.total else None


def specificity(true_negatives: int, false_positives: int) -> Fraction:
    """VN / (VN + FP), and 0 by convention when there are no negatives.

    That 0 is only for show. Other figures build on `Proportion`, which leaves 0/0 undefined.
    """
    negatives = true_negatives + false_positives
    return Fraction(true_negatives, negatives) if negatives else Fraction(0)
