from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from tests.support.api import in_process

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    """Each table in this process has dice of its own, and the same ones at every run."""
    seeds = count()
    monkeypatch.setattr("katabasis.play.chance.SystemRandom", lambda: Random(next(seeds)))


@pytest.fixture
def client(tmp_path):
    with in_process(tmp_path) as client:
        yield client
