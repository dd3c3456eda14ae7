import threading
from dataclasses import replace

import pytest

from sweeper.coach.pages import Mark
from sweeper.controller.core.documents import Replays
from sweeper.gui.kit.artwork.tiles import Look
from sweeper.model.game import Status
from sweeper.model.input.mouse import Button
from sweeper.model.input.pointer import PointerPath
from tests.formats.encoders import Play, evf, evfs
from tests.sessions import WALL
from tests.support import BEGINNER, EXPERT, picture, seeded


@pytest.fixture
def review(wall, clock):
    """Moves at 0, 1, 8 and 10 seconds. The last opens a mine that could be proved."""
    for wait, cell in ((1, 0), (7, 2), (2, 3)):
        clock.now += wait
        wall.click(cell)
    wall.until_card("A mistake")
    wall.press("Show me why")
    return wall.finish_review()


def test_the_review_opens_on_the_losing_move_and_plays_on_from_there(wall):
    wall.click(0), wall.click(3)
    wall.until_card("A mistake")
    on_the_card = wall.board.page.marks
    wall.press("Show me why")
    playback = wall.finish_review()
    assert wall.read_page() is playback.hints.pages[1]
    wall.press("Back")
    assert wall.board.page.marks == on_the_card and 3 in on_the_card
    assert playback.at == 2 and "A mistake" in wall.card.text
    wall.keys("Left")
    assert "Safe" in wall.card.text and picture(wall.board.field)[:5] == "#####"
    wall.keys("Home", "Down")
    assert playback.at == 2
    wall.keys("End")
    assert picture(wall.board.field)[:5] == "1*#X#"
    wall.keys("s", "space")
    wall.until(lambda: not playback.playing)
    assert (playback.at, playback.speed) == (3, 2)
    wall.keys("Up")
    wall.shortcut("g")
    wall.click(2), wall.click(4)
    assert (wall.game.status, wall.game.assisted) == (Status.WON, True)


def test_the_review_does_not_call_a_losing_first_click_provably_safe(gui):
    gui.play(WALL)
    gui.click(1)
    gui.press("Review")
    gui.finish_review()
    gui.press("Show me")
    assert "forced guess" in gui.card.text and "safe" not in gui.card.text


def test_a_click_or_a_drag_on_the_timeline_seeks_in_seconds(review, gui, hands):
    bar = gui.scene.transport

    def at(ms):
        return bar.winfo_rootx() + bar.x_of(ms), bar.winfo_rooty() + bar.winfo_height() // 3

    hands.click(at(5000))
    assert review.ms == pytest.approx(5000, abs=50) and picture(gui.board.field)[:5] == "1####"
    hands.down(at(500))
    assert review.at == 1
    hands.move(at(9000))
    assert review.at == 3 and gui.window.header.shown[1] in (8, 9)
    hands.move((0, 0))
    hands.up()
    assert (review.at, review.ms) == (0, 0)


def test_the_timeline_marks_the_mistake_at_its_time(review, gui):
    bar = gui.scene.transport
    (mark,) = bar.find_withtag("mistake")
    left, _, right, _ = bar.bbox(mark)
    assert left < bar.x_of(10_000) < right


def test_one_key_goes_through_the_longest_hesitations(review, gui):
    gui.keys("h")
    assert "cost you 1.8 s" in gui.read_page().text and review.at == 2
    assert Mark.SAFE in review.hints.pages[-1].marks.values()
    gui.keys("h")
    assert gui.card.message.heading == "Where you thought longest: 1 of 1"


def test_show_odds_works_in_a_replay(review, gui):
    gui.keys("Home", "Right")
    gui.menu("Coach", "Show Odds")
    gui.until(lambda: gui.shows(4, Look("covered", percent=0)))
    assert gui.shows(3, Look("covered", percent=100))
    gui.keys("End")
    gui.until(lambda: not gui.board.odds)


def test_a_click_in_a_replay_asks_why_this_cell(review, gui):
    gui.keys("Home", "Right")
    gui.click(3)
    gui.read_page()
    assert review.hints.pages[-1].marks[3] is Mark.MINE and review.at == 1
    gui.keys("Escape")
    assert gui.scene.playback is review and not gui.board.page
    gui.keys("Escape")
    assert gui.board.field is gui.game


def test_a_file_of_several_games_says_who_played_each_and_when(gui, choose_file, tmp_path):
    (tmp_path / "two.evfs").write_bytes(evfs(evf(), evf(Play(name=b"Bob"))))
    choose_file(tmp_path / "two.evfs")
    gui.menu("Game", "Open File")
    gui.finish_review()
    assert "Ann · 2017-07-1" in gui.card.message.heading
    gui.press("Next game (2 of 2)")
    assert "Bob" in gui.card.message.heading


def test_a_verdict_keeps_its_marks_when_its_pages_are_put_away(review, wall):
    wall.read_page()
    marks = review.hints.pages[0].marks
    while review.hints.can_go_on:
        wall.keys("n")
    assert wall.offers[-1] == "Practise this"
    review.hints.dismiss(), wall.settle()
    assert "circled" in wall.card.text and wall.board.page.marks == marks
    wall.keys("Left")
    assert wall.board.page is None


@pytest.mark.parametrize("moved_on", [False, True])
def test_a_slow_replay_loads_behind_a_live_window(wall, monkeypatch, moved_on):
    ready, threads = threading.Event(), []

    def slow_travel(path):
        threads.append(threading.current_thread())
        ready.wait(2)
        return []

    monkeypatch.setattr(PointerPath, "travel", slow_travel)
    wall.session.documents.show(Replays([replace(wall.scene.recording(), path=PointerPath())]))
    assert wall.stage.at_game and threads != [threading.main_thread()]
    ready.set()
    if moved_on:
        wall.session.games.new_game()
    threads[0].join()
    wall.root.after(100, lambda: threads.clear())
    wall.until(lambda: not threads)
    assert wall.stage.at_game == moved_on


@pytest.fixture
def won(wall, clock):
    """A win with a stall, a click with no effect and a flag that no chord used."""
    for wait, cell in ((0.2, 12), (0.2, 0), (3, 2)):
        clock.now += wait
        wall.click(cell)
    clock.now += 0.2
    wall.click(1, Button.RIGHT), wall.click(4)
    wall.until(lambda: "Review" in wall.offers)
    wall.press("Review")
    review = wall.finish_review()
    wall.until_card("One thing to try")
    assert not wall.scene.bar.winfo_ismapped() and "Wasted clicks" not in wall.offers
    wall.press("Speed details")
    wall.until_card("would do")
    return review


def test_a_click_on_a_part_of_the_account_steps_through_its_moments(won, gui):
    bar = gui.scene.bar
    assert gui.card.text.count("\n") == 3 and bar.winfo_ismapped()
    left, top, *_ = bar.bbox(bar.find_withtag("no_effect")[0])
    bar.event_generate("<Motion>", x=left + 2, y=top + 2)
    gui.tap(bar, left + 2, top + 2)
    gui.until_card("changed nothing")
    assert (won.at, gui.board.page.marks) == (1, {12: Mark.CLICKED})
    assert gui.card.message.heading == "Idle clicks: 1 of 1"
    gui.keys("Escape")
    gui.until_card("Largest loss: Stalls")


def test_the_wasted_clicks_are_marked_and_the_short_route_plays(won, gui):
    gui.press("Wasted clicks")
    assert gui.board.page.marks == {12: Mark.WASTED, 1: Mark.WASTED}
    gui.press("Play the short route")
    gui.keys("plus", "plus", "plus", "minus")
    assert gui.scene.playback.speed == 4
    gui.until(lambda: gui.board.field.status is Status.WON)
    gui.press("Back")
    assert gui.scene.playback is won and "6 clicks; 4 would do" in gui.card.text


@pytest.mark.parametrize("shape", [BEGINNER, EXPERT])
def test_the_speed_details_leave_the_whole_board_in_view(gui, clock, shape):
    gui.play(seeded(3, shape))
    gui.click(40)
    for cell in range(shape.grid.size):
        if not gui.game.deal.layout.mined[cell] and not gui.game.over:
            clock.now += 5 if len(gui.game.moves) == 1 else 0.02
            gui.game.open(cell)
    gui.session.documents.show(Replays([gui.session.games.autosave.recording()]))
    gui.finish_review()
    gui.until(lambda: gui.card.text.count("\n") == 3)
    assert gui.board.winfo_rooty() + gui.board.winfo_height() <= gui.strip.winfo_rooty()
