import json
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx
import pytest
from sqlalchemy import event
from websockets.sync.client import connect

from katabasis.store import database
from katabasis.store.database import FILE_NAME, StorageFault, open_database
from katabasis.store.store import Store
from tests.support.api import Remote, code_of, in_process
from tests.support.server import Served


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def serve_and_fail(*flags):
    command = [sys.executable, "-m", "katabasis", "serve", "--no-browser", *map(str, flags)]
    run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert run.returncode != 0
    assert "Traceback" not in run.stderr
    return run.stderr


def test_on_a_full_disk_memory_never_runs_ahead_and_play_goes_on_later(client):
    table, engine = Remote(client, "watch"), client.site.hall.store.engine

    def leave_no_room(connection, _record):
        connection.execute("PRAGMA max_page_count=1")

    event.listen(engine, "connect", leave_no_room)
    engine.dispose()
    for _ in range(200):
        before, (seat, move) = table.views(), table.awaited()[0]
        if (answer := table.post(seat, move, f"{before['']['revision']}")).status_code != 200:
            break
    assert code_of(answer) == (503, "storage")
    assert "disk is full" in answer.json()["error"]["message"]
    assert table.views() == before
    event.remove(engine, "connect", leave_no_room)
    engine.dispose()
    assert table.post(seat, move, f"{before['']['revision']}").status_code == 200
    after = table.views()
    client.site.hall.forget_idle(0)
    assert table.views() == after != before


def test_a_locked_database_is_named_and_nothing_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "SECONDS_TO_WAIT_FOR_A_LOCK", 0.05)
    with in_process(tmp_path) as client:
        table = Remote(client, "watch")
        before, move = table.views(), table.awaited()[0]
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
            other.execute("BEGIN EXCLUSIVE")
            assert "locked" in table.post(*move).json()["error"]["message"]
            assert table.views() == before
        assert table.post(*move).status_code == 200


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE turns SET body = '{' WHERE table_id = ? AND number = 1",
        'UPDATE turns SET body = replace(body, \'"type":"\', \'"type":"New\') WHERE table_id = ?',
        "DELETE FROM turns WHERE table_id = ? AND number = 1",
    ],
)
def test_one_bad_table_does_not_take_the_others_down(client, tmp_path, damage):
    bad, good = Remote(client, "watch"), Remote(client, "watch")
    bad.play_on(3)
    sql(tmp_path, damage, bad.id)
    client.site.hall.forget_idle(0)
    assert code_of(bad.get()) == (409, "damaged")
    assert good.post(*good.awaited()[0]).status_code == 200
    assert client.get(f"/?key={client.site.owner_key}").status_code == 200


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    assert "damaged" in serve_and_fail("--data", tmp_path, "--port", 0)
    assert (tmp_path / FILE_NAME).read_bytes() == b"not a database" * 100


def test_a_database_from_a_newer_release_is_named(tmp_path):
    Store(tmp_path).close()
    sql(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageFault, match="newer release"):
        Store(tmp_path)


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in serve_and_fail("--data", tmp_path, "--port", port)


def test_the_database_is_backed_up_before_a_migration(tmp_path):
    with in_process(tmp_path / "data") as client:
        table = Remote(client, "watch")
    [(current,)] = sql(tmp_path / "data", "SELECT version_num FROM alembic_version")
    migrations = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
    (migrations / "versions" / "next.py").write_text(
        f"from alembic import op\nrevision, down_revision = 'next', '{current}'\n"
        "def upgrade():\n    op.execute('DELETE FROM tables')\n"
    )
    open_database(tmp_path / "data", migrations).dispose()
    assert not sql(tmp_path / "data", "SELECT id FROM tables")
    [backup] = (tmp_path / "data").glob("*.backup.sqlite3")
    backup.rename(tmp_path / FILE_NAME)
    assert sql(tmp_path, "SELECT id FROM tables") == [(table.id,)]


def test_a_kill_in_a_secret_bid_or_a_typed_roll_loses_nothing(tmp_path):
    with Served(tmp_path) as server, httpx.Client(base_url=server.url) as client:
        bidding, rolling = Remote(client, "watch"), Remote(client, "watch")
        bidding.play_on(until=lambda: len(bidding.get().json()["waiting"]) == 3)
        bidding.post(*bidding.awaited()[0])
        for seat in rolling.seats:
            rolling.play(seat, "use_real_dice")
        rolling.play_on(until=lambda: rolling.get().json()["roll"])
        before = bidding.views(), rolling.views()
        server.kill()
        server.start()
        assert (bidding.views(), rolling.views()) == before
        roll = rolling.get().json()["roll"]
        assert rolling.play(roll["who"], "type_dice", faces="1 " * roll["count"])["roll"] != roll
        assert bidding.post(*bidding.awaited()[0]).status_code == 200


@pytest.mark.sweep
def test_a_socket_that_stops_reading_holds_nobody_up(tmp_path):
    with Served(tmp_path) as server, httpx.Client(base_url=server.url) as client:
        table = Remote(client, "watch")
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", server.port))
        live = f"ws://127.0.0.1:{server.port}/t/{table.id}/live"
        with connect(live, sock=narrow, max_queue=1, close_timeout=0), connect(live) as reading:
            for _ in range(400):
                table.play("ena", "use_real_dice")
                revision = table.view()["revision"]
                while f'data-revision=\\"{revision}\\"' not in reading.recv(30):
                    continue
        assert table.view()["revision"] > 400


def test_a_page_that_vanishes_in_mid_move_leaves_memory_and_disk_alike(tmp_path, capfd):
    with Served(tmp_path) as server, httpx.Client(base_url=server.url) as client:
        table = Remote(client, "watch")
        live = f"ws://127.0.0.1:{server.port}/t/{table.id}/live"
        for number in range(40):
            with connect(live, additional_headers={"Cookie": f"katabasis={table.tokens['ena']}"}) as page:
                page.recv(30)
                for again in range(3):
                    move = {"verb": "narrate", "line": "Woof."}
                    page.send(json.dumps({"id": f"{number} {again}", "seat": "ena", "move": move}))
                page.close_socket()
            table.play("dio", "use_real_dice")
        assert "Woof." in str(table.view()["log"])
    assert "Traceback" not in capfd.readouterr().err


def test_the_table_opens_to_the_network_only_when_its_owner_says_so(tmp_path):
    def reachable_by_another_address():
        with socket.socket() as probe:
            probe.settimeout(5)
            return probe.connect_ex(("127.0.0.2", server.port)) == 0

    if sys.platform == "darwin":
        pytest.skip("macOS has only one loopback address.")
    with Served(tmp_path) as server, httpx.Client(base_url=server.url) as client:
        assert client.post("/share/true").status_code == 403
        assert not reachable_by_another_address()
        client.get(server.owner_link)
        assert client.post("/share/true").status_code == 200
        assert reachable_by_another_address()
        assert "QR code" in client.get("/").text
        client.post("/share/false")
        assert not reachable_by_another_address()
        assert httpx.get(server.url).status_code == 200


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without telling it")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_server_stops_quietly_when_asked(tmp_path, capfd, stop):
    with Served(tmp_path) as server:
        assert httpx.get(f"{server.url}/lab", timeout=60).status_code == 200
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
    assert capfd.readouterr().err == ""
