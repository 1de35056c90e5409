"""Firefox and WebKit, through Selenium. Neither may reach beyond loopback."""

import os
import socket
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.support.programs import need

FIREFOX_KEEPS_QUIET = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}


@contextmanager
def dead_end():
    """A port of our own that refuses every connection, as the proxy for all but loopback."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(need("geckodriver"))
    with dead_end() as port:
        proxy = {"type": 1, "http": "127.0.0.1", "http_port": port, "ssl": "127.0.0.1", "ssl_port": port}
        settings = FIREFOX_KEEPS_QUIET | {f"network.proxy.{name}": value for name, value in proxy.items()}
        for name, value in settings.items():
            options.set_preference(name, value)
        with webdriver.Firefox(options, service) as driver:
            yield driver


@contextmanager
def webkit():
    program, command = need("WebKitWebDriver"), [need("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen, dead_end() as port:
        try:
            proxy = f"http://127.0.0.1:{port}"
            env = os.environ | {"http_proxy": proxy, "https_proxy": proxy, "no_proxy": "127.0.0.1,localhost"}
            env["DISPLAY"] = f":{screen.stdout.readline().strip()}"
            with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program, env=env)) as driver:
                yield driver
        finally:
            screen.terminate()
