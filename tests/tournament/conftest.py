import pytest

from baccarat_gui.tournament import rivals


@pytest.fixture
def hasty_experts(monkeypatch):
    """For tests that ask what an expert may do, and not how well."""
    monkeypatch.setattr(rivals, "_TABLES", dict.fromkeys(rivals._TABLES, 40))
