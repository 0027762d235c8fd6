import re

import pytest

from tests.client import Client
from tests.reference import RESULTS, WITHOUT_RESULT, embedded


def addresses(page):
    elements = page.all("[href], [src], [action]")
    found = (e.attrs.get("href") or e.attrs.get("src") or e.attrs["action"] for e in elements)
    return [address for address in found if not address.startswith(("#", "data:"))]


@pytest.mark.parametrize("address", [*RESULTS, "/?vn=1.251&fp=3&objetivo=97,125"])
def test_a_results_link_reproduces_it_in_any_locale(client, address):
    page = client.get(address)
    assert page.figures
    assert Client("es_MX").get(page.link("Enlace a este resultado")).figures == page.figures


def test_counts_and_options_travel_between_pages(client):
    start = client.post(
        "/tabla", vp=9, fp=2, fn=1, vn=38, objetivo=80, metodo="exacto", confianza=90
    )
    page = start
    for name in ("Métodos", "Muestra", "Especificidad"):
        page = client.get(page.link(name))
    assert page.figures["specificity-low"] == start.figures["specificity-low"]
    assert client.get(page.link("Tabla 2×2")).figures == start.figures


def test_an_inconclusive_verdict_leads_to_its_sample_size(client):
    page = client.post("/", vn="99", fp="1", objetivo="97", metodo="exacto")
    plan = client.get(page.link("Calcula la muestra"))
    assert (plan.figures["negatives-for-0"], plan.shown("chance-for-0")) == ("122", ["29 %"])


def test_a_value_below_the_target_leads_to_a_study_that_would_rule_it_out(client):
    page = client.post("/", vn="19", fp="1", objetivo="97")
    cases = int(client.get(page.link("Calcula la muestra")).figures["negatives"])
    repeated = client.post("/", vn=cases - cases // 20, fp=cases // 20, objetivo="97")
    assert repeated.figures["specificity-verdict"] == "missed"


def test_a_sensitivity_target_is_never_taken_for_a_specificity_one(client):
    page = client.post("/tabla", vp=20, fp=1, fn=0, vn=50, objetivo_sensibilidad=90)
    plan = client.get(page.link("Calcula la muestra"))
    assert "35 casos con la condición" in plan.text("#informe")
    assert "specificity-verdict" not in client.get(plan.link("Especificidad")).figures


def test_an_observed_value_too_low_to_expect_is_left_out_of_the_link(client):
    page = client.post("/", vn="0", fp="1", objetivo="50")
    assert client.get(page.link("Calcula la muestra")).status == 200


@pytest.mark.parametrize("address", RESULTS + WITHOUT_RESULT)
def test_the_embedded_view_survives_every_link_but_the_way_out(client, address):
    page = client.get(embedded(address))
    assert not page.all("header, footer, div.guide, details.guide[open]")
    leaving = {a for a in addresses(page) if "integrado=1" not in a and "/static/" not in a}
    assert leaving == {page.link("Abrir la página completa")}
    full = client.get(leaving.pop())
    assert full.all("header")
    assert full.figures == page.figures


def test_the_embedded_flag_can_be_posted(client):
    assert client.post("/", vn="8", fp="2", integrado="1").all("html.embedded")


@pytest.mark.parametrize("address", [*RESULTS, *WITHOUT_RESULT, "/tabla/", "/metodos//"])
@pytest.mark.parametrize("host", ["elsewhere.test", "not a host"])
def test_addresses_keep_the_prefix_and_ignore_the_host(client, address, host):
    page = client.open(address, environ_overrides={"SCRIPT_NAME": "/lab", "HTTP_HOST": host})
    assert page.status in (200, 400, 404, 422)
    assert all(re.match("/lab/(?!/)", address) for address in addresses(page))
    assert host not in page.html
