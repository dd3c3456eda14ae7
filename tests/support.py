"""Boards drawn as text, and the program as a process."""

import os
import random
import subprocess
import sys
from itertools import combinations
from pathlib import Path

from hypothesis import strategies as st

from sweeper.dealing.dealer import SeededDealer
from sweeper.formats.boards.mine import parse_mine
from sweeper.model.game import Deal, Game
from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout
from sweeper.model.options import STANDARD_SHAPES, Mode
from sweeper.model.tiles import COVERED
from sweeper.solver.hints import first_click, next_moves
from sweeper.solver.odds import Solver

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
REAL_GAMES = sorted((ROOT.parent / "shared" / "games").glob("*.json"))
SWEEPER = [sys.executable, "-m", "sweeper"]
BEGINNER, EXPERT = STANDARD_SHAPES["beginner"], STANDARD_SHAPES["expert"]


class Clock:
    def __init__(self):
        self.now = 100.0

    def __call__(self):
        return self.now


def board(picture, start=None):
    """Rows separated by spaces, with * for a mine."""
    rows = picture.split()
    mined = bytes(symbol == "*" for symbol in "".join(rows))
    return Deal(Layout(grid_of(len(rows[0]), len(rows)), mined), start)


def picture(field):
    symbols = "".join("012345678#F?*X!@"[field.shown(cell)] for cell in range(field.grid.size))
    width = field.grid.width
    return " ".join(symbols[start : start + width] for start in range(0, len(symbols), width))


def position(rows, mines):
    lines = rows.split()
    return parse_mine("\n".join([f"{len(lines[0])}x{len(lines)}x{mines}", *lines]))


def sweeper(*words, typed="", command=SWEEPER, **options):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    options = {"cwd": ROOT, "env": environment, "timeout": 120} | options
    data = typed if isinstance(typed, bytes) else typed.encode()
    result = subprocess.run(
        [*command, *map(str, words)], input=data, capture_output=True, **options
    )
    result.stdout, result.stderr = (
        stream.decode(errors="replace").replace("\r\n", "\n")
        for stream in (result.stdout, result.stderr)
    )
    assert "Traceback" not in result.stderr
    assert "went wrong" not in result.stderr
    return result


def winning_clicks(dealer, start):
    """Cells that clear a board, none of them already open when its turn comes."""
    game, cells = Game(dealer), [start]
    game.open(start)
    for cell in range(game.grid.size):
        if not game.over and game.tiles[cell] == COVERED and not game.deal.layout.mined[cell]:
            game.open(cell)
            cells.append(cell)
    return cells


def coached_positions(shape, mode, seed):
    """Every position of one game that the coach plays, a click at a time."""
    game, solver = Game(SeededDealer(shape, mode, seed)), Solver()
    game.open(first_click(shape, mode))
    while not game.over:
        yield game.position()
        game.open(next_moves(game.position(), solver).cells[0])


def peer_board(seen):
    """A position as ms_toollib takes it."""
    tiles, width = [tile if tile < COVERED else 10 for tile in seen.tiles], seen.shape.width
    return [tiles[start : start + width] for start in range(0, len(tiles), width)]


def fitting_layouts(seen):
    """By brute force."""
    covered = [cell for cell, tile in enumerate(seen.tiles) if tile >= COVERED]
    clues = [(set(seen.grid.neighbours(at)), n) for at, n in enumerate(seen.tiles) if n < COVERED]
    layouts = map(set, combinations(covered, seen.shape.mines))
    return [mines for mines in layouts if all(len(mines & around) == n for around, n in clues)]


@st.composite
def boards(draw, longest=7):
    grid = grid_of(draw(st.integers(2, longest)), draw(st.integers(2, longest)))
    most = draw(st.sampled_from([max(1, grid.size // 4), grid.size - 1]))
    mines = draw(st.sets(st.integers(0, grid.size - 1), min_size=1, max_size=most))
    return Deal(Layout.of(grid, mines))


def random_play(dealt, seed, undo=False):
    """A game of mostly sensible moves, with wasted clicks, wrong flags and long waits."""
    chance, clock = random.Random(seed), Clock()
    game = Game(dealt, clock)
    for _ in range(chance.randrange(1, 4 * game.grid.size)):
        clock.now += chance.choice([0, 0.001, 0.1, 0.255, 0.256, 1.5, 70])
        cell, roll = chance.randrange(game.grid.size), chance.random()
        careless = chance.random() < 0.06
        if roll < 0.03:
            chance.choice([game.open, game.flag])(None)
        elif roll < 0.25:
            game.chord(cell)
        elif roll < 0.32 and undo:
            game.undo()
        elif bool(dealt.layout.mined[cell]) != careless:
            game.flag(cell, question_marks=roll < 0.5)
        else:
            game.open(cell)
    return game


def seeded(seed, shape=BEGINNER, mode=Mode.OPENING):
    return SeededDealer(shape, mode, seed)
