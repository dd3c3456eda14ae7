"""Settles a reading's mine total, and with it the edges that the picture alone leaves open."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from PIL import Image

from sweeper.model.options import NAMED_SHAPES, Shape
from sweeper.model.position import Edge, Position
from sweeper.model.tiles import COVERED
from sweeper.pictures.counter.choice import Board, Counter, read_counter
from sweeper.pictures.naming.rules import Rules
from sweeper.pictures.reading import Reading
from sweeper.solver.odds import Solver
from sweeper.solver.puzzle import ImpossibleError

_GOOGLE_SHAPES = (Shape(10, 8, 10), Shape(18, 14, 40), Shape(24, 20, 99))
USUAL_TOTALS = {
    size: shape.mines
    for shape in (*NAMED_SHAPES.values(), *_GOOGLE_SHAPES)
    for size in ((shape.width, shape.height), (shape.height, shape.width))  # phones turn them
}
_LEAST_DENSITY, _MOST_DENSITY = 0.06, 0.5  # of the boards that people play
_MOST_CELLS_BY_CHANCE = 256  # a part of a board may happen to have a standard size this small
_LEAST_TIGHT_NUMBERS = 10  # along the cuts, that need every covered cell in view and no more
_SIDES = {Edge.LEFT, Edge.RIGHT}
_NARROWEST_PHONE = 320  # pixels


def with_total(
    image: Image.Image, reading: Reading, flags_are_sure: bool, tick: Callable[[], object]
) -> Reading:
    """Give a board that may be whole the total on its counter, or else that of its size.

    The reading's cut edges are those that could not be judged. They stay cut, and the total
    unknown, unless the counter or the size speaks for a whole board.
    """
    whole = reading.position._replace(cut=frozenset())
    solver = Solver(lambda: bool(tick()))
    width, height, _ = whole.shape
    usual = USUAL_TOTALS.get((width, height))
    # A misread number leaves no layout at all, which says nothing of the total.
    reading_clashes = not _is_possible(whole, solver)
    if reading_clashes and reading.position.cut:
        return reading

    @cache
    def may_hold(total: int) -> bool:
        is_likely = _LEAST_DENSITY < total / (width * height) < _MOST_DENSITY
        return is_likely and (reading_clashes or _is_possible(whole.with_total(total), solver))

    board = Board(reading.box, reading.pitch, len(whole.flags()), usual, may_hold)
    counter = read_counter(image, board)
    if counter and counter.total == usual:
        return _counted(reading, whole, counter)
    margin = _phone_margin(image, reading)
    if margin is not None and (counter or margin > 0.5):
        reading = replace(reading, position=whole)
    if counter and reading.position.cut:
        return reading
    if counter and flags_are_sure and not reading_clashes:
        return _counted(reading, whole, counter)
    if usual and may_hold(usual) and _ends_at_its_cuts(reading.position):
        return replace(reading, position=whole.assuming(usual))
    return reading


def _counted(reading: Reading, whole: Position, counter: Counter) -> Reading:
    return replace(reading, position=whole.with_total(counter.total), counter=counter.box)


def _is_possible(position: Position, solver: Solver) -> bool:
    try:
        solver.odds(position)
    except ImpossibleError:
        return False
    return True


def _ends_at_its_cuts(position: Position) -> bool:
    """Whether a position of a standard size is a tight crop of a board, and no part of a larger.

    A small size is often met by chance. But a part would hardly have many numbers along its cuts
    that need every covered cell in view, and not one that needs more.
    """
    tiles, rules = position.tiles, Rules(position.grid, position.cut)
    if not position.cut or len(tiles) > _MOST_CELLS_BY_CHANCE or min(tiles) == COVERED:
        return True
    on_cuts = [cell for cell, unseen in enumerate(rules.unseen) if unseen]
    tight = sum(rules.room(tiles, cell) - rules.unseen[cell] == tiles[cell] for cell in on_cuts)
    return tight >= _LEAST_TIGHT_NUMBERS


def _phone_margin(image: Image.Image, reading: Reading) -> float | None:
    """The margin in cells beside a board that is centred on a phone's screen, or else None."""
    left, right = (
        reading.box.left / reading.pitch,
        (image.width - reading.box.right) / reading.pitch,
    )
    is_phone = image.height > 1.5 * image.width and image.width >= _NARROWEST_PHONE
    is_centred = reading.position.cut <= _SIDES and abs(left - right) < 0.06
    return left if is_phone and is_centred else None
