"""A server whose PATH holds only a stand-in for cloudflared, so that no real tunnel can start."""

import subprocess
import sys
import time
from pathlib import Path

import psutil

from tests.support.programs import need
from tests.support.server import Served

SECONDS_OF_PATIENCE = 60


def eventually(check):
    give_up = time.monotonic() + SECONDS_OF_PATIENCE
    while not (found := check()):
        assert time.monotonic() < give_up, "it never came to pass"
        time.sleep(0.02)
    return found


class StandIn:
    def __init__(self, folder):
        self.folder = folder / "programs"
        self.folder.mkdir()

    def install(self):
        program, pem = self.folder / "cloudflared", self.folder / "edge.pem"
        program.write_text(f"#!{sys.executable}\n{Path(__file__).with_name('cloudflared.py').read_text()}")
        program.chmod(0o755)
        make = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=edge"
        subprocess.run(
            [need("openssl"), *make.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True
        )
        return self

    def serve(self, *flags):
        return Served(self.folder.parent / "data", *flags, through=("env", f"PATH={self.folder}"))

    def wait_until_started(self):
        running = self.folder / "running"
        eventually(running.exists)
        pid, port = running.read_text().split()
        running.unlink()
        self.process, self.proxy = psutil.Process(int(pid)), f"http://127.0.0.1:{port}"

    def log(self, *lines):
        with (self.folder / "log").open("a") as log:
            log.write("".join(f"{line}\n" for line in lines))

    def announce(self, name):
        self.wait_until_started()
        origin = f"https://{name}.trycloudflare.com"
        self.log(
            "INF Terms: https://www.cloudflare.com/website-terms/",
            "INF Requesting new quick Tunnel on trycloudflare.com...",
            'ERR Post "https://api.trycloudflare.com/tunnel": try again',
            f"INF |  {origin}      |",
        )
        return origin

    def connect(self, index=0):
        self.log(f"INF Registered tunnel connection connIndex={index} location=lhr01 protocol=quic")

    def has_stopped(self):
        try:
            return self.process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True
