"""What every test shares: repeatable examples, a private data folder and the real test data."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Keeps every test away from the user's own saves."""
    folder = tmp_path / "data"
    monkeypatch.setenv("NOTEBOOK_RUNNER_DATA", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared():
    """The folder of real drawings and Game-Maker games, kept beside the checkout."""
    if not SHARED.is_dir():
        if os.environ.get("NOTEBOOK_RUNNER_NEEDS_SHARED"):
            pytest.fail("the real test data is not in ../shared")
        pytest.skip("the real test data is not in ../shared")
    return SHARED
