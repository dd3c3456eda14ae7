"""Plays a run of drills: one answer to each, and a result at the end."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from sweeper.coach.pages import Page
from sweeper.controller.core.games.clock import now_ms
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.controller.features.learn.plan import Task
from sweeper.controller.features.learn.practice import Phase, Practice, Supply
from sweeper.controller.features.learn.progress import star_text
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.locale.figures import figure
from sweeper.model.field import Field
from sweeper.model.options import Shape
from sweeper.model.stopwatch import Clock, Stopwatch
from sweeper.solver.odds import Solver
from sweeper.training.course import LESSONS, Lesson
from sweeper.training.exercises.exercise import Answer, Exercise, PracticeGame
from sweeper.training.progress import MIXED, SEARCHING, Run, Star
from sweeper.training.speed.searching import BOARD
from sweeper.training.supply import HEIGHT, WIDTH

_READY_AHEAD = 2
_GOOD_SHARE = 0.8

Tasks = Callable[[Solver], Iterator[Task[Exercise]]]


@dataclass(frozen=True)
class RunResult:
    """How a run went, beside the earlier runs on its subject."""

    run: Run
    earlier: list[Run]  # the latest last
    practised: list[Lesson]  # those whose star for practice this run has earned

    @property
    def went_well(self) -> bool:
        return self.run.share >= _GOOD_SHARE

    @property
    def is_best(self) -> bool:
        beats_all = all(self.run.rank > run.rank for run in self.earlier)
        return beats_all and bool(self.earlier and self.run.solved)

    @property
    def text(self) -> str:
        run = self.run
        score = gettext("You got {right} of {count} right, in {seconds} s.").format(
            right=run.solved, count=run.drills, seconds=figure(run.ms / 1000, ".1f")
        )
        return join_sentences(
            score,
            gettext("That is your best run yet.") if self.is_best else "",
            *(star_text(lesson.name, Star.PRACTISED) for lesson in self.practised),
        )


class DrillRun(Practice):
    """A run in play. The clock runs only while a drill awaits its answer, and a hint is a miss.

    After a miss the right move can still be made, though it earns nothing.
    """

    def __init__(
        self,
        jobs: Jobs,
        tasks: Tasks,
        *,
        count: int,
        subject: str,
        answered: Callable[[Task[Exercise], bool], object],
        ended: Callable[[Run, Counter[str]], RunResult],
        again: Callable[[], "DrillRun"],
        clock: Clock = time.perf_counter,
    ) -> None:
        large = subject == SEARCHING
        super().__init__(jobs, Field(BOARD._replace(mines=0) if large else Shape(WIDTH, HEIGHT, 0)))
        self.has_large_boards = large
        self.count = count
        self.answers: list[bool] = []  # for each drill so far, whether it was right
        self.result: RunResult | None = None
        self.again = again  # starts another run like this one
        self._subject = subject
        self._answered = answered
        self._ended = ended
        self._stopwatch = Stopwatch(clock)
        self._closed = False
        self._tasks = tasks(Solver(lambda: self._closed))
        self._supply: Supply[tuple[Task[Exercise], PracticeGame]] = Supply(self._jobs)
        self._shown: list[Task[Exercise]] = []
        for _ in range(min(count, _READY_AHEAD)):
            self._supply.order(self._make_next)
        self._move_on()

    @property
    def title(self) -> str:
        if self._subject == SEARCHING:
            # Translators: drills in finding a plain move on a large board.
            return gettext("Searching")
        name = self._shown[-1].lesson if self._shown and not self.finished else self._subject
        return gettext("Practise") if name == MIXED else LESSONS[name].title

    @property
    def steps(self) -> tuple[int, int]:
        return len(self._shown) + (1 if self.phase is Phase.WAITING else 0), self.count

    @property
    def progress(self) -> str:
        if not self.answers:
            return super().progress
        right = sum(self.answers)
        # Translators: how far a run of drills has got, and how many answers were correct.
        text = ngettext(
            "{number} of {count}, with {right} right",
            "{number} of {count}, with {right} right",
            right,
        )
        return text.format(number=self.steps[0], count=self.count, right=right)

    @property
    def asks_again(self) -> bool:
        return False

    @property
    def most_missed(self) -> Lesson | None:
        """The lesson to take again. Of two that were missed as often, it is the earlier."""
        misses = self._lessons_answered(right=False)
        return LESSONS[max(LESSONS, key=misses.__getitem__)] if misses else None

    @property
    def ms(self) -> int:
        return self._stopwatch.ms

    def close(self) -> None:
        self._closed = True
        super().close()

    def _lessons_answered(self, right: bool) -> Counter[str]:
        answered = zip(self._shown, self.answers, strict=False)
        return Counter(task.lesson for task, answer in answered if answer is right)

    def _solved(self, answer: Answer) -> None:
        self._record_answer(right=True)
        self._praise(answer)

    def _missed(self) -> None:
        self._record_answer(right=False)

    def _record_answer(self, right: bool) -> None:
        """Note a drill's first answer. The last ends the run, even if the result is never seen."""
        if len(self.answers) == len(self._shown):
            return
        self._stopwatch.stop_at(self._stopwatch.ms)
        self.answers.append(right)
        self._answered(self._shown[-1], right)
        if len(self.answers) == self.count:
            run = Run(now_ms(), self._subject, self.count, sum(self.answers), self.ms)
            self.result = self._ended(run, self._lessons_answered(right=True))

    def _move_on(self) -> None:
        if result := self.result:
            self._show(Phase.FINISHED, lambda: Page(result.text))
        elif not self._supply.take(lambda made: self._set_task(*made)):
            self._show(Phase.WAITING, lambda: Page(gettext("Looking for a position…")))

    def _set_task(self, task: Task[Exercise], game: PracticeGame) -> None:
        self._shown.append(task)
        self._stopwatch.start()
        self._ask(task.drill, game)
        if len(self._shown) + _READY_AHEAD <= self.count:
            self._supply.order(self._make_next)

    def _question(self, exercise: Exercise, game: PracticeGame) -> Page:
        page = exercise.question(game)
        return replace(page, text=join_sentences(_source(self._shown[-1]), page.text))

    def _make_next(self, job: Job) -> tuple[Task[Exercise], PracticeGame]:
        task = next(self._tasks)
        return task, task.drill.new_game()


def _source(task: Task[Exercise]) -> str:
    """Say why a drill is set, if it is the player's own. One that comes back is no reproach."""
    own = gettext("This one is from a game of yours.") if task.own else ""
    if own and task.stored and task.stored.repetition.streak:
        return join_sentences(own, gettext("You had it right, and it is back so that it sticks."))
    return own
