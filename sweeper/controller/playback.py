"""A recorded game, being watched and reviewed."""

import time
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial

from sweeper.coach.hints import hint_pages
from sweeper.coach.pages import Page
from sweeper.coach.verdicts import loss_page, review_summary, verdict_pages, verdict_text
from sweeper.controller import labels
from sweeper.controller.hints import Hints
from sweeper.controller.jobs import Job, Jobs
from sweeper.controller.observable import Observable
from sweeper.controller.timeline import Timeline
from sweeper.locale import current_language, gettext, join_sentences
from sweeper.model.game import Status
from sweeper.model.input.pointer import PointerEvent
from sweeper.model.played.metrics import Figures, figures_of
from sweeper.model.played.recording import Recording
from sweeper.model.played.rewind import RewindableGame
from sweeper.review.verdicts import Judgement, judge_loss, judge_moves
from sweeper.solver.odds import Solver

SPEEDS = (1, 2, 4, 8, 0.5)
_FRAME_MS = 16


class LoadedReplay:
    """A recording played through and wound to where it opens. A huge one takes seconds."""

    def __init__(self, recording: Recording, start: int | None = None) -> None:
        self.recording = recording
        self.timeline = Timeline(recording)
        self.game = RewindableGame(recording.deal, recording.moves)
        self.game.wind_to(len(recording.moves))
        self.final_figures = figures_of(self.game).at(self.timeline.ms)
        self.lost = self.game.status is Status.LOST
        if start is None:
            start = len(recording.moves) - 1 if self.lost else 0
        self.game.wind_to(start)


class Playback(Observable):
    """At rest it stands before a move, with the verdict on it. Verdicts fill in from a worker."""

    def __init__(self, replay: LoadedReplay, jobs: Jobs) -> None:
        super().__init__()
        self.recording = replay.recording
        self.game = replay.game
        self.timeline = replay.timeline
        self.final_figures = replay.final_figures
        self.hints = Hints(self.game, jobs.separate())
        self.ms = 0.0
        self.speed: float = 1
        self.progress: float | None = 0.0  # of the verdicts, until they are all in
        self._jobs = jobs
        self._hesitation: int | None = None  # which of the longest is showing
        self._explained = False
        self.verdict_page: Page | None = None  # the marks that `text` speaks of
        self._own_question: Callable[[Solver], Sequence[Page]] | None = None
        self._figures: tuple[int, Figures] | None = None
        self._summaries: dict[str, str] = {}  # by language
        self.hints.subscribe(self._follow_hints)
        self.seek_move(self.at)
        self._judge(replay.lost)

    def close(self) -> None:
        self.hints.close()
        self._jobs.cancel_all()

    @property
    def at(self) -> int:
        return self.game.at

    @property
    def playing(self) -> bool:
        return self._jobs.busy("frame")

    @property
    def next_cell(self) -> int | None:
        moves = self.recording.moves
        return moves[self.at].cell if self.at < len(moves) else None

    @property
    def judgement(self) -> Judgement | None:
        """On the next move."""
        return None if self.playing else self.timeline.judgements.get(self.at)

    @property
    def figures(self) -> Figures:
        """As they stand at this moment."""
        if not self._figures or self._figures[0] != self.at:
            self._figures = self.at, figures_of(self.game)
        return self._figures[1].at(int(self.ms))

    @property
    def trail(self) -> Sequence[PointerEvent]:
        return self.timeline.trail(self.ms)

    @property
    def heading(self) -> str:
        recording = self.recording
        parts = (
            labels.result_line(self.final_figures, recording.paused),
            recording.player and labels.player_name(recording.player),
            labels.date(recording.started, with_time=True) if recording.started else "",
        )
        return " · ".join(filter(None, parts))

    @property
    def text(self) -> str:
        """The verdict on the next move, or on the whole game."""
        judgement = self.judgement
        if judgement and (self.at or judgement.risk):
            return verdict_text(judgement, self.recording, False)
        if self.progress is not None:
            return gettext("Reviewing the moves…")
        if self.playing or self.at in (0, len(self.recording.moves)):
            return self._summary()
        return gettext("This move opens nothing.")

    @property
    def explaining(self) -> bool:
        """The pages are about the game's own move, and not an answer to the player's question."""
        asked = self.hints.question
        return asked is not None and asked is self._own_question

    def counter_lines(self) -> list[tuple[str, str]]:
        return labels.counters(self.figures, self.game.shape, self.timeline.travel(int(self.ms)))

    def seek_move(self, at: int) -> None:
        """Stop before a move, with the clock and the pointer where that move is made."""
        moves = self.recording.moves
        at = max(0, min(at, len(moves)))
        self._stand_at(at, moves[at].ms if at < len(moves) else self.timeline.ms)

    def seek_time(self, ms: float) -> None:
        ms = max(0, min(ms, self.timeline.ms))
        self._stand_at(self._moves_by(ms) if ms else 0, ms)

    def step(self, direction: int) -> None:
        self.seek_move(self.at + direction)

    def jump(self, direction: int) -> None:
        """To the next guess or mistake in that direction, or else to the end."""
        risky = [judgement.move for judgement in self.timeline.risks()]
        if direction > 0:
            self.seek_move(min((at for at in risky if at > self.at), default=self.timeline.moves))
        else:
            self.seek_move(max((at for at in risky if at < self.at), default=0))

    def next_hesitation(self) -> None:
        """The longest waits in turn, each with the move that was there to find."""
        if longest := self.timeline.hesitations():
            turn = 0 if self._hesitation is None else (self._hesitation + 1) % len(longest)
            self.seek_move(longest[turn])
            self._hesitation = turn
            position, near = self.game.position(), self.next_cell
            wait = labels.duration(self.timeline.waits()[self.at], decimals=1)

            def pages(solver: Solver) -> list[Page]:
                first, *rest = hint_pages(position, solver, near)
                lead = gettext("A long think: {time} went by here.").format(time=wait)
                return [first._replace(text=join_sentences(lead, first.text)), *rest]

            self._explain(pages)

    def toggle(self) -> None:
        if self.playing:
            self._stand_at(self.at, self.ms)
            return
        if self.at == self.timeline.moves:
            self.seek_move(0)
        self.hints.dismiss()
        self._hesitation = self.verdict_page = None
        self._frame(time.monotonic())

    def stop(self) -> None:
        if self.playing:
            self.toggle()

    def change_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
        self._notify()

    def _summary(self) -> str:
        """Once the verdicts are all in. Each frame asks for it."""
        language = current_language()
        if language not in self._summaries:
            self._summaries[language] = review_summary(self.timeline.in_order())
        return self._summaries[language]

    def _moves_by(self, ms: float) -> int:
        return bisect_right(self.recording.moves, ms, key=lambda move: move.ms)

    def _stand_at(self, at: int, ms: float) -> None:
        self._jobs.cancel("frame")
        self.hints.dismiss()
        self.game.wind_to(at)
        self.ms, self._hesitation, self._explained = ms, None, False
        self.verdict_page = None
        self._explain_mistake()

    def _frame(self, last: float) -> None:
        now = time.monotonic()
        self.ms = min(self.ms + 1000 * (now - last) * self.speed, self.timeline.ms)
        if (at := self._moves_by(self.ms)) != self.at:
            self.game.wind_to(at)
        if self.at < self.timeline.moves:
            self._jobs.later("frame", _FRAME_MS, partial(self._frame, now))
        else:
            self.ms = self.timeline.ms
        self._notify()

    def _judge(self, lost: bool) -> None:
        recording, timeline = self.recording, self.timeline

        def work(job: Job) -> None:
            if lost and (loss := judge_loss(recording, job.solver)):  # the review opens on it
                timeline.judgements[loss.move] = loss
            for judgement in judge_moves(recording, job.solver):
                timeline.add(judgement)
                job.progress(judgement.move / len(recording.moves))

        self._jobs.start("judge", work, self._take_progress, self._take_progress)

    def _follow_hints(self) -> None:
        if self.explaining and self.hints.pages and self._hesitation is None:
            self.verdict_page = self.hints.pages[0]
        self._notify()

    def _take_progress(self, progress: float | None) -> None:
        self.progress = progress
        self._explain_mistake()

    def _explain_mistake(self) -> None:
        judgement = self.judgement
        if judgement and judgement.mistake and not self._explained and not self.hints.active:
            self._explain(partial(mistake_pages, judgement, self.recording))
        self._notify()

    def _explain(self, find: Callable[[Solver], Sequence[Page]]) -> None:
        self._explained, self._own_question = True, find
        self.hints.explain(find)


def mistake_pages(judgement: Judgement, recording: Recording, solver: Solver) -> list[Page]:
    """The verdict, with the cell that was missed, and then the reasoning."""
    verdict = loss_page(judgement, recording, solver, False)
    text = verdict_text(judgement, recording, False)
    return [verdict._replace(text=text), *verdict_pages(judgement, recording, solver)]
