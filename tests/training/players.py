"""Simulated players, and a history to keep their games in."""

from sweeper.dealing.dealer import SeededDealer
from sweeper.model.game import Game
from sweeper.model.options import Grade, Mode, Shape
from sweeper.model.played.metrics import figures_of
from sweeper.model.played.recording import record
from sweeper.solver.guessing.guess import safest_cell
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.prover import cell_technique, position_technique
from sweeper.solver.puzzle import read_position
from tests.sessions import insert
from tests.support import Clock

SMALL = Shape(12, 12, 28)


def simulated_game(seed, lacks=None, shape=SMALL, grade=Grade.HARD):
    """Takes the easiest way on. Where that is the technique that it lacks, it guesses."""
    clock, solver = Clock(), Solver()
    game = Game(SeededDealer(shape, Mode.NO_GUESS, seed, grade), clock)
    game.open(shape.grid.cell(3, 3))
    while not game.over:
        position = game.position()
        plain = read_position(position).safe
        clock.now += 0.25 if plain else 0.8
        if plain and (not lacks or lacks.value != "one-number"):
            game.open(min(plain))
            continue
        odds, easiest = solver.odds(position), position_technique(position, solver)
        doubtful = odds.puzzle.unknown - odds.safe - odds.mines
        if easiest is None:
            game.open(safest_cell(odds))
        elif easiest is lacks and doubtful:
            game.open(min(doubtful, key=lambda cell: (odds.chance(cell), cell)))
        else:
            cells = sorted(odds.safe)
            game.open(next(at for at in cells if cell_technique(position, at, solver) is easiest))
    return record(game, started=1_700_000_000_000 + 1000 * seed)


def played(deal, *moves, wait=3):
    """Each move is a cell to open, or a function of the game. They come `wait` seconds apart."""
    clock = Clock()
    game = Game(deal, clock)
    for move in moves:
        move(game) if callable(move) else game.open(move)
        clock.now += wait
    return record(game)


def store(database, *recordings):
    return database.write(
        lambda connection: [
            insert(connection, recording, figures_of(recording.game())) for recording in recordings
        ]
    )


def change(database, statement, *values):
    assert database.write(lambda connection: connection.execute(statement, values).rowcount)
