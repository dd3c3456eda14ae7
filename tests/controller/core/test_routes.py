import pytest

from sweeper.controller.core.history.analysis import route_of, stored_route
from sweeper.storage.database import Database
from tests.support import board

LAYOUT = board("... .*. ...").layout


def refuse(done):
    raise AssertionError("it searched again")


def test_a_route_is_worked_out_once(home):
    database = Database(str(home))
    assert stored_route(database, LAYOUT) is None
    route = route_of(database, LAYOUT)
    assert route_of(Database(str(home)), LAYOUT, refuse) == route
    assert stored_route(database, board("*.. ... ...").layout) is None


@pytest.mark.parametrize("steps", [b"", b"\1", b"\x09\0\0", b"\1\xff\xff", "text", 7])
def test_a_damaged_route_is_worked_out_again(home, steps):
    database = Database(str(home))
    route = route_of(database, LAYOUT)
    database.write(lambda db: db.execute("UPDATE routes SET steps = ?", (steps,)))
    assert route_of(database, LAYOUT) == route == stored_route(database, LAYOUT)


def test_there_is_a_route_even_where_nothing_can_be_saved(home):
    home.write_text("a file in the folder's place")
    assert route_of(Database(str(home)), LAYOUT).clicks == 5
