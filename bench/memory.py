"""The memory of many open tables. Each is loaded from the disk and has a screen on it, so none can leave."""

import asyncio

import psutil

from bench.browser import Browser
from bench.report import Report

TABLES = 1000
MOST_MEGABYTES = 400


async def megabytes(version, count):
    with version.served() as server:
        tables = []
        for number in range(count):
            host = Browser(server.port)
            tables.append((host, (await host.submit(f"/play/{('cerberus', 'watch')[number % 2]}"))["go"]))
            host.close()
        server.kill()
        server.start()
        for host, table in tables:
            await host.watch(table)
        used = psutil.Process(server.process.pid).memory_info().rss / 1e6
        for host, _ in tables:
            host.close()
        return used


def measure(run):
    count = run.scaled(TABLES)
    used = [asyncio.run(megabytes(version, count)) for version in run.versions]
    report = Report(f"{count:,} tables open, a screen on each", run.versions)
    report.row("memory", [f"{one:.0f} MB" for one in used], f"{MOST_MEGABYTES} MB", used[0] <= MOST_MEGABYTES)
    return report.finish()
