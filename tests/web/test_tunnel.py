"""Playing over the internet, against a stand-in for cloudflared."""

import asyncio
import re
import signal

import httpx
import pytest

from katabasis.web.tunnel import Tunnel
from tests.support.tunnel import StandIn, eventually


@pytest.fixture
def program(tmp_path):
    return StandIn(tmp_path)


@pytest.fixture
def server(program):
    with program.serve() as served:
        yield served


@pytest.fixture
def owner(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        client.get(server.owner_link)
        yield client


def told(owner, state):
    def panel():
        html = owner.get("/internet").json()["html"]
        return f'data-internet="{state}"' in html and html

    return eventually(panel)


def invitation(owner, table):
    return re.search(r'data-copy="([^"]+)"', owner.get(table).text)[1]


def test_the_invitation_is_https_only_while_the_tunnel_is_connected(program, server, owner):
    program.install()
    table = owner.post("/play/watch").json()["go"]
    assert "through Cloudflare" in told(owner, "off")
    owner.post("/internet/true")
    origin = program.announce("first-night")
    assert origin not in told(owner, "starting") and invitation(owner, table).startswith(server.url)
    assert httpx.post(f"{server.url}/play/watch", trust_env=False).status_code == 403

    program.connect()
    assert origin in told(owner, "open") and invitation(owner, table).startswith(f"{origin}/j/")
    with httpx.Client(base_url=origin, proxy=program.proxy, verify=False, trust_env=False) as friend:
        arrived = friend.get(invitation(owner, table))
        assert arrived.headers["location"] == table and "Secure" in arrived.headers["set-cookie"]
        assert friend.post("/internet/false").status_code == 403

    program.log("INF Unregistered tunnel connection connIndex=0")
    assert origin not in told(owner, "lost") and "cut off" in owner.get(table).text
    program.connect(1)
    told(owner, "open")

    owner.post("/internet/false")
    assert program.has_stopped() and invitation(owner, table).startswith(server.url)
    assert httpx.post(f"{server.url}/play/watch", trust_env=False).status_code == 200


def test_a_missing_program_and_one_that_dies_each_say_what_to_do(program, owner):
    owner.post("/internet/true")
    assert "brew install cloudflared" in told(owner, "missing")
    program.install()
    owner.post("/internet/true")
    first = program.announce("first-night")
    program.connect()
    program.log("ERR <b>no route</b>", "exit")
    died = told(owner, "died")
    assert "&lt;b&gt;no route" in died and "Try again" in died and first not in died

    owner.post("/internet/true")
    second = program.announce("second-night")
    program.connect()
    assert second in told(owner, "open")


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_the_tunnel_stops_with_the_server(program, server, owner, how):
    program.install()
    owner.post("/internet/true")
    owner.post("/internet/true")
    program.announce("first-night")
    server.process.send_signal(how)
    assert eventually(program.has_stopped)
    assert not (program.folder / "running").exists(), "a second one was started"


def test_a_tunnel_that_never_connects_is_called_blocked_and_keeps_trying(program, monkeypatch):
    monkeypatch.setenv("PATH", str(program.install().folder))
    monkeypatch.setattr("katabasis.web.tunnel.SECONDS_BEFORE_BLOCKED", 0)

    async def follow():
        states = asyncio.Queue()
        tunnel = Tunnel(lambda: states.put_nowait((tunnel.state, tunnel.origin)))
        tunnel.start("http://127.0.0.1:1")
        assert [await states.get(), await states.get()] == [("starting", ""), ("blocked", "")]
        origin = await asyncio.to_thread(program.announce, "late")
        program.connect()
        assert await states.get() == ("open", origin)
        await tunnel.stop()

    asyncio.run(follow())
