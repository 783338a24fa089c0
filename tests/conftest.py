import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real user's saves or settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GUNBAI_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_fallback(request, caplog):
    """The window covers for a computer player that fails. A test must not."""
    yield
    failures = [
        record.getMessage() for record in caplog.get_records("call") if record.name.startswith("game.ai")
    ]
    assert not failures or request.node.get_closest_marker("unruly"), failures[0]
