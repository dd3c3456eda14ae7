"""The first lesson: a small game, led by the hand and then finished alone."""

from collections.abc import Iterator

from sweeper.locale import N_
from sweeper.model.game import Game
from sweeper.model.moves import Action, Move
from sweeper.model.options import Grade
from sweeper.training.course.lesson import Lesson, Step
from sweeper.training.course.notation import caption, cells, deal, emblem
from sweeper.training.exercises.guided import Cue, Example
from sweeper.training.exercises.whole_board import WholeBoard

FIRST_GAME = "first-game"

_DEAL = deal("####*## #S####* ###*##* ####### ####### #*#####")._replace(start=None)
# Each text with its overlay, and then the move that it waits for and the symbol of its cell.
_SCRIPT: tuple[tuple[str, str, tuple[Action, str] | None], ...] = (
    (
        N_(
            "Five mines hide under these cells. Open one and you lose; open all the other "
            "cells and you win. Click the ticked cell, or reach it with the arrow keys and press "
            "Space."
        ),
        "....... .S..... ....... ....... ....... .......",
        (Action.OPEN, "S"),
    ),
    (
        N_(
            "A number counts the mines in the eight cells around it, which are framed here. "
            "The boxed 1 touches exactly one mine. A blank cell touches none."
        ),
        "....... ..L.... ....... ....... ....... .......",
        None,
    ),
    (
        N_(
            "Only one covered cell touches the boxed 1, so that cell must be its mine. "
            "Put a flag on it: right-click it, or press F on it."
        ),
        "....... ..L.... ...M... ....... ....... .......",
        (Action.FLAG, "M"),
    ),
    (
        N_(
            "This boxed 1 touches your flag, so its one mine is found. "
            "Its other covered neighbour must be safe. Open the ticked cell."
        ),
        "....... ....... ..L.... ...S... ....... .......",
        (Action.OPEN, "S"),
    ),
    (
        N_(
            "The new 1 touches your flag too. Open all its ticked neighbours at once, which is "
            "called a chord: click the 1, middle-click it, or press C on it."
        ),
        "....... ....... ....S.. ...LS.. ...SS.. .......",
        (Action.CHORD, "L"),
    ),
)


def _steps() -> Iterator[Step]:
    """Play the script through, so that each step knows the position it begins in."""
    game = Game(_DEAL)
    for text, overlay, move in _SCRIPT:
        if move is None:
            yield Example(game.position(), (caption(text, overlay),), deal=_DEAL)
            continue
        action, (cell,) = move[0], cells(overlay, move[1])
        yield Cue(game.position(), _DEAL, caption(text, overlay), action, cell)
        game.replay([Move(0, action, cell)])
    yield WholeBoard(game.position(), _DEAL)


LESSON = Lesson(
    FIRST_GAME, emblem(".1## .1F# .11#"), tuple(_steps()), N_("Your first game"), Grade.EASY
)
