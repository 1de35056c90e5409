"""From running `katabasis serve` to having the front page, by way of the link that it prints."""

import statistics
import time
from collections import defaultdict

import httpx

from bench.report import Report
from bench.run import cpu_seconds

ROUNDS = 5


def first_page(client, server, started):
    client.get(server.owner_link).raise_for_status()
    return time.perf_counter() - started, cpu_seconds(server)


def first_table(client, server):
    """What the start leaves until it is needed is paid for here."""
    started = time.perf_counter()
    table = client.post(f"{server.url}/play/cerberus").json()["go"]
    client.get(server.url + table).raise_for_status()
    return time.perf_counter() - started


def start_twice(version, client):
    started = time.perf_counter()
    with version.served() as server:
        first = first_page(client, server, started)
        server.kill()
        started = time.perf_counter()
        server.start()
        later = first_page(client, server, started)
        return {"the first start": first, "a later start": later}, first_table(client, server)


def measure(run):
    found = defaultdict(lambda: {version: [] for version in run.versions})
    tables = {version: [] for version in run.versions}
    with httpx.Client(follow_redirects=True, timeout=60) as client:
        # Unmeasured, to compile the bytecode.
        with run.served() as servers:
            for server in servers.values():
                client.get(server.owner_link)
        for version in run.in_turns(ROUNDS):
            starts, table = start_twice(version, client)
            tables[version].append(table)
            for kind, times in starts.items():
                found[kind][version].append(times)
    report = Report("Start to first page, median", run.versions)
    for kind, times in found.items():
        report.two_thirds(kind, [statistics.median(clock for clock, _ in one) for one in times.values()])
        used = [statistics.median(cpu for _, cpu in one) for one in times.values()]
        report.row("  its CPU time", [f"{1000 * cpu:,.0f} ms" for cpu in used])
    report.row("then Play now", [f"{1000 * statistics.median(one):,.0f} ms" for one in tables.values()])
    return report.finish()
