import math
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from babel import Locale
from hypothesis import assume, given
from hypothesis import strategies as st

from app.formatting import Formatter, plain
from tests.reference import counts

SPAIN, MEXICO = (Formatter(Locale.parse(name)) for name in ("es_ES", "es_MX"))


@pytest.mark.parametrize(
    ("value", "decimal", "percent"),
    [
        ("0", "0,00", "0"),
        ("1", "1,00", "100"),
        ("4/5", "0,80", "80"),
        ("7/8", "0,875", "87,5"),
        ("13/16", "0,8125", "81,25"),
        ("29/32", "0,9063", "90,63"),
        ("2/3", "0,6667", "66,67"),
        ("99999/100000", "0,99999", "99,999"),
        ("1000000000/1000000001", "0,999999999", "99,9999999"),
        ("1/1000000001", "0,000000001", "0,0000001"),
    ],
)
def test_proportions(value, decimal, percent):
    assert SPAIN.decimal(Fraction(value)) == decimal
    assert SPAIN.percent(Fraction(value)) == f"{percent}\xa0%"
    assert MEXICO.percent(Fraction(value)) == percent.replace(",", ".") + "%"


@given(counts, counts)
def test_rounding_is_half_up_and_never_reaches_an_end(hits, misses):
    assume(hits and misses)
    expected = (Decimal(hits) / (hits + misses)).quantize(Decimal("0.0001"), ROUND_HALF_UP)
    value = Fraction(hits, hits + misses)
    shown = Decimal(MEXICO.decimal(value))
    assert 0 < shown < 1
    assert shown == expected or expected in (0, 1)
    assert Decimal(MEXICO.percent(value).removesuffix("%")) == shown * 100


@given(st.integers(10_001, 999_999), st.integers(-1000, 1000), st.integers(7, 14))
def test_a_figure_stays_on_its_side_of_the_target(millionths, offset, exponent):
    target = Fraction(millionths, 10**6)
    value = target + Fraction(offset, 10**exponent)
    shown = Fraction(MEXICO.percent(value, target).removesuffix("%")) / 100
    assert (shown < target, shown == target) == (value < target, value == target)


@pytest.mark.parametrize(
    ("method", "value", "expected"),
    [
        (SPAIN.count, 1251, "1251"),
        (SPAIN.count, 10**9, "1.000.000.000"),
        (MEXICO.count, 12_510, "12,510"),
        (SPAIN.decimal, Fraction(-29, 32), "-0,9063"),
        (SPAIN.decimal, -0.00001, "-0,00001"),
        (SPAIN.ratio, 14.97928478, "14,98"),
        (SPAIN.ratio, 0.00234561, "0,0023"),
        (SPAIN.ratio, 1, "1,00"),
        (SPAIN.ratio, 0, "0"),
        (SPAIN.ratio, 0.9996, "0,9996"),
        (SPAIN.ratio, 234285995.4, "234.285.995"),
        (SPAIN.typed_percent, Fraction("0.971234"), "97,1234\xa0%"),
        (SPAIN.date, date(2027, 1, 5), "5 de enero de 2027"),
        (plain, Fraction(0), "0"),
        (plain, 2.5e-11, "0.000000000025"),
        (plain, 1e18, "1000000000000000000"),
        (plain, math.inf, "inf"),
        (plain, None, ""),
    ],
)
def test_other_figures(method, value, expected):
    assert method(value) == expected


@pytest.mark.parametrize(
    ("count", "expected"), [(0, "0 casos"), (1, "1 caso"), (2 * 10**6, "2.000.000 de casos")]
)
def test_nouns_agree_with_their_count(count, expected):
    assert SPAIN.counted(count, "caso", "casos") == expected
