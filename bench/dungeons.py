"""A move in a campaign with ten dungeons of 150 rects and 20 MB of images, against one with none."""

import asyncio
import json
import time

from bench.campaign import SMALL, Campaign
from bench.report import Report
from katabasis.content.images import data_url
from tests.images.painting import noise, saved

DUNGEONS, ROOMS, ROOMS_A_ROW, EXPLORED = 10, 75, 15, 30
PIXELS = (1300, 514)
TABS = ("party", "tomb", "codex")
ROUNDS, MOVES_A_ROUND = 4, 50
MOST_TIMES = 1.25


def pack(number):
    """Rows of rooms, each with a corridor to its east, on 2 MB of noise."""
    text = f'[[tomb]]\nid = "d{number}"\ntitle = "Dungeon {number}"\nwidth = 76\nheight = 30\n'
    image = data_url(saved(noise(PIXELS, number), compress_level=0))
    text += f'[[tomb.floors]]\nname = "Below"\nwidth = 76\nheight = 30\nimage = "{image}"\n'
    for room in range(ROOMS):
        x, y = 5 * (room % ROOMS_A_ROW), 6 * (room // ROOMS_A_ROW)
        doors = ", ".join(f"{{ x1 = {at}, y1 = {y + 1}, x2 = {at}, y2 = {y + 2} }}" for at in (x, x + 4))
        text += f'[[tomb.rooms]]\nid = "r{room}"\nname = "Room {room}"\nsecrets = "A key under the mat."\n'
        text += f'[tomb.rooms.sight]\nread = "Dust."\ndoors = [{doors}]\n'
        text += f"box = {{ x = {x}, y = {y}, width = 4, height = 4 }}\n"
        text += f"[[tomb.corridors]]\nbox = {{ x = {x + 4}, y = {y + 1}, width = 1, height = 1 }}\n"
    return text


async def stock(campaign):
    packs = campaign.table.replace("/t/", "/api/tables/") + "/packs"
    for number in range(DUNGEONS):
        await campaign.gm.request("POST", packs, json.dumps({"packs": [pack(number)]}).encode())


async def explore(campaign):
    await campaign.gm.post(campaign.table, "gm", verb="enter_dungeon", dungeon="d0")
    for room in range(EXPLORED):
        await campaign.gm.post(campaign.table, "gm", verb="enter_room", room=f"r{room}")


async def timed(request):
    started = time.perf_counter()
    return await request, f"{time.perf_counter() - started:.2f} s"


async def compare(run):
    report = Report("A move's server CPU, and times that in a campaign with no added dungeon", [run.ours])
    with run.ours.served() as server:
        bare, shelved, inside = campaigns = [Campaign(server) for _ in range(3)]
        for campaign in campaigns:
            await campaign.fill(*SMALL)
            if campaign is not bare:
                await stock(campaign)
        await explore(inside)
        for number in range(ROUNDS):
            for tab in TABS:
                for campaign in campaigns[:: -1 if number % 2 else 1]:
                    await campaign.play_on(tab, max(3, run.scaled(MOVES_A_ROUND)))
        for name, campaign in {
            "None": bare,
            "Ten": shelved,
            f"Ten, {EXPLORED} rooms into one": inside,
        }.items():
            for tab in TABS:
                times = campaign.cpu[tab] / max(bare.cpu[tab], 0.01)
                words = f"{1000 * campaign.cpu[tab] / campaign.made[tab]:.1f} ms, {times:.2f}×"
                target = () if campaign is bare else (f"{MOST_TIMES}×", times < MOST_TIMES)
                report.row(f"{name}: {tab}", [words], *target)
        _, took = await timed(inside.player.request("GET", f"{inside.table}/images/floor.0.0"))
        report.row("Cutting the floor for players", [took])
        save, took = await timed(inside.gm.request("GET", f"{inside.table}/export"))
        report.row(f"Exporting {len(save) / 10**6:.0f} MB", [took])
        report.row("Importing it", [(await timed(inside.gm.request("POST", "/api/tables/import", save)))[1]])
        inside.gm.close()
        inside.player.close()
    return report.finish()


def measure(run):
    return asyncio.run(compare(run))
