"""Verdicts on a game's moves, each from what was visible at the time."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from sweeper.model.game import Game, Status
from sweeper.model.moves import Action
from sweeper.model.position import Position
from sweeper.model.recording import Recording
from sweeper.solver.guess import safest_cell
from sweeper.solver.hints import Hint
from sweeper.solver.lesson import Mark, Page, pages
from sweeper.solver.odds import Solver, percent
from sweeper.solver.proof import Prover


class Verdict(Enum):
    SAFE = "safe"
    FORCED_GUESS = "forced_guess"
    NEEDLESS_GUESS = "needless_guess"
    BLUNDER = "blunder"


class Judgement(NamedTuple):
    move: int  # its place in the game's moves
    cell: int  # the cell that was clicked
    verdict: Verdict
    opened: int  # the riskiest cell that the move opened, which for a chord is another
    risk: float = 0.0
    least_risk: float = 0.0
    exact: bool = True
    safe_cell: int | None = None  # the nearest one that was on offer

    @property
    def mistake(self) -> bool:
        return self.verdict in (Verdict.NEEDLESS_GUESS, Verdict.BLUNDER)


def judge_moves(recording: Recording, solver: Solver) -> Iterator[Judgement]:
    """One judgement for each move that opened cells."""
    game = Game(recording.board)
    proven: frozenset[int] = frozenset()
    for index, move in enumerate(recording.moves):
        if move.action is Action.UNDO:
            proven = frozenset()
        elif move.cell is not None and (targets := game.targets(move.action, move.cell)):
            # A safe cell stays safe as more is opened, so most moves need no solver.
            if not game.untouched and not proven.issuperset(targets):
                judgement, proven = _judge(game.position(), index, move.cell, targets, solver)
                yield judgement
            else:
                yield Judgement(index, move.cell, Verdict.SAFE, targets[0])
        game.replay([move])


def judge_loss(recording: Recording, solver: Solver, last: bool = True) -> Judgement | None:
    """The judgement on the last move that hit a mine, or on the first."""
    game, losing = Game(recording.board), []
    for index, move in enumerate(recording.moves):
        game.replay([move])
        if game.status is Status.LOST:
            losing.append(index)
    if not losing:
        return None
    index = losing[-1 if last else 0]
    game, (_, action, cell) = recording.game(index), recording.moves[index]
    assert cell is not None
    if game.untouched:
        return Judgement(index, cell, Verdict.SAFE, cell)
    return _judge(game.position(), index, cell, game.targets(action, cell), solver)[0]


def _judge(
    position: Position, index: int, cell: int, targets: list[int], solver: Solver
) -> tuple[Judgement, frozenset[int]]:
    odds = solver.odds(position)
    opened = max(targets, key=odds.chance)
    risk = odds.chance(opened)
    if not risk:
        return Judgement(index, cell, Verdict.SAFE, opened), odds.safe
    nearest = min(odds.safe, key=lambda at: (position.grid.distance(at, opened), at), default=None)
    if opened in odds.mines:
        verdict = Verdict.BLUNDER
    else:
        verdict = Verdict.NEEDLESS_GUESS if odds.safe else Verdict.FORCED_GUESS
    least = 0.0 if odds.safe else odds.chance(safest_cell(odds))
    return Judgement(index, cell, verdict, opened, risk, least, odds.exact, nearest), odds.safe


def describe(judgement: Judgement, recording: Recording, located: bool) -> str:
    """One line on a move. `located` gives coordinates, for where nothing can be highlighted."""
    label = recording.board.layout.grid.label
    risk, least = percent(judgement.risk), percent(judgement.least_risk)
    about = "" if judgement.exact else "about "
    if judgement.verdict is Verdict.SAFE:
        return "Safe."
    if judgement.verdict is Verdict.FORCED_GUESS:
        best = "the lowest on offer" if least >= risk else f"and the lowest on offer was {least}%"
        none = "no cell was safe" if judgement.exact else "no safe cell was found"
        return f"A forced guess: {none}. The risk was {about}{risk}%, {best}."
    if judgement.verdict is Verdict.BLUNDER:
        cell = label(judgement.opened) if located else "that cell"
        cause = " A wrong flag misled the chord." if judgement.opened != judgement.cell else ""
        return f"A mistake: the numbers proved that {cell} was a mine.{cause}"
    assert judgement.safe_cell is not None
    safe = label(judgement.safe_cell) if located else "another cell"
    return f"A needless guess at {about}{risk}% risk: {safe} was provably safe."


def explain_loss(judgement: Judgement, recording: Recording, located: bool) -> str:
    if judgement.verdict is Verdict.SAFE:
        return "Bad luck: this board's mines were fixed, and nothing was known at the first click."
    line = describe(judgement, recording, located)
    return line if judgement.mistake else f"Bad luck. {line}"


def missed_deduction(
    judgement: Judgement, recording: Recording, solver: Solver, located: bool
) -> list[Page]:
    """The coach's reasoning for what could have been known before a mistake."""
    if not judgement.mistake:
        return []
    position = recording.game(judgement.move).position()
    odds, flags = solver.odds(position), position.flags()
    blunder = judgement.verdict is Verdict.BLUNDER
    misleading = odds.safe & flags & set(position.grid.neighbours(judgement.cell))
    if misleading and judgement.opened != judgement.cell:
        targets = misleading
    else:
        targets = frozenset([judgement.opened]) if blunder else odds.safe
    known = odds.mines & flags
    cell, steps = Prover(position, odds, targets, known, solver, judgement.opened).prove()
    lesson = pages(Hint(position, odds, cell, steps), located, advise=False)[1:]
    return [page._replace(marks={judgement.opened: Mark.TARGET} | page.marks) for page in lesson]
