"""What there is to say when a game ends."""

from sweeper.coach.pages import Page
from sweeper.coach.verdicts import loss_page, survived_text, verdict_pages
from sweeper.controller.jobs import Job, Jobs
from sweeper.controller.observable import Observable
from sweeper.controller.playing.comparison import Comparer, Comparison
from sweeper.controller.session import Session
from sweeper.locale import join_sentences
from sweeper.model.game import Status
from sweeper.model.played.recording import Recording
from sweeper.review.judgements import Judgement
from sweeper.review.verdicts import judge_loss, judge_moves
from sweeper.solver.odds import Solver


class Debrief(Observable):
    """How a win compares and what it risked, or why a game was lost. It fills in from workers."""

    def __init__(self, session: Session, jobs: Jobs, coordinates: bool) -> None:
        super().__init__()
        self._session = session
        self._jobs = jobs
        self._coordinates = coordinates
        self.clear()

    def clear(self) -> None:
        self._jobs.cancel("compare", "judge")
        self.recording: Recording | None = None
        self.comparison = Comparison()
        self.page = Page("")
        self.loss: Judgement | None = None
        self._survived = ""

    def begin(self) -> None:
        self.clear()
        recording = self.recording = self._session.kept.recording()
        assert recording

        def judge_win(job: Job) -> list[Judgement]:
            return list(judge_moves(recording, job.solver))

        def judge_defeat(job: Job) -> tuple[Judgement, Page]:
            judgement = judge_loss(recording, job.solver)
            assert judgement
            return judgement, loss_page(judgement, recording, job.solver, self._coordinates)

        if self._session.game.status is Status.WON:
            comparer = Comparer(self._session)
            self._jobs.start("compare", lambda job: comparer.compare(), self._take_comparison)
            self._jobs.start("judge", judge_win, self._take_judgements)
        else:
            self._jobs.start("judge", judge_defeat, self._take_loss)

    @property
    def forced_to_guess(self) -> bool:
        """Whether the game was lost to bad luck, which no-guess mode would have spared."""
        game, loss = self._session.game, self.loss
        return bool(
            loss and not loss.mistake and not loss.needless and not game.level.mode.promise.no_guess
        )

    def missed_reasoning(self, solver: Solver) -> list[Page]:
        if not self.loss or not self.recording:
            return []
        return verdict_pages(self.loss, self.recording, solver)

    def _take_comparison(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self._describe_win()

    def _take_judgements(self, judgements: list[Judgement]) -> None:
        self._survived = survived_text(judgements)
        self._describe_win()

    def _describe_win(self) -> None:
        self.page = Page(join_sentences(self.comparison.sentence, self._survived))
        self._notify()

    def _take_loss(self, found: tuple[Judgement, Page]) -> None:
        self.loss, self.page = found
        self._notify()
