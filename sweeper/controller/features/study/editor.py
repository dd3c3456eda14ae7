"""A position under study, which the player can correct, add to and ask the coach about."""

from collections.abc import Collection
from dataclasses import dataclass

from sweeper.coach.pages import Mark
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.hints import Hints
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.features.study.opening import Screenshot, read_screenshot
from sweeper.model.errors import SweeperError
from sweeper.model.field import Study
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG
from sweeper.pictures import Box
from sweeper.solver.clashes import Faults, find_faults

_CHECK_WAIT_SECONDS = 0.05  # nearly every check is over by then, so that no mark flickers
_EDITS_WORTH_KEEPING = 5
_COMMON_LOOK = 0.25  # of the covered cells


@dataclass(frozen=True)
class LookAlikes:
    """Cells that look like one that was just corrected, and the tile that it was given."""

    cells: frozenset[int]
    tile: int


class Editor(Observable):
    """Holds a position, the picture that it came from if any, and the coach's hints on it.

    A new size, total, cut or reading gives a new `field` and new `hints`.
    """

    def __init__(self, games: Games, jobs: Jobs, source: Position | Screenshot) -> None:
        super().__init__()
        self._games = games
        self._jobs = jobs
        self.screenshot: Screenshot | None = None
        self.doubtful: frozenset[int] = frozenset()
        self.progress: float | None = None  # while the picture is being read again
        self.notice = ""  # why that failed
        self.look_alikes: LookAlikes | None = None
        self._edits = 0
        self._given_away: Position | None = None
        if isinstance(source, Screenshot):
            self._take_screenshot(source)
        else:
            self._take(source)
        # A click on a cell chooses it for a correction. Otherwise it asks about the cell.
        self.editing = bool(self.screenshot) or self.empty or self.faults.impossible

    def close(self) -> None:
        self.hints.close()
        self._jobs.cancel_all()

    @property
    def position(self) -> Position:
        """The position as it is saved, without the margin that the board shows."""
        return self.field.position().without_margin()

    @property
    def empty(self) -> bool:
        return min(self.field.tiles) >= COVERED

    @property
    def much_edited(self) -> bool:
        """Whether closing it would throw away some work."""
        return self._edits >= _EDITS_WORTH_KEEPING

    @property
    def can_hint(self) -> bool:
        return not self.faults.impossible and self.progress is None

    def ask(self) -> None:
        if self.can_hint:
            self.hints.ask()

    def start_editing(self) -> None:
        self.editing = True
        self.hints.dismiss()
        self.notify()

    def set_tile(self, cell: int, tile: int) -> None:
        """Correct a cell, or confirm a doubtful one. Others that look like it are offered."""
        if cell not in self.field.margin:
            others = self._look_alikes(cell, tile)
            self._set_tiles([cell], tile, LookAlikes(others, tile) if others else None)

    def toggle_flag(self, cell: int) -> None:
        if self.field.tiles[cell] >= COVERED:
            self.field.toggle_flag(cell)  # a hint stays open while its mines are flagged
            self._settle([cell])
        elif self.editing:
            self.set_tile(cell, FLAG)

    def correct_look_alikes(self) -> None:
        if self.look_alikes:
            self._set_tiles(self.look_alikes.cells, self.look_alikes.tile)

    def keep_look_alikes(self) -> None:
        self.look_alikes = None
        self.notify()

    def reshape(self, board: Position) -> None:
        """Take another size, total or cut from a `board`. The cells that fit it stay."""
        old = self.position
        doubtful = [self._in_view.index(cell) for cell in self.doubtful]
        self.hints.close()
        self._take(board.filled_from(old))
        same_size = board.shape[:2] == old.shape[:2]
        self.doubtful = frozenset(self._in_view[cell] for cell in doubtful if same_size)
        self.editing = True
        self.notify()

    def confirm_total(self) -> None:
        """Take the assumed total as a fact, since the player says that it is one."""
        if total := self.position.assumed_total:
            self.reshape(self.position.with_total(total))

    def read_again(self, box: Box) -> None:
        """Read the picture inside a box that the player has dragged round the board."""
        if not self.screenshot:
            return
        data = self.screenshot.data

        def show_progress(done: float) -> None:
            self.progress = done
            self.notify()

        def take(screenshot: Screenshot) -> None:
            self.hints.close()
            self._take_screenshot(screenshot)
            self.stop_reading()

        def fail(error: SweeperError) -> None:
            self.notice = str(error)
            self.stop_reading()

        self.hints.dismiss()
        show_progress(0)
        self._jobs.start(
            "read", lambda job: read_screenshot(data, job, box), take, show_progress, fail
        )

    def stop_reading(self) -> None:
        self._jobs.cancel("read")
        self.progress = None
        self.notify()

    def box_of(self, cell: int) -> Box | None:
        """Where a cell is in the picture."""
        if not self.screenshot or not self._matches_picture or cell in self.field.margin:
            return None
        reading = self.screenshot.reading
        (left, top, right, bottom), shape = reading.box, reading.position.shape
        row, column = self.field.grid.from_one(cell)
        across, down = (right - left) / shape.width, (bottom - top) / shape.height
        x, y = left + column * across, top + row * down
        return Box(x - across, y - down, x, y)

    def _take_screenshot(self, screenshot: Screenshot) -> None:
        self.screenshot = screenshot
        self._take(screenshot.reading.position)
        self.doubtful = frozenset(self._in_view[cell] for cell in screenshot.reading.doubtful)

    def _take(self, position: Position) -> None:
        self.field = Study(position)
        self._in_view = self.field.position().in_view()
        read = self.screenshot and self.screenshot.reading.position
        self._matches_picture = bool(read and read.shape[:2] == position.shape[:2])
        self.faults = Faults()
        self.look_alikes = None
        self.to_open: frozenset[int] = frozenset()  # the last hint's cells, until they are typed
        self.notice = ""
        self._give_away()
        self.hints = Hints(self.field, self._jobs.separate())
        self.hints.subscribe(self._follow_hints)
        self._check()

    def _look_alikes(self, cell: int, tile: int) -> frozenset[int]:
        """The other cells that were probably misread as this one was."""
        tiles, old = self.field.tiles, self.field.tiles[cell]
        if not self.screenshot or not self._matches_picture or old == tile or cell in self.to_open:
            return frozenset()
        alike = (
            self._in_view[at] for at in self.screenshot.reading.alike(self._in_view.index(cell))
        )
        others = frozenset(other for other in alike if other != cell and tiles[other] == old)
        # Many cells may be blanks that were taken for covered, but a number on one of them
        # means that the player has played on in the other game.
        common = len(others) > _COMMON_LOOK * self.position.tiles.count(COVERED)
        return frozenset() if old == COVERED and tile and common else others

    def _set_tiles(
        self, cells: Collection[int], tile: int, offer: LookAlikes | None = None
    ) -> None:
        self._edits += 1
        self.editing = True
        self.field.set_tiles(cells, tile)
        self._settle(cells, offer)

    def _settle(self, cells: Collection[int], offer: LookAlikes | None = None) -> None:
        """Take these cells out of doubt, since the player has set them, and check the position."""
        self.doubtful = self.doubtful.difference(cells)
        self.to_open = self.to_open.difference(cells)
        self.look_alikes, self.notice = offer, ""
        self._check()
        self.notify()

    def _check(self) -> None:
        position = self.field.position()

        def take(faults: Faults) -> None:
            self.faults = faults
            if faults.impossible:
                self.to_open = frozenset()
            self.notify()

        self._jobs.start(
            "check", lambda job: find_faults(position, job.solver), take, wait=_CHECK_WAIT_SECONDS
        )

    def _follow_hints(self) -> None:
        page = self.hints.page
        if page or self.hints.odds:
            self._give_away()
        if page and not self.hints.can_go_on:
            advised = {cell for cell, mark in page.marks.items() if mark in (Mark.SAFE, Mark.GUESS)}
            self.to_open = frozenset(advised - self.field.margin)
        if page:
            self.look_alikes, self.notice = None, ""
        self.notify()

    def _give_away(self) -> None:
        """Make an unfinished game that shows this position count as assisted."""
        if (position := self.position) != self._given_away:
            self._given_away = position
            self._games.record_help(position)
