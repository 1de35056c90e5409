import pytest
from hypothesis import HealthCheck, settings

from tests.support.api import in_process

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def client(tmp_path):
    with in_process(tmp_path) as client:
        yield client
