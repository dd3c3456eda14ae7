import sys

import pytest

import sweeper
from sweeper import Game
from sweeper.model.errors import SweeperError
from tests import support


def test_the_public_names():
    assert sorted(sweeper.__all__) == ["Event", "Game", "SweeperError", "__version__"]


def test_a_whole_game():
    game, events = Game(width=5, height=4, mines=4, mode="classic", seed=7), []
    stop = game.subscribe(events.append)
    assert (game.status, game.cell(0, 0), game.seconds) == ("ready", "covered", 0)
    game.open(0, 0)
    assert (0, 0) in events[0].cells
    assert (events[0].status, game.assisted) == ("playing", False)
    stop()
    game.cheat()
    cells = [(row, column) for row in range(game.height) for column in range(game.width)]
    mine = next(cell for cell in cells if game.cell(*cell) == "mine")
    game.open(*mine)
    assert (game.status, game.cell(*mine)) == ("lost", "exploded")
    game.undo()
    game.flag(*mine)
    game.chord(0, 0)
    assert (game.cell(*mine), game.mines_left) == ("flag", 3)
    for cell in cells:
        if game.cell(*cell) == "covered":
            game.open(*cell)
    assert (game.status, game.cells_left, game.assisted, len(events)) == ("won", 0, True, 1)


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: Game("hard"),
        lambda: Game("expert", mines=5),
        lambda: Game(width=2, height=2, mines=4),
        lambda: Game(mode="easy"),
        lambda: Game().open(-1, 0),
        lambda: Game().flag(0, 9),
        lambda: Game(width=3, height=3, mines=1, mode="no-guess").open(1, 1),
    ],
)
def test_misuse_raises_our_error(misuse):
    with pytest.raises(SweeperError):
        misuse()


def test_it_needs_neither_tk_nor_sqlite():
    script = (
        "import sys; sys.modules.update(tkinter=None, sqlite3=None); from sweeper import Game; "
        "game = Game('expert', mode='no-guess'); game.open(5, 5); print(game.cell(5, 5))"
    )
    assert support.sweeper("-c", script, command=[sys.executable]).stdout == "0\n"
