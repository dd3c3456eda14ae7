"""When a flag pays: choosing between a chord and single clicks, from what can be seen."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from sweeper.coach.pages import Mark, Page
from sweeper.dealing.dice import Dice
from sweeper.dealing.repair import draw_mines
from sweeper.locale import gettext, join_sentences
from sweeper.model.game import Deal, Game
from sweeper.model.layout import Layout
from sweeper.model.moves import Action
from sweeper.model.options import Shape
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.bitboard import cells_of
from sweeper.solver.odds import Solver
from sweeper.solver.puzzle import frontier_numbers, read_position
from sweeper.training.exercises.exercise import (
    Answer,
    Exercise,
    Objection,
    PracticeGame,
    odds_of,
    unless_among,
    unless_mine,
)

_DRILL = Shape(7, 6, 9)
_MOVES_PER_FLAG = 3


@dataclass(frozen=True)
class Trade:
    """What a chord on one number would open, and the flags that it still needs."""

    opens: int
    flags: int

    @property
    def saving(self) -> int:
        """The clicks saved against opening each cell singly. Negative if the chord costs more."""
        return self.opens - self.flags - 1

    @property
    def pays(self) -> bool:
        return self.saving > 0


def chord_trade(position: Position, cell: int) -> Trade | None:
    """Weigh a chord on a cell. None if it is no open number, or has nothing that it could open.

    The flags on the board are taken to be right. Whether the player can tell yet which cells
    need the other flags is a question for the solver.
    """
    number = position.tiles[cell]
    around = [position.tiles[other] for other in position.grid.neighbours(cell)]
    flags = number - around.count(FLAG)
    opens = around.count(COVERED) - flags
    return Trade(opens, flags) if number < COVERED and flags >= 0 and opens > 0 else None


# Half of them pay. None is a tie, and the number of flags alone gives nothing away.
_DRILLED = (
    *(Trade(opens=2, flags=0), Trade(opens=3, flags=1), Trade(opens=4, flags=2)),
    *(Trade(opens=1, flags=1), Trade(opens=2, flags=2), Trade(opens=2, flags=3)),
)


@dataclass(frozen=True)
class FlagOrClick(Exercise):
    """Open a number's safe neighbours the quicker way: flag and chord, or click each."""

    number: int  # a cell whose mines are all plain to see

    @property
    def trade(self) -> Trade:
        trade = chord_trade(self.position, self.number)
        assert trade
        return trade

    def question(self, game: PracticeGame) -> Page:
        text = gettext(
            "Open the ticked cells in the fewest clicks. Either click each one, "
            "or flag the mines and chord the boxed number."
        )
        return Page(text, chord_marks(game.position(), self.number), self.number)

    def objection(self, answer: Answer) -> Objection | None:
        marks = chord_marks(self.position, self.number)
        if answer.action is Action.FLAG and (unproven := unless_mine(answer)):
            return unproven
        if unsafe := unless_among(odds_of(self.position).safe, answer):
            return unsafe
        on_its_number = answer.action is not Action.CHORD or answer.cell == self.number
        if answer.cell not in marks or not on_its_number:
            return Objection(Page(gettext("Keep to the boxed number."), marks), is_wrong=False)
        if (answer.action is Action.OPEN) == self.trade.pays:
            page = comparison(self.position, self.number)
            return Objection(replace(page, marks={**marks, answer.cell: Mark.WRONG}))
        return None

    def is_solved(self, game: PracticeGame, answer: Answer) -> bool:
        return bool(answer.opens)

    def solution(self, position: Position, solver: Solver) -> list[Page]:
        return [comparison(self.position, self.number)]


def fresh_flag_drill(seed: int) -> FlagOrClick:
    """Find a choice in a small game that is dealt for it. The same seed gives the same one."""
    dice = Dice(seed, "drill flag-pays")
    wanted = _DRILLED[dice.below(len(_DRILLED))]
    while True:
        for position in _positions_of_a_game(dice):
            for number, trade in plain_trades(position):
                if trade == wanted:
                    return FlagOrClick(position, number)


def _positions_of_a_game(dice: Dice) -> Iterator[Position]:
    """Deal a game and open plainly safe cells one by one, flagging now and then."""
    start = dice.below(_DRILL.grid.size)
    mines, _ = draw_mines(_DRILL, start, dice)
    game = Game(Deal(Layout.of(_DRILL.grid, cells_of(mines))))
    game.open(start)
    while (plain := read_position(game.position())).safe:
        yield game.position()
        if plain.mines and not dice.below(_MOVES_PER_FLAG):
            game.flag(dice.take(sorted(plain.mines)))
        game.open(dice.take(sorted(plain.safe)))


def plain_trades(position: Position) -> Iterator[tuple[int, Trade]]:
    """Yield each number whose mines are all plain to see, with what a chord on it would do."""
    plain = read_position(position)
    for number in frontier_numbers(position):
        trade = chord_trade(position, number)
        if trade and plain.unknown.isdisjoint(position.grid.neighbours(number)):
            yield number, trade


def comparison(position: Position, number: int) -> Page:
    """Count the clicks of both ways, and say which is quicker."""
    trade = chord_trade(position, number)
    assert trade
    # Translators: a chord opens all the neighbours of a number with one click.
    counts = gettext("Clicks one by one: {opens}. Flags and a chord: {flags} + 1 = {clicks}.")
    advice = gettext("So chord the boxed number.") if trade.pays else gettext("So click each cell.")
    text = counts.format(opens=trade.opens, flags=trade.flags, clicks=trade.flags + 1)
    return Page(join_sentences(text, advice), chord_marks(position, number), number)


def chord_marks(position: Position, number: int) -> dict[int, Mark]:
    """Box the number, and mark each covered neighbour as a mine or as safe."""
    mines = read_position(position).mines
    covered = (cell for cell in position.grid.neighbours(number) if position.tiles[cell] == COVERED)
    marks = {cell: Mark.MINE if cell in mines else Mark.SAFE for cell in covered}
    return marks | {number: Mark.LOOK}
