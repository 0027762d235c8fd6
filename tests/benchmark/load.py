"""Measurements through HTTP, with wrk."""

import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from random import choice
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit
from urllib.request import Request, urlopen

import psutil
import pytest
from scipy.stats import binomtest

from tests.benchmark.scenarios import SCENARIOS, Scenario, large_counts, small_counts
from tests.client import Page
from tests.programs import serving

ROUNDS = 5


class Run(NamedTuple):
    requests: int
    per_second: float
    errors: int


def fetch(url, encoding="identity"):
    with urlopen(Request(url, headers={"Accept-Encoding": encoding}), timeout=30) as response:
        return response.read()


def wrk(server, scenario, connections=8, seconds=2):
    with TemporaryDirectory() as folder:
        addresses = Path(folder, "addresses")
        # More than any page answers in that time, so that the list never starts over.
        addresses.write_text("\n".join(scenario.address() for _ in range(6000 * seconds)))
        script = Path(__file__).with_name("requests.lua")
        options = ["-t1", f"-c{connections}", f"-d{seconds}", "--timeout=10", "-s", script]
        command = ["wrk", *options, server.url, "--", addresses, scenario.method]
        requests, microseconds, errors = map(int, subprocess.check_output(command).split()[-3:])
    return Run(requests, requests / microseconds * 1e6, errors)


def against_floor(server, scenario):
    """Requests a second for the page and for its floor, in alternate rounds."""
    address = scenario.address()
    with TemporaryDirectory() as folder:
        html = Path(folder, "page.html")
        html.write_bytes(fetch(server.url + address))
        command = (sys.executable, "-m", "tests.benchmark.floor", urlsplit(address).path, html)
        with serving(command=command) as floor:
            rounds = [(wrk(server, scenario), wrk(floor, scenario)) for _ in range(ROUNDS)]
    assert not any(run.errors for pair in rounds for run in pair)
    return [median(run.per_second for run in runs) for runs in zip(*rounds, strict=True)]


def is_right(address, html):
    fields = dict(parse_qsl(urlsplit(address).query))
    vn, fp = int(fields["vn"]), int(fields["fp"])
    method = "exact" if "metodo" in fields else "wilson"
    limits = binomtest(vn, vn + fp).proportion_ci(int(fields.get("confianza", 95)) / 100, method)
    page = Page(html.decode())
    shown = [page.number(f"specificity{suffix}") for suffix in ("", "-low", "-high")]
    return shown == pytest.approx([vn / (vn + fp), *limits], rel=1e-9)


def soak(server):
    """100 000 mixed requests from 200 connections, with figures sampled while they run."""
    mixed = Scenario("mixed", None, lambda: choice(SCENARIOS).address())
    runs, checks, megabytes = [], [], []
    with ThreadPoolExecutor(1) as background:
        while sum(run.requests for run in runs) < 100_000 and len(runs) < 60:
            run = background.submit(wrk, server, mixed, connections=200, seconds=10)
            while not run.done():
                address = choice((small_counts, large_counts))()
                checks.append(is_right(address, fetch(server.url + address)))
                time.sleep(0.2)
            runs.append(run.result())
            megabytes.append(psutil.Process(server.pid).memory_info().rss / 1e6)
    return runs, checks, megabytes


def milliseconds_behind_idle_connections(server):
    with ExitStack() as stack:
        for _ in range(400):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).send(b"GET /")
        started = time.perf_counter()
        fetch(server.url + small_counts())
        return 1000 * (time.perf_counter() - started)


def seconds_to_first_answer():
    started = time.perf_counter()
    with serving() as server:
        fetch(server.url + small_counts())
        return time.perf_counter() - started
