import pytest

from tests.client import Client, words


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("", "falta el dato. Si no hubo ningún caso, escribe 0."),
        ("-3", "no puede ser negativo"),
        ("80 %", "con un número entero"),
        ("12 34", "de tres en tres"),
        ("8o", "solo con cifras"),
        ("1,251", "la coma separa los decimales. Si son miles, escribe 1251"),
        pytest.param("9" * 9000, "el máximo es 1.000.000.000", id="endless"),
        ('"><b>{0}', "solo con cifras"),
    ],
)
def test_a_bad_count_is_explained_and_kept(client, typed, advice):
    page = client.post("/", vn=typed, fp=" 1.251 ")
    assert (page.status, page.figures, list(page.errors)) == (422, {}, ["vn"])
    assert page.errors["vn"].startswith("Verdaderos negativos: ")
    assert advice in page.errors["vn"]
    assert page.text('.error-summary a[href="#vn"]') == page.errors["vn"]
    assert page.text("title").startswith("Error: ")
    assert (page.one("#vn").attrs["value"] or "") == typed
    assert page.one("#fp").attrs["value"] == " 1.251 "


def test_mexico_swaps_point_and_comma():
    mexico = Client("es_MX")
    assert mexico.post("/", vn="1,251", fp="0").figures["negatives"] == "1251"
    assert "el punto separa los decimales" in mexico.post("/", vn="1.251", fp="0").errors["vn"]
    page = mexico.post("/", vn="29", fp="3")
    assert page.shown("specificity") == ["90.63%", "0.9063"]
    assert "0,8" not in page.text()
    assert "99.9999" in page.text("#objetivo-ayuda")


@pytest.mark.parametrize(
    ("name", "typed", "advice"),
    [
        ("objetivo", "0,97", "¿querías decir 97 %?"),
        ("objetivo", "1", "¿querías decir 100 %?"),
        ("esperada", "0.995", "¿querías decir 99,5 %?"),
        ("margen", "0,05", "¿querías decir 5 %?"),
        ("objetivo", "100", "hasta 99,9999"),
        ("objetivo", "-5", "hasta 99,9999"),
        ("esperada", "100,5", "hasta 100"),
        ("margen", "51", "de 0,1 a 50"),
        ("prevalencia", "0", "de 0,0001 a 99,9999"),
        ("prevalencia", "100", "de 0,0001 a 99,9999"),
        ("prevalencia", "alta", "con cifras"),
        ("confianza", "80", "esa opción no existe"),
        ("metodo", "wald", "esa opción no existe"),
    ],
)
def test_a_bad_percentage_or_option_is_explained(client, name, typed, advice):
    page = client.post("/muestra", **{"objetivo": "97", "esperada": "99", name: typed})
    assert (page.status, list(page.errors)) == (422, [name])
    assert advice in page.errors[name]


def test_the_summary_follows_the_order_of_the_page(client):
    page = client.post("/tabla", vp="x", fp="1", fn="1", vn="", metodo="x", comparador="x")
    summary = [words(link) for link in page.all(".error-summary a")]
    assert summary == [words(message) for message in page.all("form .error")]
    assert len(summary) == 4


@pytest.mark.parametrize(
    "address", ["/?vn=80", "/?vn=8o", "/tabla?vn=80&fp=20", "/muestra?margen=5", "/?otro=1"]
)
def test_a_partial_link_only_fills_in_the_form(client, address):
    page = client.get(address)
    assert (page.status, page.figures, page.errors) == (200, {}, {})
    for pair in address.partition("?")[2].split("&"):
        name, typed = pair.split("=")
        assert name == "otro" or page.one(f"#{name}").attrs["value"] == typed


@pytest.mark.parametrize(
    ("extra", "is_open"),
    [
        ("", False),
        ("&confianza=95&metodo=wilson&objetivo=", False),
        ("&confianza=99", True),
        ("&metodo=exacto", True),
        ("&objetivo=97", True),
        ("&objetivo=x", True),
    ],
)
def test_the_options_stay_open_once_changed(client, extra, is_open):
    assert ("open" in client.get(f"/?vn=8&fp=2{extra}").one("form details").attrs) is is_open


def test_a_repeated_field_must_agree_with_itself(client):
    assert "repetido" in client.get("/?vn=80&vn=8&fp=20").errors["vn"]
    assert client.get("/?vn=80&vn=80&fp=20").figures["specificity"] == "0.8"
