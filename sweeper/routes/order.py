"""Turns the numbers to chord into clicks, in an order that a person can follow."""

from collections.abc import Iterator

from sweeper.model.game import Deal, Game
from sweeper.model.layout import Layout
from sweeper.model.moves import Action
from sweeper.model.tiles import COVERED
from sweeper.routes.route import Route, Step
from sweeper.routes.targets import Targets

_IN_MIND = 60  # the next click is the nearest of so many, lest a huge board take quadratic time


def route_through(layout: Layout, targets: Targets, chords: set[int]) -> Route:
    """Clear the board with chords on these numbers, and a plain click for whatever is left."""
    return _Walk(layout, targets, chords).route()


class _Walk:
    """Plays as a person does: from an opening, and always on to the nearest work in sight."""

    def __init__(self, layout: Layout, targets: Targets, chords: set[int]) -> None:
        self._targets, self._chords = targets, chords
        self._game = Game(Deal(layout))
        self._game.subscribe(lambda change: self._opened.extend(change.cells))
        self._opened: list[int] = []
        self._steps: list[Step] = []
        self._left_over = targets.all().difference(*map(targets.done_by, chords))
        self._unseen = chords | self._left_over
        self._in_sight: list[int] = []

    def route(self) -> Route:
        for start in self._starts():
            self._open(start)
            while self._in_sight and not self._game.over:
                cell = self._take_nearest()
                if cell in self._chords and self._game.tiles[cell] < COVERED:
                    self._chord(cell)
                else:
                    self._open(cell)
        return Route(tuple(self._steps))

    def _starts(self) -> Iterator[int]:
        """Where to click when no work is in sight.

        A chain takes one plain click wherever it is begun, so one that borders an opening is
        begun there.
        """
        yield from dict.fromkeys(self._targets.opening_of.values())
        yield from sorted(self._chords | self._left_over)

    def _take_nearest(self) -> int:
        grid = self._game.grid
        row, column = grid.locate(self._steps[-1].cell)

        def distance(cell: int) -> int:
            other_row, other_column = grid.locate(cell)
            return (row - other_row) ** 2 + (column - other_column) ** 2

        nearest = min(self._in_sight[-_IN_MIND:], key=distance)
        self._in_sight.remove(nearest)
        return nearest

    def _open(self, cell: int) -> None:
        if self._game.tiles[cell] == COVERED:
            self._game.open(cell)
            self._note(Action.OPEN, cell)

    def _chord(self, cell: int) -> None:
        tiles, mines = self._game.tiles, self._targets.mines_beside(cell)
        if all(tiles[near] < COVERED or near in mines for near in self._game.grid.neighbours(cell)):
            return
        for mine in sorted(mines):
            if tiles[mine] == COVERED:
                self._game.flag(mine)
                self._steps.append(Step(Action.FLAG, mine))
        self._game.chord(cell)
        self._note(Action.CHORD, cell)

    def _note(self, action: Action, cell: int) -> None:
        """Record a click that opened cells, and the work that it brought into sight."""
        self._steps.append(Step(action, cell))
        for opened in self._opened:
            if self._game.tiles[opened] >= COVERED:
                continue
            if opened in self._chords:
                self._see(opened)
            for near in self._game.grid.neighbours(opened):
                if near in self._left_over:
                    self._see(near)
        self._opened.clear()

    def _see(self, cell: int) -> None:
        if cell in self._unseen:
            self._unseen.remove(cell)
            self._in_sight.append(cell)
