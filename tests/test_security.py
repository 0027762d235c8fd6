import io
import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.client import Client

VALID = {
    "/": {"vn": "80", "fp": "20"},
    "/tabla": {"vp": "9", "fp": "2", "fn": "1", "vn": "38"},
    "/muestra": {"objetivo": "97", "esperada": "99", "margen": "5"},
    "/metodos": {},
}
FIELDS = (
    "vp fp fn vn objetivo objetivo_sensibilidad prevalencia esperada margen "
    "confianza metodo comparador medida integrado"
)
MARKUP = '"><injected>{{7*7}}'
entries = st.one_of(
    st.text(max_size=12),
    st.text("0123456789.,% -", max_size=12),
    st.integers(0, 10**9).map(str),
    st.decimals(0, 100, places=4).map(str),
    st.sampled_from([MARKUP, "NaN", "1e999", "\x00", "0", "1", "99", "exacto", "otra", "\uffff"]),
)


@given(
    st.sampled_from(list(VALID)),
    st.dictionaries(st.sampled_from(FIELDS.split()), entries, max_size=4),
    st.booleans(),
)
def test_no_entry_breaks_a_page(client, path, changes, by_post):
    send = client.post if by_post and VALID[path] else client.get
    page = send(path, **VALID[path] | changes)
    assert page.status == (422 if page.errors else 200)
    assert "<injected" not in page.html
    for result in page.all(".result"):
        assert not re.search(r"\b(nan|None)\b", result.to_html())


@pytest.mark.parametrize("path", VALID)
@pytest.mark.parametrize("name", FIELDS.split())
def test_markup_in_any_field_stays_text(client, path, name):
    page = client.get(path, **VALID[path] | {name: MARKUP})
    assert page.status == (422 if page.all(f"input[name={name}]") else 200)
    assert "<injected" not in page.html


@pytest.mark.parametrize(
    ("status", "title", "options"),
    [
        (405, "Petición no admitida", {"method": "PUT"}),
        (413, "El envío es demasiado grande", {"data": {"vn": "8" * 16_384}}),
        (415, "Formato no admitido", {"json": {"vn": 5.9, "fp": 1}}),
        (415, "Formato no admitido", {"json": [1, 2]}),
        (415, "Formato no admitido", {"data": {"vn": (io.BytesIO(b"80"), "vn.txt")}}),
        (400, "No se pudo leer la petición", {"environ_overrides": {"QUERY_STRING": "vn=\xff"}}),
    ],
)
def test_refusals_are_in_spanish_with_a_way_back(client, status, title, options):
    page = client.open("/", **{"method": "POST"} | options)
    assert (page.status, page.text("h1"), page.link("Volver")) == (status, title, "/")
    assert "Content-Security-Policy" in page.headers
    assert ("Allow" in page.headers) is (status == 405)


@pytest.mark.parametrize("body", [b"vn=8%FF&fp=1", b"vn=8\xff&fp=1", b"vn=8%000&fp=1"])
def test_broken_bytes_are_never_read_as_a_count(client, body):
    page = client.open("/", method="POST", data=body, mimetype="application/x-www-form-urlencoded")
    assert page.status == 422
    assert "vn" in page.errors


def test_a_failure_shows_no_traceback():
    client = Client()
    client.app.add_url_rule("/fallo", "failure", lambda: 1 / 0)
    page = client.get("/fallo")
    assert (page.status, page.text("h1"), page.link("Volver")) == (500, "Algo ha fallado", "/")
    assert "ZeroDivisionError" not in page.html
    assert "Content-Security-Policy" in page.headers


@pytest.mark.parametrize("address", ["/", "/?vn=x&fp=1", "/nada", "/salud", "/static/page.js"])
def test_headers(client, address):
    with client.http.get(address) as response:
        policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert not re.search("unsafe|frame-ancestors", policy)
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert response.headers["Referrer-Policy"] == "no-referrer"
        assert "Set-Cookie" not in response.headers


def test_the_organization_is_text():
    assert Client(organization=MARKUP).get("/").text("header .organization") == MARKUP


def test_health_gives_the_version(client):
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
    assert client.http.get("/salud").json == {"estado": "ok", "version": project["version"]}
