"""The real `katabasis serve` in a process of its own, on loopback."""

import re
import subprocess
import sys


class Served:
    def __init__(self, folder, *flags, bot_delay=0, python=sys.executable, through=()):
        """`through` is a command that runs the server, such as `ip netns exec`."""
        self.through = through
        self.python = python
        self.folder = folder
        self.flags = ["--data", str(folder), "--no-browser", "--bot-delay", str(bot_delay), *flags]
        self.port = 0
        self.start()

    def start(self):
        """On the same port as before, if it has run before."""
        command = [self.python, "-m", "katabasis", "serve", "--port", str(self.port), *self.flags]
        self.process = subprocess.Popen([*self.through, *command], stdout=subprocess.PIPE, encoding="utf-8")
        found = re.search(r"(http://[^/]+:(\d+))/\?key=\S+", self.process.stdout.readline())
        assert found, "the server did not start"
        self.owner_link, self.url, self.port = found[0], found[1], int(found[2])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
