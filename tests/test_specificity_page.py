import pytest


def test_the_worked_example(client):
    blank = client.get("/")
    assert blank.figures == {}
    page = client.get(blank.link("Carga este ejemplo"))
    assert page.figures == client.post("/", vn="80", fp="20").figures
    assert page.shown("specificity") == ["80 %", "0,80"]
    assert "del 95 % (método de Wilson): de 71,12 % a 86,66 %" in page.text(".result")
    assert (page.shown("negatives"), page.shown("false-positive-rate")) == (["100"], ["20 %"])
    assert "=8080+20 =0,80" in page.text(".result .formula")
    assert page.text("#informe") == (
        "La especificidad fue del 80 % (80/100; IC del 95 %: 71,12 %–86,66 %), "
        "con el intervalo calculado por el método de Wilson."
    )


def test_no_negatives_gives_a_zero_that_is_called_a_convention(client):
    page = client.post("/", vn="0", fp="0", objetivo="97")
    assert page.status == 200
    assert page.text("#resultado").startswith("La especificidad es indefinida")
    assert "convención" in page.text("#resultado")
    assert page.shown("specificity") == ["0 %", "0,00"]
    assert page.figures == {"specificity": "0", "negatives": "0", "false-positive-rate": ""}
    assert not page.all(".result svg")


def test_no_true_negatives_is_an_ordinary_zero(client):
    page = client.post("/", vn="0", fp="20")
    assert (page.figures["specificity"], page.figures["specificity-low"]) == ("0", "0")
    assert "indefinida" not in page.text(".result")


def test_one_false_positive_in_a_billion_still_shows(client):
    page = client.post("/", vn="1000000000", fp="1")
    assert page.shown("specificity") == ["99,9999999 %", "0,999999999"]
    assert "1.000.000.000 de negativos correctos y 1 falsa alarma." in page.text(".result")
    assert "1 falsa alarma" in page.one(".icons > svg").attrs["aria-label"]
    assert page.all(".icons > svg .crosses")


@pytest.mark.parametrize(
    ("vn", "fp", "verdict", "explanation"),
    [
        (125, 0, "met", "(97,02 %) alcanza"),
        (124, 0, "inconclusive", "por encima"),
        (20, 0, "inconclusive", "por encima"),
        (97, 3, "inconclusive", "coincide"),
        (19, 1, "inconclusive", "por debajo"),
        (80, 20, "missed", "Ni siquiera el límite superior del intervalo (86,66 %)"),
    ],
)
def test_verdicts_against_97_percent(client, vn, fp, verdict, explanation):
    page = client.post("/", vn=vn, fp=fp, objetivo="97")
    assert page.figures["specificity-verdict"] == verdict
    assert explanation in page.text(".verdict")
    assert bool(page.all(".verdict a")) is (verdict == "inconclusive")


def test_a_limit_does_not_round_onto_the_target(client):
    page = client.post("/", vn="124", fp="0", objetivo="97")
    assert page.shown("specificity-low") == ["96,995 %"]
    assert "96,995 %–100 %" in page.text("#informe")
