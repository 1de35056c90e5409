"""A laptop and a phone on a network of their own: two namespaces, joined only to each other."""

import shlex
import shutil
import subprocess
from contextlib import ExitStack
from uuid import uuid4

import pytest
from playwright.sync_api import Error, expect

from katabasis.web.rendering import qr_code
from tests.browser.conftest import QUIET
from tests.support.server import Served
from tests.support.stage import parsed
from tests.support.visitor import Visitor, find_chromium

LAPTOP, PHONE = "192.168.77.20", "192.168.77.21"


def ip(words):
    subprocess.run(["ip", *words.split()], check=True, capture_output=True)


@pytest.fixture
def network():
    """The names of the laptop's namespace and the phone's. The laptop also has an adapter for containers."""
    laptop, phone = names = [f"katabasis-{uuid4().hex[:8]}" for _ in range(2)]
    with ExitStack() as stack:
        try:
            for name in names:
                ip(f"netns add {name}")
                stack.callback(ip, f"netns delete {name}")
            ip(f"-n {laptop} link add name wlan0 type veth peer name wlan0 netns {phone}")
        except (OSError, subprocess.CalledProcessError):
            pytest.skip("This machine does not let the test make network namespaces.")
        ip(f"-n {laptop} link add name docker0 type veth peer name inside")
        for name, adapter, address in (
            (laptop, "wlan0", LAPTOP),
            (phone, "wlan0", PHONE),
            (laptop, "docker0", "192.168.1.1"),
        ):
            ip(f"-n {name} address add {address}/24 dev {adapter}")
            ip(f"-n {name} link set {adapter} up")
            ip(f"-n {name} link set lo up")
        yield names


def inside(namespace):
    return [shutil.which("ip"), "netns", "exec", namespace]


@pytest.fixture
def people(browser, network, tmp_path):
    with ExitStack() as stack:
        visitors = []
        for namespace in network:
            launcher = tmp_path / namespace
            launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*inside(namespace), find_chromium()])} "$@"\n')
            launcher.chmod(0o700)
            chromium = browser.browser_type.launch(
                executable_path=launcher, args=[*QUIET, "--no-proxy-server"]
            )
            visitors.append(Visitor(stack.enter_context(chromium)))
        yield visitors
        assert not [fault for one in visitors for fault in one.faults]


def test_a_friend_joins_by_the_qr_code_and_is_back_after_a_restart(network, people, tmp_path):
    host, friend = people
    with Served(tmp_path / "data", through=inside(network[0])) as server:
        origin = f"http://{LAPTOP}:{server.port}"
        with pytest.raises(Error, match="CONNECTION_REFUSED"):
            friend.new_tab().goto(origin)

        host.go(server.owner_link).page.locator("form[action='/play/watch'] button").first.click()
        host.wait_until_live()
        host.page.locator("#open-seats").click()
        host.page.get_by_role("button", name="Let friends join").click()
        code = host.page.locator("#seats .qr path").last
        link = f"{origin}/j/{host.page.locator('#code').text_content()}"
        expect(code).to_have_attribute("d", parsed(qr_code(link)).select("path")[-1]["d"])

        friend.sit(link, "dio", "Bo")
        expect(host.page.locator("#seat-dio")).to_contain_text("Bo")
        assert not friend.page.evaluate("isSecureContext")
        friend.page.goto(origin)
        expect(friend.page.locator("form[action^='/share']")).to_have_count(0)
        friend.go(link)

        server.kill()
        expect(friend.page.locator("#offline")).to_be_visible()
        server.start()
        # A server starts closed to the network, and its owner is still known to it.
        host.wait_until_live()
        host.page.get_by_role("button", name="Let friends join").click()
        friend.wait_until_live()
        expect(friend.page.locator("#screen")).to_have_attribute("data-seat", "dio")
        friend.page.locator("#open-menu").click()
        friend.tap(friend.page.locator("#menu [data-move*=use_real_dice]"))
