"""Lessons and drills, as a view drives them."""

import threading
from functools import partial

import pytest

from sweeper.coach.hints import why_pages
from sweeper.coach.pages import Mark
from sweeper.controller.core.history.analysis import analyse_waiting
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.learn import plan
from sweeper.controller.features.learn.drills import DrillRun, RunResult
from sweeper.controller.features.learn.practice import Phase
from sweeper.controller.features.learn.trainer import Trainer
from sweeper.model.game import Status
from sweeper.model.progress import ignore_progress
from sweeper.model.tiles import COVERED, FLAG
from sweeper.review.verdicts import judge_moves
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.prover import position_technique
from sweeper.solver.techniques import Technique
from sweeper.storage import course
from sweeper.storage.course import finished_lessons, load_progress, store_finished
from sweeper.storage.database import Database
from sweeper.storage.saver import Saver
from sweeper.training.course import FIFTY_FIFTY, FIRST_GAME, FLAG_PAYS, LESSONS
from sweeper.training.progress import Star
from tests.sessions import Timers
from tests.support import Clock, board
from tests.training.players import played, store
from tests.training.test_skills import WALL

DAY = 24 * 3600 * 1000


@pytest.fixture
def database(home):
    return Database(str(home))


@pytest.fixture
def new_trainer(database):
    """Each is as after a restart: what the earlier ones did is saved first."""
    savers = []

    def make(jobs=None, database=database):
        for saver in savers:
            saver.flush()
        savers.append(Saver(database, lambda error: None))
        return Trainer(database, jobs or Jobs(), savers[-1])

    yield make
    for saver in savers:
        saver.close()


@pytest.fixture
def trainer(new_trainer):
    return new_trainer()


def safe_cell(practice):
    return min(Solver().odds(practice.field.position()).safe)


def unsafe_cell(practice):
    safe = Solver().odds(practice.field.position()).safe
    return next(
        c for c, tile in enumerate(practice.field.tiles) if tile == COVERED and c not in safe
    )


def marked(practice, mark):
    return [cell for cell, each in practice.page.marks.items() if each is mark]


def read_on(practice):
    """The pages up to the next one that waits for a move."""
    pages = [practice.page]
    while practice.can_go_on:
        practice.go_on()
        pages.append(practice.page)
    return pages


def follow_the_script(lesson, chord):
    lesson.open(*marked(lesson, Mark.SAFE))
    read_on(lesson)
    lesson.flag(*marked(lesson, Mark.MINE))
    read_on(lesson)
    lesson.open(*marked(lesson, Mark.SAFE))
    read_on(lesson)
    ticked = marked(lesson, Mark.SAFE)
    chord(*marked(lesson, Mark.LOOK))
    assert all(lesson.field.tiles[cell] < COVERED for cell in ticked)


def do_as_shown(practice):
    """Ask for the move, and make it as the last page that marks one shows it."""
    practice.hint()
    pages = [practice.page, *practice.pages]
    page = next(page for page in reversed(pages) if page.marks)
    cells = {mark: [at for at in page.marks if page.marks[at] is mark] for mark in Mark}
    if page.text.endswith("So chord the boxed number."):
        for mine in cells[Mark.MINE]:
            practice.flag(mine)
        practice.chord(*cells[Mark.LOOK])
    elif safe := cells[Mark.SAFE] + cells[Mark.GUESS]:
        practice.open(safe[0])
    else:
        practice.flag(cells[Mark.MINE][-1])


def finish(lesson):
    if lesson.lesson.name == FIRST_GAME and lesson.steps[0] == 1:
        follow_the_script(lesson, lesson.chord)
    for _ in range(99):
        read_on(lesson)
        if lesson.finished:
            return
        do_as_shown(lesson)
    raise AssertionError(f"stuck at {lesson.progress}: {lesson.page.text}")


def answer(run, right=True):
    run.open((safe_cell if right else unsafe_cell)(run))
    read_on(run)


@pytest.mark.parametrize("name", LESSONS)
def test_each_lesson_is_finished_by_doing_what_it_shows(new_trainer, database, name):
    lesson = new_trainer().lesson(name)
    finish(lesson)
    assert lesson.field.status is Status.WON and not lesson.takes_moves
    progress = new_trainer().progress.now
    assert (progress.finished, progress.begun) == ({name}, {})
    assert progress.stars(name) == {Star.SEEN}
    assert database.rows("SELECT * FROM games") == []


@pytest.mark.parametrize("chord", ["chord", "open"])
def test_the_first_lesson_keeps_one_board_and_cannot_be_lost(trainer, chord):
    lesson = trainer.first_lesson()
    game, mine = lesson.field, lesson.field.deal.layout.mines()[0]
    lesson.open(mine)
    assert game.untouched and lesson.page.text.startswith("Not quite.")
    follow_the_script(lesson, getattr(lesson, chord))
    lesson.open(mine)
    assert marked(lesson, Mark.WRONG) == [mine]
    lesson.flag(safe_cell(lesson))
    for cell in range(game.grid.size):
        lesson.chord(cell)
    assert lesson.field is game and not game.ever_lost


def test_a_lesson_that_is_left_goes_on_from_its_step_after_a_restart(new_trainer):
    lesson = new_trainer().first_lesson()
    lesson.open(*marked(lesson, Mark.SAFE))
    read_on(lesson)
    resumed = new_trainer().resume(FIRST_GAME)
    assert (resumed.progress, resumed.page) == ("3 of 6", lesson.page)
    assert resumed.field.position() == lesson.field.position()


def test_a_lesson_begun_before_the_progress_is_read_loses_neither(new_trainer):
    finish(new_trainer().lesson("1-1"))
    trainer = new_trainer(Jobs(loop := Timers()))
    trainer.lesson("1-2")
    loop.until(lambda: trainer.progress.loaded)
    assert (trainer.progress.now.finished, trainer.progress.now.begun) == ({"1-1"}, {"1-2": 0})


def test_an_answer_that_is_saved_before_the_progress_is_read_counts_once(new_trainer, monkeypatch):
    saved, load = threading.Event(), course.load_progress
    monkeypatch.setattr(course, "load_progress", lambda database: saved.wait(9) and load(database))
    progress = new_trainer(Jobs(loop := Timers())).progress
    progress.add_solved("1-2")
    progress._saver.flush()
    saved.set()
    loop.until(lambda: progress.loaded)
    assert progress.now.solved == {"1-2": 1}


def test_a_wrong_answer_in_a_lesson_is_explained_and_tried_again(trainer):
    lesson = trainer.lesson("1-2", step=1)
    field, position, wrong = lesson.field, lesson.field.position(), unsafe_cell(lesson)
    lesson.open(wrong)
    assert (lesson.phase, marked(lesson, Mark.WRONG)) == (Phase.WRONG, [wrong])
    pages = read_on(lesson)
    assert why_pages(position, wrong, Solver())[-1] in pages
    assert any(Mark.SAFE in page.marks.values() for page in pages)
    assert (lesson.phase, lesson.field, field.position()) == (Phase.ASKING, field, position)


@pytest.mark.parametrize("start", [lambda t: t.lesson("1-2", 1), lambda t: t.drills(None, seed=1)])
def test_a_right_answer_opens_its_cell_and_stays_a_moment(new_trainer, start):
    practice = start(new_trainer(Jobs(loop := Timers())))
    loop.until(lambda: practice.takes_moves)
    field, cell, number = practice.field, safe_cell(practice), practice.steps[0]
    practice.open(cell)
    assert (practice.phase, marked(practice, Mark.RIGHT)) == (Phase.RIGHT, [cell])
    assert practice.field is field and field.tiles[cell] < COVERED and not practice.takes_moves
    loop.until(lambda: practice.takes_moves)
    assert practice.field is not field and practice.steps[0] == number + 1


def test_a_ticked_cell_in_place_of_the_chord_is_not_called_wrong(trainer):
    def tick_first(number):
        lesson.open(marked(lesson, Mark.SAFE)[0])
        assert lesson.page.text.startswith("Yes, that cell is safe.")
        lesson.chord(number)

    lesson = trainer.first_lesson()
    follow_the_script(lesson, tick_first)


def test_a_mine_is_called_one_at_once_and_the_reasons_can_be_left_unread(trainer):
    run = trainer.drills(Technique.ONE_TWO, seed=1)
    mines = Solver().odds(run.field.position()).mines
    run.open(min(cell for cell in mines if run.field.tiles[cell] == COVERED))
    assert run.page.text == "The marked cell is a mine." and not run.asks_again
    run.go_on()
    assert run.page_number.startswith("Step 1 of ")
    run.leave_pages()
    run.leave_pages()
    assert (run.progress, run.takes_moves) == ("2 of 10, with 0 right", True)


@pytest.mark.parametrize(
    ("finished", "expected"),
    [
        ([], ["one-number", "1-1", "1-2", "1-2-1"]),
        (["first-game"], ["one-number"] * 4),
        (["first-game", "one-number"], ["one-number", "1-1"] * 2),
        (["1-2", FIFTY_FIFTY], ["one-number", "1-2"] * 2),
    ],
)
def test_practise_keeps_to_the_course_so_far_and_names_each(trainer, database, finished, expected):
    for name in finished:
        database.write(partial(store_finished, name=name, now=0))
    run = trainer.practise(count=4)
    for name in expected:
        assert position_technique(run.field.position(), Solver()) is Technique(name)
        assert run.title == LESSONS[name].title
        answer(run)


@pytest.mark.parametrize(
    ("hinted", "well", "missed"),
    [((), True, None), ((2, 1), True, "1-1"), ((0, 1, 9), False, "one-number")],
)
def test_a_hint_is_a_miss_and_the_end_knows_what_was_missed_most(trainer, hinted, well, missed):
    run = trainer.drills(None, seed=1)
    for index in range(10):
        assert run.result is None
        if index in hinted:
            run.hint()
            run.hint()
            assert any(Mark.SAFE in page.marks.values() for page in read_on(run))
        else:
            answer(run)
    assert run.answers == [index not in hinted for index in range(10)]
    assert (run.result.went_well, run.most_missed) == (well, LESSONS.get(missed))


def run_on(jobs, tasks, count, **more):
    ended = lambda run, solved: RunResult(run, [], [])  # noqa: E731
    return DrillRun(
        jobs, tasks, count=count, subject="", answered=lambda *_: 0, ended=ended, again=None, **more
    )


def test_the_time_of_a_run_leaves_out_the_reading():
    clock = Clock()
    run = run_on(Jobs(), partial(plan.fresh_tasks, Technique.ONE_TWO, 1), 10, clock=clock)
    for number in range(1, 11):
        assert run.steps == (number, 10)
        clock.now += 2
        run.open((safe_cell if number % 4 else unsafe_cell)(run))
        clock.now += 60
        read_on(run)
    assert run.finished and run.page.text == "You got 8 of 10 right, in 20.0 s."


def test_runs_are_kept_and_earn_the_star_for_practice_once(new_trainer):
    def run_of(right):
        run = new_trainer().drills(Technique.ONE_ONE, count=6, seed=1)
        for index in range(6):
            answer(run, right=index < right)
        return run.result

    first, second, third = run_of(4), run_of(5), run_of(1)
    assert [each.practised for each in (first, second, third)] == [[], [LESSONS["1-1"]], []]
    assert [each.is_best for each in (first, second, third)] == [False, True, False]
    assert third.earlier == [first.run, second.run]
    assert new_trainer().progress.now.stars("1-1") == {Star.PRACTISED}


def test_the_drills_on_flags_are_answered_by_a_chord_or_a_click(trainer):
    run = trainer.drills_of(FLAG_PAYS)
    while not run.finished:
        mines, safe = marked(run, Mark.MINE), marked(run, Mark.SAFE)
        chords = len(safe) > len(mines) + 1
        for mine in mines if chords else ():
            run.flag(mine)
        run.chord(*marked(run, Mark.LOOK)) if chords else run.open(safe[0])
        read_on(run)
    assert run.answers == [True] * 10 and run.title == "When a flag pays"


def test_damaged_progress_is_passed_over(database):
    def damage(connection):
        connection.execute("INSERT INTO lessons_begun VALUES ('1-1', 'x', 0), ('1-2', 99, 0)")
        connection.execute("INSERT INTO drills_solved VALUES ('1-1', -3)")
        connection.execute("INSERT INTO drill_runs VALUES (1, 0, '', 0, 0, 0), (2, 0, '', 2, 3, 0)")
        connection.execute("INSERT INTO drill_runs VALUES (3, 1e300, '', 2, 1, 0)")

    database.write(damage)
    progress = load_progress(database)
    assert (progress.begun, progress.solved, progress.runs) == ({"1-2": 99}, {}, ())


def test_flags_and_open_cells_are_no_answer_but_a_chord_is(trainer):
    run = trainer.drills(Technique.ONE_NUMBER, seed=1)
    field, odds = run.field, Solver().odds(run.field.position())
    for cell in range(field.grid.size):
        if field.tiles[cell] < COVERED:
            run.open(cell)
        elif cell in odds.mines:
            run.flag(cell)
            run.open(cell)
    assert (run.answers, field.tiles.count(FLAG)) == ([], len(odds.mines))
    for cell in range(field.grid.size):
        if run.field is field:
            run.chord(cell)
    assert run.answers == [True]


def test_a_mistake_comes_back_turned_until_it_is_learnt(trainer, database, monkeypatch):
    def practise(day, choose):
        monkeypatch.setattr("time.time_ns", lambda: int(day * DAY) * 1_000_000)
        run = trainer.practise(count=1)
        own, position = "game of yours" in run.page.text, run.field.position()
        if own:
            praised.append("You had it right" in run.page.text)
        run.open(choose(run))
        return position if own else None

    praised = []
    store(database, played(WALL, 0, 22))
    analyse_waiting(database, ignore_progress)
    seen = [practise(1, unsafe_cell)]
    seen += [practise(day, safe_cell) for day in (1, 1.1, 1.5, 2.1, 4, 5.1, 11, 12.1, 999)]
    assert [bool(each) for each in seen] == [True, *[False, True] * 4, False]
    assert len(set(seen)) > 3
    assert praised == [False, False, True, True, True]


def test_a_loss_is_practised_at_once_and_then_more_like_it(trainer):
    recording = played(WALL, 0, 24)
    *_, judgement = judge_moves(recording, Solver())
    run = trainer.practise_mistake(recording, judgement)
    assert "game of yours" in run.page.text
    answer(run)
    assert position_technique(run.field.position(), Solver()) is Technique.ONE_TWO_ONE


def test_a_forced_guess_leads_to_the_lesson_on_guessing(trainer):
    recording = played(board(".* .."), 0, 1)
    *_, judgement = judge_moves(recording, Solver())
    assert trainer.practise_mistake(recording, judgement).title == "The safest guess"


def test_with_workers_the_main_thread_never_waits_for_a_drill_or_the_database(home, new_trainer):
    class Watched(Database):
        def read(self, *arguments):
            threads.append(threading.current_thread())
            return super().read(*arguments)

        def write(self, change):
            threads.append(threading.current_thread())
            return super().write(change)

    database, loop, threads, changes = Database(str(home)), Timers(), [], []
    store(database, played(WALL, 0, 22))
    analyse_waiting(database, ignore_progress)
    run = new_trainer(Jobs(loop), Watched(str(home))).practise(count=3)
    run.subscribe(lambda: changes.append(run.steps[0]))
    run.open(0)
    assert (run.takes_moves, run.answers) == (False, [])
    while not run.finished:
        loop.until(lambda: run.takes_moves)
        answer(run)
    assert list(dict.fromkeys(changes)) == [1, 2, 3]
    loop.until(lambda: [*map(tuple, database.rows("SELECT streak FROM drills"))] == [(1,)])
    assert threads
    assert threading.main_thread() not in threads


def test_the_next_drills_are_ready_ahead_until_the_run_is_closed():
    def tasks(solver):
        for task in plan.fresh_tasks(Technique.ONE_ONE, 1, solver):
            made.append(solver)
            yield task

    loop, made = Timers(), []
    run = run_on(Jobs(loop), tasks, 9)
    loop.until(lambda: len(made) == 3)
    answer(run)
    assert (run.steps, run.takes_moves) == ((2, 9), True)
    run.close()
    assert made[0].cancelled()


def test_lessons_and_drills_go_on_without_a_disk_and_are_saved_once_there_is_one(
    new_trainer, database, home
):
    home.mkdir()
    (home / "sweeper.db").mkdir()
    trainer = new_trainer()
    finish(trainer.lesson("groups"))
    assert trainer.practise().takes_moves
    (home / "sweeper.db").rmdir()
    trainer.saver.close()
    assert finished_lessons(database) == {"groups"}


def test_a_click_on_the_mine_of_the_first_lesson_is_told_what_it_would_cost(trainer):
    lesson = trainer.lesson("first-game", step=2)
    lesson.open(*marked(lesson, Mark.MINE))
    assert "would lose" in lesson.page.text and lesson.progress == "3 of 6"
