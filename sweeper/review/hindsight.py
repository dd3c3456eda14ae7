"""Works out what the safe moves on a board would have shown, had the player made them all."""

from sweeper.dealing.playthrough import Playthrough
from sweeper.model.layout import Layout
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED
from sweeper.solver.bitboard import cells_of, mask_of
from sweeper.solver.odds import Odds, Solver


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
