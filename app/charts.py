"""Geometry for the SVG templates."""

import math
from fractions import Fraction
from typing import NamedTuple

from app.metrics.estimate import Interval, Number, round_half_up

MARKS = 100
MARKS_PER_ROW = 20
MARK_PITCH = 16

# The plot's curves bend only near even odds, so that is where their points go.
BEND_ODDS = [math.exp(step / 2) for step in range(-10, 11)]
PLOT_WIDTH, PLOT_HEIGHT = 250, 150


class IconArray(NamedTuple):
    """One mark a case, or a hundred marks for all. Paths draw dots and then crosses."""

    dots: str
    crosses: str
    height: int
    is_scaled: bool
    overstates: bool


class Scale(NamedTuple):
    """An axis between two round values."""

    start: Fraction
    end: Fraction

    def place(self, value: Number) -> float:
        """How far along the axis a value falls, from 0 to 100."""
        start, end = float(self.start), float(self.end)
        return round(100 * (float(value) - start) / (end - start), 1)


def icon_array(correct: int, wrong: int) -> IconArray:
    total = correct + wrong
    marks = min(total, MARKS)
    # Whichever kind occurred keeps at least one mark.
    crosses = min(max(round_half_up(wrong * marks, total), bool(wrong)), marks - bool(correct))
    return IconArray(
        dots=_marks_path(0, marks - crosses, "h0", "m16 0h0"),
        crosses=_marks_path(marks - crosses, marks, "m-4-4l8 8m0-8l-8 8", "m16-8l8 8m0-8l-8 8"),
        height=MARK_PITCH * math.ceil(marks / MARKS_PER_ROW),
        is_scaled=total > MARKS,
        overstates=0 < min(correct, wrong) * MARKS < total,
    )


def scale(interval: Interval, target: Fraction) -> Scale:
    """Close enough to tell the limits from the target, with some room on both sides."""
    low = min(float(interval.low), float(target))
    high = max(float(interval.high), float(target))
    room = (high - low) / 10
    steps = 10 ** -math.floor(math.log10(3 * room))
    return Scale(
        Fraction(max(math.floor((low - room) * steps), 0), steps),
        Fraction(min(math.ceil((high + room) * steps), steps), steps),
    )


def plot_point(prevalence: Number, value: Number) -> tuple[float, float]:
    return round(PLOT_WIDTH * float(prevalence), 1), round(PLOT_HEIGHT * (1 - float(value)), 1)


def predictive_curve(ratio: Number, *, negative: bool = False) -> str:
    """Polyline points for the predictive value of a result with this likelihood ratio."""
    # Beyond these bounds the curve lies on the plot's edges, as it does for 0 and infinity.
    spread = math.sqrt(min(max(float(ratio), 1e-12), 1e12))
    bend = ((odds / (odds + spread), odds / (odds + 1 / spread)) for odds in BEND_ODDS)
    return " ".join(
        f"{PLOT_WIDTH * before:.1f},{PLOT_HEIGHT * (after if negative else 1 - after):.1f}"
        for before, after in ((0, 0), *bend, (1, 1))
    )


def _marks_path(start: int, stop: int, first: str, following: str) -> str:
    """Marks `start` to `stop` in reading order. Relative moves repeat, so they compress well."""
    rows = []
    while start < stop:
        row, column = divmod(start, MARKS_PER_ROW)
        length = min(stop - start, MARKS_PER_ROW - column)
        x, y = (MARK_PITCH * index + MARK_PITCH // 2 for index in (column, row))
        rows.append(f"M{x} {y}{first}{following * (length - 1)}")
        start += length
    return "".join(rows)
