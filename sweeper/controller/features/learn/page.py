"""What the Learn page shows: each lesson's stars, and the best next thing."""

from dataclasses import dataclass
from functools import partial

from sweeper.controller.core.documents import Documents, Replays, Suggestion
from sweeper.controller.core.history.analysis import skills_report
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.features.learn.my_skills import MySkills
from sweeper.controller.features.learn.suggestions import Suggestions
from sweeper.storage.database import Database
from sweeper.storage.skills import shapes_played
from sweeper.training.advice import Advice, Remedy
from sweeper.training.advice_words import advice_parts, remedy_label
from sweeper.training.course import FLAG_PAYS, LESSONS, SAFEST_GUESS, Lesson
from sweeper.training.progress import Star
from sweeper.training.report import SkillsReport
from sweeper.training.speed.peers import Style


@dataclass(frozen=True)
class Stop:
    """A lesson on the path."""

    lesson: Lesson
    stars: dict[Star, bool]  # those that it has to give, and whether each is earned
    solved: int  # drills answered rightly


class Learn(Observable):
    """Gives the page its stars and its next thing, and starts what the player chooses.

    Advice may lead to a replay, which goes to `documents`.
    """

    def __init__(
        self,
        database: Database,
        jobs: Jobs,
        suggestions: Suggestions,
        skills: MySkills,
        documents: Documents,
    ) -> None:
        super().__init__()
        self.suggestions = suggestions
        self.skills = skills
        self._database = database
        self._jobs = jobs.separate()
        self._documents = documents
        self._trainer = suggestions.trainer
        self._report: SkillsReport | None = None  # the player's own, whoever My Skills shows
        self._unsubscribe = [suggestions.subscribe(self.notify), skills.subscribe(self._load)]

    def refresh(self) -> None:
        self.suggestions.refresh()
        self._load()

    def close(self) -> None:
        for unsubscribe in self._unsubscribe:
            unsubscribe()
        self._jobs.cancel_all()
        self.skills.close()

    def stops(self) -> list[Stop]:
        progress, stops = self._trainer.progress.now, []
        for name, lesson in LESSONS.items():
            earned = progress.stars(name)
            stars = {star: star in earned for star in lesson.stars}
            stops.append(Stop(lesson, stars, progress.solved.get(name, 0)))
        return stops

    def best(self) -> Suggestion:
        advice = self._report.advice if self._report else None
        return self.suggestions.best(self._as_suggestion(advice) if advice else None)

    def start_lesson(self, name: str) -> None:
        self.suggestions.begin(self._trainer.resume(name))

    def start_drills(self, name: str, player: str | None = None) -> None:
        self.suggestions.begin(self._trainer.drills_of(name, player))

    def start_searching(self, source: Advice | SkillsReport) -> None:
        """Start drills in searching, on these stalls and in this player's style."""
        style = source.speed.style if source.speed else Style.FLAG
        self.suggestions.begin(self._trainer.practise_searching(source.stalls, style))

    def follow(self, advice: Advice, player: str | None) -> None:
        """Do what a piece of advice says."""
        match advice.remedy:
            case Remedy.TECHNIQUE:
                assert advice.technique
                self._lesson_or_drills(advice.technique.value, player)
            case Remedy.STALL_DRILLS:
                self.suggestions.begin(self._trainer.practise_stalls(advice.stalls))
            case Remedy.SEARCH_DRILLS:
                self.start_searching(advice)
            case Remedy.FLAG_LESSON:
                self._lesson_or_drills(FLAG_PAYS, player)
            case Remedy.GUESS_LESSON:
                self.start_lesson(SAFEST_GUESS)
            case Remedy.REVIEW:
                assert advice.game is not None
                show = self._documents.show
                self.skills.open_game(advice.game, lambda game: show(Replays([game], advice.item)))

    def _lesson_or_drills(self, name: str, player: str | None) -> None:
        if name in self._trainer.progress.now.finished:
            self.start_drills(name, player)
        else:
            self.start_lesson(name)

    def _as_suggestion(self, advice: Advice) -> Suggestion:
        headline, _ = advice_parts(advice)
        lesson = advice.technique.value if advice.technique else None
        return Suggestion(
            headline, remedy_label(advice), partial(self.follow, advice, None), lesson
        )

    def _load(self) -> None:
        if not self._jobs.busy("report"):
            self._jobs.start("report", lambda _: self._own_report(), self._take)

    def _own_report(self) -> SkillsReport:
        """Report on the level that My Skills opens on. It belongs on a worker."""
        shapes = shapes_played(self._database, None)
        return skills_report(self._database, None, shapes[0] if shapes else None)

    def _take(self, report: SkillsReport) -> None:
        self._report = report
        self.notify()
