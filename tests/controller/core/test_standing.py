"""What each kind of game counts for, and the routes to a false record."""

import pytest

from sweeper.controller.core.games.sources import OrdinaryDeal, PlayOn, Restart
from sweeper.controller.core.games.standing import Aid
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.records.headlines import outcome
from sweeper.controller.features.review.review import Review, open_review
from sweeper.controller.features.study.editor import Editor
from sweeper.dealing.bbbv_range import BbbvRange
from sweeper.model.game import Deal, Status
from sweeper.model.options import Grade, Level, Mode
from sweeper.model.position import Position
from sweeper.model.standing import Origin
from sweeper.storage.games.browsing import all_games
from sweeper.storage.games.history import load_game
from tests.sessions import begin, figures, history, lose, results, store, win
from tests.support import BEGINNER, EXPERT, seeded


def assist(session):
    session.games.game.set_cheat(True)


def from_a_seed(session):
    session.games.new_game(seed=3)


def by_3bv(session):
    session.games.choose(Level(BEGINNER), bbbv=BbbvRange(20, 30))


def restart(session):
    from_a_seed(session)
    session.games.start(Restart())


def watch(session):
    from_a_seed(session)
    session.games.record_help(Aid.COACH_PLAYS)


def play_on(session):
    session.games.start(PlayOn(load_game(session.store.database, 1), 0))


@pytest.mark.parametrize(
    ("prepare", "stored", "ranked", "ends_streak"),
    [
        (lambda session: None, True, True, True),
        (lambda session: (begin(session), assist(session)), True, False, True),
        (from_a_seed, True, False, False),
        (by_3bv, True, False, False),
        (restart, True, False, False),
        (play_on, False, False, False),
        (watch, False, False, False),
    ],
)
@pytest.mark.parametrize("ending", ["won", "lost", "abandoned"])
def test_the_table_of_what_counts(start, clock, prepare, stored, ranked, ends_streak, ending):
    session = start()
    win(session, clock, 30)
    session.games.new_game()
    prepare(session)
    if ending == "won":
        assert win(session, clock, 10).record == ranked
    elif ending == "lost":
        lose(session)
    else:
        begin(session)
        session.games.new_game()
        session.close()
    level, counted = figures(session), ranked and ending == "won"
    assert (level.played, level.won) == (1 + stored, 1 + (stored and ending == "won"))
    assert level.streak == (2 if counted else 0 if ends_streak and ending != "won" else 1)
    assert [game.figures.ms for game in level.best] == [10000, 30000][not counted :]
    assert [game.figures.ms for game in level.recent_wins] == [30000, 10000][: 1 + counted]
    wins = [game.figures for game in level.recent_wins]
    assert level.mean_speed == pytest.approx(
        sum(1000 * each.bbbv / each.ms for each in wins) / len(wins)
    )
    assert level.mean_efficiency == pytest.approx(sum(e.bbbv / e.clicks for e in wins) / len(wins))


def test_a_board_chosen_by_3bv_is_not_called_known_even_after_a_quit(start, clock):
    first = start()
    by_3bv(first), begin(first), first.close()
    session = start()
    assert session.games.resume()
    assert win(session, clock, 5).sentence.startswith("A board chosen by its 3BV")
    assert [outcome(game) for game in history(session)] == ["Won, chosen by 3BV"]


def test_an_imported_win_that_sets_no_record_is_not_said_to_be_on_a_known_board(start):
    database = start().store.database
    store(database, player="Ann", origin=Origin.KNOWN)
    assert [outcome(game) for game in all_games(database, "Ann")] == ["Won, unofficial"]


def test_how_a_win_compares(start, clock):
    session, said = start(), []
    for seconds in (30, 20, 25, 26, 27, 28, 31.2):
        said.append(win(session, clock, seconds).headline)
        session.games.new_game()
    places = ["2nd best", "3rd best", "4th best", "5th best"]
    assert said == ["New record!", "New record!", *places, "11.2 s off your best"]
    assert win(session, clock, 40, flag=False).headline == "No-flag record!"
    assert [game.figures.ms for game in figures(session).best_flagless] == [40000]


def test_a_game_that_is_left_keeps_its_record_and_is_marked_as_paused(start, clock):
    first = start()
    begin(first), first.close()
    session = start()
    assert session.games.resume() and win(session, clock, 1).record
    assert [game.paused for game in figures(session).best] == [True]


def test_the_replay_of_a_game_that_is_then_brought_back(start, clock):
    session = start()
    layout = begin(session).deal.layout
    session.games.new_game()
    session.games.record_help(layout)
    session.games.bring_back()
    assert session.games.game.assisted and not win(session, clock, 1).record


def test_the_replay_of_a_game_that_is_resumed_at_a_later_start(start, clock):
    first = start()
    layout = begin(first).deal.layout
    first.close()
    second = start()
    second.games.record_help(layout)
    second.close()
    third = start()
    assert third.games.resume() and not win(third, clock, 1).record


def test_an_earlier_position_of_the_game_gives_it_away_and_another_does_not(start):
    session = start()
    game = begin(session)
    earlier = game.position()
    game.flag(game.deal.layout.mines()[0])
    session.games.record_help(Position(BEGINNER, earlier.tiles.replace(b"\1", b"\2")))
    assert not game.assisted
    session.games.record_help(earlier)
    assert game.assisted


@pytest.mark.parametrize("view", ["replay", "position"])
def test_reviewing_or_studying_an_unfinished_game_marks_it(start, view):
    session = start()
    game = begin(session)
    if view == "replay":
        open_review(session.games, Jobs(), session.games.autosave.recording(), Review.close)
    else:
        Editor(session.games, Jobs(), game.position())
    assert game.assisted


def test_reviewing_a_finished_game_keeps_its_record(start, clock):
    session = start()
    win(session, clock, 5)
    session.games.record_help(session.games.game.deal.layout)
    assert len(figures(session).best) == 1


def test_cheating_on_a_restart_marks_the_game_that_waits(start):
    session = start()
    game = begin(session)
    session.games.start(Restart())
    assert not game.assisted
    assist(session)
    assert game.assisted


def test_the_coach_playing_a_restart_marks_the_game_that_waits(start):
    session = start()
    game = begin(session)
    (
        session.games.start(Restart()),
        session.games.record_help(Aid.COACH_PLAYS),
        session.games.game.open(40),
    )
    assert game.assisted


def test_a_restart_of_practice_is_practice(start):
    session = start()
    watch(session), begin(session), session.games.start(Restart()), lose(session)
    assert history(session) == []


def test_a_record_says_by_how_much_it_beat_the_last(start, clock):
    session = start()
    for seconds in (30, 20):
        win(session, clock, seconds), session.games.new_game()
    assert ": 1.500 s faster" in win(session, clock, 18.5).sentence


def test_a_paused_best_time_is_marked(start, clock):
    session = start()
    win(session, clock, 9)
    session.games.new_game()
    begin(session)
    session.clock.pause()
    win(session, clock, 5)
    assert [game.paused for game in figures(session).best] == [True, False]
    session.games.new_game()
    assert "5.000 s (paused)" in win(session, clock, 7).sentence


def test_new_game_can_be_undone_until_the_next_first_click(start, clock):
    session = start()
    win(session, clock, 9)
    session.games.new_game()
    game = begin(session)
    session.games.new_game(), session.games.choose(Level(EXPERT))
    assert figures(session).streak == 1
    session.games.bring_back()
    assert (session.games.game, game.paused, game.assisted) == (game, True, False)
    assert session.games.level == Level(BEGINNER)
    assert win(session, clock, 5).record and figures(session).streak == 2
    session.games.new_game(), begin(session), session.games.new_game(), begin(session)
    assert not session.games.can_bring_back and figures(session).streak == 0


def test_practice_leaves_the_unfinished_game_waiting(start):
    session = start()
    begin(session)
    session.games.start(PlayOn(session.games.autosave.recording(), 1))
    session.games.game.open(session.games.game.deal.layout.mines()[0])
    session.close()
    assert results(session) == ["unfinished"] and start().games.resume()


@pytest.mark.parametrize("assisted", [False, True])
def test_an_ordinary_deal_keeps_the_mark(start, assisted):
    session = start()
    session.games.choose(Level(BEGINNER, Mode.NO_GUESS))
    session.games.game.set_cheat(assisted)
    session.games.start(OrdinaryDeal())
    assert (session.games.game.assisted, session.games.game.level.mode) == (assisted, Mode.OPENING)


def test_graded_games_have_their_own_best_times(start, clock):
    session, easy = start(), Level(BEGINNER, Mode.NO_GUESS, Grade.EASY)
    for level in (Level(BEGINNER, Mode.NO_GUESS), easy):
        session.games.choose(level)
        assert win(session, clock, 9).record
    assert [game.level for game in history(session)][-1] == easy
    session.close()
    assert start().games.level == easy


def test_a_dialog_holds_the_clock_and_gives_back_what_it_took(start, clock):
    session = start()
    game = begin(session)
    first, second = session.clock.hold(), session.clock.hold()
    clock.now += 60
    session.clock.resume()
    first()
    assert game.paused
    second()
    assert (game.status, game.paused, game.ms) == (Status.PLAYING, False, 0)
    session.clock.pause()
    session.clock.hold()()
    assert game.paused


def test_a_fair_race_is_known_again_although_its_mines_moved(start):
    session = start()
    race = Deal(seeded(1, EXPERT).lay_mines(100), 100, Mode.FAIR, to_beat=5000)
    session.games.start(race)
    game = session.games.game
    game.open(100)
    game.open(race.layout.mined.rindex(0))
    assert game.over and game.deal.layout != race.layout and not game.assisted
    session.games.new_game()
    session.store.saver.flush()
    session.games.start(race)
    assert session.games.game.assisted
