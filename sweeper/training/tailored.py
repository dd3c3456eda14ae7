"""Deals the real game after a lesson: one that needs its technique, and nothing harder."""

from sweeper.dealing.dealer import SeededDealer
from sweeper.model.game import Deal, Game
from sweeper.model.layout import Layout
from sweeper.model.options import Level
from sweeper.model.progress import OnProgress, ignore_progress
from sweeper.solver.difficulty import easiest_way
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique

_MOST_TRIES = 300


class TailoredDealer(SeededDealer):
    """Picks from its seed's series of no-guess boards. If none suits, it deals the first."""

    def __init__(self, level: Level, seed: int, technique: Technique) -> None:
        super().__init__(level.shape, level.mode, seed, level.grade)
        self._technique = technique

    def lay_mines(self, start: int, progress: OnProgress = ignore_progress) -> Layout:
        if start not in self._dealt:
            for index in range(_MOST_TRIES):
                progress(index / _MOST_TRIES)
                layout = self.nth(index).lay_mines(start)
                if hardest_needed(layout, start) is self._technique:
                    self._dealt[start] = layout
                    break
        return super().lay_mines(start, progress)


def hardest_needed(layout: Layout, start: int) -> Technique:
    """The hardest technique that it takes to clear a no-guess board in the easiest way."""
    game, solver, hardest = Game(Deal(layout)), Solver(), Technique.ONE_NUMBER
    game.open(start)
    while not game.over:
        way = easiest_way(game.position(), solver.odds(game.position()), solver)
        assert way
        hardest = max(hardest, way.technique)
        for cell in way.cells:
            game.open(cell)
    return hardest
