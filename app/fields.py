"""Form fields that turn text into numbers, or say in Spanish how to mend it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, override

from flask import current_app
from wtforms import Field, ValidationError

from app import parsing
from app.formatting import Formatter, plain
from app.parsing import Problem

# HTML cannot carry control characters or noncharacters, even escaped.
UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufdd0-\ufdef"
    + "".join(chr(plane << 16 | 0xFFFE) + chr(plane << 16 | 0xFFFF) for plane in range(17))
    + "]"
)


class TypedField(Field):
    """Keeps what was typed beside what it means. Its messages start with the field's name."""

    typed = ""

    @override
    def process_formdata(self, valuelist: list[str]) -> None:
        if not valuelist:
            return
        self.typed = UNPRINTABLE.sub("\ufffd", valuelist[0])
        if len(set(valuelist)) > 1:
            raise self.error("este dato llegó repetido con valores distintos. Deja solo uno.")
        if text := parsing.tidy(self.typed):
            self.data = self.read(text)

    def read(self, text: str) -> object:
        raise NotImplementedError

    def for_link(self) -> str:
        """The value in a spelling that every locale reads alike; empty if there is none."""
        raise NotImplementedError

    def error(self, advice: str) -> ValidationError:
        return ValidationError(f"{self.label.text}: {advice}")

    @property
    def error_message(self) -> str | None:
        return self.errors[0] if self.errors else None

    @property
    def is_blank(self) -> bool:
        return self.data is None and not self.process_errors

    @property
    def formatter(self) -> Formatter:
        formatter: Formatter = current_app.extensions["formatter"]
        return formatter


class CountField(TypedField):
    data: int
    ADVICE: ClassVar = {
        Problem.EMPTY: "falta el dato. Si no hubo ningún caso, escribe 0.",
        Problem.NOT_A_NUMBER: "escribe el número solo con cifras, por ejemplo 80.",
        Problem.NEGATIVE: "un recuento no puede ser negativo. Escribe 0 o un número mayor.",
        Problem.NOT_WHOLE: (
            "escribe cuántos casos hubo, con un número entero; no sirven decimales ni porcentajes."
        ),
        Problem.AMBIGUOUS: (
            "«{text}» es ambiguo, porque aquí {sign} separa los decimales. "
            "Si son miles, escribe {digits}; si no, escribe un número entero, sin decimales."
        ),
        Problem.BROKEN_GROUPS: (
            "las cifras no están agrupadas de tres en tres. "
            "Escríbelas todas juntas, por ejemplo 1234."
        ),
        Problem.TOO_LARGE: "el máximo es {limit}. Comprueba que no sobren cifras.",
    }

    @override
    def read(self, text: str) -> int:
        try:
            return parsing.parse_count(text, self.formatter.decimal_sign)
        except parsing.UnreadableError as unreadable:
            sign = self.formatter.decimal_sign
            advice = self.ADVICE[unreadable.problem].format(
                text=text,
                sign="la coma" if sign == "," else "el punto",
                digits=text.replace(sign, ""),
                limit=self.formatter.count(parsing.MAX_COUNT),
            )
            raise self.error(advice) from None

    @override
    def pre_validate(self, form: object) -> None:
        if self.is_blank:
            raise self.error(self.ADVICE[Problem.EMPTY])

    @override
    def for_link(self) -> str:
        return "" if self.data is None else str(self.data)


@dataclass(frozen=True, slots=True)
class PercentRange:
    """The limits, as proportions and in words."""

    wording: str
    lowest: Fraction
    highest: Fraction
    # Whether an entry below the range was more likely typed as a fraction: 0,97 for 97 %.
    queries_fractions: bool = True

    def __contains__(self, value: Fraction) -> bool:
        return self.lowest <= value <= self.highest


class PercentField(TypedField):
    data: Fraction | None

    def __init__(self, label: str, allowed: PercentRange, **options: Any) -> None:
        super().__init__(label, **options)
        self.allowed = allowed

    @property
    def range_in_words(self) -> str:
        return self.allowed.wording.replace(",", self.formatter.decimal_sign)

    @override
    def read(self, text: str) -> Fraction:
        try:
            value = parsing.parse_percent(text)
        except parsing.UnreadableError as unreadable:
            if unreadable.problem is not Problem.NOT_A_NUMBER:
                raise self._out_of_range() from None
            example = self.formatter.number(97.5)
            raise self.error(f"escribe el porcentaje con cifras, por ejemplo {example}.") from None
        if value in self.allowed:
            return value
        if self.allowed.queries_fractions and 0 < value < self.allowed.lowest:
            raise self._not_in_percent(value)
        raise self._out_of_range()

    @override
    def for_link(self) -> str:
        return "" if self.data is None else plain(self.data * 100)

    def _out_of_range(self) -> ValidationError:
        return self.error(f"escribe un porcentaje {self.range_in_words}.")

    def _not_in_percent(self, value: Fraction) -> ValidationError:
        return self.error(
            f"¿querías decir {self.formatter.typed_percent(value * 100)}? "
            f"Escribe el valor como porcentaje, {self.range_in_words}."
        )


class OptionField(TypedField):
    """One of a few named options, each with its label."""

    data: str

    def __init__(self, label: str, choices: Mapping[str, str], **options: Any) -> None:
        super().__init__(label, **options)
        self.choices = tuple(choices.items())

    @override
    def read(self, text: str) -> str:
        if (option := text.lower()) not in dict(self.choices):
            raise self.error("esa opción no existe. Elige una de la lista.")
        return option

    @override
    def for_link(self) -> str:
        return "" if self.data == self.default else self.data
