"""The solver and the dealer beside ms_toollib, and the flood beside itself."""

import random
import time
from functools import cache
from statistics import quantiles

import ms_toollib

from sweeper.dealing.rules import resume_game, start_game
from sweeper.model.game import Deal, Game, Status
from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout
from sweeper.model.options import EVIL, Mode, Shape
from sweeper.model.played.recording import record
from sweeper.solver.odds import Solver
from tests.bench.timing import medians, timed
from tests.support import EXPERT, coached_positions, peer_board, seeded

GAMES, FAIR_GAMES = 200, 30
NEEDLESS_SHARE = 0.03  # far more than a real game can have, since one ends it
FRAME_MS = 16
MIDDLE = (8, 15)


@cache
def _games():
    return [list(coached_positions(EXPERT, Mode.CLASSIC, seed)) for seed in range(GAMES)]


def _odds(cached):
    def table(solver, position):
        return (solver if cached else Solver()).odds(position).table()

    ours = peer = 0
    for game in _games():
        solver = Solver()
        ours += sum(timed(table, solver, position) for position in game)
        boards = map(peer_board, game)
        peer += sum(timed(ms_toollib.cal_probability_onboard, board, 99) for board in boards)
    positions = sum(map(len, _games()))
    return ours / positions, peer / positions


def odds():
    return _odds(cached=True)


def odds_cold():
    return _odds(cached=False)


def _deal(shape, peer):
    return medians(
        GAMES,
        lambda seed: timed(seeded(seed, shape, Mode.NO_GUESS).lay_mines, shape.grid.cell(*MIDDLE)),
        lambda seed: timed(peer, shape.height, shape.width, shape.mines, *MIDDLE),
    )


def no_guess():
    return _deal(EXPERT, ms_toollib.laymine_solvable)


def no_guess_dense():
    return _deal(Shape(30, 16, 170), ms_toollib.laymine_solvable_adjust)


def growth():
    def per_cell(side):
        game = Game(Deal(Layout.of(grid_of(side, side), [0])))
        ms = timed(game.open, side * side - 1)
        assert game.cells_left == 0
        return 1000 * ms / side**2

    return medians(15, lambda _: per_cell(255), lambda _: per_cell(80))


def _processor_ms(click, cell):
    began = time.process_time()
    click(cell)
    return 1000 * (time.process_time() - began)


def _fair_moves(shape, seed):
    """Time each click of one game: safe cells and forced guesses at random, and a needless one."""
    chance, solver = random.Random(seed), Solver()
    game = start_game(seeded(seed, shape, Mode.FAIR))
    game.open(shape.grid.cell(*MIDDLE))
    while not game.over:
        odds = solver.odds(game.position())
        undecided = sorted(odds.puzzle.unknown - odds.safe - odds.mines)
        if odds.safe and undecided and chance.random() < NEEDLESS_SHARE:
            branch = resume_game(record(game), time.perf_counter)
            yield _processor_ms(branch.open, chance.choice(undecided))
        yield _processor_ms(game.open, chance.choice(sorted(odds.safe) or undecided))
    assert game.status is Status.WON


def fair():
    """The 99th percentile of a click in Fair mode, on the slower of Expert and Evil."""

    def slow_click(shape):
        times = [ms for seed in range(FAIR_GAMES) for ms in _fair_moves(shape, seed)]
        return quantiles(times, n=100)[-1]

    return max(map(slow_click, (EXPERT, EVIL))), FRAME_MS
