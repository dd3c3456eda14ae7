import os
import shutil
import sys

import pytest
from hypothesis import HealthCheck, settings

from sweeper.controller.core.session import Session
from tests.sessions import Timers
from tests.support import Clock

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test comes near the user's own data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SWEEPER_HOME", str(folder))
    return folder


def _private_screen():
    if sys.platform != "linux":
        pytest.skip("Xvfb and xdotool are for Linux")
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("install xvfb and xdotool")
    from tests.screen import Screen

    return Screen()


@pytest.fixture
def screen():
    """For a window in a process of its own."""
    private = _private_screen()
    yield private
    private.close()


@pytest.fixture(scope="session")
def display():
    """For windows in this process. None means the system's own screen."""
    if sys.platform != "linux":
        yield None
        return
    private = _private_screen()
    yield private.name
    private.close()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def timers():
    return Timers(haste=100)


@pytest.fixture
def start(clock):
    """Starts a copy of the program, as far as storage is concerned."""
    sessions = []

    def new_session(timers=None):
        sessions.append(Session(timers, clock))
        return sessions[-1]

    yield new_session
    for session in sessions:
        session.close()
