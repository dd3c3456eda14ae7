"""The window in this process."""

import multiprocessing
import time
import tkinter as tk
from contextlib import closing
from itertools import count
from statistics import median

from sweeper.gui.shell.window import ZOOM
from sweeper.model.game import Game
from sweeper.model.options import Level, Shape
from tests.bench.launch import resident_megabytes
from tests.bench.timing import medians, timed
from tests.gui.driver import Driver
from tests.support import EXPERT, seeded

ROUNDS = 60


def _paint(root):
    root.update()
    root.winfo_pointerxy()  # a round trip: the server has drawn all that was sent


def _rest(root):
    """A player's pause between games, in which the saver does its work."""
    for _ in range(3):
        time.sleep(0.02)
        _paint(root)


def _choose(driver, shape):
    driver.session.games.choose(Level(shape))
    driver.settle()


def _clicker(driver, cell):
    """The events are worked out beforehand, as that is the pointer's part and not Sweeper's."""
    events = [driver.mouse_command(action, cell) for action in ("down", "up")]

    def click():
        for event in events:
            driver.root.tk.call(event)
        _paint(driver.root)

    return click


def _floods(cell):
    for seed in count():
        game = Game(seeded(seed, EXPERT))
        game.open(cell)
        if 95 <= EXPERT.grid.size - EXPERT.mines - game.cells_left <= 105:
            yield seed


class _BareButtons:
    """Expert's 480 image Buttons, and nothing else."""

    def __init__(self, screen, size):
        self.root = tk.Tk(screen.name)
        self._images = [tk.PhotoImage(master=self.root, width=size, height=size) for _ in range(2)]
        for image, colour in zip(self._images, ("grey", "white"), strict=True):
            image.put(colour, to=(0, 0, size, size))
        options = {"image": self._images[0], "borderwidth": 0, "highlightthickness": 0}
        self._buttons = [tk.Button(self.root, **options) for _ in range(480)]
        for index, button in enumerate(self._buttons):
            button.grid(row=index // 30, column=index % 30)

    def repaint_100(self):
        self._images.reverse()
        for button in self._buttons[:100]:
            button.configure(image=self._images[0])
        _paint(self.root)


def click(screen):
    """The first click of an Expert game, dealing included: press, release and paint."""
    cell = EXPERT.grid.cell(8, 15)
    seeds = _floods(cell)

    def ours(index):
        driver.play(seeded(next(seeds), EXPERT))
        driver.root.lift()
        _rest(driver.root)
        return timed(_clicker(driver, cell))

    def baseline(index):
        driver.board.motion.end()  # or a late frame would be timed as the bare Buttons'
        bare.root.lift()
        _rest(bare.root)
        return timed(bare.repaint_100)

    with closing(Driver(screen.name)) as driver:
        _choose(driver, EXPERT)
        bare = _BareButtons(screen, driver.board.sprites.size)
        result = medians(ROUNDS, ours, baseline)
        bare.root.destroy()
    return result


def large(screen):
    """Both boards have Expert's density and the same Buttons."""

    def new_game_and(click):
        driver.session.games.new_game()
        click()

    def shape(width, height):
        return Shape(width, height, width * height * EXPERT.mines // EXPERT.grid.size)

    with closing(Driver(screen.name)) as driver:
        _choose(driver, shape(255, 255))
        driver.session.settings[ZOOM] = driver.board.sprites.size
        view = driver.board.viewport
        times = {shape(255, 255): [], shape(view.columns, view.rows): []}
        for _ in range(4):
            for board, taken in times.items():
                _choose(driver, board)
                assert driver.board.viewport == view
                for _ in range(ROUNDS):
                    _rest(driver.root)
                    taken.append(timed(new_game_and, _clicker(driver, board.grid.cell(10, 20))))
    return tuple(map(median, times.values()))


def memory_growth(screen):
    """After Expert game 2,600 beside after game 1,600. Each is played to a loss."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:  # free of the other rows' data
        return pool.apply(_play_many, [screen.name])


def _play_many(display):
    def play(games):
        for _ in range(games):
            driver.session.games.new_game()
            driver.click(255)
            driver.click(driver.game.deal.layout.mines()[0])
            driver.until(lambda: driver.card.text)
        driver.session.store.saver.flush()
        return resident_megabytes("self")

    with closing(Driver(display)) as driver:
        _choose(driver, EXPERT)
        early = play(1600)
        return play(1000), early
