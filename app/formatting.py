"""Figures as people read them: rounded half up, once, and never onto a value they are not."""

import math
from datetime import date
from decimal import Decimal
from fractions import Fraction

from babel import Locale, dates, numbers

from app.metrics.estimate import Number, round_half_up


class Formatter:
    """Babel supplies the signs. It does not round, as it goes half to even and up to 100 %."""

    def __init__(self, locale: Locale) -> None:
        self.locale = locale
        self.decimal_sign = numbers.get_decimal_symbol(locale)
        self._group_sign = numbers.get_group_symbol(locale)
        self._minus_sign = numbers.get_minus_sign_symbol(locale)
        self._percent_sign: str = locale.percent_formats[None].suffix[0]

    def count(self, value: int) -> str:
        # Spanish leaves four digits ungrouped, so 1251 cannot be taken for a decimal.
        return str(value) if value < 10_000 else f"{value:,}".replace(",", self._group_sign)

    def counted(self, value: int, singular: str, plural: str) -> str:
        """A count and its noun; round millions take «de», as in «2.000.000 de casos»."""
        if value == 1:
            return f"1 {singular}"
        return f"{self.count(value)}{' de' if value and value % 10**6 == 0 else ''} {plural}"

    def decimal(self, value: Number, target: Fraction | None = None) -> str:
        if value < 0:
            return self._minus_sign + self.decimal(-value)
        return self._write(*_round(value, 4, target), min_places=2)

    def percent(self, value: Number, target: Fraction | None = None) -> str:
        units, places = _round(value, 4, target)
        return self._write(units, places - 2) + self._percent_sign

    def typed_percent(self, value: Fraction) -> str:
        """A percentage whose places end, such as one that the user gave, with all of them."""
        return self._write(value.numerator * 10**18 // value.denominator, 16) + self._percent_sign

    def whole_percent(self, value: Number) -> str:
        numerator, denominator = value.as_integer_ratio()
        return self.level(round_half_up(100 * numerator, denominator))

    def level(self, percent: int) -> str:
        return f"{percent}{self._percent_sign}"

    def number(self, value: Number) -> str:
        """Up to two places, and none that is not needed."""
        return self._write(*_round(value, 2))

    def ratio(self, value: Number) -> str:
        """Two places; more below 0.1, to keep two significant digits, and none from 1000."""
        size = float(value)
        if size >= 1000 or size == 0:
            return self._write(*_round(value, 0))
        places = max(2, 1 - math.floor(math.log10(size)))
        return self._write(*_round(value, places), min_places=places)

    def date(self, day: date) -> str:
        return dates.format_date(day, "long", self.locale)

    def _write(self, units: int, places: int, min_places: int = 0) -> str:
        whole, rest = divmod(units, 10**places)
        decimals = str(rest).zfill(places).rstrip("0").ljust(min_places, "0")
        return self.count(whole) + (self.decimal_sign + decimals if decimals else "")


def plain(value: Number | None) -> str:
    """A number for programs and links: unrounded, with a decimal point and no exponent."""
    if value is None:
        return ""
    text = repr(float(value)).removesuffix(".0")
    return f"{Decimal(text):f}" if "e" in text else text


def round_proportion(value: Fraction, target: Fraction) -> Fraction:
    """The value that the page shows for a proportion."""
    units, places = _round(value, 4, target)
    return Fraction(units, 10**places)


def _round(value: Number, places: int, target: Fraction | None = None) -> tuple[int, int]:
    """Round to units of 10**-places, with more places if that lands on 0, 1 or past the target."""
    numerator, denominator = value.as_integer_ratio()
    while True:
        scale = 10**places
        units = round_half_up(numerator * scale, denominator)
        lands_on_an_end = units in (0, scale) and units * denominator != numerator * scale
        if not lands_on_an_end and (
            target is None or _side(units, scale, target) == _side(numerator, denominator, target)
        ):
            return units, places
        places += 1


def _side(numerator: int, denominator: int, target: Fraction) -> int:
    target_numerator, target_denominator = target.as_integer_ratio()
    gap = numerator * target_denominator - target_numerator * denominator
    return (gap > 0) - (gap < 0)
