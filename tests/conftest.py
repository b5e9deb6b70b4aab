import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Or each of the many programs that the tests start would compile the whole game.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from baccarat_gui.storage.store import Store

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--as-a-mac", action="store_true", help="imitate a Mac's key names and habits")


@pytest.fixture
def recorded():
    folder = os.environ.get("BACCARAT_RECORDED_DIR")
    if not folder:
        pytest.skip("BACCARAT_RECORDED_DIR is not set")
    return Path(folder)


@pytest.fixture
def store(tmp_path):
    opened = Store(tmp_path)
    yield opened
    opened.close()
