from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def at_the_root(monkeypatch):
    """Tests name the repository's examples by relative paths."""
    monkeypatch.chdir(ROOT)
