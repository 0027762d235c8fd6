"""The docs' own snippet and nginx configuration, in an intranet page on another site."""

import socket
import time
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.programs import documented, require, running, serving

SNIPPET_SOURCE = "http://calculadora.example/especificidad/?integrado=1"
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
    uwsgi_temp_path tmp; scgi_temp_path tmp;
    server {{ listen 127.0.0.1:{port}; server_name calculadora.test; {locations} }}
    server {{ listen 127.0.0.1:{port}; server_name intranet.test otra.test; root .; }}
}}
"""


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    nginx, folder = require("nginx"), tmp_path_factory.mktemp("nginx")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with serving("--prefix", "/especificidad") as server:
        locations = documented("deployment.md", "nginx").replace(":8000", f":{server.port}")
        (folder / "nginx.conf").write_text(NGINX.format(port=port, locations=locations))
        with running(nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr") as process:
            while not is_listening(port):
                assert process.poll() is None
                time.sleep(0.02)
            site = f"http://calculadora.test:{port}/especificidad"
            yield SimpleNamespace(folder=folder, port=port, site=site)


@pytest.fixture
def intranet(proxy, new_page, tmp_path):
    """Opens an intranet page with one frame for each address."""

    def open_page(*sources, sandbox=None, host="intranet.test", **options):
        snippet = documented("embedding.md", "html")
        if sandbox:
            snippet = snippet.replace("<iframe", f'<iframe sandbox="{sandbox}"')
        frames = "".join(snippet.replace(SNIPPET_SOURCE, source) for source in sources)
        name = f"{tmp_path.name}.html"
        (proxy.folder / name).write_text(f"<!doctype html><h1>Intranet</h1>{frames}")
        page = new_page(**options)
        page.goto(f"http://{host}:{proxy.port}/{name}")
        return page

    return open_page


def submit(frame, **fields):
    for name, typed in fields.items():
        frame.locator(f"#{name}").fill(typed)
    frame.locator(f"#{name}").press("Enter")


@pytest.mark.parametrize("sandbox", [None, "allow-forms"])
@pytest.mark.parametrize(
    ("path", "fields", "figure", "shown"),
    [
        ("", {"vn": "80", "fp": "20"}, "specificity", "80 %"),
        ("/", {"vn": "80", "fp": "20"}, "specificity", "80 %"),
        ("/tabla", {"vp": "9", "fp": "3", "fn": "1", "vn": "27"}, "ppv", "75 %"),
        ("/muestra", {"objetivo": "97"}, "negatives-for-0", "125"),
    ],
)
def test_a_cross_site_frame_without_script(intranet, proxy, sandbox, path, fields, figure, shown):
    page = intranet(f"{proxy.site}{path}?integrado=1", sandbox=sandbox, java_script_enabled=False)
    frame = page.frame_locator("iframe")
    submit(frame, **dict.fromkeys(fields, "8o"))
    expect(frame.locator(".error-summary")).to_be_focused()
    submit(frame, **fields)
    answer = frame.locator(f"[data-figure={figure}]").first
    expect(answer).to_have_text(shown)
    expect(answer).to_be_in_viewport()
    expect(frame.locator(".result")).to_be_focused()
    expect(frame.locator("form")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(frame.locator("header")).to_have_count(0)

    frame.get_by_role("link", name="verla aquí").press("Enter")
    expect(frame.locator("header")).to_be_visible()
    expect(answer).to_have_text(shown)
    assert page.context.cookies() == []


def fitted_height(frame):
    frame.wait_for_function(
        "() => innerHeight === Math.ceil(document.documentElement.getBoundingClientRect().height)"
    )
    assert frame.evaluate("document.documentElement.scrollHeight <= innerHeight")
    return frame.evaluate("innerHeight")


def test_each_frame_fits_its_own_content(intranet, proxy):
    page = intranet(f"{proxy.site}/?integrado=1", f"{proxy.site}/muestra?integrado=1", height=3000)
    page.evaluate("heard = []; addEventListener('message', event => heard.push(event.data))")
    first, second = (frame.content_frame() for frame in page.locator("iframe").element_handles())
    empty, other = fitted_height(first), fitted_height(second)

    submit(first, vn="80", fp="20")
    expect(first.locator(".result")).to_be_visible()
    assert fitted_height(first) > empty
    submit(first, vn="")
    expect(first.locator(".error-summary")).to_be_visible()
    first.goto(f"{proxy.site}/?integrado=1")
    assert fitted_height(first) == empty
    assert page.evaluate("[...new Set(heard.flatMap(Object.keys))]") == ["height"]

    page.evaluate("new Promise(done => { onmessage = done; postMessage({height: 5}) })")
    assert page.locator("iframe").evaluate_all("all => all.map(f => +f.height)") == [empty, other]


def test_a_grown_frame_brings_its_answer_into_view(intranet, proxy):
    page = intranet(f"{proxy.site}/tabla?integrado=1", width=360, height=640)
    frame = page.locator("iframe").element_handle().content_frame()
    submit(frame, vp="9", fp="3", fn="1", vn="27")
    expect(frame.locator(".result")).to_be_focused()
    fitted_height(frame)
    expect(frame.locator("[data-figure=specificity]")).to_be_in_viewport(ratio=0.9)


def test_copy_and_print_work_in_a_frame_on_plain_http(intranet, proxy):
    page = intranet(f"{proxy.site}/?vn=80&fp=20&integrado=1", height=2000)
    frame = page.locator("iframe").element_handle().content_frame()
    fitted_height(frame)
    for button, expected in [
        ("Copiar el texto", "La especificidad fue del 80\xa0% (80/100; "),
        ("Copiar el enlace", f"{proxy.site}/?vn=80&fp=20"),
    ]:
        frame.get_by_role("button", name=button).click()
        expect(frame.get_by_role("status")).to_contain_text("copiado")
        frame.locator("#vn").clear()
        page.keyboard.press("ControlOrMeta+V")
        assert frame.locator("#vn").input_value().startswith(expected)

    frame.evaluate("() => { print = () => document.body.classList.add('printed') }")
    frame.get_by_role("button", name="Imprimir").click()
    expect(frame.locator("body")).to_have_class("printed")


def test_frame_ancestors_admits_only_the_origins_named(intranet, proxy):
    with serving("--frame-ancestors", f"http://intranet.test:{proxy.port}") as server:
        for host, forms in [("intranet.test", 1), ("otra.test", 0)]:
            page = intranet(f"http://calculadora.test:{server.port}/", host=host)
            assert page.frame_locator("iframe").locator("#vn").count() == forms


@pytest.mark.parametrize("length", [17_000, 2_000_000])
def test_nginx_passes_on_the_spanish_refusal(new_page, proxy, length):
    page = new_page()
    page.goto(f"{proxy.site}?integrado=1")
    page.locator("#vn").evaluate(f"field => field.value = '8'.repeat({length})")
    with page.expect_navigation() as navigation:
        page.evaluate("document.forms[0].submit()")
    assert navigation.value.status == 413
    expect(page.get_by_role("link", name="Volver")).to_have_attribute(
        "href", "/especificidad/?integrado=1"
    )
