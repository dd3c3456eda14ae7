"""Finds the clicks of a game that did nothing to clear its board."""

from sweeper.model.game import Game
from sweeper.model.moves import Action
from sweeper.model.played.recording import Recording
from sweeper.review.account import Account, Item


def wasted_clicks(recording: Recording, account: Account) -> list[int]:
    """List the wasted moves: those with no effect, idle flags, and needless reveals."""
    idle = (*account.moments[Item.NO_EFFECT], *account.moments[Item.IDLE_FLAGS])
    return sorted({moment.move for moment in idle} | _needless_reveals(recording))


def _needless_reveals(recording: Recording) -> set[int]:
    """Find the moves that opened only the rim of an opening, which comes free with it.

    A number that was then chorded has earned its click.
    """
    game, layout = Game(recording.deal), recording.deal.layout
    numbers, around = layout.numbers(), layout.grid.neighbours
    needless: dict[int, int] = {}  # the move that opened each such number
    earned: set[int] = set()
    for index, move in enumerate(recording.moves):
        if move.cell is not None and (targets := game.targets(move.action, move.cell)):
            if move.action is Action.CHORD and move.cell in needless:
                earned.add(needless[move.cell])
            on_rim = (
                numbers[cell]
                and not layout.mined[cell]
                and not all(numbers[other] for other in around(cell))
                for cell in targets
            )
            if all(on_rim):
                needless |= dict.fromkeys(targets, index)
        game.replay([move])
    return set(needless.values()) - earned
