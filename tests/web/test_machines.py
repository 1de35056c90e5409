import mimetypes
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from katabasis.store.store import Store
from katabasis.web import addresses, site
from tests.support.api import in_process
from tests.support.server import Served
from tests.web.test_faults import serve_and_fail

ROOT = Path(__file__).parents[2]
VIRTUAL = [
    "bridge100",
    "wg0",
    "tailscale0",
    "ztks57",
    "TAP-Windows Adapter V9",
    "WireGuard Tunnel",
    "docker0",
]


@pytest.mark.sweep
def test_a_second_server_on_a_data_folder_is_refused_until_the_first_has_gone(tmp_path):
    with Served(tmp_path) as server:
        assert "already serving" in serve_and_fail("--data", tmp_path, "--port", 0)
        server.kill()
        server.start()
        assert httpx.get(server.url).status_code == 200


@pytest.fixture
def many_adapters(monkeypatch):
    found = {name: f"192.168.{number}.1" for number, name in enumerate(VIRTUAL)} | {"wlan0": "10.0.0.7"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)


def test_wifi_comes_before_bridges_and_vpns(many_adapters):
    assert addresses.lan_addresses()[0] == "10.0.0.7"


def test_the_owner_picks_the_address_that_friends_are_given(many_adapters, client):
    client.site.door, client.base_url = SimpleNamespace(port=8337, shared=True), "http://127.0.0.1:8337"
    assert client.post("/address", data={"address": "192.168.2.1"}).status_code == 403
    assert "tailscale0: 192.168.2.1" in client.get(f"/?key={client.site.owner_key}").text
    assert client.post("/address", data={"address": "192.168.2.2"}).status_code == 422
    assert client.post("/address", data={"address": "192.168.2.1"}).status_code == 200
    assert "<b>http://192.168.2.1:8337</b>" in client.get("/").text


def test_scripts_are_scripts_whatever_the_registry_says(tmp_path):
    mimetypes.add_type("text/plain", ".js")
    with in_process(tmp_path) as client:
        assert client.get("/static/page.js").headers["content-type"].startswith("text/javascript")


def test_no_pool_is_larger_than_windows_allows(tmp_path, monkeypatch):
    sizes = []
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(site, "Workers", lambda size, **_: sizes.append(size) or SimpleNamespace(close=list))
    with in_process(tmp_path):
        assert max(sizes) == 61


CLOSES_ITS_LISTENER = """
import sys
from pathlib import Path
from katabasis.play.hall import Hall
from katabasis.store.store import Store
from katabasis.web.server import Server

def fail_as_windows_does():
    server._uvicorn.servers[0].close()
    print(server.origin, flush=True)

server = Server(Hall(Store(Path(sys.argv[1]))), "127.0.0.1", 0)
server.run(fail_as_windows_does)
"""


def test_a_listener_that_the_event_loop_has_closed_is_opened_again(tmp_path):
    command = [sys.executable, "-c", CLOSES_ITS_LISTENER, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            origin = process.stdout.readline().strip()
            for _ in range(100):
                with suppress(httpx.ConnectError):
                    assert httpx.get(origin, timeout=60).status_code == 200
                    return
                time.sleep(0.3)
            pytest.fail("The server never listened again.")
        finally:
            process.kill()


def test_commits_reach_the_drive_itself_on_macos(tmp_path):
    store = Store(tmp_path)
    with store.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    store.close()


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("make"), reason="needs make")
def test_make_refuses_an_old_python_before_it_makes_anything(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.version_info = (3, 9, 0)\n")
    command, environment = (
        ["make", "run", f"PYTHON={sys.executable}"],
        os.environ | {"PYTHONPATH": str(tmp_path)},
    )
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert "needs Python 3.11 or newer" in run.stderr
    assert not (tmp_path / ".venv").exists()


def test_no_file_chooser_greys_out_packs_on_an_iphone():
    pages = (ROOT / "src").rglob("*.html")
    assert not [page.name for page in pages if 'accept=".toml' in page.read_text(encoding="utf-8")]
