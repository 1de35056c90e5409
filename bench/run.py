"""The versions that a run measures, and how much work it gives them."""

import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.support.server import Served


@dataclass(frozen=True)
class Version:
    name: str
    checkout: Path
    python: Path

    @contextmanager
    def served(self):
        with tempfile.TemporaryDirectory() as folder, Served(Path(folder), python=self.python) as server:
            yield server


@dataclass(frozen=True)
class Run:
    versions: list[Version]
    """Ours first."""
    size: float

    @property
    def ours(self):
        return self.versions[0]

    def scaled(self, count):
        return max(1, round(count * self.size))

    def in_turns(self, rounds):
        """Each version once a round, in the order AB BA, so that a drift in the machine's speed is shared."""
        for number in range(self.scaled(rounds)):
            yield from self.versions[:: -1 if number % 2 else 1]

    @contextmanager
    def served(self):
        with ExitStack() as stack:
            yield {version: stack.enter_context(version.served()) for version in self.versions}


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])
