import pytest


def test_to_demonstrate(client):
    page = client.post("/muestra", objetivo="97")
    sizes = (125, 185, 239, 290, 339, 386)
    assert page.figures == {f"negatives-for-{fp}": str(size) for fp, size in enumerate(sizes)}
    assert "requiere 125 casos sin la condición" in page.text("#informe")


@pytest.mark.parametrize(
    ("expected", "chance", "warns"),
    [
        ("99", "28 %", False),
        ("100", "100 %", False),
        ("99,9999", "> 99 %", False),
        ("97", "2 %", True),
        ("50", "< 1 %", True),
    ],
)
def test_the_chance_of_success(client, expected, chance, warns):
    page = client.post("/muestra", objetivo="97", esperada=expected)
    assert page.shown("chance-for-0") == [chance]
    assert ("no supera el mínimo" in page.text()) is warns


@pytest.mark.parametrize(("expected", "too_low"), [("99", True), ("100", True), ("50", False)])
def test_buderer_is_flagged_where_too_low(client, expected, too_low):
    page = client.post("/muestra", esperada=expected, margen="5")
    assert ("se queda corta" in page.text()) is too_low


@pytest.mark.parametrize(
    ("measure", "prevalence", "subjects"),
    [("especificidad", "10", "48"), ("especificidad", "57", "100"), ("sensibilidad", "10", "430")],
)
def test_subjects_to_recruit_for_43_cases(client, measure, prevalence, subjects):
    page = client.post(
        "/muestra", esperada="99", margen="5", prevalencia=prevalence, medida=measure
    )
    assert page.figures == {"negatives": "43", "buderer": "16", "subjects": subjects}


@pytest.mark.parametrize(
    ("fields", "missing"),
    [({}, "objetivo"), ({"esperada": "99"}, "objetivo"), ({"margen": "5"}, "esperada")],
)
def test_an_incomplete_question_says_what_is_missing(client, fields, missing):
    page = client.post("/muestra", **fields)
    assert (page.status, list(page.errors)) == (422, [missing])


def test_a_margin_that_cannot_be_used_is_not_dropped_in_silence(client):
    page = client.post("/muestra", objetivo="97", margen="5")
    assert "escribe también el valor esperado" in page.text(".result")
