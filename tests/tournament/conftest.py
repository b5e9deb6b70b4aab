import pytest

from baccarat_gui.tournament import opponents


@pytest.fixture
def hasty_experts(monkeypatch):
    """For tests that ask what an expert may do, and not how well."""
    monkeypatch.setattr(opponents, "_IMAGINED_TABLES", dict.fromkeys(opponents._IMAGINED_TABLES, 40))
