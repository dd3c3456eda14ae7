import tkinter as tk

import pytest

from sweeper.formats.boards.mine import rows_of
from sweeper.gui.kit.artwork.palettes import PALETTES
from sweeper.gui.kit.artwork.sprites import Sprites
from sweeper.pictures import read_picture
from tests.gui.driver import new_root
from tests.pictures.painting import make_rows

SIZE, MARGIN = 24, 30


@pytest.mark.parametrize("theme", PALETTES)
def test_sweeper_reads_its_own_tiles(theme, display, tmp_path):
    rows, root = make_rows(5, 12, 10, 25), new_root(display)
    width, height = 12 * SIZE + 2 * MARGIN, 10 * SIZE + 2 * MARGIN
    sprites, photo = Sprites(root, theme, SIZE), tk.PhotoImage(master=root)
    photo.put(PALETTES[theme].window, (0, 0, width, height))
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            tile = sprites.image({"H": "covered", "F": "flag"}.get(character, character))
            root.tk.call(photo, "copy", tile, "-to", MARGIN + x * SIZE, MARGIN + y * SIZE)
    photo.write(tmp_path / "board.png", "png")
    del photo
    root.destroy()
    reading = read_picture((tmp_path / "board.png").read_bytes())
    assert (rows_of(reading.position), reading.doubtful) == (rows, set())
