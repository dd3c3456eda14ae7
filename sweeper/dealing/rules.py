"""Starts a game under the rules that its board carries, and holds the rules of Fair mode.

In Fair mode a guess that had to be made is safe, and any other guess is a mine. Where the layout
disagrees, a new one is drawn. Whatever was once shown stays true, so the last layout and the moves
replay the whole game, and only live play needs this module.
"""

import time
from dataclasses import dataclass

from sweeper.dealing.dice import Dice, opening_at
from sweeper.dealing.redraw import draw_mined, draw_safe
from sweeper.model.game import Deal, Dealer, Game
from sweeper.model.moves import Action
from sweeper.model.played.recording import Recording
from sweeper.model.position import Position
from sweeper.model.stopwatch import Clock
from sweeper.model.tiles import COVERED
from sweeper.solver.guessing.rulings import Ruling, rule_on
from sweeper.solver.odds import Solver
from sweeper.solver.puzzle import Puzzle, read_position

_SEEDS = 2**63  # as many as the history can store


def start_game(dealer: Dealer, clock: Clock = time.perf_counter) -> Game:
    """Make a game to be played: on a new board, or on a `Deal` from a code, a file or Restart."""
    return (FairGame if dealer.mode.promise.fair else Game)(dealer, clock)


def resume_game(recording: Recording, clock: Clock, moves: int | None = None) -> Game:
    """Make a game to be played on, after all its moves or the first `moves`. Its clock stands."""
    return recording.replay_on(start_game(recording.deal, clock), moves)


@dataclass(frozen=True)
class Decision:
    """The ruling on a move, and a deal that bears it out."""

    ruling: Ruling
    deal: Deal
    safe: frozenset[int] = frozenset()  # all the cells that were proven on the way


@dataclass(frozen=True)
class PendingMove:
    """A move that waits for its ruling. It never changes, so a worker may decide it."""

    cells: tuple[int, ...]  # that the move opens, before any blank spreads
    position: Position
    deal: Deal
    undone: frozenset[int]  # cells that were open before an undo
    first_click: bool

    def decide(self, solver: Solver) -> Decision:
        if self.first_click:
            return Decision(Ruling.SAFE, self._with_an_opening(solver))
        plain = read_position(self.position)
        if plain.safe.issuperset(self.cells):
            return Decision(Ruling.SAFE, self.deal, plain.safe)
        odds, layout = solver.odds(self.position), self.deal.layout
        ruling = rule_on(self.cells, odds, solver)
        hits = any(layout.mined[cell] for cell in self.cells)
        if hits and ruling.spared:
            layout = draw_safe(self.cells, self._seen(), layout, self._dice(), solver) or layout
        elif not hits and not ruling.spared:
            layout = draw_mined(self.cells, self._seen(), self._dice(), solver) or layout
        return Decision(ruling, self.deal._replace(layout=layout), odds.safe)

    def _with_an_opening(self, solver: Solver) -> Deal:
        """Clear an area around a first click that is not on the board's own start."""
        (start,), deal, dice = self.cells, self.deal, self._dice()
        for cells in (opening_at(deal.shape, start, dice), {start}):
            if not any(deal.layout.mined[cell] for cell in cells):
                break
            if layout := draw_safe(cells, self._seen(), deal.layout, dice, solver):
                return deal._replace(layout=layout, start=start, to_beat=None)
        return deal

    def _seen(self) -> Puzzle:
        """Read every number that was ever shown."""
        tiles, numbers = bytearray(self.position.tiles), self.deal.layout.numbers()
        for cell in self.undone:
            tiles[cell] = numbers[cell]
        return read_position(self.position._replace(tiles=bytes(tiles)))

    def _dice(self) -> Dice:
        return Dice(self.deal.seed, f"fair {self.cells} {self.deal.layout.bitmap().hex()}")


class FairGame(Game):
    """A game in Fair mode. Before a move opens cells, the mines are made to agree with its ruling.

    That can take seconds on a tangled board. A caller that must not wait decides `attempt` on a
    worker, and passes the result to `accept` before it makes the move.
    """

    def __init__(self, dealer: Dealer, clock: Clock) -> None:
        if isinstance(dealer, Deal) and not dealer.seed:
            # A code has no seed. This one also names the board, after its mines have moved.
            dealer = dealer._replace(seed=Dice(0, dealer.layout.bitmap().hex()).below(_SEEDS))
        super().__init__(dealer, clock)
        self.spared: Ruling | None = None  # why the latest move was safe, if it was a guess
        self._proven: set[int] = set()
        self._undone: set[int] = set()
        self._decided: tuple[PendingMove, Decision] | None = None

    @property
    def may_move_mines(self) -> bool:
        """Whether the rule still holds. It ends once Cheat or a loss has shown the mines."""
        return not (self.mines_shown or self.ever_lost)

    def attempt(self, action: Action, cell: int) -> PendingMove | None:
        """Describe a move that still needs a ruling. None if it can be made at once."""
        attempt = self._attempt(action, cell)
        return None if self._decided and self._decided[0] == attempt else attempt

    def accept(self, attempt: PendingMove, decision: Decision) -> None:
        self._decided = attempt, decision

    def _attempt(self, action: Action, cell: int) -> PendingMove | None:
        if self.deal is None or self.over or not self.may_move_mines:
            return None
        cells = self.targets(action, cell)
        if self._proven.issuperset(cells) or cell == self.marked_start:
            return None
        undone = frozenset(self._undone)
        return PendingMove(tuple(cells), self.position(), self.deal, undone, self.untouched)

    def _apply_rules(self, action: Action, cell: int | None) -> None:
        self.spared = None
        attempt = None if cell is None else self._attempt(action, cell)
        if attempt is None:
            return
        if self._decided is None or self._decided[0] != attempt:
            # A new solver remembers nothing, so its limit falls alike after resuming.
            self._decided = attempt, attempt.decide(Solver())
        decision = self._decided[1]
        self.deal = decision.deal
        self._proven |= decision.safe
        survived = not any(self.deal.layout.mined[at] for at in attempt.cells)
        if survived and decision.ruling.spared and decision.ruling is not Ruling.SAFE:
            self.spared = decision.ruling

    def _deal_from(self, start: int) -> Deal:
        seed = Dice(self.dealer.seed, "fair").below(_SEEDS)
        return super()._deal_from(start)._replace(seed=seed)

    def _take_back(self) -> list[int]:
        self._undone.update(cell for cell in self._undo_stack[-1] if self.tiles[cell] < COVERED)
        return super()._take_back()
