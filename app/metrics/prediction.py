"""What a result means at a given prevalence, by Bayes' rule."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from app.metrics.estimate import UNDEFINED, Estimate, Interval, Number, round_half_up
from app.metrics.table import Table

SMALLEST_CROWD = 1000


class Crowd(NamedTuple):
    """Natural frequencies: a round number of people, split into the table's four cells."""

    size: int
    tp: int
    fp: int
    fn: int
    tn: int


@dataclass(frozen=True, slots=True)
class Prediction:
    prevalence: Fraction | None
    ppv: Estimate
    npv: Estimate
    crowd: Crowd | None


def predict(table: Table, prevalence: Fraction | None) -> Prediction:
    """Predictive values at `prevalence`, or the sample's own without one.

    Carrying the likelihood ratios' limits through Bayes' rule gives the logit interval of
    Mercaldo et al. (2007), Stat Med 26:2170.
    """
    if prevalence is None:
        sampled = table.prevalence.value
        return Prediction(sampled, table.ppv, table.npv, _crowd(table, sampled))
    ppv = _probability_after(table.lr_positive, prevalence)
    npv = _complement(_probability_after(table.lr_negative, prevalence))
    return Prediction(prevalence, ppv, npv, _crowd(table, prevalence))


def crowd_size(share: Fraction) -> int:
    """The first of 1000, 10 000… in which `share` comes to at least one person."""
    size = SMALLEST_CROWD
    while 0 < share.numerator * size < share.denominator:
        size *= 10
    return size


def _probability_after(ratio: Estimate, prevalence: Fraction) -> Estimate:
    if ratio.value is None or ratio.interval is None:
        return UNDEFINED
    low, high = ratio.interval
    return Estimate(
        _bayes(ratio.value, prevalence), Interval(_bayes(low, prevalence), _bayes(high, prevalence))
    )


def _bayes(ratio: Number, prevalence: Fraction) -> Fraction:
    """In whole numbers, since a float would turn a near certainty into exactly 1."""
    if ratio == math.inf:
        return Fraction(1)
    numerator, denominator = ratio.as_integer_ratio()
    odds_for = numerator * prevalence.numerator
    odds_against = denominator * (prevalence.denominator - prevalence.numerator)
    return Fraction(odds_for, odds_for + odds_against)


def _complement(estimate: Estimate) -> Estimate:
    if estimate.value is None or estimate.interval is None:
        return UNDEFINED
    low, high = estimate.interval
    return Estimate(1 - estimate.value, Interval(1 - high, 1 - low))


def _crowd(table: Table, prevalence: Fraction | None) -> Crowd | None:
    """Large enough that no cell that has cases rounds to nobody."""
    if prevalence is None or not table.positives or not table.negatives:
        return None
    per_positive = prevalence / table.positives
    per_negative = (1 - prevalence) / table.negatives
    size = max(
        crowd_size(per_positive * min(filter(None, (table.tp, table.fn)))),
        crowd_size(per_negative * min(filter(None, (table.tn, table.fp)))),
    )
    positives = round_half_up(size * prevalence.numerator, prevalence.denominator)
    negatives = size - positives
    tp = round_half_up(positives * table.tp, table.positives)
    tn = round_half_up(negatives * table.tn, table.negatives)
    return Crowd(size, tp, negatives - tn, positives - tp, tn)
