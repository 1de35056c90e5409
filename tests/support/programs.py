"""Programs that some tests need, and that not every developer has."""

import os
import shutil

import pytest


def need(*names):
    """The first of these on the PATH. Without one the test is skipped, but in CI it fails."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop(f"This test needs {names[0]} on the PATH, and there is none.")
