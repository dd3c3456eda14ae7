"""What the card offers at the start, and what the Learn page's button gives."""

from datetime import date, timedelta

import pytest

from sweeper.controller.core.documents import Suggestion
from sweeper.controller.core.history.analysis import analyse_waiting
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.session import Session
from sweeper.controller.features.daily import follow_daily_boards
from sweeper.controller.features.learn.suggestions import Suggestions
from sweeper.controller.features.learn.today import NEWCOMER, Today, is_quiet
from sweeper.controller.features.learn.trainer import Trainer
from sweeper.model.options import STANDARD_SHAPES, Grade, Level
from sweeper.model.progress import ignore_progress
from sweeper.training.course import LESSONS
from sweeper.training.course.lesson import hardest_needed
from sweeper.training.puzzles.player import PuzzleAttempt
from tests.controller.features.learn.test_practice import answer, finish
from tests.training.players import played, store
from tests.training.test_skills import WALL


class Visit:
    """One start of the program, once Today has read what it needs."""

    def __init__(self):
        self.session, self.begun = Session(), []
        self.daily = follow_daily_boards(self.session, Jobs())
        self.trainer = Trainer(self.session.store.database, Jobs(), self.session.store.saver)
        self.suggestions = Suggestions(
            self.trainer, self.session.clock, Jobs(), self.begun.append, self.session.suggesters
        )
        self.today = Today(self.session.games, self.session.settings, self.suggestions)

    @property
    def label(self):
        offer = self.today.offer()
        return offer and offer.label


@pytest.fixture
def visit(home, monkeypatch):
    visits, first_day = [], date.today()

    def start(day=0):
        if visits:
            visits.pop().session.close()
        today = first_day + timedelta(day)
        monkeypatch.setattr("sweeper.controller.core.games.clock.local_date", lambda: today)
        visits.append(Visit())
        return visits[0]

    yield start
    for each in visits:
        each.session.close()


@pytest.fixture
def known(visit):
    """Someone who is no newcomer."""
    (first := visit()).session.settings[NEWCOMER] = False
    return first


def try_a_puzzle(visit):
    visit.trainer.progress.add_attempt("code", PuzzleAttempt(800, missed=False, solved=True))


def test_quitting_in_the_first_lesson_loses_neither_the_lesson_nor_its_offer(visit):
    first = visit()
    first.today.offer().accept()
    first.begun[0].open(*first.begun[0].page.marks)
    second = visit(day=1)
    assert "Your first game" in second.today.offer().text
    second.today.offer().accept()
    assert second.begun[0].progress == "2 of 6"


def test_not_today_keeps_the_place_in_a_lesson_and_lets_a_puzzle_go_first(visit, known):
    try_a_puzzle(known)
    known.trainer.lesson("1-1", step=2)
    visit().today.offer().decline()
    tomorrow = visit(day=1)
    assert tomorrow.trainer.resume("1-1").steps[0] == 3
    assert tomorrow.label == "Solve a puzzle"
    assert tomorrow.suggestions.best(None).label == "Go on with it"


def test_the_lesson_comes_first_then_drills_then_the_next_lesson(visit, known):
    store(known.session.store.database, played(WALL, 0, 22))
    analyse_waiting(known.session.store.database, ignore_progress)
    known.trainer.progress.finish("what-if")
    known.trainer.lesson("one-number")
    now = visit()
    assert now.label == "Go on with it"
    now.today.offer().accept()
    finish(now.begun[-1])
    assert now.today.offer().text.startswith("1 position from your own games")
    now.today.offer().accept()
    answer(now.begun[-1], right=False)
    assert now.begun[-1].finished
    assert now.today.offer().text == "Your next lesson: The 1-1 pattern."


def test_todays_board_is_left_to_its_own_line_and_to_the_learn_page(visit, known):
    assert known.daily.to_play and known.label is None
    for name in LESSONS:
        known.trainer.progress.finish(name)
        known.trainer.progress.add_solved(name)
    for code in range(50):
        known.trainer.progress.add_attempt(str(code), PuzzleAttempt(800, missed=False, solved=True))
    assert (known.label, known.suggestions.best(None).label) == (
        "Solve a puzzle",
        "Play today's board",
    )


def test_no_thanks_is_not_answered_with_another_offer(visit):
    first = visit()
    try_a_puzzle(first)
    first.today.offer().decline()
    assert (first.label, visit().label, visit(day=1).label) == (None, None, "Solve a puzzle")


def test_a_click_on_the_board_ends_the_offers_until_the_next_start(visit, known):
    try_a_puzzle(known)
    assert known.label
    known.session.games.game.open(0)
    known.session.games.new_game()
    assert known.label is None and visit().label


def test_each_refusal_doubles_the_quiet_and_taking_an_offer_ends_it(visit, known):
    try_a_puzzle(known)
    offered = []
    for day in range(9):
        if offer := visit(day).today.offer():
            offered.append(day)
            offer.accept() if day >= 7 else offer.decline()
    assert offered == [0, 1, 3, 7, 8]


def test_a_refusal_under_a_clock_that_was_ahead_silences_nothing():
    today = date(2030, 1, 1)
    assert not is_quiet(frozenset({today.toordinal() + 3000}), today)


def test_the_real_game_after_a_lesson_is_left_in_peace_and_then_offers_go_on(known):
    known.trainer.progress.finish("1-2")
    known.today.play_after(LESSONS["1-2"])
    assert known.session.games.game.level.grade is Grade.MEDIUM and known.label is None
    known.session.games.game.open(40)
    known.session.games.new_game()
    assert known.label


def test_a_lessons_real_game_does_not_undo_a_step_up_to_a_larger_board(visit, known):
    games, larger = known.session.games, Level(STANDARD_SHAPES["intermediate"])
    games.choose(larger)
    known.today.play_after(LESSONS["1-2"])
    assert games.game.shape == STANDARD_SHAPES["beginner"]
    games.new_game()
    assert games.game.level == visit().session.games.level == larger


def test_once_the_first_lessons_are_done_the_button_gives_puzzles_between_lessons(known):
    progress, advice = known.trainer.progress, Suggestion("Flag less.", "Do", print)
    for name in ("one-number", "1-1"):
        progress.finish(name)
    assert known.suggestions.best(None).label == "Start the drills"
    progress.finish("1-2")
    assert known.suggestions.best(advice).label == "Solve a puzzle"
    for code in "abc":
        progress.add_attempt(code, PuzzleAttempt(800, missed=False, solved=True))
    assert known.suggestions.best(advice) is advice
    progress.finish("1-2-1")
    known.suggestions.best(advice).follow()
    assert known.begun[-1].title.startswith("Puzzle rated")


def test_the_card_too_leads_from_the_first_lessons_to_puzzles_unless_they_are_refused(visit, known):
    for name in ("one-number", "1-1", "1-2"):
        known.trainer.progress.finish(name)
    assert known.label == "Solve a puzzle"
    known.today.offer().decline()
    assert visit(day=1).label == "Start the lesson"


def test_the_learn_pages_button_alternates_lessons_and_their_drills_unless_there_is_advice(known):
    def follow():
        known.suggestions.best(None).follow()
        return known.begun[-1]

    finish(follow())
    finish(lesson := follow())
    assert lesson.title == "One number"
    run = follow()
    while not run.finished:
        answer(run)
    assert run.title == "One number" and known.suggestions.best(None).lesson == "1-1"
    advice = Suggestion("Flag less.", "Do", print)
    assert known.suggestions.best(advice) is advice


@pytest.mark.parametrize("name", ["1-1", "1-2-1", "groups"])
def test_the_real_game_needs_the_lessons_technique_and_nothing_harder(known, monkeypatch, name):
    for seed, start in enumerate((0, 13, 40)):
        monkeypatch.setattr(
            "sweeper.controller.features.learn.today.fresh_seed", lambda seed=seed: seed
        )
        known.today.play_after(LESSONS[name])
        known.session.games.game.open(start)
        assert hardest_needed(known.session.games.game.deal.layout, start).value == name


def test_after_drills_that_were_left_the_card_and_the_learn_page_agree(visit, known):
    known.trainer.progress.finish("one-number")
    answer(known.trainer.drills_of("one-number"))
    sunday = visit(13 - date.today().weekday())
    assert sunday.suggestions.best(None).text == sunday.today.offer().text
