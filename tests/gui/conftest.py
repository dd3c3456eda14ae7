import pytest

from tests.gui.driver import Driver


@pytest.fixture
def open_window(display):
    """Each window fails its test if any Tk callback raised."""
    drivers = []

    def start(**options):
        drivers.append(Driver(display, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()
    drivers.clear()


@pytest.fixture
def gui(open_window):
    return open_window()
