"""Plays one puzzle after another, each near the player's rating as it then stands."""

from contextlib import suppress
from dataclasses import dataclass

from sweeper.coach.pages import Page
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.controller.features.learn.practice import Phase, Practice, Supply
from sweeper.controller.features.learn.progress import SavedProgress
from sweeper.dealing.dice import fresh_seed, series_seed
from sweeper.formats.boards.puzzle_code import read_puzzle_code
from sweeper.locale import gettext, join_sentences
from sweeper.model.errors import SweeperError
from sweeper.model.field import Field
from sweeper.training.exercises.exercise import Answer
from sweeper.training.puzzles.making import make_puzzle, shape_for, suits
from sweeper.training.puzzles.player import PuzzleAttempt
from sweeper.training.puzzles.puzzle import RatedPuzzle, rate_board


@dataclass(frozen=True)
class PuzzleChoice:
    """Which puzzles to play. By default they follow the player's rating, without end."""

    first: RatedPuzzle | None = None  # from a code
    rating: int | None = None
    seed: int | None = None
    count: int | None = None


class PuzzleRun(Practice):
    """Puzzles in play. The first wrong cell or hint settles a puzzle's effect on the rating.

    The next one is made while this one is played, and is stored, so that none is waited for.
    """

    def __init__(self, jobs: Jobs, progress: SavedProgress, choice: PuzzleChoice) -> None:
        super().__init__(jobs, Field(shape_for(choice.rating or progress.now.rating.now)))
        self.puzzle: RatedPuzzle | None = None
        self.change: int | None = None  # to the player's rating, once this puzzle has made one
        self._progress = progress
        self._choice = choice
        self._seed = fresh_seed() if choice.seed is None else choice.seed
        self._follows_player = choice.rating is None and choice.seed is None
        self._number = 0
        self._supply: Supply[RatedPuzzle] = Supply(self._jobs, self._store_next)
        self._ordered: int | None = None  # the rating that the next puzzle is made for
        if choice.first:
            self._set_puzzle(choice.first)
        else:
            self._order(self.rating, progress.now.next_puzzle if self._follows_player else "")
            self._move_on()

    @property
    def rating(self) -> int:
        """The player's."""
        return self._progress.now.rating.now

    @property
    def title(self) -> str:
        if not self.puzzle:
            return gettext("Puzzles")
        return gettext("Puzzle rated {rating}").format(rating=self.puzzle.rating)

    @property
    def steps(self) -> tuple[int, int]:
        return self._number, self._choice.count or self._number + 1

    @property
    def progress(self) -> str:
        if not self.change:
            return gettext("Your rating: {rating}").format(rating=self.rating)
        # Translators: {change} is like "+20".
        text = gettext("Your rating: {rating} ({change})")
        return text.format(rating=self.rating, change=f"{self.change:+}")

    @property
    def invitation(self) -> str:
        """The line to send to a friend."""
        assert self.puzzle
        text = gettext("Can you solve this Sweeper puzzle, rated {rating}? {code}")
        return text.format(rating=self.puzzle.rating, code=self.puzzle.code)

    def summary(self) -> Page:
        return Page(self._progress.now.rating.text)

    def _solved(self, answer: Answer) -> None:
        self._record(solved=True)
        self._show(Phase.RIGHT, self._verdict)

    def _missed(self) -> None:
        self._record(solved=False)

    def _record(self, solved: bool) -> None:
        assert self.puzzle
        code, before = self.puzzle.code, self.rating
        is_first = code not in self._progress.now.attempts
        if is_first or solved:
            self._progress.add_attempt(code, PuzzleAttempt(self.puzzle.rating, not solved, solved))
        if is_first:
            self.change = self.rating - before
        self._order(self.rating)
        self._store_next()

    def _verdict(self) -> Page:
        if self.change is None:
            text = gettext("You had tried this one before, so your rating stays as it is.")
        elif self.change > 0:
            text = gettext("Your rating rises by {change}, to {rating}.")
        else:
            text = gettext(
                "Clear the next one without a wrong cell or a hint to raise your rating."
            )
        text = text.format(change=self.change, rating=self.rating)
        return Page(join_sentences(gettext("Solved!"), text))

    def _move_on(self) -> None:
        if self._number == self._choice.count:
            self._show(Phase.FINISHED, self.summary)
        elif not self._supply.take(self._set_puzzle):
            self.puzzle = self.change = None
            self._show(Phase.WAITING, lambda: Page(gettext("Looking for a position…")))

    def _set_puzzle(self, puzzle: RatedPuzzle) -> None:
        self.puzzle, self.change, self._ordered = puzzle, None, None
        self._number += 1
        self._ask(puzzle, puzzle.new_game())
        self._order(self._progress.now.rating.if_solved(puzzle.rating))
        self._store_next()

    def _order(self, players_rating: int, stored: str = "") -> None:
        """Have the next puzzle made, unless it already is for this rating."""
        rating = self._choice.rating or players_rating
        if rating == self._ordered or self._number == self._choice.count:
            return
        seed, attempts = series_seed(self._seed, self._number), self._progress.now.attempts

        def make(job: Job) -> RatedPuzzle:
            if stored and stored not in attempts:
                with suppress(SweeperError):  # it was damaged, and another will do as well
                    puzzle = rate_board(read_puzzle_code(stored), job.solver)
                    if suits(puzzle.rating, rating):
                        return puzzle
            return make_puzzle(rating, seed, job.solver)

        self._ordered = rating
        self._supply.clear()
        self._supply.order(make)

    def _store_next(self) -> None:
        """Store what the next run is to begin with: this puzzle or, once it is tried, the next."""
        if self._follows_player and self.puzzle:
            tried = self.puzzle.code in self._progress.now.attempts
            puzzle = self._supply.upcoming if tried else self.puzzle
            if puzzle and puzzle is not self._choice.first:
                self._progress.set_next_puzzle(puzzle.code)
