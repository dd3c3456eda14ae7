"""Reads the pictures in which lessons are written: rows of symbols, with spaces between them.

A position has digits, . for a blank, # for a covered cell, F for a flag, and o for a covered cell
that answers a question about guessing.
"""

from sweeper.coach.hints import hint_pages
from sweeper.coach.pages import Group, Mark
from sweeper.model.game import Deal
from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout
from sweeper.model.options import Shape
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG
from sweeper.training.exercises.guided import Caption, Example
from sweeper.training.exercises.one_move import FindSafe
from sweeper.training.exercises.whole_board import WholeBoard

_MARKS = {
    "L": Mark.LOOK,
    "M": Mark.MINE,
    "K": Mark.KNOWN,
    "S": Mark.SAFE,
    "G": Mark.GUESS,
    "D": Mark.SUPPOSED_MINE,
    "X": Mark.BROKEN,
}
_TILES = {str(n): n for n in range(1, 9)} | {".": 0, "F": FLAG}
_TILES |= dict.fromkeys("#o*SMGD", COVERED)


def cells(picture: str, symbols: str) -> frozenset[int]:
    """Find the cells that are drawn with any of these symbols."""
    return frozenset(at for at, each in enumerate(picture.replace(" ", "")) if each in symbols)


def position(mines: int, picture: str) -> Position:
    rows = picture.split()
    tiles = bytes(_TILES[symbol] for symbol in "".join(rows))
    return Position(Shape(len(rows[0]), len(rows), mines), tiles)


def caption(text: str, overlay: str, *bounds: tuple[int, int]) -> Caption:
    """Read what a text points at from an overlay, which has the shape of the position.

    A capital is a mark, and a digit is a boxed number drawn as that digit. The cells of a, b, ...
    are groups, and `bounds` has the fewest and the most mines of each.
    """
    symbols = list(enumerate(overlay.replace(" ", "")))
    reduced = {at: int(symbol) for at, symbol in symbols if symbol.isdigit()}
    marks = {at: _MARKS[symbol] for at, symbol in symbols if symbol in _MARKS}
    groups = (
        Group(cells(overlay, letter), fewest, most, lettered=False)
        for letter, (fewest, most) in zip("ab", bounds, strict=False)
    )
    return Caption(text, marks | dict.fromkeys(reduced, Mark.LOOK), tuple(groups), reduced)


def emblem(picture: str) -> Example:
    """Read a lesson's small picture, in which a capital is a mark on a covered cell."""
    marks = {at: mark for symbol, mark in _MARKS.items() for at in cells(picture, symbol)}
    return Example(position(0, picture), (Caption("", marks),))


def worked(mines: int, picture: str, *captions: Caption) -> Example:
    """Make an example whose captions are followed by the coach's proof of a safe cell."""
    # The proof's first page only says where to look, which the captions have done.
    return Example(position(mines, picture), captions, lambda *given: hint_pages(*given)[1:])


def find_safe(mines: int, picture: str) -> FindSafe:
    return FindSafe(position(mines, picture))


def deal(picture: str) -> Deal:
    """Read a layout, in which * is a mine and S the cell to start on."""
    rows, (start,) = picture.split(), cells(picture, "S")
    return Deal(Layout.of(grid_of(len(rows[0]), len(rows)), cells(picture, "*")), start)


def whole_board(picture: str, kind: type[WholeBoard] = WholeBoard) -> WholeBoard:
    return kind(position(len(cells(picture, "*")), picture), deal(picture))
