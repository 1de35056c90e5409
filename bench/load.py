"""Many tables at once, over loopback, by the browser's own path, with every move committed to disk."""

import asyncio
import sqlite3
import statistics
import time
from contextlib import closing
from random import Random

from bench.browser import Browser, TooLate, seated_table
from bench.report import Report
from bench.run import cpu_seconds
from katabasis.store.database import FILE_NAME

TABLES = 100
DEAF_SCREENS = 5
ROUNDS = 4
SECONDS_A_ROUND = 4


class Evening:
    """One server's tables, and what has been measured at them."""

    def __init__(self, server):
        self.server = server
        self.tables, self.screens = [], []
        self.due, self.made, self.delays, self.cpu = 0, [], [], 0.0

    async def sit_down(self, game, count):
        for number in range(count):
            table, people = await seated_table(self.server.port, game)
            for person in people.values():
                await person.watch(table)
            self.tables.append((people, Random(number)))
            self.screens += people.values()
            if number < DEAF_SCREENS:
                self.screens.append(deaf := Browser(self.server.port))
                await deaf.follow(table)
                deaf.socket.transport.pause_reading()

    async def play_a_round(self):
        before = cpu_seconds(self.server)
        await asyncio.gather(*(self._keep_playing(*table) for table in self.tables))
        self.cpu += cpu_seconds(self.server) - before

    async def _keep_playing(self, people, rng):
        started = time.perf_counter() + rng.random()
        for second in range(SECONDS_A_ROUND):
            await asyncio.sleep(started + second - time.perf_counter())
            self.due += 1
            open_moves = [(seat, move) for seat, person in people.items() for move in person.moves()]
            if not open_moves:
                continue
            seat, move = rng.choice(open_moves)
            others = [(person, person.revision) for other, person in people.items() if other != seat]
            sent = time.perf_counter()
            try:
                self.made.append(f"{seat} {await people[seat].play(seat, move)}")
            except TooLate:
                continue
            drawn = asyncio.gather(*(person.drawn_after(revision) for person, revision in others))
            self.delays += [moment - sent for moment in await asyncio.wait_for(drawn, 10)]

    def kill_and_count_lost(self):
        for screen in self.screens:
            screen.close()
        self.server.kill()
        with closing(sqlite3.connect(self.server.folder / FILE_NAME)) as database:
            return len(set(self.made) - {saved for (saved,) in database.execute("SELECT move_id FROM turns")})


async def compare(run, game, report):
    with run.served() as servers:
        by_version = {version: Evening(server) for version, server in servers.items()}
        ours, *_ = evenings = list(by_version.values())
        await asyncio.gather(*(evening.sit_down(game, run.scaled(TABLES)) for evening in evenings))
        for version in run.in_turns(ROUNDS):
            await by_version[version].play_a_round()
        lost = [evening.kill_and_count_lost() for evening in evenings]
    shown = [f"{count} of {len(one.made):,}" for count, one in zip(lost, evenings, strict=True)]
    report.row(f"{game}: moves lost", shown, "0", not lost[0] and len(ours.made) > 0.9 * ours.due)
    p99 = [1000 * statistics.quantiles(one.delays, n=100, method="inclusive")[98] for one in evenings]
    report.row(f"{game}: move to other screens, p99", [f"{ms:.0f} ms" for ms in p99], "100 ms", p99[0] < 100)
    # The bot Muse's moves are charged to the people's.
    each = [1000 * one.cpu / len(one.made) for one in evenings]
    report.row(f"{game}: server CPU a move", [f"{ms:.1f} ms" for ms in each], "8 ms", each[0] <= 8)


def measure(run):
    report = Report(f"{run.scaled(TABLES)} tables of 3 screens, a move a second at each", run.versions)
    for game in ("cerberus", "watch"):
        asyncio.run(compare(run, game, report))
    return report.finish()
