"""The coach's hints and odds for whatever is on the board, read a page at a time."""

from collections.abc import Callable, Sequence

from sweeper.coach.fair import fair_hint_pages, fair_odds_caption, fair_why_pages
from sweeper.coach.hints import hint_pages, start_pages, why_pages
from sweeper.coach.pages import Mark, OddsChart, Page, chart_odds
from sweeper.controller.core.games.standing import Aid
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.field import Change, Field
from sweeper.model.game import Game
from sweeper.model.moves import Action
from sweeper.model.tiles import COVERED
from sweeper.solver.hints import first_click
from sweeper.solver.odds import Odds, Solver


class Pager(Observable):
    """Some pages, and which of them is open. It notifies at each turn."""

    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Page] = ()
        self.index = 0

    @property
    def can_go_on(self) -> bool:
        return self.has_next_page

    @property
    def can_go_back(self) -> bool:
        return self.index > 0

    @property
    def page_number(self) -> str:
        """Such as "Step 2 of 3". The first page only leads in, and is not counted."""
        if not self.index or len(self.pages) <= 2:
            return ""
        return gettext("Step {number} of {count}").format(
            number=self.index, count=len(self.pages) - 1
        )

    def go_on(self) -> None:
        if self.has_next_page:
            self._turn_to(self.index + 1)

    def back(self) -> None:
        if self.index:
            self._turn_to(self.index - 1)

    @property
    def has_next_page(self) -> bool:
        return self.index + 1 < len(self.pages)

    def _turn_to(self, index: int) -> None:
        self.index = index
        self.notify()


def promised_start(field: Field) -> int | None:
    """A cell to begin on, while the first click is still promised to be safe."""
    if isinstance(field, Game) and field.deal is None:
        return first_click(field.shape, field.level.mode)
    return field.marked_start


class Hints(Pager):
    """The pages being read and the odds being shown. `on_help` hears when either is shown."""

    def __init__(
        self, field: Field, jobs: Jobs, on_help: Callable[[Aid], object] = lambda aid: None
    ) -> None:
        super().__init__()
        self.field = field
        self.thinking = False  # for longer than a blink
        self.choosing = False  # the next cell that is clicked gets explained
        self.odds: Odds | None = None
        self.chart: OddsChart | None = None
        self.odds_note = ""
        self._jobs = jobs
        self._on_help = on_help
        self.wants_odds = False
        self.question: Callable[[Solver], Sequence[Page]] | None = None
        self._was_open = self.available
        self._unsubscribe = field.subscribe(self._on_change)

    def close(self) -> None:
        self._unsubscribe()
        self._jobs.cancel_all()

    @property
    def available(self) -> bool:
        return not self.field.over and not self.field.paused

    @property
    def page(self) -> Page | None:
        return self.pages[self.index] if self.pages else None

    @property
    def active(self) -> bool:
        return bool(self.pages) or self.choosing or self._jobs.busy("pages")

    def ask(self) -> None:
        """Ask for a hint. If one is open, turn its page, and start over after the last."""
        if self.pages:
            self._turn_to((self.index + 1) % len(self.pages))
        elif self.available and not self._jobs.busy("pages") and not self._offer_start():
            position, near = self.field.position(), self._last_cell()
            find = fair_hint_pages if self.field.may_move_mines else hint_pages
            self.explain(lambda solver: find(position, solver, near))

    def choose_cell(self) -> None:
        if self.available:
            self.dismiss()
            self.choosing = True
            self.notify()

    def why(self, cell: int) -> None:
        """Explain a covered cell. An open one is refused."""
        if self.field.tiles[cell] < COVERED:
            raise SweeperError(gettext("That cell is open; ask about a covered one."))
        if self.available and not self._offer_start():
            position = self.field.position()
            find = fair_why_pages if self.field.may_move_mines else why_pages
            self.explain(lambda solver: find(position, cell, solver))

    def explain(self, find: Callable[[Solver], Sequence[Page]]) -> None:
        """Show the pages that `find` comes up with on a worker's thread."""
        self.dismiss()
        self.question = find
        self._jobs.start(
            "pages",
            lambda job: find(job.solver),
            self._show_help,
            self._wait,
            failed=lambda error: self._show([Page(str(error))]),  # an edited position may not fit
        )

    def ask_again(self) -> None:
        """Work out the same pages and odds again, for a change of language."""
        self._refresh_odds()
        if self.pages and self.question:
            self.explain(self.question)
        else:
            self.dismiss()

    def dismiss(self) -> None:
        if self.active:
            self._jobs.cancel("pages")
            self.question = None
            self._show(())

    def want_odds(self, wanted: bool) -> None:
        if wanted != self.wants_odds:
            self.wants_odds = wanted
            self._refresh_odds()

    def _offer_start(self) -> bool:
        """Point out the promised start, if there is one. That leaves the game unassisted."""
        start = promised_start(self.field)
        if start is not None:
            self._show(start_pages(start, anywhere=self.field.marked_start is None))
        return start is not None

    def _last_cell(self) -> int | None:
        moves = self.field.moves if isinstance(self.field, Game) else []
        return next((move.cell for move in reversed(moves) if move.cell is not None), None)

    def _wait(self, done: float) -> None:
        self.thinking = True
        self.notify()

    def _show_help(self, pages: Sequence[Page]) -> None:
        self._on_help(Aid.HINT)
        self._show(pages)

    def _show(self, pages: Sequence[Page]) -> None:
        self.pages, self.thinking, self.choosing = pages, False, False
        self._turn_to(0)

    def _on_change(self, change: Change) -> None:
        if change.cells and not self._follows_the_hint(change):
            self.dismiss()
        reopened, self._was_open = self.available != self._was_open, self.available
        if self.wants_odds and (change.cells or reopened):
            self._refresh_odds()

    def _follows_the_hint(self, change: Change) -> bool:
        """Whether a move flags one of the hint's mines, or unflags one of its safe cells."""
        if not change.move or change.move.cell is None:
            return False
        if change.move.action in (Action.OPEN, Action.CHORD):
            return False
        if change.move.action is Action.FLAG:
            return any(change.move.cell in page.mines for page in self.pages)
        return any(page.marks.get(change.move.cell) is Mark.SAFE for page in self.pages)

    def _refresh_odds(self) -> None:
        self._jobs.cancel("odds")
        if not self.wants_odds or not self.available:
            self._show_odds(None, "")
        elif promised_start(self.field) is not None:
            self._show_odds(None, gettext("The first click is safe; the odds begin after it."))
        else:
            position = self.field.position()

            def work(solver: Solver) -> tuple[Odds, OddsChart]:
                odds = solver.odds(position)
                return odds, chart_odds(odds)

            # The old figures stay for a blink, so that the board does not flicker on each click.
            self._jobs.start(
                "odds",
                lambda job: work(job.solver),
                lambda found: self._show_odds(found, self._caption(*found)),
                lambda done: self._show_odds(None, gettext("Working out the odds…")),
                failed=lambda error: self._show_odds(None, ""),
            )

    def _caption(self, odds: Odds, chart: OddsChart) -> str:
        return (
            fair_odds_caption(odds) if self.field.may_move_mines and odds.exact else chart.caption
        )

    def _show_odds(self, found: tuple[Odds, OddsChart] | None, note: str) -> None:
        (self.odds, self.chart), self.odds_note = found or (None, None), note
        if found:
            self._on_help(Aid.ODDS)
        self.notify()
