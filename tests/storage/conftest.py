import pytest

from sweeper.controller.session import Session
from tests.support import Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start(clock):
    """Starts a copy of the program, as far as storage is concerned."""
    sessions = []

    def new_session():
        sessions.append(Session(clock))
        return sessions[-1]

    yield new_session
    for session in sessions:
        session.close()
