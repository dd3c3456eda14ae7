"""Deals no-guess boards with hard moments, by moving one mine at a time.

A hard moment is one at which no single number and no two numbers prove anything, though a cell is
provably safe. Random boards seldom have one before their last cells, so the search climbs: it
plays the board, moves a mine near the place where play ended, and keeps the change if play then
gets no worse. The moments are made in their order, each some way after the one before.
"""

from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from sweeper.dealing.dice import Dice
from sweeper.dealing.playthrough import Playthrough
from sweeper.dealing.repair import any_of, draw_mines, step_cost, unstick
from sweeper.model.options import NAMED_SHAPES, Grade, Shape
from sweeper.model.progress import OnProgress
from sweeper.solver.bitboard import bit_grid, cells_of, lowest, mask_of
from sweeper.solver.budget import OutOfWorkError
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.prover import position_technique
from sweeper.solver.techniques import Technique

_EARLY_TENTHS = 9  # of the safe cells; a later moment is mostly the last look at the counter
_FEWEST_MOMENTS, _MOST_MOMENTS = 2, 6
_CELLS_PER_MOMENT, _MINES_PER_MOMENT = 160, 8
_SPARSE = 8  # with one mine in so many cells, blanks open a way around most hard places
_WIDEST_GAP = 60  # the opened cells after which the search aims to stop play again
_NARROWEST_GAP = 6  # a moment that follows sooner is not counted, lest they all come in one place
_ROUNDS_AHEAD = 10  # how far play is followed once it should have stopped
_PATIENCE = 80  # changes that gain nothing, before the unseen mines are laid again
_SETBACKS_PER_MOMENT = 3  # such layings, before one more moment is given up
_ONE_IN_WITH_WHAT_IF = 3
_WORK_TO_NAME_TECHNIQUE = 5000
_LARGE = 2000  # cells
_STEPS_TO_RESUME = 3
_WORK_PER_TRIAL = 150  # apart from its play, which on a sparse board costs less
_WORK_BETWEEN_REPORTS = 500
_LEAST_WORK, _MOST_WORK = 2_500_000, 5_000_000  # before a refusal
_MORE_WORK_PER_CELL, _LESS_WORK_PER_CELL = 6000, 25


def moments_wanted(shape: Shape, grade: Grade | None) -> int:
    """How many early hard moments a board of this grade has at least."""
    match grade:
        case None | Grade.EASY | Grade.MEDIUM:
            return 0
        case Grade.HARD:
            return 1
        case Grade.FIENDISH:
            spare_mines = max(0, shape.mines - shape.grid.size // _SPARSE)
            more = min(shape.grid.size // _CELLS_PER_MOMENT, spare_mines // _MINES_PER_MOMENT)
            return min(_MOST_MOMENTS, _FEWEST_MOMENTS + more)


def is_early(opened: int, shape: Shape) -> bool:
    """Whether a moment counts when so many cells are open."""
    return 10 * opened < _EARLY_TENTHS * (shape.grid.size - shape.mines)


class _Allowance(NamedTuple):
    """How much work a search may do, in units of roughly a microsecond."""

    in_all: int
    for_what_if: int


_ON_A_LEVEL = _Allowance(100_000_000, 2_000_000)  # it has every grade, so it must not give up


def _allowance(shape: Shape) -> _Allowance:
    """Allow a few seconds at most. A small board needs less, and a huge one does less in them."""
    if shape in NAMED_SHAPES.values():
        return _ON_A_LEVEL
    size = shape.grid.size
    work = min(_LEAST_WORK + _MORE_WORK_PER_CELL * size, _MOST_WORK - _LESS_WORK_PER_CELL * size)
    return _Allowance(work, work // 5)


class _Ending(IntEnum):
    """How play ended, from the worst to the best."""

    GUESS = 0  # it needs one where no moment is wanted
    RAN_ON = 1  # the simple rules go on where a moment is wanted
    UNSUITABLE = 2  # they stop there and a cell is safe, but its proof is not of a wanted kind
    STOPPED = 3  # they stop there, and no cell is safe yet
    WON = 4


class _Round(NamedTuple):
    """Play as it stands after one use of one rule."""

    opened: int
    unknown: int
    moments: int = 0
    mark: int = 0  # how many cells were open just after the latest moment
    overdue: int = 0  # the rounds since the next moment was due


@dataclass(frozen=True)
class _Trial:
    """A layout, and how far play gets on it."""

    mines: int
    rounds: list[_Round]
    ending: _Ending
    merit: int  # tells apart the trials that end alike
    focus: int  # the cells where a change may help

    @property
    def moments(self) -> int:
        return self.rounds[-1].moments

    @property
    def score(self) -> tuple[int, _Ending, int]:
        return self.moments, self.ending, self.merit

    def opened_at(self, moment: int) -> int:
        """The cells that are open at one of its moments, counted from 1."""
        return next(each.opened for each in reversed(self.rounds) if each.moments < moment)


class _Judge:
    """Plays layouts to see how near they come to the wanted moments, and counts the work.

    Each method raises `OutOfWorkError` once the allowance is spent.
    """

    def __init__(
        self, shape: Shape, start: int, wanted: int, allowance: _Allowance, progress: OnProgress
    ) -> None:
        self._work = self._trials = self._reported = 0
        self._shape = shape
        self._first = _Round(1 << start, bit_grid(shape.grid).everything ^ 1 << start)
        self._wanted = wanted
        self._allowance = allowance
        self._progress = progress
        self._gap = min(_WIDEST_GAP, (shape.grid.size - shape.mines) // (wanted + 3))
        self._solver = Solver()

    def play(self, mines: int, before: _Trial | None = None) -> _Trial:
        """Play a layout. The rounds of `before` are kept for as long as no number differs."""
        self._trials += 1
        spread, rounds = bit_grid(self._shape.grid).spread, [self._first]
        if before:
            changed = spread(mines ^ before.mines)
            rounds += (each for each in before.rounds[1:] if not each.opened & changed)
        play = self._resume(mines, rounds[-1])
        ending = self._play_on(play, rounds)
        self._spend(play, _STEPS_TO_RESUME)
        opened = play.opened
        if ending is _Ending.RAN_ON:
            on_time = next(each.opened for each in reversed(rounds) if not each.overdue)
            return _Trial(mines, rounds, ending, -opened.bit_count(), spread(opened ^ on_time))
        edge = opened & spread(play.unknown) or opened & spread(spread(play.unknown))
        # A long edge of numbers is likelier to prove a cell, and is no wall of mines.
        merit = (opened if ending is _Ending.GUESS else edge).bit_count()
        return _Trial(mines, rounds, ending, merit, spread(edge))

    def sealed_pairs(self, mines: int) -> int:
        play = self._resume(mines, self._first)
        self._spend(play, _STEPS_TO_RESUME)
        return play.sealed_pairs()

    def repaired(self, trial: _Trial, movable: int, dice: Dice) -> int:
        """Move mines so that play goes on: to the end, if the trial has all its moments."""
        play = self._resume(trial.mines, trial.rounds[-1])
        # A change that may spoil a moment is judged at once, before a long way is played in vain.
        delicate = ~movable if play.grid.size > _LARGE else 0
        while unstick(play, movable, self._shape.mines / play.grid.size, dice):
            if (
                trial.moments < self._wanted
                or (play.mines ^ trial.mines) & delicate
                or play.advance()
            ):
                break
            self._spend(play)
        self._spend(play, _STEPS_TO_RESUME)
        return play.mines

    def _resume(self, mines: int, last: _Round) -> Playthrough:
        play = Playthrough(self._shape.grid, mines, last.opened)
        play.unknown = last.unknown
        return play

    def _spend(self, play: Playthrough, more_steps: int = 0) -> None:
        self._work += step_cost(self._shape) * (play.take_steps() + more_steps)
        self._work += play.take_counting_work()
        spent = self._work + _WORK_PER_TRIAL * self._trials
        if spent > self._allowance.in_all:
            raise OutOfWorkError
        if spent >= self._reported + _WORK_BETWEEN_REPORTS:
            self._reported = spent
            self._progress(min(1.0, spent / min(_MOST_WORK, self._allowance.in_all)))

    def _play_on(self, play: Playthrough, rounds: list[_Round]) -> _Ending:
        """Play until won or until a change is needed, and add each round to `rounds`."""
        _, _, moments, mark, overdue = rounds[-1]
        # A what-if is likeliest where the numbers form a ring, as they do around a small opening.
        seeks_what_if = self._work < self._allowance.for_what_if
        while not play.won:
            opened, more_wanted = play.opened.bit_count(), moments < self._wanted
            if more_wanted and (overdue > _ROUNDS_AHEAD or not is_early(opened, self._shape)):
                return _Ending.RAN_ON
            what_if_next = seeks_what_if and not moments
            if play.decide(play.by_two_numbers()):
                overdue += opened >= mark + (_NARROWEST_GAP if what_if_next else self._gap)
            else:
                self._spend(play)
                counts = more_wanted and (not moments or opened >= mark + _NARROWEST_GAP)
                proven = play.by_counting(self._solver)
                if not proven:
                    return _Ending.STOPPED if counts else _Ending.GUESS
                if counts and not self._suits(play, what_if_next):
                    return _Ending.UNSUITABLE
                play.decide(proven)
                if counts:
                    moments, mark, overdue = moments + 1, play.opened.bit_count(), 0
            rounds.append(_Round(play.opened, play.unknown, moments, mark, overdue))
        return _Ending.RAN_ON if moments < self._wanted else _Ending.WON

    def _suits(self, play: Playthrough, what_if_only: bool) -> bool:
        """Whether a moment may count. A what-if that leans on the total is too long to follow."""
        if play.by_counting(self._solver, with_total=False):
            return not what_if_only or self._needs_what_if(play)
        return not what_if_only and not self._needs_what_if(play)

    def _needs_what_if(self, play: Playthrough) -> bool:
        self._work += _WORK_TO_NAME_TECHNIQUE
        return position_technique(play.position(), self._solver) is Technique.WHAT_IF


class HardSearch:
    """Looks for a layout that logic clears from `start`, with so many hard moments early on."""

    def __init__(
        self, shape: Shape, start: int, moments: int, dice: Dice, progress: OnProgress
    ) -> None:
        self._shape = shape
        self._start = start
        self._wanted = moments
        self._dice = dice
        self._bits = bit_grid(shape.grid)
        self._movable = self._bits.everything ^ self._bits.spread(1 << start)
        # Left to chance, hardly any moment needs a what-if.
        what_if_first = moments > 1 and dice.below(_ONE_IN_WITH_WHAT_IF) == 0
        allowance = _allowance(shape)
        if not what_if_first:
            allowance = allowance._replace(for_what_if=0)
        self._judge = _Judge(shape, start, moments, allowance, progress)

    def find(self) -> int | None:
        """Return the mines of such a layout, or None if the work runs out."""
        if self._movable.bit_count() > self._shape.mines:
            with suppress(OutOfWorkError):
                return self._search()
        return None

    def _search(self) -> int:
        trial = self._climb(self._laid_again(None, 0))
        in_hand = setbacks = 0  # the most moments since the last fresh start, and stalls since then
        while trial.ending is not _Ending.WON:
            setbacks = 1 if trial.moments > in_hand else setbacks + 1
            in_hand = max(in_hand, trial.moments)
            kept = min(trial.moments, in_hand - setbacks // _SETBACKS_PER_MOMENT)
            if kept <= 0:
                kept = in_hand = 0
            trial = self._climb(self._laid_again(trial, kept))
        return trial.mines

    def _climb(self, trial: _Trial) -> _Trial:
        """Change the layout until it is good, or changes have stopped helping."""
        stale = 0
        while trial.ending is not _Ending.WON and stale < _PATIENCE:
            mines = self._changed(trial)
            changed = trial if mines == trial.mines else self._judge.play(mines, trial)
            stale = 0 if changed.score > trial.score else stale + 1
            if changed.score >= trial.score:
                trial = changed
        return trial

    def _laid_again(self, trial: _Trial | None, moments: int) -> _Trial:
        """Keep what is seen up to one of a trial's moments, and lay the other mines anew."""
        if trial and moments:
            free = self._unseen(trial, moments)
            mines, cells = trial.mines & ~free, cells_of(free)
            mines |= mask_of(
                self._dice.take(cells) for _ in range((trial.mines & free).bit_count())
            )
        else:
            mines, free = draw_mines(self._shape, self._start, self._dice)
        # No later change would think of a sealed 50/50 until play had ended on it.
        for _ in range(self._shape.mines if free & ~mines else 0):
            if not (sealed := self._judge.sealed_pairs(mines) & mines & free):
                break
            mines ^= 1 << lowest(sealed) | any_of(free & ~mines, self._shape.grid.size, self._dice)
        return self._judge.play(mines, trial)

    def _unseen(self, trial: _Trial, moment: int) -> int:
        """The cells that can change without changing anything up to that moment."""
        return self._movable & ~self._bits.spread(trial.opened_at(moment))

    def _changed(self, trial: _Trial) -> int:
        free = self._unseen(trial, trial.moments) if trial.moments else self._movable
        if trial.ending is _Ending.GUESS:
            if self._dice.below(3) == 0:
                return self._judge.repaired(trial, free, self._dice)
            if self._dice.below(2) == 0:  # what blocks play may be older than the last moment
                free = self._movable
        mines = self._with_one_moved(trial, free)
        newly_sealed = self._judge.sealed_pairs(mines) & ~self._judge.sealed_pairs(trial.mines)
        return trial.mines if newly_sealed else mines

    def _with_one_moved(self, trial: _Trial, free: int) -> int:
        """Move a mine in the focus by a step or two, so that the mines stay evenly spread."""
        ours, theirs = free & trial.mines, free & ~trial.mines
        if self._dice.below(2):
            ours, theirs = theirs, ours
        if not ours & trial.focus or not theirs:
            return trial.mines
        cell = self._one_of(ours & trial.focus)
        near = theirs & self._bits.spread(self._bits.spread(cell))
        return trial.mines ^ cell ^ self._one_of(near or theirs)

    def _one_of(self, cells: int) -> int:
        return 1 << self._dice.take(cells_of(cells))
