"""What the benchmark asks for. Every call draws new inputs, from an unseeded generator."""

from collections.abc import Callable
from random import choice, randint, uniform
from typing import NamedTuple

from tests.reference import LIMIT


class Scenario(NamedTuple):
    name: str
    target: float | None
    address: Callable[[], str]
    method: str = "GET"


def small():
    return randint(1, 500)


def large():
    return randint(LIMIT // 2, LIMIT)


def percent(low, high):
    return f"{uniform(low, high):.4f}"


def exact():
    return f"metodo=exacto&confianza={choice((90, 95, 99))}"


def small_counts():
    return f"/?vn={small()}&fp={small()}"


def large_counts():
    return f"/?vn={large()}&fp={large()}&objetivo={percent(40, 60)}&{exact()}"


def small_table():
    return f"/tabla?vp={small()}&fp={small()}&fn={small()}&vn={small()}"


def large_table():
    return (
        f"/tabla?vp={large()}&fp={large()}&fn={large()}&vn={large()}&prevalencia={percent(0.1, 9)}"
        f"&objetivo={percent(40, 60)}&objetivo_sensibilidad={percent(40, 60)}&{exact()}"
    )


def small_sample():
    return f"/muestra?objetivo={percent(80, 97)}&esperada={percent(97, 100)}"


def large_sample():
    return (
        f"/muestra?objetivo={percent(99.9, 99.9999)}&esperada={percent(5, 99)}"
        f"&margen={percent(0.1, 0.2)}&prevalencia={percent(1, 50)}&{exact()}"
    )


TABLES = [
    Scenario("`/tabla`, small counts", 0.25, small_table),
    Scenario("`/tabla`, worst inputs", 0.25, large_table),
]
SCENARIOS = [
    Scenario("`/`, small counts", 0.5, small_counts),
    Scenario("`/`, small counts by POST", 0.5, small_counts, "POST"),
    Scenario("`/`, worst inputs", 0.33, large_counts),
    *TABLES,
    Scenario("`/muestra`, a minimum", 0.25, small_sample),
    Scenario("`/muestra`, worst inputs", 0.25, large_sample),
    Scenario("`/metodos`", None, lambda: f"/metodos?vn={small()}&fp={small()}"),
]
