from fractions import Fraction

import pytest
from babel.numbers import format_decimal, get_decimal_symbol
from hypothesis import given
from hypothesis import strategies as st

from app.parsing import Problem, UnreadableError, parse_count, parse_percent, tidy
from tests.reference import LIMIT, counts

READ = {
    20: ["\uff12\uff10"],
    0: ["0", "000", "0,0", "0.000"],
    80: [" 80 ", "80,0", "80.00", "080", "+80", "80\r\n", "\u202d80\u202c", "\ufeff80", "80."],
    1251: ["1.251", "1 251", "1\xa0251", "1\u202f251", "1\u2009251", "1.251,00", "1,251.00"],
    10**6: ["1.000.000", "1,000,000", "1 000 000,000", "1000000,000"],
    LIMIT: ["1.000.000.000", "0" * 5000 + "1000000000"],
}
REFUSED = {
    Problem.EMPTY: ["", " \xa0", "\u200b"],
    Problem.AMBIGUOUS: ["1,251", "80,000", "1,000"],
    Problem.NEGATIVE: ["-1", "−80", "- 3", "-0,5"],
    Problem.NOT_WHOLE: ["80,5", "0.800", "0,800", "80 %", "80%", "1.25", ",5", "80/100", "1.251,5"],
    Problem.BROKEN_GROUPS: ["12 34", "1.2.3", "1.000 000", "1251.000", "10.0000", "1,00,000"],
    Problem.NOT_A_NUMBER: ["8o", "1e3", "NaN", "inf", "10²", "½", "1_000", "0x10", ".", "8\x000"],
    Problem.TOO_LARGE: ["1000000001", "1.000.000.001", "9" * 309, "9" * 100_000],
}


def outcome(parse, text, *arguments):
    try:
        return parse(tidy(text), *arguments)
    except UnreadableError as error:
        return error.problem


def cases(table):
    return [
        pytest.param(text, expected, id=f"{text[:20]!a}({len(text)})")
        for expected, texts in table.items()
        for text in texts
    ]


@pytest.mark.parametrize(("text", "expected"), cases(READ | REFUSED))
def test_counts_with_a_decimal_comma_and_with_the_signs_swapped(text, expected):
    assert outcome(parse_count, text, ",") == expected
    assert outcome(parse_count, text.translate(str.maketrans(".,", ",.")), ".") == expected


@given(counts, st.sampled_from(["es_ES", "es_MX", "es_CR"]), st.sampled_from(["#,##0", "0"]))
def test_a_count_that_a_spreadsheet_wrote_is_read_back(count, locale, pattern):
    for places in ("", ".0", ".00"):
        text = format_decimal(count, pattern + places, locale=locale)
        assert outcome(parse_count, text, get_decimal_symbol(locale)) == count


@given(st.text("0123456789., ", max_size=14))
def test_reading_never_invents_or_drops_a_digit_but_trailing_zeros(text):
    count = outcome(parse_count, text, ",")
    digits = "".join(filter(str.isdigit, text))
    assert isinstance(count, Problem) or str(count).strip("0") == digits.strip("0")


@pytest.mark.parametrize(
    ("text", "expected"),
    cases(
        {
            Fraction("0.97"): ["97", "97%", " 97,00 ", "96.99999999999999", "97," + "0" * 9000],
            Fraction("0.975"): ["97,5", "97.5", "97,5 %", "97,5\xa0%", "97.500", "97'5"],
            Fraction("0.005"): ["0,5", ",5", ".5"],
            Problem.NOT_A_NUMBER: ["9 7", "97,5,1", "1e2", "NaN", "%", "97/100", "97%%"],
            Problem.NEGATIVE: ["-5"],
            Problem.TOO_LARGE: ["101", "9" * 9000],
        }
    ),
)
def test_percentages(text, expected):
    assert outcome(parse_percent, text) == expected
