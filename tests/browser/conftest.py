from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import need
from tests.support.server import Served
from tests.support.visitor import CHROMIUMS, PHONE, Visitor

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

# As long as any other wait: a panel may have to start a worker process first.
expect.set_options(timeout=20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Together the browser tests outlast all the others, so `make test` takes only those marked `smoke`."""
    for item in items:
        if item.path.parent == Path(__file__).parent and not item.get_closest_marker("smoke"):
            item.add_marker(pytest.mark.sweep)


@pytest.fixture(scope="package")
def browser():
    chromium = need(*CHROMIUMS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield launched
        launched.close()


@pytest.fixture
def server(browser, tmp_path):
    with Served(tmp_path) as served:
        yield served


@pytest.fixture
def visitor(browser):
    """Call it for each person at the table."""
    visitors = []

    def arrive(viewport=PHONE, touch=False, proxy=None):
        visitors.append(Visitor(browser, viewport, touch, proxy))
        return visitors[-1]

    yield arrive
    for one in visitors:
        one.context.close()
    assert not [fault for one in visitors for fault in one.faults]
