"""What could be known as a game is replayed: from single numbers, and after every safe move."""

from collections.abc import Iterable
from weakref import proxy

from sweeper.dealing.playthrough import Playthrough
from sweeper.model.field import Change
from sweeper.model.game import Game
from sweeper.model.layout import Layout
from sweeper.model.moves import Action
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED
from sweeper.solver.bitboard import cells_of, mask_of
from sweeper.solver.odds import Odds, Solver
from sweeper.solver.puzzle import read_position


class PlainCells:
    """Tracks the cells that one number at a time proves, looking only at what a move changed."""

    def __init__(self, game: Game) -> None:
        self._game: Game = proxy(game)  # it holds this, and a cycle would outlive the review
        self._safe: set[int] = set()  # still covered
        self._mines: set[int] = set()
        self._changed: list[int] = []  # opened or decided, and not yet followed up
        self._undone = False
        game.subscribe(self._notice)

    def safe(self) -> set[int]:
        if self._undone:
            plain = read_position(self._game.position())
            self._safe, self._mines, self._changed = set(plain.safe), set(plain.mines), []
            self._undone = False
        self._follow_up()
        return self._safe

    def learn(self, safe: Iterable[int], mines: Iterable[int]) -> None:
        """Take in what harder reasoning has proven."""
        for cells, known in ((safe, self._safe), (mines, self._mines)):
            new = [cell for cell in cells if cell not in known]
            known.update(new)
            self._changed += new

    def _notice(self, change: Change) -> None:
        tiles = self._game.tiles
        if change.move and change.move.action is Action.UNDO:
            self._undone = True
        opened = [cell for cell in change.cells if tiles[cell] < COVERED]
        self._safe.difference_update(opened)
        self._changed += opened

    def _follow_up(self) -> None:
        tiles, neighbours = self._game.tiles, self._game.grid.neighbours
        safe, mines = self._safe, self._mines
        while self._changed:
            nearby = {at for cell in self._changed for at in (cell, *neighbours(cell))}
            self._changed = []
            for number in nearby:
                if tiles[number] < COVERED:
                    around = neighbours(number)
                    covered = [at for at in around if tiles[at] >= COVERED and at not in safe]
                    undecided = [at for at in covered if at not in mines]
                    if len(covered) == tiles[number]:
                        self.learn((), undecided)
                    elif len(covered) - len(undecided) == tiles[number]:
                        self.learn(undecided, ())


class Hindsight:
    """Makes all the safe moves ahead of one game.

    Each question goes on from where the last one ended, unless a move has been undone.
    """

    def __init__(self, layout: Layout, solver: Solver) -> None:
        self._layout = layout
        self._solver = solver
        self._asked_from = 0
        self._play: Playthrough | None = None

    def odds_after_safe_moves(self, position: Position) -> Odds:
        layout = self._layout
        opened = mask_of(cell for cell, tile in enumerate(position.tiles) if tile < COVERED)
        if not self._play or self._asked_from & ~opened:
            self._play = Playthrough(layout.grid, mask_of(layout.mines()), opened)
        play, self._asked_from = self._play, opened
        play.decide(opened & play.unknown)
        while True:
            play.advance()
            tiles, numbers = bytearray([COVERED] * layout.grid.size), layout.numbers()
            for cell in cells_of(play.opened):
                tiles[cell] = numbers[cell]
            odds = self._solver.odds(position._replace(tiles=bytes(tiles)))
            if not play.decide(mask_of(odds.safe) & play.unknown):
                return odds
