"""Which fields each page has."""

from fractions import Fraction
from functools import cached_property
from typing import ClassVar, Self, override

from flask import request
from flask_wtf import FlaskForm

from app.fields import CountField, OptionField, PercentField, PercentRange, TypedField
from app.formatting import plain, round_proportion
from app.metrics.confidence import Confidence, Method
from app.parsing import PERCENT_PLACES

OVER_ONE_PERCENT = Fraction("0.01") + Fraction(1, 100 * 10**PERCENT_PLACES)
# No sample can prove 100 %, and one in a million already takes millions of cases.
ALMOST_ALL = Fraction("0.999999")

TARGET = PercentRange("mayor que 1 y hasta 99,9999", OVER_ONE_PERCENT, ALMOST_ALL)
EXPECTED = PercentRange("mayor que 1 y hasta 100", OVER_ONE_PERCENT, Fraction(1))
MARGIN = PercentRange("de 0,1 a 50", Fraction("0.001"), Fraction("0.5"))
PREVALENCE = PercentRange(
    "de 0,0001 a 99,9999", 1 - ALMOST_ALL, ALMOST_ALL, queries_fractions=False
)


class Calculator(FlaskForm):  # type: ignore[misc]
    REQUIRED: ClassVar[tuple[str, ...]] = ()

    # These labels are percentages, which the template writes with the locale's sign.
    confianza = OptionField(
        "Nivel de confianza", dict.fromkeys(("90", "95", "99"), ""), default="95"
    )
    metodo = OptionField(
        "Método del intervalo",
        {"wilson": "Wilson", "exacto": "Exacto (Clopper–Pearson)"},
        default="wilson",
    )

    @classmethod
    def from_request(cls) -> Self:
        # Left to itself, FlaskForm ignores the query string and reads JSON.
        return cls(request.form if request.method == "POST" else request.args)

    def is_answerable(self) -> bool:
        """A link that leaves out a required field only fills in the form, with no error."""
        return (request.method == "POST" or self.names_required_fields()) and self.validate()

    def names_required_fields(self) -> bool:
        return all(self[name].raw_data for name in self.REQUIRED)

    @property
    def invalid_fields(self) -> list[TypedField]:
        """In the order of the page, where the options that all forms share come last."""
        shared = (self.confianza, self.metodo)
        return sorted((field for field in self if field.errors), key=shared.__contains__)

    @staticmethod
    def has_changed(*fields: TypedField) -> bool:
        return any(field.process_errors or field.data != field.default for field in fields)

    @cached_property
    def confidence(self) -> Confidence:
        method = Method.EXACT if self.metodo.data == "exacto" else Method.WILSON
        return Confidence(int(self.confianza.data), method)

    @cached_property
    def entries(self) -> dict[str, str]:
        """What a link needs to reproduce this form."""
        return {field.name: field.for_link() for field in self}

    def entries_for_other_pages(self) -> dict[str, str]:
        return self.entries

    def entries_to_settle(
        self, target: Fraction, observed: Fraction, is_sensitivity: bool
    ) -> dict[str, str]:
        """What the sample size page needs to plan a study after an inconclusive verdict."""
        expected = round_proportion(observed, target)
        # Below the target, what settles it is an interval narrow enough to leave the target out.
        shortfall = target - expected
        return self.entries | {
            "objetivo": plain(target * 100),
            "esperada": plain(expected * 100) if expected in EXPECTED else "",
            "margen": plain(shortfall * 100) if shortfall in MARGIN else "",
            "medida": "sensibilidad" if is_sensitivity else "",
        }


class SpecificityForm(Calculator):
    REQUIRED = ("vn", "fp")

    vn = CountField("Verdaderos negativos")
    fp = CountField("Falsos positivos")
    objetivo = PercentField("Especificidad mínima", TARGET)


class TableForm(Calculator):
    REQUIRED = ("vp", "fp", "fn", "vn")

    vp = CountField("Verdaderos positivos")
    fp = CountField("Falsos positivos")
    fn = CountField("Falsos negativos")
    vn = CountField("Verdaderos negativos")
    prevalencia = PercentField("Prevalencia", PREVALENCE)
    objetivo = PercentField("Especificidad mínima", TARGET)
    objetivo_sensibilidad = PercentField("Sensibilidad mínima", TARGET)
    comparador = OptionField(
        "Con qué se comparó la prueba",
        {"referencia": "Con una prueba de referencia", "otra": "Con otra prueba"},
        default="referencia",
    )


class SampleForm(Calculator):
    objetivo = PercentField("Mínimo que quieres demostrar", TARGET)
    margen = PercentField("Margen de error", MARGIN)
    esperada = PercentField("Valor esperado", EXPECTED)
    prevalencia = PercentField("Prevalencia", PREVALENCE)
    medida = OptionField(
        "Qué medirá el estudio",
        {"especificidad": "Especificidad", "sensibilidad": "Sensibilidad"},
        default="especificidad",
    )

    @property
    def plans_sensitivity(self) -> bool:
        return self.medida.data == "sensibilidad"

    @override
    def names_required_fields(self) -> bool:
        return bool(self.objetivo.raw_data or (self.esperada.raw_data and self.margen.raw_data))

    @override
    def entries_for_other_pages(self) -> dict[str, str]:
        # Everywhere else, `objetivo` is a target for specificity.
        return self.entries | ({"objetivo": ""} if self.plans_sensitivity else {})

    def validate_objetivo(self, field: PercentField) -> None:
        if field.is_blank and self.margen.is_blank:
            raise field.error("escribe un mínimo o, si prefieres estimar, un margen de error.")

    def validate_esperada(self, field: PercentField) -> None:
        if field.is_blank and self.objetivo.is_blank and not self.margen.is_blank:
            raise field.error("hace falta para estimar con un margen. Si no lo sabes, escribe 50.")
