"""What a move pushes and costs in a crowded campaign, on each of the GM's tabs, against a small one."""

import asyncio
import itertools
import json
import re
from collections import Counter

from bench.browser import Browser, Refused
from bench.report import Report
from bench.run import cpu_seconds
from katabasis.play.live import MOVES_A_SECOND

SMALL = (4, 5)
CROWDED = ((40, 200), (40, 2000))
NOTE = "Unless the horn is back in the barrow by midwinter, the ferryman will ask for more than a coin. " * 2
ROUNDS = 2
MOVES_A_ROUND = 30
MOST_KILOBYTES = 30
MOST_TIMES = 2


class Campaign:
    """A GM and one player, with each tab's largest push and the CPU time spent on it."""

    def __init__(self, server):
        self.server, self.gm, self.player = server, Browser(server.port), Browser(server.port)
        self.largest, self.cpu, self.made = Counter(), Counter(), Counter()
        self._numbers = itertools.count()

    async def fill(self, characters, notes):
        self.table = (await self.gm.submit("/new/heroes", referee="me"))["go"]
        for number in range(characters):
            await self.gm.post(self.table, "gm", verb="add_character", name=f"Hero {number}", level=3)
        for number in range(notes):
            await self.gm.post(self.table, "gm", verb="write_note", text=f"{number}. {NOTE}")
            await asyncio.sleep(1 / MOVES_A_SECOND)
        state = json.loads(await self.gm.request("GET", self.table.replace("/t/", "/api/tables/")))["state"]
        campaign = state["campaign"]
        self.who, self.note = campaign["characters"][0]["id"], campaign["notes"][-1]["id"]
        await self.player.follow_link(self.gm, self.table, self.who)

    async def tabs(self):
        page = (await self.gm.request("GET", self.table)).decode()
        return list(dict.fromkeys(re.findall(r"[?;]tab=(\w+)", page)))

    def next_move(self):
        number = next(self._numbers)
        return (
            {"verb": "pass_time", "amount": 1, "unit": "days"},
            {"verb": "edit_character", "who": self.who, "name": f"Ann {number}"},
            {"verb": "edit_note", "note": self.note, "text": f"{NOTE}{number}"},
        )[number % 3]

    async def play(self):
        revision = self.gm.revision
        await self.gm.play("gm", self.next_move())
        await self.gm.drawn_after(revision)

    async def play_on(self, tab, moves):
        await self.player.watch(self.table)
        await self.gm.watch(self.table, f"tab={tab}")
        # Unmeasured, so that what arriving sets off is over.
        await self.play()
        self.gm.largest_push = self.player.largest_push = 0
        before = cpu_seconds(self.server)
        for _ in range(moves):
            await self.play()
        self.cpu[tab] += cpu_seconds(self.server) - before
        self.made[tab] += moves
        self.largest[tab] = max(self.largest[tab], self.gm.largest_push, self.player.largest_push)
        self.gm.close()
        self.player.close()


async def campaigns_on(server):
    """By size, as far as this version's limits allow."""
    campaigns = {}
    for size in (SMALL, *CROWDED):
        campaign = Campaign(server)
        try:
            await campaign.fill(*size)
        except Refused:
            campaign.gm.close()
            break
        campaigns[size] = campaign
    return campaigns


def figures(campaigns, size, tab):
    """The words for a cell, and whether they meet the target."""
    campaign = campaigns.get(size)
    if campaign is None:
        return "over its limits", False
    kilobytes, cpu = campaign.largest[tab] / 1000, campaign.cpu[tab]
    # Too few moves may fall between two ticks of the CPU clock.
    times = cpu / max(campaigns[SMALL].cpu[tab], 0.01)
    words = f"{kilobytes:.1f} kB, {1000 * cpu / campaign.made[tab]:.1f} ms, {times:.1f}×"
    return words, kilobytes < MOST_KILOBYTES and times < MOST_TIMES


async def compare(run):
    with run.served() as servers:
        found = {version: await campaigns_on(server) for version, server in servers.items()}
        tabs = await found[run.ours][SMALL].tabs()
        for tab in tabs:
            for version in run.in_turns(ROUNDS):
                for campaign in found[version].values():
                    await campaign.play_on(tab, max(3, run.scaled(MOVES_A_ROUND)))
    report = Report("A campaign's move: largest push, server CPU, and times the smallest's", run.versions)
    for size, tab in itertools.product((SMALL, *CROWDED), tabs):
        words, met = zip(*(figures(campaigns, size, tab) for campaigns in found.values()), strict=True)
        target = () if size == SMALL else (f"{MOST_KILOBYTES} kB, {MOST_TIMES}×", met[0])
        report.row(f"{size[0]} characters, {size[1]:,} notes: {tab}", words, *target)
    return report.finish()


def measure(run):
    return asyncio.run(compare(run))
