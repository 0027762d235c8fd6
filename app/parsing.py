"""Counts and percentages as people type them."""

import re
from enum import Enum, auto
from fractions import Fraction

from app.metrics.estimate import round_half_up

# Far beyond any study, and small enough for every interval to keep its accuracy.
MAX_COUNT = 1_000_000_000
# A spreadsheet pastes more places than this, and they are noise.
PERCENT_PLACES = 10

# Zero-width and direction marks ride along unseen in pasted text.
INVISIBLE = re.compile(r"[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Not NFKC, which would also turn 10² into 102.
FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
NUMERIC = re.compile(
    r"(?:\+|(?P<minus>[-−–—]))? ?(?P<digits>[.,]?[0-9][0-9., ]*)(?P<part>%|/ ?[0-9]+)?"
)
ONE_GROUP = re.compile(r"[1-9][0-9]{0,2}(?P<sign>[.,])[0-9]{3}")
COUNT = re.compile(
    r"""
    (?P<whole> [1-9][0-9]{0,2} (?P<group>[., ]) [0-9]{3} (?:(?P=group)[0-9]{3})* | [0-9]* )
    (?: (?!(?P=group)) (?P<point>[.,]) (?P<decimals>[0-9]*) )?
    """,
    re.VERBOSE,
)
PERCENT = re.compile(r"(?P<whole>[0-9]*)(?:[.,](?P<decimals>[0-9]*))?")
# Many learnt to write 97'5 by hand.
APOSTROPHE = re.compile(r"(?<=[0-9])['’´](?=[0-9])")


class Problem(Enum):
    EMPTY = auto()
    NOT_A_NUMBER = auto()
    NEGATIVE = auto()
    NOT_WHOLE = auto()
    AMBIGUOUS = auto()
    BROKEN_GROUPS = auto()
    TOO_LARGE = auto()


class UnreadableError(ValueError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.name)
        self.problem = problem


def tidy(text: str) -> str:
    """Drop what cannot be seen, and turn each run of spaces of any kind into a plain one."""
    return " ".join(INVISIBLE.sub("", text).translate(FULL_WIDTH).split())


def parse_count(text: str, decimal_sign: str) -> int:
    """Read tidy text. The locale's decimal sign matters only where both readings are possible."""
    digits, part = _split(text)
    if part:
        raise UnreadableError(Problem.NOT_WHOLE)
    if (single := ONE_GROUP.fullmatch(digits)) and single["sign"] == decimal_sign:
        raise UnreadableError(Problem.AMBIGUOUS)
    if not (count := COUNT.fullmatch(digits)):
        raise UnreadableError(Problem.BROKEN_GROUPS)

    whole = re.sub(r"[., ]", "", count["whole"]).lstrip("0")
    decimals = count["decimals"] or ""
    if whole and len(decimals) >= 3 and count["point"] != decimal_sign:
        # In 1251.000 or 10.0000 the sign may well be a misplaced thousands separator.
        raise UnreadableError(Problem.BROKEN_GROUPS)
    if decimals.strip("0"):
        raise UnreadableError(Problem.NOT_WHOLE)
    return _at_most(MAX_COUNT, whole)


def parse_percent(text: str) -> Fraction:
    """Read tidy text as a proportion. No percentage has thousands, so either sign is decimal."""
    digits, part = _split(APOSTROPHE.sub(",", text))
    if part not in (None, "%") or not (percent := PERCENT.fullmatch(digits)):
        raise UnreadableError(Problem.NOT_A_NUMBER)
    whole = _at_most(100, percent["whole"].lstrip("0"))
    # One place more than is kept, to round on it.
    decimals = (percent["decimals"] or "")[: PERCENT_PLACES + 1].ljust(PERCENT_PLACES + 1, "0")
    return Fraction(round_half_up(int(f"{whole}{decimals}"), 10), 100 * 10**PERCENT_PLACES)


def _split(text: str) -> tuple[str, str | None]:
    """The digits, and whatever marks them as a part of something: `%` or `/100`."""
    if not text:
        raise UnreadableError(Problem.EMPTY)
    if not (number := NUMERIC.fullmatch(text)):
        raise UnreadableError(Problem.NOT_A_NUMBER)
    if number["minus"]:
        raise UnreadableError(Problem.NEGATIVE)
    return number["digits"].rstrip(), number["part"]


def _at_most(limit: int, digits: str) -> int:
    # Length comes first because int() refuses very long text.
    if len(digits) > len(str(limit)) or (value := int(digits or 0)) > limit:
        raise UnreadableError(Problem.TOO_LARGE)
    return value
