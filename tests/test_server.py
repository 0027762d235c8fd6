import socket
from contextlib import ExitStack
from http.client import HTTPResponse
from urllib.request import urlopen

import pytest

from tests.client import Page

POST = (
    b"POST /?integrado=1 HTTP/1.1\r\nContent-Type: application/x-www-form-urlencoded\r\nHost: x\r\n"
)


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=10)


def answer(server, request):
    with connect(server) as connection, HTTPResponse(connection) as response:
        connection.sendall(request)
        response.begin()
        return Page(response.read().decode(), response.status, response.headers)


@pytest.mark.parametrize(
    "rest",
    [
        b"Content-Length: 16385\r\n\r\n",
        b"Content-Length: 900000000\r\n\r\n",
        pytest.param(b"Transfer-Encoding: chunked\r\n\r\nffff\r\n" + b"8" * 16_385, id="chunked"),
    ],
)
def test_a_large_body_is_refused_without_waiting_for_it(server, rest):
    page = answer(server, POST + rest)
    assert (page.status, page.text("h1")) == (413, "El envío es demasiado grande")
    assert page.link("Volver") == "/?integrado=1"
    assert page.headers["X-Content-Type-Options"] == "nosniff"


def test_a_body_of_exactly_16_kb_is_read(server):
    body = b"fp=20&vn=80".ljust(16_384, b"+")
    page = answer(server, POST + b"Content-Length: 16384\r\n\r\n" + body)
    assert page.figures["specificity"] == "0.8"


@pytest.mark.parametrize(
    "request_bytes",
    [b"hola\r\n\r\n", POST + b"Content-Length: x\r\n\r\n", b"GET /?vn=\xff HTTP/1.0\r\n\r\n"],
)
def test_a_broken_request_gets_a_spanish_page(server, request_bytes):
    page = answer(server, request_bytes)
    assert (page.status, page.text("h1")) == (400, "No se pudo leer la petición")
    assert "Content-Security-Policy" in page.headers


def test_400_stalled_connections_do_not_block_a_new_one(server):
    stalls = [b"", b"GET / HTTP/1.1\r\nHo", POST + b"Content-Length: 99\r\n\r\nvn=", b""] * 100
    with ExitStack() as stack:
        for sent in stalls:
            stack.enter_context(connect(server)).sendall(sent)
        # Far below the 30 seconds after which the server would drop the stalled ones.
        with urlopen(f"{server.url}/?vn=80&fp=20", timeout=5) as response:
            assert Page(response.read().decode()).figures["specificity"] == "0.8"
