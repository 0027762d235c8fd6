"""Expected values and sample addresses that several test files share."""

import csv
from pathlib import Path

from hypothesis import strategies as st

from app.metrics.confidence import Confidence, Method

LIMIT = 10**9

# Zeros, small studies, the shape that trips SciPy, and the limit, as well as anything between.
counts = st.one_of(
    st.sampled_from([0, 0, 1, 999, 1000, LIMIT - 1, LIMIT]),
    st.integers(0, 300),
    st.integers(0, LIMIT),
)
confidences = st.builds(Confidence, st.sampled_from([90, 95, 99]), st.sampled_from(Method))

LARGE_TABLE = "vp=1000000000&fp=1&fn=999999999&vn=1000000000"
RESULTS = [
    "/?vn=80&fp=20",
    "/?vn=0&fp=0&objetivo=97",
    "/?vn=1000000000&fp=1&objetivo=99,9999&metodo=exacto",
    "/?vn=1000000000&fp=1000000000&objetivo=50",
    "/tabla?vp=25&fp=0&fn=20&vn=100&prevalencia=0,5&objetivo=97&objetivo_sensibilidad=90",
    f"/tabla?{LARGE_TABLE}&prevalencia=0,0001&objetivo=99,9999&objetivo_sensibilidad=50",
    "/tabla?vp=0&fp=9&fn=7&vn=0&prevalencia=7&objetivo=20&objetivo_sensibilidad=20&metodo=exacto",
    "/tabla?vp=0&fp=0&fn=0&vn=0&objetivo=97",
    "/tabla?vp=40&fp=5&fn=4&vn=171&comparador=otra&objetivo=95&objetivo_sensibilidad=70",
    "/muestra?objetivo=97&esperada=99&margen=5&prevalencia=10",
    "/muestra?objetivo=99,9999&esperada=50&margen=0,1&prevalencia=99,9999&confianza=99",
]
WITHOUT_RESULT = [
    "/",
    "/tabla",
    "/muestra",
    "/metodos",
    "/nada",
    "/?vn=1,251&fp=&metodo=otro",
    "/tabla?vp=8o&fp=1&fn=-1&vn=12+34&prevalencia=200",
    "/muestra?objetivo=0,97",
]


def rows(name):
    with (Path(__file__).parent / "data" / name).open(newline="") as file:
        return list(csv.DictReader(file))


def embedded(address):
    return f"{address}{'&' if '?' in address else '?'}integrado=1"
