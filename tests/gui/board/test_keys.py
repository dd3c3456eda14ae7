import pytest

from sweeper.gui.board.input.keys import KEYS, PLAY_KEYS, with_key
from sweeper.gui.kit.artwork.tiles import Look
from sweeper.gui.shell.window import ZOOM
from sweeper.model.game import Status
from sweeper.model.options import STANDARD_SHAPES
from sweeper.model.tiles import COVERED, FLAG
from tests.sessions import WALL
from tests.support import board, picture

MINE = 23  # of the `begun` board


def test_a_game_by_keyboard_alone(gui):
    gui.play(WALL)
    gui.keys("j")
    assert gui.shows(12, Look("covered", ("cursor",)))
    gui.keys("space", "Up", "W", "a", "f", "s", "c", "k", "l", "d", "Right", "Right", "Return")
    assert gui.game.status is Status.WON


def test_a_key_never_opens_a_cell_under_a_hidden_cursor(gui):
    gui.play(board("..... ..*.. ....."))
    gui.click(6)
    gui.keys("space")
    assert (gui.game.status, gui.board.cursor) == (Status.PLAYING, 7)


def test_zooming_keeps_the_cursor_in_view(gui):
    gui.keys(*["Down", "Right"] * 4)
    for _ in range(6):
        gui.menu("View", "Zoom In")
    assert gui.board.viewport.rows < 9 and gui.board.in_view(80)


def test_an_action_that_loses_its_only_key_gets_the_others():
    keys = with_key(PLAY_KEYS, "chord", "f")
    assert keys == PLAY_KEYS | {"chord": ("f",), "flag": ("c",)}
    assert with_key(keys, "new", "space") == keys | {"new": ("space",), "open": ("Return",)}
    assert with_key(keys, "new", "f") is None


def rebind(gui, action, key):
    dialog = gui.preferences()
    dialog.play_keys.choices[action].invoke()
    gui.keys(key, widget=dialog.play_keys.choices[action])
    dialog.close()


def test_a_play_key_is_rebound_and_no_action_is_left_without_one(gui):
    rebind(gui, "flag", "c")
    assert gui.session.settings[KEYS]["chord"] == ("f",)
    rebind(gui, "new", "c")
    gui.play(WALL)
    gui.keys("c")
    assert gui.game.mines_left == 1


def test_new_game_can_be_bound_to_space(wall):
    rebind(wall, "new", "space")
    wall.lose()
    wall.keys("space")
    assert wall.game.status is Status.READY and not wall.game.moves
    wall.keys("Return")
    assert wall.game.status is Status.PLAYING
    wall.menu("Game", "Pause"), wall.keys("space")
    assert wall.game.running


def test_keys_act_at_the_pointer_while_the_cursor_is_hidden(wall, hands):
    for cell, key in ((1, "f"), (5, "c"), (2, "space")):
        hands.move(cell)
        hands.type(key)
    assert picture(wall.game) == "1F2## 11211 00000" and wall.board.cursor is None


def test_a_cursor_that_shows_outranks_the_pointer_until_the_next_click(wall, hands):
    hands.move(1)
    hands.type("Up", "Right", "f")
    assert picture(wall.game)[:5] == "###F#"
    hands.click(0), hands.move(1), hands.type("f")
    assert picture(wall.game)[:5] == "1F#F#"


def test_a_held_key_repeats_only_movement_and_stepping(begun, hands):
    hands.move(MINE)
    hands.hold("f", repeats=3)
    assert len(begun.game.moves) == 2 and begun.game.tiles[MINE] == FLAG
    hands.type("f", "f", "f")
    assert len(begun.game.moves) == 5
    hands.hold("a", repeats=3)
    assert begun.board.cursor == 36
    begun.lose(), begun.menu("Coach", "Review")
    playback = begun.finish_review()
    hands.hold("Left", repeats=playback.at)
    assert playback.at == 0


@pytest.mark.parametrize(("layout", "undo"), [("us", "z"), ("ru", "z"), ("fr", "w"), ("de", "y")])
def test_every_kind_of_key_works_on_any_layout(begun, hands, layout, undo):
    """A Latin letter is where it is printed. The other keys are where a US keyboard has them."""
    gui = begun
    hands.use_layout(layout)
    hands.move(MINE)
    hands.type("f")
    assert gui.game.tiles[MINE] == FLAG
    hands.type(f"ctrl+{undo}")
    assert gui.game.tiles[MINE] == COVERED
    hands.type("d", "j")
    assert gui.board.cursor == 50
    hands.type("ctrl+h")
    gui.read_page()
    hands.type("n")
    assert gui.scene.hints.index == 1
    size = gui.board.sprites.size
    hands.type({"fr": "ctrl+6", "de": "ctrl+61"}.get(layout, "ctrl+-"))  # where the minus is
    assert gui.board.sprites.size < size
    hands.type("ctrl+0")
    assert not gui.session.settings[ZOOM]
    for digit, level in (("2", "intermediate"), ("1", "beginner")):
        hands.type(f"ctrl+{digit}")
        assert gui.game.shape == STANDARD_SHAPES[level]
    hands.type("ctrl+5")
    assert [dialog.title() for dialog in gui.dialogs()] == ["Custom Board"]


@pytest.mark.parametrize("layout", ["us", "ru"])
def test_the_menus_open_by_their_letters_on_any_layout(gui, hands, layout):
    hands.use_layout(layout)
    hands.type("alt+d", "i")
    gui.until(lambda: gui.game.shape == STANDARD_SHAPES["intermediate"])


def test_caps_lock_changes_no_key(wall, hands):
    hands.move(1)
    hands.type("caps", "f", "ctrl+p", "caps")
    assert wall.game.tiles[1] == FLAG and wall.game.paused
