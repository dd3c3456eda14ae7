"""Keeps the player's progress in memory at once and on disk soon after, and tells of new stars."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sweeper.controller.core.games.clock import now_ms
from sweeper.controller.core.history.analysis import skills_report
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.locale import gettext, ngettext
from sweeper.solver.techniques import Technique
from sweeper.storage import course
from sweeper.storage.database import Database
from sweeper.storage.saver import Saver
from sweeper.training.course import LESSONS
from sweeper.training.progress import Progress, Run, Star
from sweeper.training.puzzles.player import PuzzleAttempt
from sweeper.training.report import SkillsReport

_Change = Callable[[Progress], Progress]


class SavedProgress(Observable):
    """Holds the progress as it is `now`, and notifies once it is read and after each change."""

    def __init__(self, database: Database, jobs: Jobs, saver: Saver) -> None:
        super().__init__()
        self.now = Progress()
        self.loaded = False
        self._database, self._jobs, self._saver = database, jobs, saver
        self._changed_while_reading = False
        self._start_reading(lambda _: course.load_progress(database))

    def reach(self, name: str, step: int) -> None:
        self._change(lambda progress: progress.with_step(name, step))
        self._saver.save(partial(course.store_step, name=name, step=step, now=now_ms()))

    def finish(self, name: str) -> None:
        self._change(lambda progress: progress.with_finished(name))
        self._saver.save(partial(course.store_finished, name=name, now=now_ms()))

    def add_solved(self, name: str) -> None:
        self._change(lambda progress: progress.with_solved(name))
        self._saver.save(partial(course.store_solved, name=name))

    def add_run(self, run: Run) -> None:
        self._change(lambda progress: progress.with_run(run))
        self._saver.save(partial(course.store_run, run=run))

    def add_attempt(self, code: str, attempt: PuzzleAttempt) -> None:
        self._change(lambda progress: progress.with_attempt(code, attempt))
        self._saver.save(partial(course.store_attempt, code=code, attempt=attempt))

    def set_next_puzzle(self, code: str) -> None:
        if code != self.now.next_puzzle:
            self._change(lambda progress: replace(progress, next_puzzle=code))
            self._saver.save(partial(course.store_next_puzzle, code=code))

    def add_reliable(self, names: frozenset[str]) -> None:
        self._change(lambda progress: replace(progress, reliable=progress.reliable | names))
        self._saver.save(partial(course.store_reliable, names=names))

    def set_declined(self, days: frozenset[int]) -> None:
        self._change(lambda progress: replace(progress, declined=days))
        self._saver.save(partial(course.store_declined, days=days))

    def _change(self, change: _Change) -> None:
        self._changed_while_reading = not self.loaded
        self.now = change(self.now)
        self.notify()

    def _start_reading(self, read: Callable[[object], Progress]) -> None:
        # After a failure the session tells what is wrong.
        self._jobs.start("progress", read, self._take, failed=lambda _: self._settle(self.now))

    def _take(self, stored: Progress) -> None:
        if self._changed_while_reading:  # what was read may or may not hold that change
            self._changed_while_reading = False
            self._start_reading(self._read_once_saved)
        else:
            self._settle(stored)

    def _read_once_saved(self, _: object) -> Progress:
        self._saver.flush()
        return course.load_progress(self._database)

    def _settle(self, progress: Progress) -> None:
        self.now, self.loaded = progress, True
        self.notify()


class NewStars:
    """Tells of each star as it is earned, and finds those that real games have earned."""

    def __init__(
        self, progress: SavedProgress, database: Database, jobs: Jobs, tell: Callable[[str], object]
    ) -> None:
        self._progress, self._database, self._jobs, self._tell = progress, database, jobs, tell
        self._known = self._earned() if progress.loaded else None
        progress.subscribe(self._tell_new)

    def look_at_games(self) -> None:
        """Call it once more of the player's games have been analysed."""
        techniques = {technique.value for technique in Technique}
        if not techniques <= self._progress.now.reliable and not self._jobs.busy("stars"):
            self._jobs.start("stars", lambda _: skills_report(self._database), self._award)

    def _award(self, report: SkillsReport) -> None:
        if names := {each.value for each in report.reliable} - self._progress.now.reliable:
            self._progress.add_reliable(frozenset(names))

    def _earned(self) -> list[tuple[str, Star]]:
        stars = self._progress.now.stars
        return [(name, star) for name in LESSONS for star in Star if star in stars(name)]

    def _tell_new(self) -> None:
        if self._progress.loaded:
            known, self._known = self._known, self._earned()
            new = [] if known is None else [each for each in self._known if each not in known]
            if len(new) == 1:
                self._tell(star_text(*new[0]))
            elif new:
                text = ngettext(
                    "You have earned {count} star.", "You have earned {count} stars.", len(new)
                )
                self._tell(text.format(count=len(new)))


def star_text(name: str, star: Star) -> str:
    match star:
        case Star.SEEN:
            # Translators: {title} is a heading such as "The 1-2 pattern".
            text = gettext("A star for the lesson: {title}.")
        case Star.PRACTISED:
            # Translators: {title} is a heading such as "The 1-2 pattern".
            text = gettext("A star for practice: {title}.")
        case Star.RELIABLE:
            # Translators: {title} is a heading such as "The 1-2 pattern".
            text = gettext("A star for being reliable in real games: {title}.")
    return text.format(title=LESSONS[name].title)
