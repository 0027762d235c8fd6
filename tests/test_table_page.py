import itertools

import pytest

from tests.client import words


@pytest.fixture
def table(client):
    def post(cells, **options):
        counts = dict(zip(("vp", "fp", "fn", "vn"), cells.split("/"), strict=True))
        return client.post("/tabla", **counts, **options)

    return post


def test_counts_are_echoed_with_totals(table):
    cells = [words(cell) for cell in table("44/1/7/168").all(".counts tbody td")]
    assert cells == ["44", "1", "45", "7", "168", "175", "51", "169", "220"]


def test_no_false_positives_is_infinite_with_a_lower_limit(table):
    page = table("25/0/20/100")
    assert (page.figures["lr-positive"], page.figures["odds-ratio"]) == ("inf", "inf")
    assert "IC de Koopman: al menos 14,98" in page.text()
    assert "Es infinita porque no hubo falsos positivos" in page.text()
    assert "odds-ratio-low" not in page.figures


@pytest.mark.parametrize(
    ("cells", "undefined", "reason"),
    [
        ("5/0/3/0", "specificity lr-positive lr-negative odds-ratio youden", "casos sin la"),
        ("0/2/0/9", "sensitivity lr-positive lr-negative odds-ratio youden", "casos con la"),
        ("0/0/3/9", "ppv lr-positive odds-ratio", "ningún positivo (0/0)"),
        ("10/8/0/0", "npv lr-negative odds-ratio", "ningún negativo (0/0)"),
    ],
)
def test_only_what_is_zero_over_zero_is_undefined(table, cells, undefined, reason):
    page = table(cells)
    assert {name for name, value in page.figures.items() if not value} == set(undefined.split())
    assert not {f"{name}-low" for name in undefined.split()} & page.figures.keys()
    assert reason in page.text(".result")


@pytest.mark.parametrize("cells", ["/".join(cells) for cells in itertools.product("07", repeat=4)])
@pytest.mark.parametrize(
    ("options", "measures"), [({}, 10), ({"prevalencia": "7"}, 10), ({"comparador": "otra"}, 3)]
)
def test_every_pattern_of_zeros_names_every_measure(table, cells, options, measures):
    page = table(cells, objetivo="90", objetivo_sensibilidad="90", **options)
    names = [name for name in page.figures if not name.endswith(("-low", "-high", "-verdict"))]
    assert len(names) == measures
    assert ("specificity-verdict" in page.figures) is (cells[2::4] != "00")
    assert ("sensitivity-verdict" in page.figures) is (cells[::4] != "00")
    assert "None" not in page.text()


def test_predictive_values_name_the_prevalence_they_assume(table):
    assert "la prevalencia de la muestra, el 20 %" in table("90/20/10/380").text()
    assert "0,5 % (5 de cada 1000 personas)" in table("90/20/10/380", prevalencia="0,5").text()


def test_what_a_result_means_at_a_prevalence(table):
    page = table("90/20/10/380", prevalencia="2")
    # 18/67 after a positive and 2/933 after a negative.
    assert [words(value) for value in page.all(".prediction dd")] == ["2 %", "26,87 %", "0,21 %"]
    assert "20 con la condición: 18 positivos y 2 negativos" in page.text(".crowd")
    assert [point.attrs["cx"] for point in page.all(".plot circle")] == ["5.0", "5.0"]
    assert page.figures["prevalence"] == "0.2"


@pytest.mark.parametrize(("cells", "warns"), [("4/19/25/3", True), ("5/5/5/5", False)])
def test_a_test_worse_than_chance_suggests_swapped_cells(table, cells, warns):
    assert ("intercambiado" in table(cells).text()) is warns


def test_comparing_with_another_test_reports_agreement(table):
    page = table("40/5/4/171", comparador="otra", objetivo="90", objetivo_sensibilidad="99")
    assert page.figures["specificity-verdict"] == "met"
    assert page.figures["sensitivity-verdict"] == "missed"
    assert not {"specificity", "sensitivity", "ppv", "lr-positive"} & page.figures.keys()
    assert "especificidad" not in page.text(".result").lower()
    assert "no se calculan valores predictivos" in page.text(".result")
