import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.reference import RESULTS, embedded


@pytest.mark.parametrize(("width", "height"), [(360, 640), (1280, 720)])
def test_the_whole_job_by_keyboard_without_script(new_page, width, height):
    page = new_page(width, height, java_script_enabled=False)
    page.goto("/")
    for key in ("Tab", "Enter", "Tab", "8", "0", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".error-summary")).to_be_focused()
    page.wait_for_load_state()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Falsos positivos")).to_be_focused()
    page.keyboard.type("20\n")
    expect(page.locator(".result")).to_be_focused()
    expect(page.locator(".answer")).to_have_text("80 % En decimal: 0,80")
    expect(page.locator("[data-figure=specificity-low]")).to_have_text("71,12 %")
    expect(page.locator("[data-figure=specificity-high]")).to_be_in_viewport(ratio=1)
    expect(page.locator(".answer")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Imprimir")).to_be_hidden()


@pytest.mark.parametrize("address", RESULTS)
def test_a_links_answer_is_in_view_on_a_phone(new_page, address):
    page = new_page(360, 640)
    page.goto(address)
    expect(page.locator("data").first).to_be_in_viewport(ratio=0.9)


def test_a_first_visit_takes_three_requests_and_breaks_no_policy(new_page):
    page, requests, complaints = new_page(), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.goto("/", wait_until="networkidle")
    assert len(requests) == 3
    assert all(url.startswith("http://calculadora.test:") for url in requests)
    assert (complaints, page.context.cookies()) == ([], [])


def test_a_long_pasted_text_gets_the_spanish_refusal(new_page):
    page = new_page()
    page.goto("/")
    page.get_by_label("Verdaderos negativos").fill("8" * 100_000)
    page.get_by_role("button", name="Calcular").click()
    expect(page.locator("h1")).to_have_text("El envío es demasiado grande")


@pytest.mark.parametrize("address", [*RESULTS, embedded(RESULTS[5])])
def test_a_result_prints_on_one_a4_page(new_page, address):
    page = new_page(color_scheme="dark")
    page.goto(address)
    (sheet,) = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert (sheet.mediabox.width, sheet.mediabox.height) == pytest.approx((595, 842), abs=1)
    text = " ".join(sheet.extract_text().split())
    for expected in ("Laboratorio de análisis", "Para tu informe", "Prueba", "Lote", "Firma"):
        assert expected in text
    assert re.search(r"\d de [a-z]+ de 20\d\d.*especificidad \d+\.\d+\.\d+", text)
    assert not re.search("Calcular|Imprimir|Opciones|Preguntas|Ayuda", text)
