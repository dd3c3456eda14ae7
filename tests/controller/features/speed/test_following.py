import os
import shutil
import time
from dataclasses import replace
from unittest.mock import Mock

import pytest

from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.speed import watching
from sweeper.controller.features.speed.following import FolderImport, Follower
from sweeper.controller.features.speed.sitting import SittingPage
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.model.errors import SweeperError
from sweeper.model.progress import ignore_progress
from sweeper.storage import following
from sweeper.storage.database import Database
from sweeper.storage.following import latest_games
from sweeper.storage.games.browsing import all_games, delete_games
from sweeper.storage.games.players import delete_player, edit_player, imported_players, own_players
from tests.sessions import Timers
from tests.training.players import played
from tests.training.test_skills import WALL

MOVES = (0, 12, 10, 14, 15, 16, 17, 18, 19, 21, 22, 23)


def replay(number, player="Ann", started=1_600_000_000_000, moves=MOVES):
    game = played(WALL, *moves, wait=0.3 + number / 1000)
    return write_evf(replace(game, player=player, started=started))


def save(path, data, seconds_ago=60):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    os.utime(path, (time.time() - seconds_ago,) * 2)


@pytest.fixture
def database(home):
    return Database(str(home))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "replays").mkdir()
    return tmp_path / "replays"


def turn(source):
    return source.import_next(ignore_progress)


def own_games(database):
    return len(latest_games(database, 9999, ()))


def test_games_that_are_there_or_come_later_become_the_users_own(database, folder):
    save(folder / "a.evf", replay(1))
    save(folder / "notes.txt", replay(2))
    source = FolderImport(database, str(folder))
    assert (turn(source).arrived, own_games(database)) == ((), 1)
    save(folder / "2026" / "B.EVF", replay(3))
    assert (len(turn(source).arrived), own_games(database)) == (1, 2)
    save(folder / "while closed.evf", replay(4))
    assert (turn(FolderImport(database, str(folder))).files, own_games(database)) == (1, 3)


def test_a_downloaded_replay_is_not_the_users_but_a_new_name_just_played_is(database, folder):
    for number, name in enumerate(["Ann", "Champion", "Ann"]):
        save(folder / f"{number}.evf", replay(number, name))
    source = FolderImport(database, str(folder))
    turn(source)
    save(folder / "3.evf", replay(3, "Rival"))
    save(folder / "4.evf", replay(4, "Anna", started=round(1000 * time.time())))
    turn(source)
    assert sorted(own_players(database)) == ["Ann", "Anna"]
    assert imported_players(database) == ["Ann", "Anna", "Champion", "Rival"]


def test_a_file_is_imported_once_however_it_is_cut_while_being_written(database, folder):
    whole, source = replay(1), FolderImport(database, str(folder))
    save(folder / "a.evf", whole, seconds_ago=0)
    assert turn(source).files == 0
    for part in (b"", whole[:40], whole[:-20], replay(1, moves=MOVES[:5])):
        save(folder / "a.evf", part, seconds_ago=5)
        assert (turn(source).refused, own_games(database)) == (None, 0)
    save(folder / "a.evf", whole, seconds_ago=5)
    turn(source), turn(source)
    assert len(database.rows("SELECT * FROM games")) == own_games(database) == 1


def test_a_damaged_file_is_named_once_and_a_deleted_game_stays_deleted(database, folder):
    save(folder / "bad.evf", replay(1)[:40])
    save(folder / "good.evf", replay(2))
    source = FolderImport(database, str(folder))
    assert turn(source).refused.file.endswith("bad.evf")
    assert turn(source).files == 0
    delete_player(database, "Ann")
    turn(FolderImport(database, str(folder)))
    assert imported_players(database) == []


def test_a_large_folder_comes_in_by_turns_and_then_costs_a_few_stats(database, folder, monkeypatch):
    data = replay(1)
    for number in range(250):
        save(folder / f"{number}.evf", data)
    os.utime(folder, (1e9, 1e9))
    before = {path: path.stat().st_mtime_ns for path in (folder, *folder.iterdir())}
    source = FolderImport(database, str(folder))
    assert [turn(source).files_left for _ in range(3)] == [150, 50, 0]
    looked_at, stamp_of = [], watching.stamp_of
    monkeypatch.setattr(watching, "stamp_of", lambda path: looked_at.append(path) or stamp_of(path))
    assert (turn(source).files, len(looked_at)) == (0, 11)
    assert before == {path: path.stat().st_mtime_ns for path in (folder, *folder.iterdir())}


def test_a_file_that_comes_without_its_folder_changing_is_found_in_the_end(database, folder):
    os.utime(folder, (1e9, 1e9))
    source = FolderImport(database, str(folder))
    turn(source)
    save(folder / "a.evf", replay(1))
    os.utime(folder, (1e9, 1e9))
    assert sum(turn(source).files for _ in range(40)) == 1


@pytest.fixture
def follow(database):
    loop, followers = Timers(haste=100), []

    def start(timing=lambda: False):
        followers.append(Follower(database, Jobs(loop), timing))
        loop.until(lambda: followers[-1].loaded)
        return followers[-1], loop

    yield start
    for follower in followers:
        follower.close()


def test_a_folder_that_goes_away_is_waited_for_and_is_remembered(database, folder, follow):
    follower, loop = follow()
    assert loop.idle
    follower.follow(str(folder))
    shutil.rmtree(folder)
    assert "cannot be read" in loop.until(lambda: follower.trouble)
    follower.close()
    follower, loop = follow()
    assert follower.folder == str(folder)
    save(folder / "a.evf", replay(1))
    loop.until(lambda: follower.names == {"Ann"} and not follower.trouble)
    follower.follow(None)
    loop.settle()
    assert (follow()[0].folder, own_games(database)) == (None, 1)


def test_nothing_is_read_while_a_clock_runs(database, folder, follow):
    save(folder / "a.evf", replay(1))
    timed = [True] * 3
    follower, loop = follow(lambda: bool(timed) and timed.pop())
    follower.follow(str(folder))
    loop.until(lambda: len(timed) == 1)
    assert own_games(database) == 0
    loop.until(lambda: follower.names)


def test_a_folder_past_the_limit_is_refused_and_left_alone(folder, follow, monkeypatch):
    monkeypatch.setattr(watching, "MOST_FOLDERS", 2)
    for name in "abc":
        (folder / name).mkdir()
    follower, loop = follow()
    follower.follow(str(folder))
    loop.settle()
    assert "choose the one that holds only your replays" in follower.trouble


def test_a_player_whom_the_user_has_unticked_stays_so(database, folder):
    save(folder / "1.evf", replay(1))
    source = FolderImport(database, str(folder))
    turn(source)
    save(folder / "2.evf", replay(2, "Brother", started=round(1000 * time.time())))
    turn(source)
    edit_player(database, "Brother", "Tom", own=False)
    save(folder / "3.evf", replay(3, "Brother", started=round(1000 * time.time())))
    assert turn(source).files == 1 and own_players(database) == ["Ann"]


def test_following_begins_after_all_when_the_history_was_busy(database, folder, monkeypatch):
    save(folder / "1.evf", replay(1))
    timers = Timers(haste=1000)
    follower = Follower(database, Jobs(timers), lambda: False)
    with monkeypatch.context() as patch:
        patch.setattr(following, "follow_folder", Mock(side_effect=SweeperError("Busy.")))
        follower.follow(str(folder))
        timers.until(lambda: follower.trouble)
    timers.until(lambda: own_games(database) == 1)
    follower.close()


def test_following_a_folder_again_brings_back_no_deleted_game_and_no_mark(database, folder):
    for number in range(3):
        save(folder / f"{number}.evf", replay(number))
    turn(FolderImport(database, str(folder)))
    delete_games(database, [1])
    edit_player(database, "Ann", "Ann", own=False)
    for followed in (None, str(folder)):
        following.follow_folder(database, followed)
    save(folder / "3.evf", replay(3))
    turn(FolderImport(database, str(folder)))
    assert (len(all_games(database, "Ann")), own_players(database)) == (3, [])


def test_the_page_says_how_many_earlier_games_came_in(start, folder, timers):
    for number in range(2):
        save(folder / f"{number}.evf", replay(number))
    session = start(timers)
    follower = Follower(session.store.database, session.jobs, lambda: False)
    page = SittingPage(session.store, session.jobs, follower, session.documents)
    follower.follow(str(folder))
    assert timers.until(page.news) == "2 earlier games have come in from this folder."
    page.close(), follower.close()


def test_a_folder_is_new_although_another_ones_name_begins_with_its_own(database, folder):
    other = folder.with_name("replays-of-champions")
    save(other / "1.evf", replay(1, "Champion"))
    turn(FolderImport(database, str(other)))
    save(folder / "2.evf", replay(2))
    turn(FolderImport(database, str(folder)))
    assert "Ann" in own_players(database)
