"""The window in this process."""

import time
import tkinter as tk
from contextlib import closing
from itertools import count, islice
from statistics import median

from sweeper.model.game import Game
from sweeper.model.options import Shape
from tests.bench.launch import resident_megabytes
from tests.bench.timing import timed
from tests.gui.driver import Driver
from tests.support import EXPERT, seeded

ROUNDS = 60


def _paint(root):
    root.update()
    root.winfo_pointerxy()  # a round trip: the server has drawn all that was sent


def _rest(root):
    """A player's pause between games, in which the saver does its work."""
    time.sleep(0.05)
    _paint(root)


def _click(driver, cell):
    driver.mouse("down", cell)
    driver.mouse("up", cell)
    _paint(driver.root)


def _floods(cell):
    for seed in count():
        game = Game(seeded(seed, EXPERT))
        game.open(cell)
        if 95 <= EXPERT.grid.size - EXPERT.mines - game.cells_left <= 105:
            yield seed


def click(screen):
    cell, ours, bare = EXPERT.grid.cell(8, 15), [], []
    with closing(Driver(screen.name)) as driver:
        for seed in islice(_floods(cell), ROUNDS):
            driver.play(seeded(seed, EXPERT))
            _rest(driver.root)
            ours.append(timed(_click, driver, cell))
        size = driver.board.sprites.size
    root = tk.Tk(screen.name)
    images = [tk.PhotoImage(master=root, width=size, height=size) for _ in range(2)]
    for image, colour in zip(images, ("grey", "white"), strict=True):
        image.put(colour, to=(0, 0, size, size))
    buttons = [tk.Button(root, image=images[0], bd=0, highlightthickness=0) for _ in range(480)]
    for index, button in enumerate(buttons):
        button.grid(row=index // 30, column=index % 30)

    def repaint(image):
        for button in buttons[:100]:
            button.configure(image=image)
        _paint(root)

    for index in range(ROUNDS):
        _rest(root)
        bare.append(timed(repaint, images[(index + 1) % 2]))
    root.destroy()
    return median(ours), median(bare)


def large(screen):
    """Both boards have Expert's density and the same Buttons."""

    def new_game_and_click():
        driver.app.new_game()
        _click(driver, driver.game.grid.cell(10, 20))

    def shape(width, height):
        return Shape(width, height, width * height * EXPERT.mines // EXPERT.grid.size)

    with closing(Driver(screen.name)) as driver:
        driver.app.choose(shape(255, 255))
        driver.app.change_settings(zoom=driver.board.sprites.size)
        view = driver.board.viewport
        times = {shape(255, 255): [], shape(view.columns, view.rows): []}
        for _ in range(4):
            for board, taken in times.items():
                driver.app.choose(board)
                assert driver.board.viewport == view
                for _ in range(ROUNDS):
                    _rest(driver.root)
                    taken.append(timed(new_game_and_click))
    return tuple(map(median, times.values()))


def memory_growth(screen):
    """After 1,000 more Expert games beside after the first 100. Each is played to a loss."""

    def play(games):
        for _ in range(games):
            driver.app.new_game()
            _click(driver, 255)
            _click(driver, driver.game.board.layout.mines()[0])
            driver.until(lambda: driver.card.text)
        driver.session.saver.flush()
        return resident_megabytes("self")

    with closing(Driver(screen.name)) as driver:
        driver.app.choose(EXPERT)
        early = play(100)
        return play(1000), early
