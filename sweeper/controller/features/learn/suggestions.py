"""The things that a player could do next, and the rules for which comes first."""

from collections.abc import Callable, Sequence
from datetime import date

from sweeper.controller.core.documents import Suggestion
from sweeper.controller.core.games.clock import GameClock
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.features.learn.practice import Practice
from sweeper.controller.features.learn.trainer import Trainer
from sweeper.locale import gettext, ngettext
from sweeper.solver.techniques import Technique
from sweeper.training.course import FIRST_GAME, LESSONS, next_lesson
from sweeper.training.progress import MIXED

_FIRST_LESSONS = {Technique.ONE_NUMBER.value, Technique.ONE_ONE.value, Technique.ONE_TWO.value}
_PUZZLES_PER_LESSON = 3


class Suggestions(Observable):
    """Makes suggestions, and notifies when anything that they rest on has changed.

    `begin` puts a lesson, drills or puzzles before the player. `suggesters` are other features'.
    """

    def __init__(
        self,
        trainer: Trainer,
        clock: GameClock,
        jobs: Jobs,
        begin: Callable[[Practice], object],
        suggesters: Sequence[Callable[[], Suggestion | None]],
    ) -> None:
        super().__init__()
        self.trainer = trainer
        self._clock = clock
        self.begin = begin
        self._suggesters = suggesters
        self._jobs = jobs.separate()
        self._due: int | None = None
        trainer.progress.subscribe(self.notify)

    @property
    def loaded(self) -> bool:
        return self._due is not None and self.trainer.progress.loaded

    def refresh(self) -> None:
        """Count the drills that are due again."""
        count = self.trainer.count_due
        self._jobs.start("due", lambda _: count(), self._take, failed=lambda _: self._take(0))

    def close(self) -> None:
        self._jobs.cancel_all()
        self.trainer.close()

    def for_today(self) -> Suggestion | None:
        """Choose what to offer unasked. Other features speak for themselves in the main window.

        It is only for those who have tried a lesson or a puzzle. After a refusal, another kind of
        thing goes first.
        """
        progress, begun = self.trainer.progress.now, self._unfinished_lesson()
        lesson = self.next_lesson() if progress.finished else None
        puzzles = self.puzzles() if progress.attempts else None
        if begun and progress.declined:
            return self._due_drills() or puzzles or begun
        between = None if progress.declined else self._puzzles_between_lessons()
        return begun or self._due_drills() or between or lesson or puzzles

    def best(self, advice: Suggestion | None) -> Suggestion:
        """Choose the best next thing for a player who has come to learn."""
        return (
            self._unfinished_lesson()
            or self._due_drills()
            or self._puzzles_between_lessons()
            or advice
            or self._first_drills()
            or self.next_lesson()
            or self._from_other_features()
            or self.puzzles()
        )

    def next_lesson(self) -> Suggestion | None:
        lesson = next_lesson(self.trainer.progress.now.finished)
        if lesson is None:
            return None
        # Translators: {title} is a heading such as "The 1-2 pattern".
        text = gettext("Your next lesson: {title}.").format(title=lesson.title)
        return self._lesson(lesson.name, text, gettext("Start the lesson"))

    def practice(self) -> Suggestion:
        text = gettext("Ten drills keep your eye in.")
        return Suggestion(text, gettext("Practise"), lambda: self.begin(self.trainer.practise()))

    def puzzles(self) -> Suggestion:
        rating = self.trainer.progress.now.rating
        if rating.attempted:
            text = gettext("A puzzle is ready. Solve it to raise your rating of {rating}.")
        else:
            text = gettext("Clear a small board by logic alone, and earn a rating.")
        return Suggestion(
            text.format(rating=rating.now),
            gettext("Solve a puzzle"),
            lambda: self.begin(self.trainer.puzzles()),
        )

    def _puzzles_between_lessons(self) -> Suggestion | None:
        """Suggest a few puzzles once the first lessons are done, and after each further one."""
        progress = self.trainer.progress.now
        further = progress.finished - _FIRST_LESSONS - {FIRST_GAME}
        wanted = progress.rating.solved < _PUZZLES_PER_LESSON * (1 + len(further))
        return self.puzzles() if wanted and progress.finished >= _FIRST_LESSONS else None

    def _unfinished_lesson(self) -> Suggestion | None:
        name = next(reversed(list(self.trainer.progress.now.begun)), "")
        if name not in LESSONS:
            return None
        # Translators: {title} is a heading such as "The 1-2 pattern".
        text = gettext("You have begun a lesson: {title}.").format(title=LESSONS[name].title)
        return self._lesson(name, text, gettext("Go on with it"))

    def _due_drills(self) -> Suggestion | None:
        """Suggest the due drills, but only once a day, or a backlog would hide all else."""
        runs, due = self.trainer.progress.now.runs_of(MIXED), self._due
        if not due or (runs and date.fromtimestamp(runs[-1].finished / 1000) == self._clock.today):
            return None
        text = ngettext(
            "{count} position from your own games is waiting for another try.",
            "{count} positions from your own games are waiting for another try.",
            due,
        ).format(count=due)
        return Suggestion(
            text, gettext("Practise"), lambda: self.begin(self.trainer.practise(count=due))
        )

    def _first_drills(self) -> Suggestion | None:
        """Suggest the drills of the furthest finished lesson, until they have been tried."""
        progress = self.trainer.progress.now
        seen = [each for each in LESSONS.values() if each.name in progress.finished]
        if not seen or not (lesson := seen[-1]).has_drills:
            return None
        if progress.runs_of(lesson.name) or progress.solved.get(lesson.name):
            return None
        # Translators: {title} is a heading such as "The 1-2 pattern".
        text = gettext("Ten drills can earn your next star: {title}.").format(title=lesson.title)

        def follow() -> None:
            self.begin(self.trainer.drills_of(lesson.name))

        return Suggestion(text, gettext("Start the drills"), follow, lesson.name)

    def _from_other_features(self) -> Suggestion | None:
        return next(filter(None, (suggest() for suggest in self._suggesters)), None)

    def _lesson(self, name: str, text: str, label: str) -> Suggestion:
        return Suggestion(text, label, lambda: self.begin(self.trainer.resume(name)), name)

    def _take(self, due: int) -> None:
        self._due = due
        self.notify()
