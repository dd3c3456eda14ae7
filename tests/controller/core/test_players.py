"""Imported players: their names, renaming, merging and "This is me"."""

import zlib
from itertools import count

import pytest

from sweeper.controller.core import labels
from sweeper.controller.core.history.importing import import_replays
from sweeper.controller.core.history.players import find_player, load_players
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.records.records import Records
from sweeper.locale import ENGLISH, gettext, use_language
from sweeper.locale.choice import languages
from sweeper.model.errors import SweeperError
from sweeper.model.options import Level, Mode
from sweeper.storage.games.players import MINE
from tests.formats.encoders import Play, avf
from tests.sessions import PLAIN, figures, store, win
from tests.support import BEGINNER, EXPERT


@pytest.fixture
def session(start):
    return start()


@pytest.fixture
def bring_in(session, tmp_path):
    """Imports one game, and returns whether it was new. `game` tells different games apart."""
    numbers = count()

    def bring(name, game=0, encoding=None):
        path = tmp_path / f"{next(numbers)}.avf"
        written = name if isinstance(name, bytes) else name.encode()
        path.write_bytes(avf(Play(name=written, step=100 + 10 * game)))
        report = import_replays(session.store.database, [str(path)], lambda done: None, encoding)
        assert not report.refused
        return bool(report.imported)

    return bring


def edit(session, player, name, own=False):
    change = load_players(session.store.database).plan_edit(player, name, own)
    Records(session.games, Jobs()).edit_player(change, lambda: None)
    return change


def owners(session, condition="1"):
    query = f"SELECT player FROM games WHERE {condition} ORDER BY id"
    return [row["player"] for row in session.store.database.rows(query)]


def test_white_space_in_a_name_is_one_space_in_files_and_in_what_is_typed(session, bring_in):
    assert bring_in("\tAnn  Lee ") and not bring_in("Ann Lee")
    assert owners(session) == ["Ann Lee"]
    assert find_player(session.store.database, " Ann\t\u3000Lee\n") == "Ann Lee"


def test_a_game_that_was_imported_under_an_untidy_name_is_still_known(session, bring_in):
    bring_in("Ann")
    old_mark = 1 + zlib.crc32(b"\tAnn") % 65535
    change = "UPDATE games SET fingerprint = (fingerprint & -65536) + ?"
    session.store.database.write(lambda db: db.execute(change, (old_mark,)))
    assert not bring_in("\tAnn")


def test_only_an_imported_player_can_be_asked_for(session):
    store(session.store.database, player="")
    assert [find_player(session.store.database, name) for name in (None, "", " ")] == [None, "", ""]
    for name in ("B", "\udcff"):
        with pytest.raises(SweeperError, match="No games of"):
            find_player(session.store.database, name)


def test_later_imports_follow_a_chain_of_renames(session, bring_in):
    bring_in("A")
    edit(session, "A", " B  b"), edit(session, "B b", "C")
    assert not bring_in("A") and bring_in("A", 1) and bring_in("B b", 2)
    assert owners(session) == ["C"] * 3 and find_player(session.store.database, "A") == "C"


def test_a_name_that_is_used_again_does_not_take_the_first_players_files(session, bring_in):
    bring_in("A"), bring_in("X", 1)
    edit(session, "A", "B"), edit(session, "X", "A")
    assert find_player(session.store.database, "A") == "A"
    edit(session, "A", "Y")
    bring_in("A", 2), bring_in("X", 3)
    assert owners(session) == ["B", "Y", "B", "Y"]


def test_a_merge_keeps_a_game_that_both_have_once(session, bring_in):
    bring_in("A"), bring_in("A", 1), bring_in("B", 1), bring_in("B", 2)
    assert edit(session, "A", "B").merges
    assert (
        owners(session) == ["B"] * 3
        and len(session.store.database.rows("SELECT 1 FROM plays")) == 3
    )
    assert not bring_in("A", 1)


def test_the_mark_follows_a_rename_and_a_merge_and_goes_with_the_player(session, bring_in):
    store(session.store.database), bring_in("A"), bring_in("B", 1), bring_in("Other", 2)
    edit(session, "A", "Me", own=True)
    assert owners(session, MINE) == [None, "Me"]
    edit(session, "B", "Me")
    assert owners(session, MINE) == [None, "Me", "Me"]
    edit(session, "Me", "Me", own=False)
    assert owners(session, MINE) == [None]
    edit(session, "Me", "Me", own=True)
    Records(session.games, Jobs()).delete_player("Me", lambda: None)
    bring_in("A"), bring_in("Me", 1)
    assert owners(session) == [None, "Other", "A", "Me"] and owners(session, MINE) == [None]


@pytest.mark.parametrize("name", ["", " \t", "x" * 101])
def test_a_new_name_must_fit(session, bring_in, name):
    bring_in("A")
    with pytest.raises(SweeperError, match="1 to 100"):
        edit(session, "A", name)


def test_the_unnamed_player_can_be_the_user_without_a_name(session):
    store(session.store.database, player="")
    edit(session, "", "", own=True)
    assert owners(session, MINE) == [""]


def test_a_stated_code_page_corrects_a_garbled_name(session, bring_in):
    written = "Größe".encode("cp1252")
    assert bring_in(written) and owners(session) != ["Größe"]
    assert not bring_in(written, encoding="cp1252")
    assert not bring_in(written) and owners(session) == ["Größe"]
    assert bring_in("Änne".encode("cp1252"), encoding="cp1252")


def test_a_corrected_name_is_still_the_user(session, bring_in):
    bring_in("Иван".encode("cp1251"))
    (garbled,) = owners(session)
    edit(session, garbled, garbled, own=True)
    bring_in("Иван".encode("cp1251"), encoding="cp1251")
    assert owners(session, MINE) == ["Иван"]


def test_a_game_that_an_earlier_release_garbled_is_not_stored_again(session, bring_in):
    written = "Müller".encode()
    assert bring_in(written.decode("gbk"))  # the name and the fingerprint that 1.2.0 gave it
    assert not bring_in(written) and not bring_in(written, encoding="utf-8")
    assert owners(session) == ["Müller"]


@pytest.mark.parametrize("language", languages())
def test_nobody_passes_for_the_user(language):
    use_language(language)
    try:
        for label in (labels.player_name, labels.player_choice):
            assert all(label(name) != name for name in ("My games", gettext("My games")))
    finally:
        use_language(ENGLISH)


@pytest.mark.parametrize(
    ("seconds", "sentence"),
    [
        (30, "Your imported best for Beginner (classic) is 20.000 s."),
        (10, "That beats your imported best for Beginner (classic), 20.000 s."),
    ],
)
def test_a_win_is_compared_with_the_users_imported_games(session, clock, seconds, sentence):
    classic = Level(BEGINNER, Mode.CLASSIC)
    store(session.store.database, classic, ms=20_000, player="Me")
    store(session.store.database, Level(EXPERT), ms=1, player="Me")
    store(session.store.database, classic, ms=1, player="Other")
    edit(session, "Me", "Me", own=True)
    comparison = win(session, clock, seconds)
    assert comparison.record and comparison.sentence.endswith(sentence)
    assert [game.figures.ms for game in figures(session).best] == [1000 * seconds]


def test_a_win_is_no_record_while_the_user_has_a_faster_import_on_its_level(session, clock):
    store(session.store.database, Level(BEGINNER, Mode.CLASSIC), ms=1, player="Me")
    store(session.store.database, PLAIN, ms=20_000, player="Me")
    edit(session, "Me", "Me", own=True)
    comparison = win(session, clock, 30)
    assert (comparison.record, comparison.sentence) == (
        False,
        "Your best for Beginner is 20.000 s.",
    )
