"""Kill the server at random moments in play. Every acknowledged move must be there, and play must go on."""

import sqlite3
import threading
from contextlib import closing, suppress
from random import Random
from uuid import uuid4

import httpx

from bench.report import Report
from katabasis.store.database import FILE_NAME
from tests.support.api import Remote

KILLS = 50


def play_until_cut_off(table, rng, acknowledged):
    with suppress(httpx.TransportError):
        while not table.view()["over"]:
            if awaited := table.awaited():
                (seat, move), move_id = rng.choice(awaited), uuid4().hex
                assert table.post(seat, move, move_id).status_code == 200
                acknowledged.add(f"{seat} {move_id}")


def measure(run):
    kills = run.scaled(KILLS)
    rng, acknowledged, stalled = Random(1), set(), 0
    with run.ours.served() as server:
        client, table = httpx.Client(base_url=server.url), None
        for kill in range(kills):
            if table is None or table.view()["over"]:
                table = Remote(client, *(("watch", {}, ["tria"]) if kill % 2 else ("cerberus", {}, ["muse"])))
            before = len(acknowledged)
            killer = threading.Timer(rng.uniform(0.2, 0.6), server.kill)
            killer.start()
            play_until_cut_off(table, rng, acknowledged)
            killer.join()
            server.start()
            stalled += len(acknowledged) == before and not table.view()["over"]
        with closing(sqlite3.connect(server.folder / FILE_NAME)) as database:
            lost = acknowledged - {move_id for (move_id,) in database.execute("SELECT move_id FROM turns")}
            [(soundness,)] = database.execute("PRAGMA integrity_check")
    report = Report(f"{kills} kills at random moments in play", [run.ours])
    report.row(f"acknowledged moves lost of {len(acknowledged):,}", [len(lost)], "0", not lost)
    report.row("restarts after which play did not go on", [stalled], "0", not stalled)
    report.row("SQLite's integrity check", [soundness], "ok", soundness == "ok")
    return report.finish()
