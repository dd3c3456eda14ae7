"""One game: its rules, its moves and its clock."""

import time
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple, Protocol

from sweeper.model.field import OPENABLE, Change, Field, position_of
from sweeper.model.layout import Layout
from sweeper.model.moves import Action, Move
from sweeper.model.options import Grade, Level, Mode, Shape
from sweeper.model.position import Position
from sweeper.model.standing import Help
from sweeper.model.stopwatch import Clock, Stopwatch
from sweeper.model.tiles import COVERED, EXPLODED, FLAG, MINE, PEEKED, QUESTION, WRONG_FLAG

_MARKS = {Action.FLAG: FLAG, Action.QUESTION: QUESTION, Action.UNMARK: COVERED}


class Status(Enum):
    """How far a game has got. The values are public, in `sweeper.Game.status`."""

    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


# Looking up an enum's member is slow, and an import makes millions of moves.
_PLAYING, _ENDINGS = Status.PLAYING, (Status.WON, Status.LOST)
_OPEN, _CHORD, _UNDO = Action.OPEN, Action.CHORD, Action.UNDO


class Dealer(Protocol):
    """Lays the mines, once the first click is known."""

    @property
    def shape(self) -> Shape: ...

    @property
    def mode(self) -> Mode: ...

    @property
    def grade(self) -> Grade | None: ...

    @property
    def seed(self) -> int: ...

    @property
    def start(self) -> int | None:
        """The cell that play should begin on, if that is not left to the player."""

    def preview(self) -> Layout | None:
        """Return the mines as they lie before the first click, if they exist by then."""

    def lay_mines(self, start: int) -> Layout: ...


class Deal(NamedTuple):
    """A layout that is already dealt, with the rules that it is played by.

    Restart, a recording and the history pass the whole deal on, so a rule that is a field here
    cannot be lost. A board code holds the fields that change how the board plays.
    """

    layout: Layout
    start: int | None = None
    mode: Mode = Mode.CLASSIC
    grade: Grade | None = None
    to_beat: int | None = None  # the milliseconds of a rival who shared the board
    forgiving: bool = False  # a mine that is opened is marked and counted, and play goes on
    seed: int = 0  # of the layouts that Fair mode draws in place of this one

    @property
    def shape(self) -> Shape:
        return self.layout.shape

    @property
    def level(self) -> Level:
        return level_dealt_by(self)

    def preview(self) -> Layout:
        return self.layout

    def lay_mines(self, start: int) -> Layout:
        return self.layout


def level_dealt_by(dealer: Dealer) -> Level:
    return Level(dealer.shape, dealer.mode, dealer.grade)


class Game(Field):
    """Takes moves, applies the rules and tells its observers what changed.

    This class replays any game. Make one for a player with `dealing.rules.start_game`.
    """

    def __init__(self, dealer: Dealer, clock: Clock = time.perf_counter) -> None:
        super().__init__(dealer.shape)
        self.dealer = dealer
        self.level = level_dealt_by(dealer)
        self.deal = dealer if isinstance(dealer, Deal) else None
        self.status = Status.READY
        self.moves: list[Move] = []
        self.cells_left = self.grid.size - self.shape.mines
        self.help = Help()
        self.cheating = False
        self.mines_shown = False  # by Cheat, at any time
        self.mistakes = 0  # the moves that opened a mine; an undo takes none back
        self.reveals = 0  # the moves that opened any cell; an undo takes none back
        self.ever_paused = False
        self.ever_flagged = False
        self.flagged_by_number = False  # at any time
        self._fair = dealer.mode.promise.fair
        self._stopwatch = Stopwatch(clock)
        self._undo_stack: list[dict[int, int]] = []  # for each move, its cells' old tiles

    @property
    def over(self) -> bool:
        return self.status in _ENDINGS

    @property
    def forgiving(self) -> bool:
        return self.deal is not None and self.deal.forgiving

    @property
    def ever_lost(self) -> bool:
        return self.mistakes > 0 and not self.forgiving

    @property
    def mines_left(self) -> int:
        return super().mines_left - (self.tiles.count(EXPLODED) if self.forgiving else 0)

    def position(self) -> Position:
        if not self.forgiving:
            return super().position()
        return position_of(self.shape, self.tiles.replace(bytes([EXPLODED]), bytes([FLAG])))

    @property
    def assisted(self) -> bool:
        return self.help.given

    @property
    def ms(self) -> int:
        return self._stopwatch.ms

    @property
    def running(self) -> bool:
        return self.status is Status.PLAYING and not self.paused

    @property
    def untouched(self) -> bool:
        """Whether no cell is open: not yet, or not any more after undoing."""
        return not self.over and self.cells_left == self.grid.size - self.shape.mines

    @property
    def marked_start(self) -> int | None:
        return (self.deal or self.dealer).start if self.untouched else None

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack) and self.status is not Status.WON

    def known_layout(self) -> Layout | None:
        return self.deal.layout if self.deal else self.dealer.preview()

    def shown(self, cell: int) -> int:
        tile = self.tiles[cell]
        if self.cheating and tile in OPENABLE:
            layout = self.known_layout()
            if layout and layout.mined[cell]:
                return PEEKED
        return tile

    def open(self, cell: int | None) -> None:
        """Open a cell. On a board that must begin at its marked start, any click opens that."""
        start = self._required_start
        if start is not None and cell is not None and self.tiles[cell] != FLAG:
            if self.tiles[start] == FLAG:
                self._play(Action.UNMARK, start)
            cell = start
        self._play(_OPEN, cell)

    @property
    def _required_start(self) -> int | None:
        """The marked start, if the board is yet to be dealt from it or has its grade only there."""
        return self.marked_start if not self.deal or (self._fair and self.level.grade) else None

    def chord(self, cell: int) -> None:
        self._play(_CHORD, cell)

    def flag(self, cell: int | None, question_marks: bool = False) -> None:
        """Take a cell's mark one step on: flag, question mark if those are wanted, none."""
        tile = COVERED if cell is None else self.tiles[cell]
        if tile == FLAG and question_marks:
            self._play(Action.QUESTION, cell)
        else:
            self._play(Action.UNMARK if tile in (FLAG, QUESTION) else Action.FLAG, cell)

    def flag_around(self, cell: int) -> None:
        """Flag a number's neighbours if they must all be mines.

        Each flag is a move of its own, so that the clicks compare with those of any other game.
        """
        for other in self.to_flag_around(cell):
            self.flagged_by_number = True
            self._play(Action.FLAG, other)

    def undo(self) -> None:
        self._play(Action.UNDO, None)

    def forgive_mines(self) -> None:
        """Let no mine end the game, unless one has already: its moves must replay as they were."""
        if self.deal and not self.mistakes:
            self.deal = self.deal._replace(forgiving=True)

    def mark_assisted(self) -> None:
        """Note that from now on the player may know more than the board shows."""
        self._set_help(self.help.from_now(len(self.moves)))

    def note_hint(self) -> None:
        self._set_help(self.help.with_hint(len(self.moves)))

    def _set_help(self, help: Help) -> None:
        if not self.over and help != self.help:
            self.help = help
            self._notify(Change(()))

    def set_cheat(self, on: bool) -> None:
        self.cheating = on
        if on:
            self.mines_shown = True
            self.mark_assisted()
        self._notify(Change(range(self.grid.size)))

    def set_paused(self, paused: bool) -> None:
        if self.status is Status.PLAYING and paused != self.paused:
            self.paused = paused
            if paused:
                self.ever_paused = True
                self._stopwatch.stop_at(self.ms)
            else:
                self._stopwatch.start()
            self._notify(Change(()))

    def start_clock(self) -> None:
        """Let the clock run again after `replay`, to play on."""
        if self.running:
            self._stopwatch.start()

    def replay(self, moves: Iterable[Move], ms: int = 0) -> None:
        """Make recorded moves. The clock then stands at the last one, or at `ms` if later."""
        for move in moves:
            self._apply(move)
        last = self.moves[-1].ms if self.moves else 0
        self._stopwatch.stop_at(last if self.over else max(last, ms))

    def _play(self, action: Action, cell: int | None) -> None:
        if not self.paused:
            self._apply_rules(action, cell)
            self._apply(Move(self._stopwatch.ms, action, cell))

    def _apply_rules(self, action: Action, cell: int | None) -> None:
        """Let the rules move mines before a live move. A move that is replayed skips this."""
        assert not self._fair, "a Fair game must be made by dealing.rules"

    def _deal_from(self, start: int) -> Deal:
        return Deal(self.dealer.lay_mines(start), start, self.dealer.mode, self.dealer.grade)

    def _apply(self, move: Move) -> None:
        changed: Sequence[int]
        if move.action is _UNDO:
            if not self.can_undo:
                return
            changed = self._take_back()
        elif self.status in _ENDINGS:
            return
        else:
            dealt = self.deal is not None
            before = {} if move.cell is None else self._change_tiles(move.action, move.cell)
            if before:
                self._undo_stack.append(before)
            elif self.status is Status.READY:
                return  # a wasted click counts only once the game is under way
            mines_moved = self.cheating and not dealt
            changed = range(self.grid.size) if mines_moved else list(before)
        self.moves.append(move)
        if self.status is _PLAYING:
            self._stopwatch.start()
        elif self.over:
            self._stopwatch.stop_at(move.ms)
        if self._observers:
            self._notify(Change(changed, move))

    def _change_tiles(self, action: Action, cell: int) -> dict[int, int]:
        before: dict[int, int] = {}
        if action in _MARKS:
            if self.tiles[cell] in _MARKS.values() and self.tiles[cell] != _MARKS[action]:
                self._set(cell, _MARKS[action], before)
                self.ever_flagged |= action is Action.FLAG
        elif targets := self.targets(action, cell):
            if self.deal is None:
                self.deal = self._deal_from(cell)
            layout = self.deal.layout
            self.status = _PLAYING
            self.reveals += 1
            hit = [other for other in targets if layout.mined[other]]
            safe = [other for other in targets if other not in hit] if hit else targets
            self._flood(layout, safe, before)
            if hit:
                self._explode(hit, before)
            if hit and not self.deal.forgiving:
                self._lose(layout, before)
            elif not self.cells_left:
                self._win(layout, before)
        return before

    def _flood(self, layout: Layout, queue: list[int], before: dict[int, int]) -> None:
        """Open safe cells and spread from the blanks, around any flag."""
        tiles, numbers = self.tiles, layout.numbers()
        offsets, kinds = self.grid.offsets, self.grid.kinds
        for cell in queue:
            before[cell] = tiles[cell]
            tiles[cell] = 0
        for cell in queue:
            tiles[cell] = number = numbers[cell]
            if not number:
                for offset in offsets[kinds[cell]]:
                    other = cell + offset
                    if tiles[other] in OPENABLE:
                        before[other] = tiles[other]
                        tiles[other] = 0  # claimed; its number comes with its turn
                        queue.append(other)
        self.cells_left -= len(queue)

    def _explode(self, hit: list[int], before: dict[int, int]) -> None:
        self.mistakes += 1
        for cell in hit:
            self._set(cell, EXPLODED, before)

    def _lose(self, layout: Layout, before: dict[int, int]) -> None:
        self.status = Status.LOST
        for cell, (tile, mined) in enumerate(zip(self.tiles, layout.mined, strict=True)):
            if mined and tile in OPENABLE:
                self._set(cell, MINE, before)
            elif tile == FLAG and not mined:
                self._set(cell, WRONG_FLAG, before)

    def _win(self, layout: Layout, before: dict[int, int]) -> None:
        self.status = Status.WON
        for cell in layout.mines():
            if self.tiles[cell] in OPENABLE:
                self._set(cell, FLAG, before)

    def _set(self, cell: int, tile: int, before: dict[int, int]) -> None:
        before[cell] = self.tiles[cell]
        self.tiles[cell] = tile

    def _take_back(self) -> list[int]:
        before = self._undo_stack.pop()
        for cell, tile in before.items():
            self.cells_left += self.tiles[cell] < COVERED
            self.tiles[cell] = tile
        self.help = self.help.from_now(len(self.moves))
        if self.status is Status.LOST:
            self.status = Status.PLAYING
        return list(before)
