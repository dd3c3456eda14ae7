import threading
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sweeper.coach.pages import Mark
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.review import playback as playback_module
from sweeper.controller.features.review import review as review_module
from sweeper.controller.features.review.review import LoadedReplay, Review
from sweeper.model.input.pointer import PointerEvent, PointerPath
from sweeper.model.moves import Action, Move
from sweeper.model.played.recording import Recording, record
from sweeper.model.standing import Origin
from sweeper.review.account import Item
from sweeper.routes.search import fewest_clicks
from sweeper.storage.database import Database
from sweeper.storage.folder import data_folder
from tests.sessions import WALL
from tests.support import Clock, board, boards, random_play, winning_clicks
from tests.training.players import store


def watch(recording, jobs, start=None):
    return Review(LoadedReplay(recording, start), jobs, Database(data_folder()))


def recorded(deal, *moves, **more):
    """Each move is its time and its cell, and then its action unless that is to open."""
    script = tuple(Move(ms, *action or [Action.OPEN], cell) for ms, cell, *action in moves)
    return replace(Recording(deal, script, script[-1].ms if script else 0), **more)


WON = recorded(WALL, (0, 12), (1000, 1, Action.FLAG), (4000, 0), (4500, 2), (6000, 4))
LOST = recorded(WALL, (0, 12), (1000, 0), (3000, 1))
GUESSED = recorded(
    board("*. .. .. .. .. .. .*"), (0, 6), (100, 1), (200, 0, Action.FLAG), (300, 12)
)


@pytest.fixture
def wall_clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(playback_module, "time", type("Time", (), {"monotonic": clock}))
    return clock


def test_a_win_opens_on_its_finished_board_with_the_summary():
    playback = watch(WON, Jobs())
    assert (playback.at, playback.ms, playback.progress) == (5, 6000, None)
    assert playback.text.startswith("You cleared the board") and playback.on_summary
    playback.toggle_details()
    assert playback.text.startswith("3BV 4, 0.67 3BV/s, efficiency 80%.\nLargest loss: ")
    assert playback.heading == "Won in 6.000 s"


def test_the_heading_tells_a_pause_the_player_and_the_date():
    noon = 1_592_222_400_000
    heading = watch(replace(WON, paused=True, player="A\x1b", started=noon), Jobs()).heading
    assert heading.startswith("Won in 6.000 s (paused) · A\\x1b · 2020-06-1")


def test_a_loss_card_leads_straight_to_the_reasoning(timers):
    playback = watch(LOST, Jobs(timers), start=2)
    assert (playback.at, playback.next_cell, playback.ms) == (2, 1, 3000)
    timers.settle()
    assert playback.explaining and playback.hints.index == 1
    assert "mistake" in playback.hints.pages[0].text
    assert any(page.marks.get(1) is Mark.MINE for page in playback.hints.pages)
    playback.hints.dismiss()
    assert not playback.explaining and "mistake" in playback.text
    playback.step(-1)
    assert (playback.hints.page, playback.text) == (None, "Safe.")
    playback.step(1), timers.settle()
    assert playback.explaining


@pytest.mark.parametrize("ask", ["ask", "choose_cell"])
def test_the_players_own_question_is_not_the_replays(ask):
    playback = watch(WON, Jobs(), start=1)
    getattr(playback.hints, ask)()
    assert playback.hints.active and not playback.explaining


def test_odds_follow_the_replay():
    playback = watch(WON, Jobs(), start=1)
    playback.hints.want_odds(True)
    assert playback.hints.odds.safe == {0, 2, 4}
    playback.seek_move(4)
    assert playback.hints.odds.safe == {4}


@pytest.mark.parametrize(
    ("ms", "at", "clock"),
    [(-5, 0, 0), (0, 0, 0), (1, 1, 1), (3999, 2, 3999), (4000, 3, 4000), (9999, 5, 6000)],
)
def test_seeking_a_time(ms, at, clock):
    playback = watch(WON, Jobs(), start=3)
    playback.seek_time(ms)
    assert (playback.at, playback.ms) == (at, clock)
    assert playback.game.tiles == WON.game(at).tiles


def test_steps_stop_at_both_ends():
    playback, seen = watch(WON, Jobs(), start=0), []
    for direction in (-1, 1, 1, 1, 1, 1, 1):
        playback.step(direction)
        seen.append((playback.at, playback.ms))
    assert seen == [(0, 0), (1, 1000), (2, 4000), (3, 4500), (4, 6000), (5, 6000), (5, 6000)]
    playback.seek_move(1)
    assert playback.text == "This move opens nothing."


def test_jumps_visit_the_guesses_and_the_ends():
    playback, seen = watch(GUESSED, Jobs()), []
    for direction in (1, 1, 1, -1, -1, -1):
        playback.jump(direction)
        seen.append(playback.at)
    assert seen == [1, 3, 4, 3, 1, 0]


def test_playing_keeps_time_at_each_speed_and_starts_over_from_the_end(timers, wall_clock):
    playback = watch(WON, Jobs(timers))
    playback.toggle()
    wall_clock.now += 1.5
    timers.until(lambda: playback.ms)
    assert (playback.at, playback.ms, playback.judgement) == (2, 1500, None)
    playback.change_speed(1)
    wall_clock.now += 1.25
    timers.until(lambda: playback.ms > 1500)
    playback.stop()
    assert (playback.at, playback.ms, playback.playing) == (3, 4000, False)
    playback.toggle()
    wall_clock.now += 60
    timers.settle()
    assert (playback.at, playback.ms, playback.playing) == (5, 6000, False)
    playback.toggle()
    assert (playback.at, playback.ms, playback.playing) == (1, 0, True)
    playback.close()
    assert timers.idle


def test_a_recording_without_moves_can_be_watched():
    playback = watch(recorded(WALL), Jobs())
    playback.toggle(), playback.jump(1), playback.next_hesitation(), playback.seek_time(5)
    assert (playback.at, playback.next_cell, playback.timeline.pace(3)) == (0, None, [0, 0, 0])
    assert playback.text.startswith("One thing to try: play a board")


def test_counters_run_live():
    path = PointerPath((PointerEvent(0, 0, 0, 0), PointerEvent(900, 3, 4, 0)))
    playback = watch(replace(WON, path=path), Jobs())
    playback.seek_time(800)
    assert dict(playback.counter_lines())["Path"] == "0"
    playback.seek_time(4000)
    lines = dict(playback.counter_lines())
    names = ("Time", "Clicks", "Path", "3BV", "3BV/s", "Est. time")
    assert [lines[name] for name in names] == ["4.00", "3", "5", "2/4", "0.50", "8.00"]


def test_the_trail_ends_where_the_pointer_is():
    events = tuple(PointerEvent(ms, ms, 0, 0) for ms in range(0, 2000, 200))
    timeline = watch(replace(WON, path=PointerPath(events)), Jobs()).timeline
    assert [event.ms for event in timeline.trail(1100)] == [600, 800, 1000]
    assert timeline.trail(5000) == events[-1:]


def test_stalls_come_longest_first_with_the_move_that_was_there():
    script = (0, 12), (100, 12), (200, 12), (300, 12), (2300, 0), (2400, 2), (6400, 4)
    playback, seen = watch(recorded(WALL, *script), Jobs()), []
    assert playback.text.endswith("at 6.4 s, where you were stuck longest.")
    for _ in range(3):
        playback.next_hesitation()
        seen.append(playback.at)
    assert seen == [6, 4, 6]
    assert playback.explaining and "cost you 3.3 s" in playback.hints.page.text
    assert any(Mark.SAFE in page.marks.values() for page in playback.hints.pages)
    assert watch(WON, Jobs()).timeline.pace(6) == [4000, 4000, 4000, 4000, 1500, 1500]


def test_no_wait_is_claimed_across_moves_that_are_not_judged_yet(timers, monkeypatch):
    go, judge_moves = threading.Event(), review_module.judge_moves

    def one_and_then_the_rest(*arguments):
        for judgement in judge_moves(*arguments):
            yield judgement
            go.wait(30)

    monkeypatch.setattr(review_module, "judge_moves", one_and_then_the_rest)
    playback = watch(LOST, Jobs(timers))
    timers.until(lambda: len(playback.timeline.judgements) == 2)
    early = playback.timeline.waits()
    go.set(), timers.settle()
    assert (early, playback.timeline.waits()) == ({}, {1: 1000, 2: 2000})


def test_one_press_slows_down_and_the_slowest_is_a_tenth():
    playback, speeds = watch(WON, Jobs()), []
    for _ in range(4):
        playback.change_speed(-1)
        speeds.append(playback.speed)
    assert speeds == [0.5, 0.25, 0.1, 0.1]


def test_the_summary_sets_a_win_against_the_usual_one_and_the_fewest_clicks():
    def slower(times):
        moves = tuple(move._replace(ms=times * move.ms) for move in WON.moves)
        return replace(WON, moves=moves, ms=times * WON.ms, origin=Origin.FRESH)

    store(Database(data_folder()), *map(slower, (1, 2, 3, 3, 4, 5)))
    review = watch(slower(1), Jobs())
    review.wake()
    assert "12.0 s quicker than usual" in review.text
    review.toggle_details()
    assert "12.0 s faster than at the usual 0.22 3BV/s. 5 clicks; 4" in review.text
    review.show_clicks()
    assert review.page.marks == {1: Mark.WASTED} and "1 click, marked" in review.text
    assert review.short_route().timeline.moves == 4


def test_one_who_never_flags_is_shown_a_route_without_flags():
    crowded = board("*.*.* ..... ..*.. ..... *.*.*")
    clicks = winning_clicks(crowded, 1)
    review = watch(recorded(crowded, *((100 * at, cell) for at, cell in enumerate(clicks))), Jobs())
    review.wake()
    assert {move.action for move in review.short_route().recording.moves} == {Action.OPEN}
    assert Action.CHORD in {step.action for step in fewest_clicks(crowded.layout).steps}


def test_a_loss_opens_on_its_summary_which_leads_to_the_losing_move():
    review = watch(LOST, Jobs())
    review.wake()
    assert "At 3.0 s" in review.text and not review.summary.route
    review.show_highlight()
    assert (review.at, review.hints.index) == (2, 0) and "mistake" in review.hints.page.text


def test_the_search_for_a_route_stops_when_the_review_is_covered(timers):
    review = watch(WON, Jobs(timers))
    review.wake(), review.rest(), timers.settle()
    assert review.summary.route is None


def test_a_review_can_open_on_an_item_of_the_account():
    review = watch(WON, Jobs(), start=Item.IDLE_FLAGS)
    assert (review.at, review.page.marks) == (1, {1: Mark.CLICKED})
    assert "No chord used this flag" in review.text
    review.step(1)
    assert review.tour is review.page is None


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(boards(longest=5), st.integers())
def test_every_view_of_any_game_has_words_and_leads_back_to_the_summary(dealt, seed):
    review = watch(record(random_play(dealt, seed, undo=True)), Jobs())
    review.wake()
    tours = [partial(review.visit, item) for item in Item for _ in range(3)]
    for show in (review.show_highlight, *tours):
        show()
        assert review.text and "{" not in review.text
    review.show_summary()
    assert review.on_summary and review.text.count("\n") <= 3
