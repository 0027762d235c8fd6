"""The 2×2 table and every measure that comes from its counts alone."""

import math
from dataclasses import dataclass
from functools import cached_property

from app.metrics import ratios
from app.metrics.confidence import Confidence, wilson
from app.metrics.estimate import UNDEFINED, Estimate, Interval
from app.metrics.proportion import Proportion


@dataclass(frozen=True)
class Table:
    tp: int
    fp: int
    fn: int
    tn: int
    confidence: Confidence

    @property
    def positives(self) -> int:
        """Cases with the condition, whatever the test said."""
        return self.tp + self.fn

    @property
    def negatives(self) -> int:
        return self.tn + self.fp

    @cached_property
    def sensitivity(self) -> Proportion:
        return Proportion.of(self.tp, self.fn, self.confidence)

    @cached_property
    def specificity(self) -> Proportion:
        return Proportion.of(self.tn, self.fp, self.confidence)

    @cached_property
    def ppv(self) -> Proportion:
        return Proportion.of(self.tp, self.fp, self.confidence)

    @cached_property
    def npv(self) -> Proportion:
        return Proportion.of(self.tn, self.fn, self.confidence)

    @cached_property
    def accuracy(self) -> Proportion:
        return Proportion.of(self.tp + self.tn, self.fp + self.fn, self.confidence)

    @cached_property
    def prevalence(self) -> Proportion:
        return Proportion.of(self.positives, self.negatives, self.confidence)

    @cached_property
    def lr_positive(self) -> ratios.LikelihoodRatio:
        z = self.confidence.z
        return ratios.likelihood_ratio(self.tp, self.positives, self.fp, self.negatives, z)

    @cached_property
    def lr_negative(self) -> ratios.LikelihoodRatio:
        z = self.confidence.z
        return ratios.likelihood_ratio(self.fn, self.positives, self.tn, self.negatives, z)

    @cached_property
    def odds_ratio(self) -> Estimate:
        return ratios.odds_ratio(self.tp, self.fp, self.fn, self.tn, self.confidence.z)

    @cached_property
    def youden(self) -> Estimate:
        """Method 10 of Newcombe (1998), Stat Med 17:873, which is built on Wilson's limits."""
        sensitivity, specificity = self.sensitivity.value, self.specificity.value
        if sensitivity is None or specificity is None:
            return UNDEFINED
        observed = (sensitivity, specificity)
        lows, highs = zip(
            wilson(self.tp, self.positives, self.confidence.z),
            wilson(self.tn, self.negatives, self.confidence.z),
            strict=True,
        )
        index = sensitivity + specificity - 1
        below, above = math.dist(observed, lows), math.dist(observed, highs)
        return Estimate(index, Interval(index - below, index + above))

    @property
    def looks_swapped(self) -> bool:
        """Whether sensitivity + specificity < 1, which is worse than tossing a coin."""
        return self.tp * self.tn < self.fp * self.fn
