"""A recorded game with the coach beside it: the summary, the verdicts and the lost time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sweeper.coach.account import moment_text
from sweeper.coach.hints import hint_pages
from sweeper.coach.pages import Mark, Page
from sweeper.coach.summary import Summary, Usual
from sweeper.coach.verdicts import mistake_pages, verdict_text
from sweeper.controller.core import labels
from sweeper.controller.core.documents import Start
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.hints import Hints
from sweeper.controller.core.history.analysis import route_of
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.controller.features.review.playback import Playback, Timeline
from sweeper.locale import end_sentence, gettext, join_phrases, join_sentences
from sweeper.model.played.metrics import Figures, Result, figures_of
from sweeper.model.played.recording import Recording
from sweeper.model.played.rewind import RewindableGame
from sweeper.review.account import Item, Moment
from sweeper.review.judgements import Judgement
from sweeper.review.verdicts import judge_loss, judge_moves
from sweeper.routes.route import Route, route_without_flags
from sweeper.solver.odds import Solver
from sweeper.storage.database import Database
from sweeper.storage.skills import other_speed_wins
from sweeper.training.speed.peers import Style, style_of, usual_pace

_WAIT_SECONDS = 0.2  # all but a huge replay is ready long before, and opens at once


class LoadedReplay:
    """Plays a recording through and sums it up. A huge one takes seconds, so use a worker."""

    def __init__(self, recording: Recording, start: Start = None) -> None:
        self.start = start
        self.timeline = Timeline(recording)
        self.game = RewindableGame(recording.deal, recording.moves)
        self.game.wind_to(len(recording.moves))
        self.summary = Summary(recording, figures_of(self.game).at(self.timeline.ms))
        if isinstance(start, int):
            self.game.wind_to(start)


@dataclass(frozen=True)
class Tour:
    """A walk through the moments of one item of the account, the longest first."""

    item: Item
    moments: Sequence[Moment]
    index: int


class Review(Playback):
    """A playback that says what each move was worth. The verdicts fill in from a worker."""

    def __init__(self, replay: LoadedReplay, jobs: Jobs, database: Database) -> None:
        super().__init__(replay.timeline, replay.game, jobs)
        self.summary = replay.summary
        self.hints = Hints(self.game, jobs.separate())
        self.progress: float | None = 0.0  # of the verdicts, until they are all in
        self.page: Page | None = None  # the marks that `text` speaks of
        self.tour: Tour | None = None
        self.showing_clicks = False
        self._database = database
        # The player's choice, once made. An item of the account is among the details.
        self._wants_details = True if isinstance(replay.start, Item) else None
        self._explained = False
        self._own_question: Callable[[Solver], Sequence[Page]] | None = None
        self.hints.subscribe(self._follow_hints)
        self.seek_move(self.at)
        # Whoever comes for a losing move has just read the verdict on it, on the loss card.
        lost = self.summary.figures.result is Result.LOST
        self._skip_verdict = lost and replay.start == self.timeline.moves - 1
        self._judge(lost)
        if isinstance(replay.start, Item):
            self.visit(replay.start)

    def close(self) -> None:
        self.hints.close()
        super().close()

    def wake(self) -> None:
        """Fetch the player's usual pace, then a route in their style. Call it off the clock."""
        database, recording = self._database, self.recording
        self._jobs.start(
            "usual",
            lambda job: other_speed_wins(database, recording),
            self._take_usual,
            failed=lambda error: self._take_usual([]),  # the summary can do without the history
        )

    def _take_usual(self, wins: Sequence[Figures]) -> None:
        database, layout, summary = self._database, self.recording.deal.layout, self.summary
        pace = usual_pace(wins, style_of([summary.figures]))
        summary.usual = Usual(pace.speed, style_of(wins) is Style.FLAG) if pace else None
        flags = summary.flags

        def search(job: Job) -> Route:
            return (
                route_of(database, layout, job.progress) if flags else route_without_flags(layout)
            )

        def take_route(route: Route) -> None:
            summary.route = route
            self.notify()

        if summary.won and not summary.route:
            self._jobs.start("route", search, take_route, failed=lambda error: None)
        self.notify()

    def rest(self) -> None:
        """Stop playing and searching, since a game or a drill may be timed next."""
        self.stop()
        self._jobs.cancel("usual", "route")

    @property
    def judgement(self) -> Judgement | None:
        """The verdict on the next move."""
        return None if self.playing else self.timeline.judgements.get(self.at)

    @property
    def heading(self) -> str:
        recording = self.recording
        parts = (
            labels.result_line(self.summary.figures, recording.paused),
            recording.player and labels.player_name(recording.player),
            labels.date(recording.started, with_time=True) if recording.started else "",
        )
        return " · ".join(filter(None, parts))

    @property
    def on_summary(self) -> bool:
        """Whether the card is about the whole game: at either end of it, and while it plays."""
        first_click_lost = self.judgement and self.judgement.risk
        at_rest = self.at in (0, self.timeline.moves) and not first_click_lost
        return (self.playing or at_rest) and not self.tour and not self.showing_clicks

    @property
    def details(self) -> bool:
        """Whether speed players' terms are on show. They come first for those who play fast."""
        return self.summary.fast if self._wants_details is None else self._wants_details

    def toggle_details(self) -> None:
        self._wants_details = not self.details
        self.notify()

    @property
    def text(self) -> str:
        if self.on_summary:
            summary = self.summary
            if not self.details:
                return "\n".join(summary.plain_lines())
            figures = end_sentence(join_phrases(*labels.figure_phrases(summary.figures)))
            return "\n".join([figures, *summary.speed_lines()])
        if self.page and (self.tour or self.showing_clicks):
            return self.page.text
        if self.judgement:
            return verdict_text(self.judgement, self.recording, False)
        if self.progress is not None:
            return gettext("Reviewing the moves…")
        return gettext("This move opens nothing.")

    @property
    def explaining(self) -> bool:
        """Whether the pages are about the game's own move, and not the player's question."""
        asked = self.hints.question
        return asked is not None and asked is self._own_question

    def show_summary(self) -> None:
        self.seek_move(self.timeline.moves)

    def show_highlight(self) -> None:
        if highlight := self.summary.highlight:
            if highlight.stall:
                self.visit(Item.STALLS)
            else:
                self.seek_move(highlight.move)

    def show_clicks(self) -> None:
        """Mark the wasted clicks on the finished board."""
        self.seek_move(self.timeline.moves)
        self.showing_clicks, self.page = True, self.summary.clicks_page()
        self.notify()

    def short_route(self) -> Playback | None:
        if not (route := self.summary.route):
            return None
        return Playback.of(route.recording(self.recording.deal), self._jobs.separate())

    def visit(self, item: Item, direction: int = 1) -> None:
        """Go to an item's longest moment, or on to its next, and from its last to its first."""
        tour, moves = self.tour, self.recording.moves
        moments = [each for each in self.summary.account.longest(item) if each.move < len(moves)]
        if not moments:
            return
        index = (tour.index + direction) % len(moments) if tour and tour.item is item else 0
        self.seek_move(moments[index].move)
        self.hints.dismiss()  # the verdict on a mistake, which is not what was asked for
        self.tour, self._explained = Tour(item, moments, index), True
        self._show_moment(item, moments[index])

    def next_hesitation(self) -> None:
        self.visit(Item.STALLS if self.summary.account.moments[Item.STALLS] else Item.WORK)

    def _show_moment(self, item: Item, moment: Moment) -> None:
        cell, moves = self.next_cell, self.recording.moves
        marks = {} if cell is None else {cell: Mark.CLICKED}
        text = moment_text(item, moment.ms)
        if item is Item.STALLS:
            position = self.game.position()

            def pages(solver: Solver) -> list[Page]:
                first, *rest = hint_pages(position, solver, cell)
                return [replace(first, text=join_sentences(text, first.text)), *rest]

            self.page = Page(text, marks, cell)
            self._explain(pages)
        else:
            before = [move.cell for move in moves[: moment.move] if move.cell is not None]
            if item is Item.JUMPS:
                marks[before[-1]] = Mark.CLICKED
            around = frozenset(near for at in marks for near in self.game.grid.neighbours(at))
            self.page = Page(text, marks, cell, also_lit=around)
        self.notify()

    def _leave_moment(self) -> None:
        self.hints.dismiss()
        self.page = self.tour = None
        self._explained = self._skip_verdict = self.showing_clicks = False

    def _arrive(self) -> None:
        judgement = self.judgement
        if judgement and judgement.mistake and not self._explained and not self.hints.active:
            self._explain(partial(mistake_pages, judgement, self.recording))
        self.notify()

    def _judge(self, lost: bool) -> None:
        recording, timeline = self.recording, self.timeline

        def work(job: Job) -> None:
            if lost and (loss := judge_loss(recording, job.solver)):  # the review may open on it
                timeline.judgements[loss.move] = loss
            for judgement in judge_moves(recording, job.solver):
                timeline.add(judgement)
                job.progress(judgement.move / len(recording.moves))

        self._jobs.start("judge", work, self._take_progress, self._take_progress)

    def _take_progress(self, progress: float | None) -> None:
        self.progress = progress
        if progress is None:
            self.summary.take_judgements(self.timeline.in_order())
        self._arrive()

    def _follow_hints(self) -> None:
        if self.explaining and self.hints.pages and not self.tour:
            self.page = self.hints.pages[0]
            if self._skip_verdict:
                self._skip_verdict = False
                self.hints.go_on()
        self.notify()

    def _explain(self, find: Callable[[Solver], Sequence[Page]]) -> None:
        self._explained, self._own_question = True, find
        self.hints.explain(find)


def open_review(
    games: Games,
    jobs: Jobs,
    recording: Recording,
    done: Callable[[Review], object],
    start: Start = None,
) -> None:
    """Load a replay. That gives away what an unfinished game on the same board hides."""
    games.record_help(recording.deal.layout)
    jobs.start(
        "replay",
        lambda job: LoadedReplay(recording, start),
        lambda replay: done(Review(replay, jobs.separate(), games.store.database)),
        wait=_WAIT_SECONDS,
    )
