"""Remakes the parts of the manual that come from the program: `python -m tests.manual`."""

import os
import tempfile
import time
from contextlib import closing
from dataclasses import replace

from sweeper.controller.core.games.sources import Request
from sweeper.controller.core.jobs import Job
from sweeper.controller.core.settings import NEWCOMER
from sweeper.controller.features.learn.puzzles import PuzzleChoice
from sweeper.controller.features.study.opening import read_screenshot
from sweeper.formats.boards.mine import rows_of
from sweeper.gui.board.input.keys import PLAY_KEYS
from sweeper.gui.features.help import key_lists
from sweeper.gui.shell.window import SHOW_COACH, THEME, ZOOM
from sweeper.model.field import WhatIf
from sweeper.model.options import STANDARD_SHAPES, Grade, Level, Mode
from sweeper.model.standing import Origin
from sweeper.model.tiles import COVERED
from sweeper.solver.hints import find_hint
from sweeper.solver.odds import Solver
from sweeper.solver.puzzle import read_position
from sweeper.solver.techniques import Technique
from sweeper.training.progress import TO_BE_PRACTISED
from sweeper.training.puzzles.making import make_puzzle
from tests.gui.driver import Driver
from tests.pictures.painting import as_file, in_window, make_skin, paint_board
from tests.screen import Screen
from tests.support import EXPERT, ROOT, Clock, seeded

KEYS_PAGE = ROOT / "docs" / "keys.md"
KEYS_OPENING = """\
# Keys

<!-- Written by `python -m tests.manual`, from the bindings. -->

You can play without the mouse.
*Help > Keys* lists these as you have them, and *Game > Preferences* changes those of the first
table. New Game can have a plain key too, such as Space. On a Mac, Command stands for Ctrl, Hint is
Command-I, and Command-W closes a window.
"""


def keys_page(gui):
    lines = [KEYS_OPENING]
    for each in key_lists(PLAY_KEYS, gui.shell.key_lists, gui.shell.menus.listed):
        heading, rows = each.heading, each.rows
        lines += [f"| {heading} | Keys |", "|---|---|"]
        lines += [*(f"| {name} | {keys} |" for name, keys in rows), ""]
    return "\n".join(lines)


def play_easy_moves(gui, clock, start, most=1000):
    """Open and flag what single clues decide, at a human pace."""
    gui.click(start)
    for _ in range(most):
        puzzle = read_position(gui.game.position())
        for mine in sorted(puzzle.mines):
            if gui.game.tiles[mine] == COVERED:
                clock.now += 0.2 + mine % 7 / 10
                gui.game.flag(mine)
        if not puzzle.safe or gui.game.over:
            return
        clock.now += 0.4
        gui.game.open(min(puzzle.safe, key=lambda cell: gui.game.grid.distance(cell, start)))


def play_until(gui, clock, shape, technique):
    """A game in which the next step is this technique, and nothing else."""
    for seed in range(2000):
        gui.play(seeded(seed, shape, Mode.NO_GUESS))
        play_easy_moves(gui, clock, shape.grid.cell(3, 3))
        seen, solver = gui.game.position(), Solver()
        hint = None if gui.game.over else find_hint(seen, solver.odds(seen), solver)
        steps = hint.advice.steps if hint else []
        if [step.technique for step in steps] != [technique]:
            continue
        if len(steps[0].numbers) <= 3 and 14 < gui.game.cells_left < 45:
            gui.settle()
            return hint
    raise LookupError(technique)


def paste_a_screenshot(gui, clock):
    """A game that is stuck, painted in a skin of our own, with the end of its hint on show."""
    play_until(gui, clock, STANDARD_SHAPES["intermediate"], Technique.ONE_TWO)
    skin = replace(
        make_skin(1, "bevelled"),
        page=(200, 200, 196),
        covered=(186, 186, 180),
        opened=(232, 230, 222),
        inks=("blue", "green", "firebrick", "navy", "maroon", "teal", "black", "gray"),
        flag_inks=("red", "black"),
        font="dots",
    )
    board = paint_board(rows_of(gui.game.position()), skin, 32)
    window = in_window(board, skin, 0, f"{gui.game.mines_left:03}", "148", lit=True)
    gui.session.documents.show(read_screenshot(as_file(window), Job()))
    assert gui.scene.editor.position == gui.game.position() and not gui.scene.editor.doubtful
    gui.until(lambda: gui.scene.pane.view.shown)
    gui.press("Hint")
    gui.until_card("safe move")
    while gui.scene.hints.can_go_on:
        gui.keys("n")
    gui.settle()


def pencil_a_what_if(gui, clock):
    """A fiendish Fair game at a hard moment, with the start of a what-if pencilled in."""
    shape, solver = STANDARD_SHAPES["intermediate"], Solver()
    for seed in range(4, 40):
        gui.session.games.start(Request(Level(shape, Mode.FAIR, Grade.FIENDISH), seed))
        gui.session.games.autosave.origin = Origin.FRESH
        gui.game.open(cell := shape.grid.cell(7, 7))
        gui.settle()
        while not gui.game.over:
            play_easy_moves(gui, clock, cell)
            seen = gui.game.position()
            hint = None if gui.game.over else find_hint(seen, solver.odds(seen), solver)
            if hint and hint.technique is Technique.WHAT_IF:
                supposed = next(step.supposition for step in hint.steps if step.supposition)
                gui.game.pencil(supposed.cell, WhatIf.MINE if supposed.mine else WhatIf.SAFE)
                for link in supposed.chain[:4]:
                    for at in link.decided:
                        gui.game.pencil(at, WhatIf.MINE if at in link.mines else WhatIf.SAFE)
                gui.settle()
                return
            cell = hint and hint.cell


def take_pictures(gui, screen, clock):
    def photograph(name):
        rested = time.monotonic() + 1
        gui.until(lambda: time.monotonic() > rested)
        gui.root.winfo_pointerxy()
        image = screen.image()
        image.crop(image.getbbox()).save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)

    gui.session.settings[ZOOM] = 28
    gui.session.settings[NEWCOMER] = False
    gui.session.settings[SHOW_COACH] = False
    gui.session.games.choose(gui.session.games.level._replace(shape=EXPERT, mode=Mode.NO_GUESS))
    gui.session.games.new_game(seed=4)
    # As a player sees it; the seed only fixes the picture.
    gui.session.games.autosave.origin = Origin.FRESH
    play_easy_moves(gui, clock, EXPERT.grid.cell(7, 9), most=70)
    photograph("game")

    gui.session.settings[ZOOM] = 36
    gui.session.settings[SHOW_COACH] = True
    shape = STANDARD_SHAPES["beginner"]._replace(width=13, mines=22)
    play_until(gui, clock, shape, Technique.GROUPS)
    gui.press("Hint")
    gui.until_card("safe move")
    while gui.scene.hints.can_go_on:
        gui.keys("n")
    photograph("hint")

    gui.session.settings[THEME] = "dark"
    hint = play_until(gui, clock, shape, Technique.ONE_TWO)
    clock.now += 4
    mines, risks = gui.game.deal.layout.mines(), hint.odds.frontier
    gui.click(next(mine for mine in mines if 0 < risks.get(mine, 0) < 1))
    gui.until(lambda: "Show me why" in gui.offers)
    gui.press("Show me why")
    gui.finish_review(), gui.read_page()
    photograph("review")

    gui.session.settings[THEME] = "classic"
    gui.session.documents.show(Technique.ONE_TWO_ONE)
    gui.until(lambda: gui.scene.practice.can_go_on)
    gui.keys("n", "n")
    photograph("lesson")

    gui.session.settings[THEME] = "light"
    gui.session.settings[ZOOM] = 28
    paste_a_screenshot(gui, clock)
    photograph("paste")

    gui.session.settings[THEME] = "dark"
    pencil_a_what_if(gui, clock)
    photograph("fair")

    gui.session.settings[THEME] = "light"
    gui.learn.begin(gui.learn.trainer.puzzles(PuzzleChoice(make_puzzle(1400, 1, Solver()))))
    photograph("puzzle")
    gui.press("Leave")

    for name in ("first-game", "one-number", "1-1", "1-2"):
        gui.learn.trainer.progress.finish(name)
    for name in ("one-number", "1-1") * TO_BE_PRACTISED:
        gui.learn.trainer.progress.add_solved(name)
    gui.menu("Learn", "Course")
    photograph("learn")


def main():
    clock = Clock()
    with closing(Screen(1920, 1080)) as screen, closing(Driver(screen.name, clock)) as gui:
        KEYS_PAGE.write_text(keys_page(gui), encoding="utf-8")
        take_pictures(gui, screen, clock)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SWEEPER_HOME"]:
        main()
