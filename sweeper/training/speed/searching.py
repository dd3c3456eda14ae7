"""Drills in searching: a large board on which one number is enough, if only it can be found."""

from collections.abc import Iterator
from dataclasses import dataclass

from sweeper.coach.account import seconds
from sweeper.coach.pages import Page
from sweeper.dealing.dice import Dice
from sweeper.dealing.playthrough import Playthrough
from sweeper.dealing.repair import draw_mines
from sweeper.locale import gettext, join_sentences
from sweeper.model.game import Deal
from sweeper.model.layout import Layout
from sweeper.model.options import STANDARD_SHAPES
from sweeper.model.played.recording import Recording
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.bitboard import bytes_of, cells_of, mask_of
from sweeper.solver.puzzle import read_position
from sweeper.solver.techniques import Technique
from sweeper.training.drills import Frame, cut
from sweeper.training.exercises.exercise import PracticeGame
from sweeper.training.exercises.one_move import FindSafe
from sweeper.training.mistakes import Mistake

BOARD = STANDARD_SHAPES["expert"]  # a larger game is cut down to this size
_FEWEST_OPEN = 100  # in a dealt game, so that there is a long front to look along
_MOST_ANSWERS = 4


@dataclass(frozen=True)
class Search(FindSafe):
    """A position with a plain move somewhere. Any safe cell is a right answer."""

    layout: Layout
    stalled_ms: int | None  # how long the player took over it in their own game

    def new_game(self) -> PracticeGame:
        return PracticeGame(self.position, Deal(self.layout))

    def question(self, game: PracticeGame) -> Page:
        task = gettext("Open a safe cell as quickly as you can. One number at a time is enough.")
        if self.stalled_ms is None:
            return Page(task)
        then = gettext("In the game it took you {time}.").format(time=seconds(self.stalled_ms))
        return Page(join_sentences(task, then))


def search_from(recording: Recording, stall: Mistake, upside_down: bool) -> Search | None:
    """Cut the board as it stood at a stall, with those of the player's flags that were right."""
    layout, moves = recording.deal.layout, recording.moves
    if not 0 < stall.move < len(moves):
        return None
    game, revealed_ms = recording.game(0), 0
    for move in moves[: stall.move]:
        reveals = game.reveals
        game.replay([move])
        if game.reveals > reveals:
            revealed_ms = move.ms
    opened = mask_of(cell for cell, tile in enumerate(game.tiles) if tile < COVERED)
    flags = mask_of(cell for cell in layout.mines() if game.tiles[cell] == FLAG)
    row, column = layout.grid.locate(stall.cell)
    top, left = row - BOARD.height // 2, column - BOARD.width // 2
    frame = Frame.inside(layout.grid, top, left, BOARD.height, BOARD.width)
    play = Playthrough(layout.grid, mask_of(layout.mines()), opened)
    piece = cut(play, frame, Technique.ONE_NUMBER)
    stalled = moves[stall.move].ms - revealed_ms
    return _search(piece, frame.crop(layout.grid, flags), upside_down, stalled)


def fresh_searches(seed: int, flagged: bool) -> Iterator[Search]:
    """Deal games without end, and stop each where only a few plain moves are left."""
    dice = Dice(seed, "searching")
    while True:
        start = dice.below(BOARD.grid.size)
        play = Playthrough(BOARD.grid, draw_mines(BOARD, start, dice)[0], 1 << start)
        play.spread_blanks()
        while play.decide(play.by_one_number() or play.by_neighbouring_pairs()):
            play.spread_blanks()
            if play.opened.bit_count() >= _FEWEST_OPEN and play.by_one_number() & ~play.mines:
                search = _search(play, play.mines & ~play.unknown if flagged else 0)
                if search and len(read_position(search.position).safe) <= _MOST_ANSWERS:
                    yield search
                    break


def _search(
    play: Playthrough, flags: int, upside_down: bool = False, stalled_ms: int | None = None
) -> Search | None:
    """Make the drill, if the position has a plain move."""
    mined = bytes_of(play.mines, play.grid.size)
    tiles = bytearray([COVERED] * play.grid.size)
    numbers = Layout(play.grid, mined).numbers()
    for cell in cells_of(play.opened):
        tiles[cell] = numbers[cell]
    for cell in cells_of(flags):
        tiles[cell] = FLAG
    if upside_down:
        mined, tiles = mined[::-1], tiles[::-1]
    layout = Layout(play.grid, mined)
    position = Position(layout.shape, bytes(tiles))
    return Search(position, layout, stalled_ms) if read_position(position).safe else None
