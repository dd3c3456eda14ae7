"""What there is to say when a game ends: how a win compares, and why a game was lost."""

from dataclasses import dataclass, replace

from sweeper.coach.fair import forced_guesses_text
from sweeper.coach.pages import Page
from sweeper.coach.verdicts import loss_page, survived_text, verdict_pages
from sweeper.controller.core import labels
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.games.standing import why_no_record
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.features.play.results import outcome, prize
from sweeper.controller.features.play.step_up import StepUp, step_up_from
from sweeper.dealing.hard import moments_wanted
from sweeper.dealing.no_guess import logic_needed
from sweeper.locale import N_, gettext, join_sentences, ngettext
from sweeper.model.game import Status
from sweeper.model.played.metrics import Result
from sweeper.model.played.recording import Recording
from sweeper.model.standing import Standing
from sweeper.review.judgements import Judgement
from sweeper.review.verdicts import judge_loss, judge_moves
from sweeper.solver.odds import Solver
from sweeper.storage.games.browsing import games_with_ids
from sweeper.storage.games.players import own_players
from sweeper.storage.games.rankings import Wins, fastest
from sweeper.storage.games.rows import GameRow
from sweeper.storage.games.statistics import BEST_TIMES, levels_played

_PLACES = (N_("2nd best"), N_("3rd best"), N_("4th best"), N_("5th best"))


@dataclass(frozen=True)
class Comparison:
    """A win beside the player's others."""

    headline: str = ""  # a few words, to follow the time
    sentence: str = ""
    record: bool = False
    step_up: StepUp | None = None


class Comparer:
    """Compares the win in hand. It takes what it needs when made, so a worker may `compare`."""

    def __init__(self, games: Games) -> None:
        self._database, self._saver = games.store.database, games.store.saver
        self._autosave, self._standing = games.autosave, games.autosave.standing
        self._outcome, self._prize = outcome(games), prize(games)

    def compare(self) -> Comparison:
        """Rank the win, or say why it has no rank. It waits for the win to be saved."""
        if self._standing is not Standing.RANKED:
            sentence = self._outcome or why_no_record(self._standing)
            return Comparison(self._prize, sentence, record=bool(self._prize))
        self._saver.flush()
        game_id = self._autosave.id
        for game in games_with_ids(self._database, [] if game_id is None else [game_id]):
            if game.standing is not Standing.RANKED:  # another copy gave the board away
                return Comparison(sentence=why_no_record(game.standing))
            if game.figures.result is Result.WON:  # or else the win could not be saved
                ranked = self._rank(game)
                sentence = join_sentences(ranked.sentence, self._beside_imported(game))
                step_up = step_up_from(self._database, game.level)
                return replace(ranked, sentence=sentence, step_up=step_up)
        return Comparison()

    def _beside_imported(self, game: GameRow) -> str:
        """Compare a win with the user's imported best, if that is not in its own ranking.

        Other programs' games are mostly classic, which is a level apart from the other modes.
        """
        bests = [
            best
            for player in own_players(self._database)
            for level in levels_played(self._database, player)
            if level.shape == game.level.shape
            for best in fastest(self._database, Wins(level, player))
        ]
        if not bests or any(best.level == game.level for best in bests):
            return ""
        best = min(bests, key=lambda each: each.figures.ms)
        if game.figures.ms < best.figures.ms:
            text = gettext("That beats your imported best for {level}, {time}.")
        else:
            text = gettext("Your imported best for {level} is {time}.")
        return text.format(level=labels.level_title(best.level), time=labels.game_time(best))

    def _rank(self, game: GameRow) -> Comparison:
        """Place a win among the user's others on its level, wherever they were played."""
        best = fastest(self._database, Wins(game.level), BEST_TIMES)
        if not best:
            return Comparison()
        level = labels.level_title(game.level)
        if best == [game]:
            text = gettext("New record for {level}: your first win!").format(level=level)
            return Comparison(gettext("New record!"), text, record=True)
        if best[0] == game:
            gain = labels.duration(best[1].figures.ms - game.figures.ms)
            text = gettext("New record for {level}: {gain} faster!").format(level=level, gain=gain)
            return Comparison(gettext("New record!"), text, record=True)
        text = gettext("Your best for {level} is {time}.")
        text = text.format(level=level, time=labels.game_time(best[0]))
        if fastest(self._database, Wins(game.level, flagless=True)) == [game]:
            return Comparison(gettext("No-flag record!"), text, record=True)
        if game in best:
            return Comparison(gettext(_PLACES[best.index(game) - 1]), text)
        behind = game.figures.ms - best[0].figures.ms
        gap = labels.duration(behind, decimals=1 if behind >= 100 else 3)
        return Comparison(gettext("{gap} off your best").format(gap=gap), text)


def _hard_moments_beaten(win: Recording, solver: Solver) -> int:
    """Count the hard moments of a board that was dealt for them, and won without help."""
    deal = win.deal
    if win.assisted or deal.start is None or not moments_wanted(deal.shape, deal.grade):
        return 0
    _, moments = logic_needed(deal.layout, deal.start, solver)
    return moments


class Debrief(Observable):
    """How a win compares and what it risked, or why a game was lost. It fills in from workers."""

    def __init__(self, games: Games, jobs: Jobs, coordinates: bool) -> None:
        super().__init__()
        self._games = games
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
        recording = self.recording = self._games.autosave.recording()
        assert recording

        def judge_win(job: Job) -> tuple[list[Judgement], int]:
            """Judge the moves that were survived, which a forgiven mine was not."""
            mined, moves = recording.deal.layout.mined, judge_moves(recording, job.solver)
            survived = [move for move in moves if not (move.wrong_flag or mined[move.opened])]
            return survived, _hard_moments_beaten(recording, job.solver)

        def judge_defeat(job: Job) -> tuple[Judgement, Page]:
            judgement = judge_loss(recording, job.solver)
            assert judgement
            return judgement, loss_page(judgement, recording, job.solver, self._coordinates)

        if self._games.game.status is Status.WON:
            comparer = Comparer(self._games)
            self._jobs.start("compare", lambda job: comparer.compare(), self._take_comparison)
            self._jobs.start("judge", judge_win, self._take_judgements)
        else:
            self._jobs.start("judge", judge_defeat, self._take_loss)

    @property
    def forced_to_guess(self) -> bool:
        """Whether the game was lost to bad luck, which no-guess mode would have spared."""
        promise, loss = self._games.game.level.mode.promise, self.loss
        unlucky = loss is not None and not loss.mistake and not loss.needless
        return unlucky and not (promise.no_guess or promise.fair)

    def missed_reasoning(self, solver: Solver) -> list[Page]:
        if not self.loss or not self.recording:
            return []
        return verdict_pages(self.loss, self.recording, solver)

    def _take_comparison(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self._describe_win()

    def _take_judgements(self, found: tuple[list[Judgement], int]) -> None:
        judgements, moments = found
        fair = self._games.game.level.mode.promise.fair
        praise = forced_guesses_text(judgements) if fair else ""
        if moments:
            praise = ngettext(
                # Translators: at a hard moment, no one number and no two numbers prove anything.
                "You beat a board with {count} hard moment.",
                "You beat a board with {count} hard moments.",
                moments,
            ).format(count=moments)
        self._survived = join_sentences(praise, survived_text(judgements))
        self._describe_win()

    def _describe_win(self) -> None:
        self.page = Page(join_sentences(self.comparison.sentence, self._survived))
        self.notify()

    def _take_loss(self, found: tuple[Judgement, Page]) -> None:
        self.loss, self.page = found
        self.notify()
