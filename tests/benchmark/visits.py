"""Measurements in Chromium, on a slow line."""

from contextlib import contextmanager
from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.programs import CHROMIUM_FLAGS, require

ROUND_TRIP_MS = 150
SLOW_LINE = {
    "offline": False,
    "latency": ROUND_TRIP_MS,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
READINGS = """() => {
    const [page] = performance.getEntriesByType("navigation");
    const sent = [page, ...performance.getEntriesByType("resource")].filter(e => e.transferSize);
    const shifts = new PerformanceObserver(() => {});
    shifts.observe({ type: "layout-shift", buffered: true });
    return [
        sent.length,
        sent.reduce((bytes, entry) => bytes + entry.transferSize, 0) / 1000,
        page.loadEventEnd,
        shifts.takeRecords().reduce((total, shift) => total + shift.value, 0),
    ];
}"""


class Visit(NamedTuple):
    requests: int
    kilobytes: float
    milliseconds: float
    layout_shift: float


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=require("chromium"), args=CHROMIUM_FLAGS)


def visit(browser, server, address, *, cached):
    """The median time and the worst of the rest, over five visits in new profiles."""
    site, readings = f"http://calculadora.test:{server.port}", []
    for _ in range(5):
        with browser.new_context() as context:
            page = context.new_page()
            if cached:
                page.goto(site)
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
            page.goto(site + address(), wait_until="networkidle")
            readings.append(page.evaluate(READINGS))
    requests, kilobytes, milliseconds, shifts = zip(*readings, strict=True)
    return Visit(max(requests), max(kilobytes), median(milliseconds), max(shifts))
