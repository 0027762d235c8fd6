import os
import signal
import subprocess
from urllib.request import urlopen

import pytest

from app import create_app
from tests.client import Page
from tests.programs import COMMAND, serving


def refusal(*flags):
    result = subprocess.run([COMMAND, *flags], capture_output=True, text=True, timeout=30)
    assert (result.returncode, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("flag", "value", "complaint"),
    [
        ("--port", "ocho", "port must be a number"),
        ("--port", "70000", "port must be a number"),
        ("--locale", "en_US", "must be a Spanish one"),
        ("--locale", "es_ZZZZZ_1", "must be a Spanish one"),
        ("--prefix", "/a b", "plain path"),
        ("--frame-ancestors", "http://a.test; script-src *", "must be origins"),
        ("--organization", "Cl\udcednica", "printable UTF-8"),
        ("--colour", "red", "unrecognized"),
    ],
)
def test_a_bad_setting_gives_one_line(flag, value, complaint):
    assert complaint in refusal(flag, value)


def test_a_busy_port_gives_one_line(server):
    assert f"cannot listen on 127.0.0.1 port {server.port}" in refusal("--port", str(server.port))


def test_flags_win_over_their_environment_twins():
    twins = {"LOCALE": "es-MX", "PREFIX": "lab/", "ORGANIZATION": "Otra", "FRAME_ANCESTORS": "self"}
    environment = os.environ | {f"ESPECIFICIDAD_{name}": value for name, value in twins.items()}
    with (
        serving("--organization", "Clínica", env=environment) as server,
        urlopen(f"{server.url}?vn=80&fp=20") as response,
    ):
        page = Page(response.read().decode())
    assert server.url.endswith("/lab")
    assert (page.text(".organization"), page.shown("specificity")) == ("Clínica", ["80%", "0.80"])
    assert response.headers["Content-Security-Policy"].endswith("frame-ancestors 'self'")


def test_the_factory_reads_the_environment(monkeypatch):
    monkeypatch.setenv("ESPECIFICIDAD_LOCALE", "es_MX")
    page = Page(create_app().test_client().get("/?vn=80&fp=20").text)
    assert page.shown("specificity") == ["80%", "0.80"]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals to a child")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_it_cleanly(stop):
    # A shell's background jobs inherit an ignored SIGINT, which a terminal's commands do not.
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with serving(stderr=subprocess.PIPE, preexec_fn=as_in_a_terminal) as server:
        urlopen(f"{server.url}/salud").close()
        server.send_signal(stop)
        assert (server.wait(10), server.stderr.read()) == (0, "")
