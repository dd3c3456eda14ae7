"""Starts lessons, drills and puzzles, and keeps the player's progress in them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from sweeper.controller.core.games.clock import now_ms
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.learn import plan
from sweeper.controller.features.learn.drills import DrillRun, RunResult, Tasks
from sweeper.controller.features.learn.lesson import LessonRun
from sweeper.controller.features.learn.practice import Practice
from sweeper.controller.features.learn.progress import SavedProgress
from sweeper.controller.features.learn.puzzles import PuzzleChoice, PuzzleRun
from sweeper.dealing.dice import fresh_seed
from sweeper.model.played.recording import Recording
from sweeper.review.judgements import Judgement, Verdict
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.storage import training
from sweeper.storage.database import Database
from sweeper.storage.errors import StorageError
from sweeper.storage.saver import Saver
from sweeper.training.course import FIFTY_FIFTY, FIRST_GAME, LESSONS, SAFEST_GUESS, lesson_after
from sweeper.training.exercises.exercise import Exercise
from sweeper.training.past import Spot
from sweeper.training.progress import MIXED, SEARCHING, TO_BE_PRACTISED, Run
from sweeper.training.speed.peers import Style

RUN_LENGTH = 10


class Trainer:
    """Makes each Practice. What comes of it goes to `progress`, and so to the saver."""

    def __init__(self, database: Database, jobs: Jobs, saver: Saver) -> None:
        self.saver = saver
        self._database = database
        self._jobs = jobs.separate()
        self.progress = SavedProgress(database, self._jobs, saver)

    def close(self) -> None:
        self._jobs.cancel_all()

    def first_lesson(self) -> LessonRun:
        return self.lesson(FIRST_GAME)

    def lesson(self, name: str, step: int = 0) -> LessonRun:
        return LessonRun(self._jobs, LESSONS[name], step, partial(self._reach, name))

    def resume(self, name: str) -> LessonRun:
        """Start a lesson where it was left, or else at its beginning."""
        return self.lesson(name, self.progress.now.begun.get(name, 0))

    def name_after(self, name: str) -> str | None:
        """The lesson to go on with after this one, if any is unfinished."""
        following = lesson_after(name, self.progress.now.finished)
        return following.name if following else None

    def drills(
        self, technique: Technique | None, count: int = RUN_LENGTH, seed: int | None = None
    ) -> DrillRun:
        """Start fresh drills of a technique. Without one, there are some of each."""
        tasks = partial(plan.fresh_tasks, technique, fresh_seed() if seed is None else seed)
        return self._run(tasks, count, _subject(technique), partial(self.drills, technique))

    def drills_of(self, name: str, player: str | None = None) -> DrillRun:
        """Start the drills of a lesson that has them, the player's own mistakes first."""
        if technique := LESSONS[name].technique:
            return self.practise(player, only=technique)
        tasks = partial(plan.flag_tasks, fresh_seed())
        return self._run(tasks, RUN_LENGTH, name, partial(self.drills_of, name))

    def practise(
        self, player: str | None = None, count: int = RUN_LENGTH, only: Technique | None = None
    ) -> DrillRun:
        """Start what is due, then the weakest technique. `only` keeps the whole run to one."""

        def tasks(solver: Solver) -> Iterator[plan.Task[Exercise]]:
            self.saver.flush()  # or what was just answered would still be due
            yield from plan.personal_tasks(
                self._database, player, count, fresh_seed(), solver, only
            )

        return self._run(tasks, count, _subject(only), partial(self.practise, player, only=only))

    def practise_stalls(self, stalls: Sequence[Spot]) -> DrillRun:
        tasks = partial(plan.stall_tasks, self._database, stalls, fresh_seed())
        more = [*stalls[RUN_LENGTH:], *stalls[:RUN_LENGTH]]
        return self._run(tasks, RUN_LENGTH, MIXED, partial(self.practise_stalls, more))

    def practise_searching(self, stalls: Sequence[Spot], style: Style) -> DrillRun:
        """Start on the stalls that ended in a plain move. Each further run has the next ten."""
        searches = [spot for spot in stalls if spot.searching]
        tasks = partial(plan.search_tasks, self._database, searches, style, fresh_seed())
        again = partial(self.practise_searching, searches[RUN_LENGTH:], style)
        return self._run(tasks, RUN_LENGTH, SEARCHING, again)

    def practise_mistake(self, recording: Recording, judgement: Judgement) -> Practice:
        """Start the move as a drill, then more like it. A forced guess gets its lesson."""
        if judgement.verdict is Verdict.FORCED_GUESS:
            return self.lesson(FIFTY_FIFTY if judgement.coin_flip else SAFEST_GUESS)
        tasks = partial(plan.mistake_tasks, recording, judgement, fresh_seed())
        again = partial(self.practise, recording.player)
        return self._run(tasks, RUN_LENGTH, _subject(judgement.technique), again)

    def puzzles(self, choice: PuzzleChoice | None = None) -> PuzzleRun:
        return PuzzleRun(self._jobs, self.progress, choice or PuzzleChoice())

    def count_due(self) -> int:
        """Count the drills that are due, up to one run of them. It belongs on a worker."""
        self.saver.flush()
        return len(training.due_drills(self._database, None, now_ms(), RUN_LENGTH))

    def _run(
        self,
        tasks: Tasks,
        count: int,
        subject: str,
        again: Callable[[], DrillRun],
    ) -> DrillRun:
        return DrillRun(
            self._jobs,
            partial(_or_fresh_ones, tasks, subject),
            count=count,
            subject=subject,
            answered=self._keep_answer,
            ended=self._keep_run,
            again=again,
        )

    def _reach(self, name: str, step: int) -> None:
        if step == len(LESSONS[name].steps):
            self.progress.finish(name)
        elif name not in self.progress.now.finished:
            self.progress.reach(name, step)

    def _keep_answer(self, task: plan.Task[Exercise], right: bool) -> None:
        if right:
            self.progress.add_solved(task.lesson)
        if task.stored:
            repetition = task.stored.repetition.answered(right, now_ms())
            drill = task.stored._replace(repetition=repetition)
            self.saver.save(partial(training.store_repetition, drill=drill))

    def _keep_run(self, run: Run, solved: Counter[str]) -> RunResult:
        progress = self.progress.now
        self.progress.add_run(run)
        earned = [
            LESSONS[name]
            for name, count in solved.items()
            if progress.solved[name] - count < TO_BE_PRACTISED <= progress.solved[name]
        ]
        return RunResult(run, progress.runs_of(run.subject), earned)


def _subject(technique: Technique | None) -> str:
    return technique.value if technique else MIXED


def _or_fresh_ones(tasks: Tasks, subject: str, solver: Solver) -> Iterator[plan.Task[Exercise]]:
    """Go on with fresh drills if the history cannot be read."""
    try:
        yield from tasks(solver)
    except StorageError:
        technique = LESSONS[subject].technique if subject in LESSONS else None
        yield from plan.fresh_tasks(technique, fresh_seed(), solver)
