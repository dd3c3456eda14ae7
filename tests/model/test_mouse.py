import json

import pytest

from sweeper.model.game import Deal, Game
from sweeper.model.grid import grid_of
from sweeper.model.input.mouse import Button, Mouse
from sweeper.model.layout import Layout
from sweeper.model.played.metrics import figures_of
from tests.support import REAL_GAMES, Clock, board, picture

BUTTONS = {"L": Button.LEFT, "M": Button.MIDDLE, "R": Button.RIGHT}
CHORDED = "F10 121 ###"


def trace(events, click_chords=False):
    """`L1` presses the left button on cell 1, `l1` releases it there, `l-` off the board."""
    game = Game(board("*.. ... ..*"))
    game.open(1)
    mouse = Mouse(game, click_chords)
    for letter, where in events.split():
        act = mouse.press if letter.isupper() else mouse.release
        act(BUTTONS[letter.upper()], None if where == "-" else int(where))
    return game, mouse


@pytest.mark.parametrize(
    ("events", "expected", "clicks"),
    [
        ("L3", "#1# ### ###", (0, 0, 0)),
        ("L0 l3", "#1# 1## ###", (1, 0, 0)),
        ("L0 l-", "#1# ### ###", (1, 0, 0)),
        ("l0", "#1# ### ###", (0, 0, 0)),
        ("R0", "F1# ### ###", (0, 1, 0)),
        ("R0 r0 L0 l0", "F1# ### ###", (1, 1, 0)),
        ("R1 r1", "#1# ### ###", (0, 1, 0)),
        ("R0 r0 L1 R1 l1 r8", CHORDED, (0, 1, 1)),
        ("R0 r0 L1 R1 r1 l8", CHORDED, (0, 1, 1)),
        ("R0 r0 R1 L1 r1 l8", CHORDED, (0, 1, 1)),
        ("R0 L1 l1 r1", CHORDED, (0, 1, 1)),
        ("R0 r0 M4 m1", CHORDED, (0, 1, 1)),
        ("R0 r0 L1 R1 l- r1", "F1# ### ###", (0, 1, 0)),
        ("R0 r0 L1 l1", "F1# ### ###", (1, 1, 0)),
        ("L8 R8 r8 l8 L3 l3", "#1# 1## ###", (1, 0, 1)),
    ],
)
def test_clicks(events, expected, clicks):
    game, _ = trace(events)
    figures = figures_of(game)
    assert (picture(game), (figures.left - 1, figures.right, figures.chord)) == (expected, clicks)


def test_a_left_click_on_a_number_chords_when_that_is_on():
    assert picture(trace("R0 r0 L1 l1", click_chords=True)[0]) == CHORDED
    assert picture(trace("L3 l3", click_chords=True)[0]) == "#1# 1## ###"


@pytest.mark.parametrize(
    ("events", "pressed"),
    [("L3", {6}), ("L3 R3", {3, 4, 6, 7}), ("R3", set()), ("L3 R3 r3", set())],
)
def test_the_pressed_look_follows_the_pointer(events, pressed):
    assert set(trace(events)[1].pressed(6)) == pressed


def load_real_game(path):
    """The board, the events as (seconds, action, button, cell), and the expected figures."""
    data = json.loads(path.read_text())
    grid = grid_of(data["width"], data["height"])
    layout = Layout.of(grid, [grid.cell(row - 1, column - 1) for row, column in data["mines"]])
    events = []
    for ms, name, row, column in data["events"]:
        button, _, action = name.rpartition("_")
        cell = None if row is None else grid.cell(row - 1, column - 1)
        events.append((ms / 1000, action, Button(button or "left"), cell))
    keys = ("result", "seconds", "3bv", "left", "right", "chord")
    return Deal(layout), events, [data["expected"][key] for key in keys]


def headline(game):
    figures = figures_of(game)
    return [
        figures.result,
        figures.ms / 1000,
        figures.bbbv,
        figures.left,
        figures.right,
        figures.chord,
    ]


@pytest.mark.parametrize("path", REAL_GAMES, ids=lambda path: path.stem)
def test_real_games(path):
    dealt, events, expected = load_real_game(path)
    clock = Clock()
    game = Game(dealt, clock)
    mouse = Mouse(game)
    for clock.now, action, button, cell in events:
        if action != "move":
            (mouse.press if action == "down" else mouse.release)(button, cell)
    assert headline(game) == expected
