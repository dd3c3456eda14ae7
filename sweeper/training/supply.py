"""An endless supply of drills, cut from games that are dealt and played for the purpose."""

from collections.abc import Iterator
from functools import partial

from sweeper.dealing.dice import Dice
from sweeper.dealing.playthrough import Playthrough
from sweeper.dealing.repair import draw_mines
from sweeper.model.options import Shape
from sweeper.model.tiles import COVERED
from sweeper.solver.bitboard import bit_grid, cells_of
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.training.drills import TURNS, Drill, Frame, cut, drill_of

_GAME = Shape(64, 64, 880)  # about as dense as Expert, and large, so that it offers many pieces
_PIECES_PER_GAME = 100
HEIGHT, WIDTH = 6, 7
_MARGIN = 1  # around the place that a piece is cut for
_FEWEST_OPEN = 12
_FEWEST_COVERED = 6
_CELLS_PER_ANSWER = 3  # so that luck alone is mostly wrong
_PATTERNS = {
    Technique.ONE_ONE: (1, 1),
    Technique.ONE_TWO: (1, 2),
    Technique.ONE_TWO_ONE: (1, 2, 1),
    Technique.ONE_TWO_TWO_ONE: (1, 2, 2, 1),
}


def fresh_drill(technique: Technique, seed: int, solver: Solver) -> Drill:
    """Find a drill of the technique. The same seed gives the same drill in every release."""
    dice = Dice(seed, f"drill {technique.value}")
    pieces = filter(partial(_promising, technique), _pieces(technique, dice, solver))
    drills = (drill_of(piece, solver) for piece in pieces)
    drill = next(drill for drill in drills if drill and _suits(drill, technique))
    return drill.with_mines_to_find().turned(dice.below(TURNS))


def _promising(technique: Technique, piece: Playthrough) -> bool:
    """Whether the piece might suit. This quick look spares the solver most pieces."""
    if piece.opened.bit_count() < _FEWEST_OPEN or piece.unknown.bit_count() < _FEWEST_COVERED:
        return False
    if technique is Technique.ONE_NUMBER:
        return True
    has_pair = bool(piece.by_neighbouring_pairs() or piece.by_any_pair())
    return has_pair == (technique < Technique.GROUPS)


def _suits(drill: Drill, technique: Technique) -> bool:
    choices = drill.position.tiles.count(COVERED)
    return drill.technique is technique and choices >= _CELLS_PER_ANSWER * len(drill.safe)


def _pieces(technique: Technique, dice: Dice, solver: Solver) -> Iterator[Playthrough]:
    length = len(_PATTERNS.get(technique, (0,)))
    while True:
        play = _game_under_way(technique, dice)
        places = cells_of(_places(play, technique))
        for _ in range(min(len(places), _PIECES_PER_GAME)):
            solver.stop_if_cancelled()
            row, column = play.grid.locate(dice.take(places))
            top = row - _MARGIN - dice.below(HEIGHT - 2 * _MARGIN)
            left = column - _MARGIN - dice.below(WIDTH - 2 * _MARGIN - length + 1)
            piece = cut(play, Frame.inside(play.grid, top, left, HEIGHT, WIDTH), technique)
            if technique >= Technique.GROUPS:
                piece.advance()
            yield piece


def _game_under_way(technique: Technique, dice: Dice) -> Playthrough:
    """Deal a game and open its openings. For a harder technique, use up the patterns too."""
    bits, (mines, _) = bit_grid(_GAME.grid), draw_mines(_GAME, 0, dice)
    play = Playthrough(_GAME.grid, mines, bits.everything & ~bits.spread(mines))
    play.spread_blanks()
    if technique >= Technique.TWO_NUMBERS:
        play.advance()
    return play


def _places(play: Playthrough, technique: Technique) -> int:
    """Find the cells where the technique may be at work, or where its pattern begins in a row."""
    bits = play.bits
    places = clues = play.opened & bits.spread(play.unknown)
    if technique in _PATTERNS:
        ones, twos, fours, _ = bits.count_around(play.mines)
        wall = bits.north(play.unknown) ^ bits.south(play.unknown)  # on one side only
        plain = clues & wall & ~fours & ~bits.spread(play.mines & ~play.unknown)
        showing = {1: plain & ones & ~twos, 2: plain & twos & ~ones}
        *others, last = _PATTERNS[technique]
        places = showing[last]
        for number in reversed(others):
            places = showing[number] & bits.west(places)
    return places
