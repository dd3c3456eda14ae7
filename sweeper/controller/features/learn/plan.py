"""Chooses the drills of a run. Taking the next one may be slow, and belongs on a worker."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, cycle
from typing import Generic, TypeVar

from sweeper.controller.core.games.clock import now_ms
from sweeper.controller.core.history.analysis import skills_report
from sweeper.dealing.dice import Dice, series_seed
from sweeper.model.played.recording import Recording
from sweeper.review.judgements import Judgement
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.storage.course import finished_lessons
from sweeper.storage.database import Database
from sweeper.storage.games.history import load_game
from sweeper.storage.training import StoredDrill, due_drills
from sweeper.training.course import FLAG_PAYS, techniques_reached
from sweeper.training.drills import Drill
from sweeper.training.exercises.exercise import Exercise
from sweeper.training.exercises.flags import FlagOrClick, fresh_flag_drill
from sweeper.training.mistakes import Mistake, Repetition, drill_from, mistake_in
from sweeper.training.past import Spot
from sweeper.training.speed.peers import Style
from sweeper.training.speed.searching import Search, fresh_searches, search_from
from sweeper.training.supply import fresh_drill

_Kind_co = TypeVar("_Kind_co", bound=Exercise, covariant=True)
_MIXED = tuple(technique for technique in Technique if technique is not Technique.WHAT_IF)
_LARGE_BOARD = 200  # cells; a smaller board is seen at a glance


@dataclass(frozen=True)
class Task(Generic[_Kind_co]):
    """A drill, and where it came from."""

    drill: _Kind_co
    lesson: str  # the name of the one that it practises
    own: bool = False  # cut from one of the player's games
    stored: StoredDrill | None = None  # to be told the answer, so that it comes back in time


def fresh_tasks(technique: Technique | None, seed: int, solver: Solver) -> Iterator[Task[Drill]]:
    """Make drills without end: of one technique, or else of each in turn from the easiest."""
    return _in_turn([technique] if technique else _MIXED, seed, solver)


def flag_tasks(seed: int, solver: Solver) -> Iterator[Task[FlagOrClick]]:
    return (Task(fresh_flag_drill(series_seed(seed, index)), FLAG_PAYS) for index in count())


def personal_tasks(
    database: Database,
    player: str | None,
    most_due: int,
    seed: int,
    solver: Solver,
    only: Technique | None = None,
) -> Iterator[Task[Drill]]:
    """Give what is due, then the weakest technique or, while that is unknown, the course so far.

    With `only`, give what is due of that technique, and then more of it.
    """
    for index, stored in enumerate(due_drills(database, player, now_ms(), most_due, only)):
        recording = load_game(database, stored.game)
        spare_seed = series_seed(seed, -1 - index)
        task = _task_of(recording, stored.mistake, stored.repetition, spare_seed, solver)
        yield replace(task, stored=stored)
    if technique := only or skills_report(database, player).weakest:
        yield from fresh_tasks(technique, seed, solver)
    # The course's progress is the owner's, and says nothing of an imported player.
    finished = frozenset() if player else finished_lessons(database)
    yield from _in_turn(techniques_reached(finished) if finished else _MIXED, seed, solver)


def stall_tasks(
    database: Database, stalls: Sequence[Spot], seed: int, solver: Solver
) -> Iterator[Task[Drill]]:
    """Give the positions in which the player stalled, then more of their techniques."""
    for index, spot in enumerate(stalls):
        recording, spare_seed = load_game(database, spot.game), series_seed(seed, -1 - index)
        yield _task_of(recording, spot.mistake, Repetition(), spare_seed, solver)
    yield from _in_turn([spot.mistake.technique for spot in stalls] or _MIXED, seed, solver)


def search_tasks(
    database: Database, stalls: Sequence[Spot], style: Style, seed: int, solver: Solver
) -> Iterator[Task[Search]]:
    """Give the large boards on which the player searched for a plain move, then dealt ones."""
    lesson, dice = Technique.ONE_NUMBER.value, Dice(seed, "turns")
    for spot in stalls:
        solver.stop_if_cancelled()
        recording = load_game(database, spot.game)
        if not recording or recording.deal.shape.grid.size < _LARGE_BOARD:
            continue
        if search := search_from(recording, spot.mistake, upside_down=bool(dice.below(2))):
            yield Task(search, lesson, own=True)
    for search in fresh_searches(seed, flagged=style is Style.FLAG):
        yield Task(search, lesson)


def mistake_tasks(
    recording: Recording, judgement: Judgement, seed: int, solver: Solver
) -> Iterator[Task[Drill]]:
    """Give the mistake itself, then more of its technique."""
    mistake = mistake_in(recording, judgement, solver)
    if mistake:
        yield _task_of(recording, mistake, Repetition(), series_seed(seed, -1), solver)
    yield from fresh_tasks(judgement.technique, seed, solver)


def _in_turn(techniques: Iterable[Technique], seed: int, solver: Solver) -> Iterator[Task[Drill]]:
    for index, each in enumerate(cycle(techniques)):
        yield Task(fresh_drill(each, series_seed(seed, index), solver), each.value)


def _task_of(
    recording: Recording | None, mistake: Mistake, repetition: Repetition, seed: int, solver: Solver
) -> Task[Drill]:
    """Cut a mistake out of its game. If it cannot be, take another position of its technique."""
    if recording and (drill := drill_from(recording, mistake, solver)):
        return Task(drill.turned(repetition.turn), mistake.technique.value, own=True)
    return Task(fresh_drill(mistake.technique, seed, solver), mistake.technique.value)
