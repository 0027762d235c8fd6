"""What every measure is: a value, the interval around it, and how that stands to a target."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

# Values stay fractions wherever they can, so that they are rounded once, for display.
type Number = Fraction | float


class Interval(NamedTuple):
    low: Number
    high: Number


class Verdict(StrEnum):
    MET = "met"
    INCONCLUSIVE = "inconclusive"
    MISSED = "missed"


@dataclass(frozen=True, slots=True)
class Estimate:
    """The value is None when undefined (0/0) and `math.inf` when infinite (x/0)."""

    value: Number | None
    interval: Interval | None

    def verdict(self, target: Fraction | None) -> Verdict | None:
        if target is None or self.interval is None:
            return None
        if self.interval.low >= target:
            return Verdict.MET
        if self.interval.high < target:
            return Verdict.MISSED
        return Verdict.INCONCLUSIVE


UNDEFINED = Estimate(None, None)


def round_half_up(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)
