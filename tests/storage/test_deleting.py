"""What is deleted stays deleted, and makes no streak."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from sweeper.storage.database import Database
from sweeper.storage.errors import StorageError
from sweeper.storage.following import follow_folder, followed_folder
from sweeper.storage.games.browsing import all_games, delete_games
from sweeper.storage.games.players import (
    delete_player,
    edit_player,
    first_to_show,
    imported_players,
    own_players,
)
from sweeper.storage.games.statistics import level_statistics
from tests.sessions import PLAIN, store
from tests.support import FIXTURES

DAMAGE = {
    "wiped": lambda data: b"",
    "readable": lambda data: data.replace(b"bbbv INTEGER", b"bbbw INTEGER"),
}


@pytest.fixture
def database(home):
    home.mkdir()
    return Database(str(home))


def ids(database, player=None):
    return [game.id for game in all_games(database, player)]


def streaks(database):
    figures = level_statistics(database, PLAIN)
    return figures.streak, figures.best_streak


def damage(home, kind):
    path = home / "sweeper.db"
    path.write_bytes(DAMAGE[kind](path.read_bytes()))


@pytest.mark.parametrize("kind", DAMAGE)
@pytest.mark.parametrize("only_the_oldest", [False, True])
def test_no_backup_brings_a_deleted_game_back(home, database, kind, only_the_oldest):
    shutil.copy(FIXTURES / "version-1.db", home / "sweeper.db")
    database.back_up()
    delete_games(database, [2])
    if only_the_oldest:
        (home / "sweeper-backup.db").unlink()
    damage(home, kind)
    assert ids(database) == [1, 3] and list(home.glob("*damaged*"))


def test_a_large_backup_that_is_not_renewed_loses_the_game_too(home, database, monkeypatch):
    monkeypatch.setattr("sweeper.storage.safety.backups._QUICK_BYTES", 0)
    kept, _ = store(database), store(database, player="Secret Name")
    database.back_up()
    delete_player(database, "Secret Name")
    assert not any(b"Secret Name" in file.read_bytes() for file in home.iterdir())
    damage(home, "wiped")
    assert ids(database) == [kept] and not imported_players(database)


@pytest.mark.parametrize("second", DAMAGE)
@pytest.mark.parametrize("first", DAMAGE)
def test_a_game_that_is_deleted_between_two_recoveries_stays_deleted(home, database, first, second):
    kept, doomed = store(database), store(database)
    database.back_up()
    damage(home, first)
    delete_games(database, [doomed])
    damage(home, second)
    assert ids(database) == [kept]


def test_a_damaged_file_that_was_recovered_whole_goes_with_the_next_deletion(home, database):
    store(database), store(database, player="Secret Name")
    damage(home, "readable")
    assert ids(database) and list(home.glob("*damaged*"))
    delete_player(database, "Secret Name")
    assert not any(b"Secret Name" in file.read_bytes() for file in home.iterdir())


def test_a_damaged_file_that_may_have_the_only_copy_of_a_game_stays(home, database):
    doomed = store(database)
    database.back_up()
    store(database)
    for kind in ("readable", "wiped"):  # the second loses the game that the first recovered
        damage(home, kind)
        ids(database)
    before = {file: file.read_bytes() for file in home.glob("*damaged*")}
    delete_games(database, [doomed])
    assert len(before) == 2 and all(file.read_bytes() == data for file, data in before.items())


def test_a_backup_in_the_making_loses_what_another_copy_deletes(home, database, monkeypatch):
    kept, doomed = store(database), store(database)
    other = Database(str(home))
    other.back_up = lambda closing_down: None
    with monkeypatch.context() as patch:
        check = "sweeper.storage.safety.backups.require_sound"
        patch.setattr(check, lambda copy: delete_games(other, [doomed]))
        database.back_up()
    damage(home, "wiped")
    assert ids(database) == [kept]


def test_a_backup_that_a_deletion_passed_over_is_not_restored(home, database):
    game, backup = store(database), home / "sweeper-before-upgrade.db"
    data = (home / "sweeper.db").read_bytes()
    backup.write_bytes(data[:18] + b"\x09" + data[19:])  # SQLite reads this, but will not write it
    delete_games(database, [game])
    (home / "sweeper-backup.db").unlink()
    damage(home, "wiped")
    assert not ids(database)


def test_a_deleted_player_is_no_longer_me_after_a_recovery(home, database):
    store(database, player="Ann")
    edit_player(database, "Ann", "Ann", own=True)
    database.back_up()
    delete_player(database, "Ann")
    damage(home, "wiped")
    assert not own_players(database)


def test_a_game_that_an_earlier_release_deleted_stays_deleted(home, database):
    store(database), store(database)
    database.back_up()
    with closing(sqlite3.connect(home / "sweeper.db")) as old:
        old.executescript("DELETE FROM plays WHERE game = 1; DELETE FROM games WHERE id = 1")
    damage(home, "readable")
    assert ids(database) == [2]


def test_a_damaged_backup_does_not_stop_a_deletion(home, database):
    game = store(database)
    (home / "sweeper-before-upgrade.db").write_bytes(b"not a database" * 99)
    delete_games(database, [game])
    assert not ids(database) and not list(home.glob("*damaged*"))


def test_a_game_that_cannot_leave_the_backup_is_not_deleted(home, database, monkeypatch):
    monkeypatch.setattr("sweeper.storage.safety.backups.connect", impatient_connect)
    game = store(database)
    database.back_up()
    with closing(impatient_connect(home / "sweeper-backup.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StorageError):
            delete_games(database, [game])
    assert ids(database) == [game]


def impatient_connect(path):
    return sqlite3.connect(path, timeout=0, isolation_level=None)


@pytest.mark.parametrize("seed", range(4))
def test_deleting_games_never_joins_two_streaks(database, seed):
    chance = random.Random(seed)
    results = chance.choices(["won", "lost", "unfinished"], [6, 2, 1], k=14)
    games = [store(database, result=result, started=at // 2) for at, result in enumerate(results)]
    letters = dict(zip(games, ("w" if result == "won" else " " for result in results), strict=True))
    chance.shuffle(games)
    while games:
        doomed, games = games[:3], games[3:]
        delete_games(database, doomed)
        letters |= {game: letters[game].replace("w", "") for game in doomed}
        runs = [len(run) for run in "".join(letters.values()).split(" ")]
        assert streaks(database) == (runs[-1], max(runs))


@pytest.mark.parametrize("kind", DAMAGE)
@pytest.mark.parametrize("large", [False, True])
def test_a_deleted_loss_ends_its_streak_after_a_recovery(home, database, kind, large, monkeypatch):
    if large:
        monkeypatch.setattr("sweeper.storage.safety.backups._QUICK_BYTES", 0)
    _, loss, _ = (store(database, result=result) for result in ("won", "lost", "won"))
    database.back_up()
    delete_games(database, [loss])
    damage(home, kind)
    assert streaks(database) == (1, 1)


def test_pages_open_on_someone_who_has_won(database):
    store(database, result="lost")
    assert first_to_show(database) is None
    for player in ("Ann", "Bo", "Bo"):
        store(database, player=player, started=2)
    assert first_to_show(database) == "Bo"
    edit_player(database, "Ann", "Ann", own=True)
    assert first_to_show(database) is None
    edit_player(database, "Ann", "Ann", own=False)
    store(database)
    assert first_to_show(database) is None


def test_a_recovery_brings_back_no_choice_that_was_changed_since_the_backup(home, database):
    store(database, player="Ann")
    follow_folder(database, "old")
    edit_player(database, "Ann", "Ann", own=True)
    database.back_up()
    follow_folder(database, "recent")
    edit_player(database, "Ann", "Ann", own=False)
    damage(home, "readable")
    assert ids(database, "Ann") and list(home.glob("*damaged*"))
    assert (followed_folder(database), own_players(database)) == ("recent", [])
