"""A move in a long campaign must cost what it does in a short one, and the long one must open at once."""

import asyncio
import statistics
import time
from random import Random

import httpx

from bench.browser import Browser
from bench.report import Report
from katabasis.play.loading import save_of
from katabasis.play.text import is_table_move
from katabasis.store.roster import Roster
from tests.support.tables import Sitting

SIZES = (2_000, 20_000)
PARTY = ("Ann", "Bo", "Cleo", "Dara")
JOINING = ("add_character", "add_party")
MOVES = 300
ABOUT_THE_SAME = 1.5


def saves(sizes):
    """The same campaign of the GM's moves at random, saved as it reaches each size."""
    sitting, rng, events = Sitting("heroes", {"fates": "levels"}), Random(1), 0
    for name in PARTY:
        sitting.play("gm", "add_character", name=name)
    for size in sizes:
        while events < size:
            offers = [offer for offer in sitting.offers("gm") if not is_table_move(offer.move)]
            offer = rng.choice([offer for offer in offers if offer.move.verb not in JOINING])
            events += len(sitting.post("gm", offer.wire()))
        yield save_of("heroes", sitting.table.turns, "{}", Roster())


async def open_and_play(server, save, moves):
    """Seconds to open it in a server just started, and from a move to the last of three screens."""
    made = httpx.post(f"{server.url}/api/tables/import", content=save, timeout=60).json()
    table, people = f"/t/{made['id']}", {seat: Browser(server.port) for seat in made["seats"][:3]}
    await people["gm"].request("GET", f"{table}/rejoin/{made['host_token']}")
    await people["gm"].submit(f"{table}/sit", seat="gm", name="gm")
    for seat, person in people.items():
        if seat != "gm":
            await person.follow_link(people["gm"], table, seat)
    for person in people.values():
        person.close()
    server.kill()
    server.start()

    started = time.perf_counter()
    await people["gm"].request("GET", table)
    opening, delays = time.perf_counter() - started, []
    for person in people.values():
        await person.watch(table)
    for number in range(moves):
        drawn = asyncio.gather(*(person.drawn_after(person.revision) for person in people.values()))
        sent = time.perf_counter()
        await people["gm"].play("gm", {"verb": "set_date", "year": 1, "day": number + 2})
        delays.append(max(await drawn) - sent)
        await asyncio.sleep(0.005)
    for person in people.values():
        person.close()
    return opening, statistics.median(delays)


def measure(run):
    sizes, found = [run.scaled(size) for size in SIZES], []
    for save in saves(sizes):
        with run.ours.served() as server:
            found.append(asyncio.run(open_and_play(server, save, run.scaled(MOVES))))
    (_, short), (opening, long) = found
    report = Report(f"Campaigns of {sizes[0]:,} and {sizes[1]:,} events", [run.ours])
    moves = f"{1000 * short:.1f} ms and {1000 * long:.1f} ms"
    report.row("a move and its update, median", [moves], "about the same", long < ABOUT_THE_SAME * short)
    report.row("opening the larger after a restart", [f"{opening:.2f} s"], "1 s", opening < 1)
    return report.finish()
