"""Many tables at once, over loopback, by the browser's own path, with every move committed to disk."""

import asyncio
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import psutil

from bench.browser import Browser, TooLate, seated_table
from bench.report import Report
from katabasis.store.database import FILE_NAME
from tests.support.server import Served

TABLES = 100
SECONDS = 30
OPEN_TABLES = 1000


async def keep_playing(people, rng, made, delays):
    await asyncio.sleep(rng.random())
    started = time.perf_counter()
    for second in range(SECONDS):
        await asyncio.sleep(started + second - time.perf_counter())
        open_moves = [(seat, move) for seat, person in people.items() for move in person.moves()]
        if not open_moves:
            continue
        seat, move = rng.choice(open_moves)
        others = [(person, person.revision) for other, person in people.items() if other != seat]
        sent = time.perf_counter()
        try:
            made.append(f"{seat} {await people[seat].play(seat, move)}")
        except TooLate:
            continue
        drawn = asyncio.gather(*(person.drawn_after(revision) for person, revision in others))
        delays += [moment - sent for moment in await asyncio.wait_for(drawn, 10)]


def saved_moves(server):
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as database:
        return [move_id for (move_id,) in database.execute("SELECT move_id FROM turns")]


async def busy_evening(server, game, report):
    tables = [await seated_table(server.port, game) for _ in range(TABLES)]
    for table, people in tables:
        for person in people.values():
            await person.watch(table)
    deaf = [Browser(server.port) for _ in range(5)]
    for (table, _), person in zip(tables, deaf, strict=False):
        await person.follow(table)
        person.socket.transport.pause_reading()
    process, made, delays = psutil.Process(server.process.pid), [], []
    cpu = sum(process.cpu_times()[:2])
    await asyncio.gather(
        *(keep_playing(people, Random(n), made, delays) for n, (_, people) in enumerate(tables))
    )
    cpu = sum(process.cpu_times()[:2]) - cpu
    for person in [*deaf, *(person for _, people in tables for person in people.values())]:
        person.close()
    server.kill()
    lost = len(set(made) - set(saved_moves(server)))
    report.row(
        f"{game}: moves lost of {len(made):,}", lost, "0", not lost and len(made) > 0.9 * TABLES * SECONDS
    )
    p99 = 1000 * statistics.quantiles(delays, n=100)[98]
    median = 1000 * statistics.median(delays)
    report.row(
        f"{game}: move to other screens", f"p99 {p99:.0f} ms, median {median:.1f}", "100 ms", p99 < 100
    )
    # The bot Muse's moves are charged to the people's.
    each = 1000 * cpu / len(made)
    report.row(f"{game}: server CPU a move", f"{each:.2f} ms", "5 ms", each <= 5)


async def many_tables(server, report):
    """Each is loaded from the disk and has a screen on it, so none can leave memory."""
    tables = []
    for number in range(OPEN_TABLES):
        host = Browser(server.port)
        tables.append((host, (await host.submit(f"/play/{('cerberus', 'watch')[number % 2]}"))["go"]))
        host.close()
    server.kill()
    server.start()
    for host, table in tables:
        await host.watch(table)
    megabytes = psutil.Process(server.process.pid).memory_info().rss / 1e6
    report.row(
        f"{OPEN_TABLES:,} tables open, a screen on each", f"{megabytes:.0f} MB", "300 MB", megabytes < 300
    )
    for host, _ in tables:
        host.close()


def main():
    report = Report(
        f"{TABLES} tables of 3 sockets, a move a second at each for {SECONDS} s; 5 more never read"
    )
    for game in ("cerberus", "watch"):
        with tempfile.TemporaryDirectory() as folder, Served(Path(folder)) as server:
            asyncio.run(busy_evening(server, game, report))
    with tempfile.TemporaryDirectory() as folder, Served(Path(folder)) as server:
        asyncio.run(many_tables(server, report))
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
