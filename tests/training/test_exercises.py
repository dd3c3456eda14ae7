"""Each kind of exercise judges moves by itself."""

import pytest

from sweeper.coach.pages import Mark
from sweeper.model.game import Status
from sweeper.model.moves import Action
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.odds import Solver
from sweeper.solver.puzzle import read_position
from sweeper.solver.techniques import Technique
from sweeper.training.course import FIFTY_FIFTY, FLAG_PAYS, LESSONS
from sweeper.training.course.notation import find_safe, position
from sweeper.training.drills import Drill
from sweeper.training.exercises.exercise import Exercise, fitting_layout
from sweeper.training.exercises.flags import FlagOrClick, fresh_flag_drill, plain_trades
from sweeper.training.exercises.one_move import FiftyFifty, FindMine
from sweeper.training.puzzles.puzzle import RatedPuzzle
from sweeper.training.speed.searching import Search
from sweeper.training.supply import fresh_drill

OPEN, FLAG_IT, CHORD = Action.OPEN, Action.FLAG, Action.CHORD
CORNER = "##### ##### 112## ..1## ..111 ....."  # 18 is a mine, 13 is safe, and 0 is unknown
EXERCISES = [
    step for lesson in LESSONS.values() for step in lesson.steps if isinstance(step, Exercise)
]


def play(exercise, *moves):
    """Gives what became of each move, and the game."""
    game, outcomes = exercise.new_game(), []
    for action, cell in moves:
        answer = game.answer(action, cell)
        if answer is None:
            outcomes.append("nothing")
        elif objection := exercise.objection(answer):
            outcomes.append("wrong" if objection.is_wrong else "reminded")
        else:
            game.make(answer)
            outcomes.append("right" if exercise.is_solved(game, answer) else "made")
    return outcomes, game


def test_every_kind_of_exercise_that_is_not_dealt_is_in_a_lesson():
    def kinds(kind):
        return {kind}.union(*map(kinds, kind.__subclasses__()))

    used = {kind for each in EXERCISES for kind in type(each).__mro__}
    assert kinds(Exercise) - used == {Drill, RatedPuzzle, Search}


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda each: type(each).__name__)
def test_every_exercise_can_be_solved_and_no_move_that_it_allows_loses(exercise):
    game, cells = exercise.new_game(), range(exercise.position.grid.size)
    assert exercise.question(game).text
    assert not exercise.has_solution or exercise.solution(game.position(), Solver())
    solved = False
    while not solved:
        answers = (game.answer(action, at) for action in (CHORD, OPEN, FLAG_IT) for at in cells)
        answer = next(
            each
            for each in answers
            if each and each.action is not Action.UNMARK and not exercise.objection(each)
        )
        game.make(answer)
        solved = exercise.is_solved(game, answer)
    assert not game.ever_lost


def test_a_safe_cell_is_opened_by_a_click_or_a_chord_and_flags_are_notes():
    exercise = find_safe(4, CORNER)
    outcomes, game = play(exercise, (OPEN, 17), (OPEN, 0), (OPEN, 18), (FLAG_IT, 0), (OPEN, 13))
    assert outcomes == ["nothing", "wrong", "wrong", "made", "right"]
    assert game.tiles[13] < COVERED and game.tiles[18] == COVERED
    assert play(exercise, (FLAG_IT, 18), (CHORD, 17))[0] == ["made", "right"]
    assert play(exercise, (FLAG_IT, 13), (CHORD, 17))[0] == ["made", "wrong"]


def test_a_flag_can_be_the_answer():
    outcomes, game = play(FindMine(position(4, CORNER)), (FLAG_IT, 13), (OPEN, 18), (FLAG_IT, 18))
    assert outcomes == ["wrong", "wrong", "right"] and game.position().flags() == {18}


def test_a_wrong_flag_is_told_whether_its_cell_is_safe_or_only_uncertain():
    exercise = FindMine(position(6, "..... ..111 223## ##### ##### #####"))
    answers = (exercise.new_game().answer(Action.FLAG, cell) for cell in (14, 29))
    assert [exercise.objection(answer).page.text for answer in answers] == [
        "The marked cell is safe.",
        "The marked cell is not certain to be a mine.",
    ]


def test_either_cell_of_a_fifty_fifty_opens():
    exercise = next(each for each in EXERCISES if isinstance(each, FiftyFifty))
    for cell in exercise.pair:
        outcomes, game = play(exercise, (OPEN, cell))
        assert outcomes == ["right"] and game.tiles[cell] < COVERED


def test_a_whole_board_begins_on_its_arrow_and_refuses_a_lucky_guess():
    board = LESSONS["1-1"].steps[-1]
    assert play(board, (OPEN, 0), (FLAG_IT, board.deal.start))[0] == ["reminded", "reminded"]
    game = play(board, (OPEN, board.deal.start))[1]
    odds = Solver().odds(game.position())
    lucky = next(at for at in odds.puzzle.unknown - odds.safe if not board.deal.layout.mined[at])
    moves = (OPEN, board.deal.start), (OPEN, lucky), (FLAG_IT, lucky)
    assert play(board, *moves)[0] == ["made", "wrong", "wrong"]


def test_the_last_board_on_fifty_fifties_is_won_by_either_guess():
    board = LESSONS[FIFTY_FIFTY].steps[-1]
    for choose in (min, max):
        game = play(board, (OPEN, board.deal.start))[1]
        while (odds := Solver().odds(game.position())).safe:
            game.open(min(odds.safe))
        answer = game.answer(OPEN, choose(odds.frontier))
        assert board.objection(answer) is None
        game.make(answer)
        assert game.status is Status.WON


@pytest.mark.parametrize("seed", range(24))
def test_in_a_flag_drill_the_way_with_fewer_clicks_is_right(seed):
    drill = fresh_flag_drill(seed)
    marks = drill.question(drill.new_game()).marks
    mines, safe = ([at for at in marks if marks[at] is mark] for mark in (Mark.MINE, Mark.SAFE))
    odds = Solver().odds(drill.position)
    assert set(mines) <= odds.mines and set(safe) <= odds.safe and drill == fresh_flag_drill(seed)
    chording = [*((FLAG_IT, mine) for mine in mines), (CHORD, drill.number)]
    by_chord, by_click = play(drill, *chording)[0], play(drill, (OPEN, safe[0]))[0]
    assert len(chording) != len(safe)
    if len(chording) < len(safe):
        assert (by_chord, by_click) == (["made"] * len(mines) + ["right"], ["wrong"])
    else:
        assert (by_chord[0], by_click) == ("wrong", ["right"])


def test_the_flag_lesson_asks_for_both_ways():
    trades = [step.trade for step in LESSONS[FLAG_PAYS].steps if isinstance(step, FlagOrClick)]
    assert {trade.pays for trade in trades} == {True, False}


def test_the_last_board_on_flags_cannot_be_cleared_without_a_chord_that_pays():
    board = LESSONS[FLAG_PAYS].steps[-1]
    game, chords = play(board, (OPEN, board.deal.start))[1], 0
    while not game.over:
        now = game.position()
        plain = read_position(now)
        clicks = [game.answer(OPEN, cell) for cell in sorted(plain.safe)]
        if allowed := [click for click in clicks if not board.objection(click)]:
            game.make(allowed[0])
            continue
        number = next(at for at, trade in plain_trades(now) if trade.pays)
        for mine in plain.mines.intersection(now.grid.neighbours(number)):
            if game.tiles[mine] != FLAG:
                game.flag(mine)
        game.chord(number)
        chords += 1
    assert game.status is Status.WON and chords >= 2


@pytest.mark.parametrize("technique", [Technique.ONE_TWO, Technique.MINE_COUNT])
def test_the_mines_laid_under_a_drill_fit_its_numbers_and_its_total(technique):
    for seed in range(4):
        drilled = fresh_drill(technique, seed, Solver()).position
        assert fitting_layout(drilled).gives(drilled)
