"""Lessons, drills, Today and the Learn page in the window."""

import pytest

from sweeper.coach.pages import Mark
from sweeper.controller.core.settings import LANGUAGE
from sweeper.controller.features.learn.practice import Phase
from sweeper.gui.features.review.scene import ReplayScene
from sweeper.gui.shell.window import SHOW_COUNTERS
from sweeper.model.game import Status
from sweeper.model.input.mouse import Button
from sweeper.model.options import Grade
from sweeper.model.tiles import COVERED, FLAG
from sweeper.review.account import Item
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.prover import easiest_way
from sweeper.solver.techniques import Technique
from sweeper.storage.course import finished_lessons
from sweeper.training.advice import Advice, Finding, Remedy
from sweeper.training.course import FLAG_PAYS, LESSONS
from sweeper.training.mistakes import Mistake
from sweeper.training.past import Spot
from tests.gui.widgets import middle_of
from tests.sessions import history
from tests.support import picture
from tests.training.players import played, store
from tests.training.test_skills import WALL


def marked(gui, mark):
    return [cell for cell, each in gui.board.page.marks.items() if each is mark]


def safe_cells(gui):
    return Solver().odds(gui.board.field.position()).safe


def unsafe_cell(gui):
    tiles, safe = gui.board.field.tiles, safe_cells(gui)
    return next(at for at, tile in enumerate(tiles) if tile == COVERED and at not in safe)


def until_task(gui):
    gui.until(lambda: gui.scene.practice.phase is Phase.ASKING)


def face(gui):
    return gui.window.header._mood


def open_learn(gui):
    gui.menu("Learn", "Course")
    gui.until(lambda: gui.learn.loaded and gui.scene.body.path.pictures)
    gui.settle()
    return gui.scene


def test_the_first_lesson_is_offered_until_it_is_declined(open_window):
    gui = open_window()
    assert gui.offers == ["No thanks", "Teach me"]
    gui.press("No thanks")
    gui.close()
    assert "Teach me" not in open_window().offers


def test_a_newcomer_wins_the_first_lesson_by_doing_as_the_card_says(gui, hands):
    hands.press("Teach me")
    hands.click(0)
    assert "Not quite" in gui.card.text and min(gui.board.field.tiles) == COVERED
    hands.click(*marked(gui, Mark.SAFE))
    hands.press("Next")
    hands.click(*marked(gui, Mark.MINE), 3)
    hands.click(*marked(gui, Mark.SAFE))
    assert "chord" in gui.card.text
    hands.click(*marked(gui, Mark.LOOK))
    game = gui.board.field
    hands.click(mine := game.deal.layout.mines()[0])
    assert marked(gui, Mark.WRONG) == [mine] and game.status is Status.PLAYING
    while not game.over:
        hands.click(cell := min(safe_cells(gui)))
        assert game.tiles[cell] < COVERED
    assert "You won" in gui.card.text and not history(gui.session)
    gui.until(lambda: finished_lessons(gui.session.store.database))
    hands.press("Next lesson")
    assert gui.headline == "One number"


def test_a_lessons_last_board_is_cleared_with_the_pointer_and_leads_to_a_real_game(gui, hands):
    gui.learn.begin(gui.learn.trainer.lesson("1-2-1", step=len(LESSONS["1-2-1"].steps) - 1))
    gui.settle()
    game, solver, needed = gui.board.field, Solver(), set()
    hands.click(game.marked_start)
    hands.click(mine := min(solver.odds(game.position()).mines), 3)
    assert game.tiles[mine] == FLAG
    while not game.over:
        way = easiest_way(game.position(), solver.odds(game.position()), solver)
        needed.add(way.technique)
        hands.click(cell := min(way.cells))
        assert game.tiles[cell] < COVERED
    assert max(needed) is Technique.ONE_TWO_ONE and face(gui) == "won"
    hands.press("Play a real game")
    assert gui.board.field is gui.game and gui.game.level.grade is Grade.MEDIUM
    assert "Click any cell" in gui.card.text
    gui.click(40)
    gui.until(lambda: gui.game.deal)
    gui.win()
    gui.press("New game")
    assert gui.offers[0] == "Not today"


def test_a_lesson_taken_during_a_game_leads_back_to_that_game(gui, hands):
    gui.play(WALL), gui.click(12)
    stuck, last = gui.game, len(LESSONS["1-1"].steps) - 1
    gui.learn.begin(gui.learn.trainer.lesson("1-1", step=last))
    gui.settle()
    hands.click(gui.board.field.marked_start)
    while not gui.board.field.over:
        hands.click(min(safe_cells(gui)))
    assert gui.offers == ["Next lesson", "Back to my game"]
    hands.press("Back to my game")
    assert gui.board.field is gui.game is stuck


def test_every_button_of_a_lesson_does_something(gui):
    gui.learn.begin(lesson := gui.learn.trainer.lesson("1-2"))
    gui.until(lambda: len(lesson.pages) > 1)
    seen = []
    for label in ("Next", "Back", *["Next"] * len(lesson.pages), "Show me", "Next", "Got it"):
        gui.until(lambda label=label: label in gui.offers and lesson.page.text != "Thinking…")
        seen.append(gui.card.text)
        assert all(each.enabled for each in gui.card.message.offers)
        gui.press(label)
        assert gui.card.text != seen[-1]
    assert (gui.detail, gui.offers) == ("2 of 5", ["Leave", "Show me"])


def test_right_and_wrong_differ_in_sign_mark_and_face(gui):
    gui.learn.begin(gui.learn.trainer.drills(Technique("1-1"), seed=1))
    until_task(gui)
    gui.click(wrong := unsafe_cell(gui))
    assert (gui.headline[0], marked(gui, Mark.WRONG), face(gui)) == ("✗", [wrong], "sorry")
    gui.press("Next drill")
    until_task(gui)
    gui.click(right := min(safe_cells(gui)))
    assert (gui.headline[0], marked(gui, Mark.RIGHT), face(gui)) == ("✓", [right], "won")
    assert gui.board.field.tiles[right] < COVERED
    until_task(gui)
    assert (gui.detail, face(gui)) == ("3 of 10, with 1 right", "smile")


def test_a_drills_reasons_say_how_far_along_they_are(gui):
    gui.learn.begin(gui.learn.trainer.drills(Technique.GROUPS, seed=1))
    until_task(gui)
    gui.press("Show me")
    gui.until(lambda: "Next" in gui.offers)
    gui.press("Next")
    assert gui.card.message.heading.startswith("Step 1 of ")


def test_a_run_ends_on_its_result_beside_the_last_one_and_leaves_the_game_alone(wall):
    def texts():
        view = wall.scene.result_view
        wall.until(view.winfo_ismapped)
        return [view.itemcget(at, "text") for at in view.find_all() if view.type(at) == "text"]

    for right in (1, 2):
        wall.learn.begin(wall.learn.trainer.drills(Technique("1-1"), count=2, seed=1))
        for index in range(2):
            until_task(wall)
            wall.click(min(safe_cells(wall)) if index < right else unsafe_cell(wall))
            wall.keys("Return") if index < right else wall.press("See the result")
        assert f"You got {right} of 2 right" in wall.card.text
    assert {"2 of 2", "1/2", "2/2"} <= set(texts()) and "best run" in wall.card.text
    view = wall.scene.result_view
    assert wall.root.winfo_containing(*middle_of(wall.board)) is view
    wall.press("Close")
    assert not view.winfo_exists() and wall.board.field is wall.game and wall.game.paused
    assert not wall.game.assisted and len(history(wall.session)) == 1


def test_a_poor_run_leads_to_its_lesson(gui):
    gui.learn.begin(gui.learn.trainer.drills(Technique("1-2"), count=1, seed=1))
    until_task(gui)
    gui.menu("Coach", "Hint")
    gui.press("See the result")
    gui.keys("Return", "space")
    assert "You got 0 of 1 right" in gui.card.text and face(gui) == "smile"
    gui.tap(gui.card.link)
    assert (gui.headline, gui.detail) == ("The 1-2 pattern", "1 of 5")


def test_the_clock_runs_during_a_drill(gui):
    gui.learn.begin(gui.learn.trainer.drills(Technique.ONE_NUMBER, seed=1))
    gui.until(lambda: gui.window.header.shown[1] >= 1)


def test_in_the_first_lesson_enter_is_next_and_the_hint_key_works(gui):
    gui.press("Teach me")
    gui.click(*marked(gui, Mark.SAFE))
    assert gui.detail == "2 of 6"
    gui.keys("Return")
    assert (gui.detail, gui.offers) == ("3 of 6", ["Leave"])
    gui.click(*marked(gui, Mark.MINE), Button.RIGHT)
    gui.click(*marked(gui, Mark.SAFE))
    gui.click(*marked(gui, Mark.LOOK))
    assert gui.offers == ["Leave", "Show me"]
    gui.shortcut("i" if gui.window.theme.platform.mac else "h")
    gui.until(lambda: marked(gui, Mark.LOOK))


def test_a_lesson_that_was_quit_is_offered_at_the_next_start_on_a_board_that_is_ready(open_window):
    gui = open_window()
    gui.press("Teach me")
    gui.click(*marked(gui, Mark.SAFE))
    gui.close()
    gui = open_window()
    gui.until(lambda: gui.offers == ["Not today", "Go on with it"])
    gui.press("Go on with it")
    assert (gui.headline, gui.detail) == ("Your first game", "2 of 6")
    gui.press("Leave")
    gui.click(40)
    assert gui.game.status is not Status.READY and "Not today" not in gui.offers


def test_a_hint_leads_to_its_lesson_and_back_to_the_game_as_it_was(wall, clock, monkeypatch):
    monkeypatch.setattr("sweeper.controller.features.learn.practice._RIGHT_STAYS_MS", 600_000)
    wall.press("Hint"), wall.read_page(), wall.keys("n")
    game, page, place = wall.game, wall.board.page, wall.point(0)
    wall.tap(wall.card.link)
    assert wall.headline == "The 1-2-1 pattern" and wall.board.field is not game
    clock.now += 100
    wall.until(lambda: wall.keys("space") or wall.scene.takes_moves)
    wall.click(min(safe_cells(wall)))
    assert "Right!" in wall.headline
    wall.keys("Escape"), wall.press("Resume")
    assert wall.board.field is game and wall.point(0) == place
    assert (picture(game), game.ms, wall.board.page) == ("##### 11211 00000", 0, page)


def test_a_loss_offers_its_own_mistake_as_a_drill(begun):
    begun.click(23)
    begun.until(lambda: begun.link == "Practise this")
    begun.press("Practise this")
    until_task(begun)
    assert "a game of yours" in begun.card.text


def test_the_learn_page_leads_to_any_lesson_and_shows_the_star_on_the_way_back(gui, hands):
    page = open_learn(gui)
    assert page.total["text"].startswith("0 of") and "first game" in page.body.next_text["text"]
    hands.click(page.body.path.pictures["1-1"])
    assert page.body.title["text"] == "The 1-1 pattern"
    gui.keys("Right", "Down", "Up", "Return")
    assert gui.headline == "The 1-2 pattern"
    gui.learn.trainer.progress.finish("1-2")
    gui.press("Leave")
    assert gui.scene is page and page.total["text"].startswith("1 of")
    hands.click(page.body.next_button)
    until_task(gui)
    assert (gui.headline, gui.detail) == ("The 1-2 pattern", "1 of 10")
    gui.keys("Escape", "Escape")
    assert gui.stage.at_game


@pytest.mark.parametrize("language", ["en", "de"])
def test_nothing_on_the_learn_page_is_cut_off(gui, language):
    gui.session.settings[LANGUAGE] = language
    gui.menu("Learn", "Course")
    course = gui.until(lambda: gui.scene.body.path.pictures and gui.scene.body)
    gui.settle()
    assert gui.root.winfo_width() <= 1024 and gui.root.winfo_height() <= 700
    for widget in (
        *gui.scene.buttons.values(),
        course.next_button,
        course.title,
        course.side_panels[0],
    ):
        assert widget.winfo_width() >= widget.winfo_reqwidth()
        assert widget.winfo_height() >= widget.winfo_reqheight()


def test_my_skills_is_the_second_tab(gui):
    page = open_learn(gui)
    gui.open_tab(page.tabs, "My Skills")
    gui.until(lambda: page.learn.skills.report)
    gui.use_theme("dark")
    gui.open_tab(page.tabs, "Course")
    gui.until(lambda: page.body.path.pictures)
    assert page.body.path["background"] == gui.window.theme.colours.card


@pytest.mark.parametrize("remedy", Remedy)
def test_each_kind_of_advice_leads_somewhere(gui, remedy):
    store(gui.session.store.database, played(WALL, 0, 22))
    (row,) = gui.session.store.database.rows("SELECT id FROM games")
    stall = Spot(row["id"], Mistake(1, 22, Technique.ONE_TWO_ONE))
    advice = Advice(
        next(iter(Finding)), remedy, 1, 1, Technique.GROUPS, Item.JUMPS, row["id"], stalls=(stall,)
    )
    page = open_learn(gui)
    gui.learn.trainer.progress.finish(FLAG_PAYS)
    page.learn.follow(advice, None)
    if remedy is Remedy.REVIEW:
        gui.until(lambda: isinstance(gui.scene, ReplayScene))
        return
    expected = {
        Remedy.TECHNIQUE: ("Groups", "1 of 7"),
        Remedy.STALL_DRILLS: ("The 1-2-1 pattern", "1 of 10"),
        Remedy.SEARCH_DRILLS: ("Searching", "1 of 10"),
        Remedy.FLAG_LESSON: ("When a flag pays", "1 of 10"),
        Remedy.GUESS_LESSON: ("The safest guess", "1 of 4"),
    }
    gui.until(lambda: (gui.headline, gui.detail) == expected[remedy])


def test_practise_gives_a_drill_even_with_no_history(gui):
    gui.shortcut("l")
    until_task(gui)
    assert gui.detail == "1 of 10" and safe_cells(gui)


def test_games_are_not_analysed_during_drills(gui):
    gui.shell.housekeeping.hurry()
    gui.learn.begin(gui.learn.trainer.drills(Technique.ONE_NUMBER, seed=1))
    assert not gui.shell.jobs.busy("chores")
    gui.press("Leave")
    assert gui.shell.jobs.busy("chores")


def test_a_lesson_has_no_board_code_to_copy(gui):
    gui.press("Teach me")
    gui.shortcut("c")
    assert not gui.dialogs() and not gui.note


def test_the_move_that_a_drill_has_shown_can_be_made_and_earns_nothing(gui):
    gui.learn.begin(run := gui.learn.trainer.drills(Technique("1-1"), seed=1))
    until_task(gui)
    gui.press("Show me")
    gui.until(lambda: gui.offers == ["Leave", "Got it", "Next"])
    gui.click(unsafe_cell(gui))
    gui.click(right := min(safe_cells(gui)))
    assert marked(gui, Mark.RIGHT) == [right]
    until_task(gui)
    assert (gui.detail, run.answers) == ("2 of 10, with 0 right", [False])


def test_in_a_low_window_the_wheel_brings_all_the_calendar_into_view(gui):
    course = open_learn(gui).body
    side, last = course.side, course.side_panels[0].guide

    def hidden():
        return last.winfo_rooty() + last.winfo_height() > side.winfo_rooty() + side.winfo_height()

    assert not side.bar.winfo_ismapped() and not hidden() and "Gold" in last["text"]
    gui.root.geometry("700x440")
    gui.until(side.bar.winfo_ismapped)
    assert hidden()
    for _ in range(10):
        course.side_panels[0].days.event_generate("<MouseWheel>", delta=-120)
    gui.until(lambda: not hidden())


def test_a_lesson_keeps_no_room_for_the_counters(gui):
    gui.session.settings[SHOW_COUNTERS] = True
    gui.settle()
    place = gui.point(0)
    gui.press("Teach me")
    middle = gui.board.winfo_rootx() + gui.board.winfo_width() // 2
    assert abs(middle - gui.root.winfo_rootx() - gui.root.winfo_width() // 2) <= 1
    gui.press("Leave")
    assert gui.point(0) == place and gui.window.counters.winfo_ismapped()
