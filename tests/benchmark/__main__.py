"""Prints the tables of docs/performance.md. Run it with `python -m tests.benchmark`."""

from statistics import median

from tests.benchmark import load, peer, visits
from tests.benchmark.scenarios import SCENARIOS, TABLES
from tests.programs import serving


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def throughput(server):
    heading("Page", "Requests/s", "Floor", "Ratio", "Target")
    for scenario in SCENARIOS:
        page, floor = load.against_floor(server, scenario)
        target = f"≥ {scenario.target}" if scenario.target else "none"
        row(scenario.name, f"{page:.0f}", f"{floor:.0f}", f"{page / floor:.2f}", target)


def in_the_browser(server):
    heading("Visit", "Requests", "kB", "Load, ms", "Layout shift", "Target")
    first = f"≤ 3 requests, 16 kB and {3 * visits.ROUND_TRIP_MS} ms; no shift"
    plans = [("`/`, first visit", lambda: "/", False, first)]
    plans += [
        (s.name, s.address, True, "1 request, ≤ 14 kB") for s in SCENARIOS if s.method == "GET"
    ]
    with visits.chromium() as browser:
        for name, address, cached, target in plans:
            requests, size, time, shift = visits.visit(browser, server, address, cached=cached)
            row(name, requests, f"{size:.1f}", f"{time:.0f}", f"{shift:g}", target)


def against_epir(server):
    heading("Table", "Whole request, ms", "`epi.tests`, ms", "Ratio", "Target")
    for scenario in TABLES:
        if theirs := peer.epir_milliseconds(scenario):
            ours = 1000 / load.wrk(server, scenario, connections=1).per_second
            row(scenario.name, f"{ours:.2f}", f"{theirs:.2f}", f"{ours / theirs:.2f}", "≤ 0.25")


def endurance(server):
    heading("What", "Measured", "Target")
    runs, checks, megabytes = load.soak(server)
    requests, errors = sum(run.requests for run in runs), sum(run.errors for run in runs)
    row("Errors, from 200 connections", f"{errors} in {requests} requests", "0 in 100 000")
    row("Wrong figures under that load", f"{checks.count(False)} in {len(checks)} sampled", 0)
    memory = f"{megabytes[0]:.0f} MB after 10 s, {megabytes[-1]:.0f} MB at the end"
    row("Resident memory", memory, "flat, ≤ 120 MB")
    wait = load.milliseconds_behind_idle_connections(server)
    row("An answer behind 400 half-sent requests", f"{wait:.0f} ms", "≤ 1 s")
    start = median(load.seconds_to_first_answer() for _ in range(5))
    row("Start to first answer", f"{start:.2f} s", "≤ 2 s")


if __name__ == "__main__":
    with serving() as server:
        for section in (throughput, in_the_browser, against_epir, endurance):
            section(server)
