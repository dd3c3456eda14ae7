"""A route: the clicks that clear a board, in an order that a person can follow."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from sweeper.model.game import Deal, Game
from sweeper.model.layout import Layout
from sweeper.model.moves import Action, Move
from sweeper.model.played.recording import Recording
from sweeper.model.standing import Origin
from sweeper.model.tiles import COVERED
from sweeper.routes.choices import Targets

_IN_MIND = 60  # the next click is the nearest of so many, lest a huge board take quadratic time


class Step(NamedTuple):
    """One click of a route. Its action is OPEN, FLAG or CHORD."""

    action: Action
    cell: int


@dataclass(frozen=True)
class Route:
    """The clicks that clear a board, in the order in which to make them."""

    steps: tuple[Step, ...]

    @property
    def clicks(self) -> int:
        return len(self.steps)

    def recording(self, deal: Deal, pace_ms: int = 400) -> Recording:
        """The route as a game that can be played back, with a click every `pace_ms`."""
        moves = tuple(Move(index * pace_ms, *step) for index, step in enumerate(self.steps))
        return Recording(deal._replace(start=None), moves, moves[-1].ms, origin=Origin.PRACTICE)


def route_through(layout: Layout, targets: Targets, chords: set[int]) -> Route:
    """Clear the board with chords on these numbers, and a plain click for whatever is left."""
    return _Walk(layout, targets, chords).route()


def route_without_flags(layout: Layout) -> Route:
    """The shortest route for one who never flags: a click for each of the board's 3BV."""
    return route_through(layout, Targets(layout), set())


def _chains(targets: Targets, chords: set[int]) -> dict[int, int]:
    """For each cell on which a chain can be begun, one cell that names the chain. Blanks are first.

    A chain takes one plain click, on any of its numbers or in any opening that it borders. A
    target that no chord opens is a chain of its own.
    """
    links: dict[int, set[int]] = defaultdict(set)
    for cell in chords:
        links[cell] |= chords.intersection(targets.grid.neighbours(cell))
        for opening in targets.openings_beside(cell):
            links[cell].add(opening)
            links[opening].add(cell)
    left_over = targets.all().difference(*map(targets.done_by, chords))
    names: dict[int, int] = {}
    for first in sorted(chords | left_over):
        queue = [first]
        for cell in queue:
            if cell not in names:
                names[cell] = first
                queue += links[cell]
    blanks = {blank: names[opening] for blank, opening in targets.opening_of.items()}
    return blanks | dict(sorted(names.items()))


class _Walk:
    """Plays as a person does: from an opening, and always on to the nearest work in sight."""

    def __init__(self, layout: Layout, targets: Targets, chords: set[int]) -> None:
        self._targets, self._chords = targets, chords
        self._chain_at = _chains(targets, chords)
        self._begun: set[int] = set()
        self._in_sight: list[Step] = []
        self._steps: list[Step] = []
        self._changed: list[int] = []
        self._game = Game(Deal(layout))
        self._game.subscribe(lambda change: self._changed.extend(change.cells))

    def route(self) -> Route:
        for start in self._chain_at:
            self._begin(start)
            while self._in_sight:
                action, cell = self._take_nearest()
                if action is Action.CHORD:
                    self._chord(cell)
                else:
                    self._begin(cell)
        return Route(tuple(self._steps))

    def _take_nearest(self) -> Step:
        grid = self._game.grid
        row, column = grid.locate(self._steps[-1].cell)

        def distance(index: int) -> int:
            other_row, other_column = grid.locate(self._in_sight[index].cell)
            return (row - other_row) ** 2 + (column - other_column) ** 2

        latest = range(len(self._in_sight))[-_IN_MIND:]
        return self._in_sight.pop(min(latest, key=distance))

    def _begin(self, cell: int) -> None:
        if self._chain_at[cell] not in self._begun:
            self._begun.add(self._chain_at[cell])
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
        for opened in self._changed:
            if self._game.tiles[opened] >= COVERED:
                continue  # a flag
            if opened in self._chords:
                self._in_sight.append(Step(Action.CHORD, opened))
            for near in self._game.grid.neighbours(opened):
                if near in self._chain_at and self._chain_at[near] not in self._begun:
                    self._in_sight.append(Step(Action.OPEN, near))
        self._changed.clear()
