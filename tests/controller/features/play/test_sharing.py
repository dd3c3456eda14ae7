from dataclasses import replace

import pytest

from sweeper.cli import main
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.controller.features.play import sharing
from sweeper.controller.features.study.opening import load_file
from sweeper.formats.boards.code import write_code
from sweeper.formats.boards.mine import write_mine
from sweeper.model.errors import SweeperError
from sweeper.model.game import Game
from tests.sessions import WALL, begin, win

EXPORTS = {
    "board": lambda session: sharing.board_export(session.games.autosave.recording()),
    "replay": lambda session: sharing.replay_export(session.games.autosave.recording()),
    "position": lambda session: sharing.position_export(session.games.game.position()),
}


def refuse(error):
    raise error


def saved_and_loaded(export, session, folder):
    path = str(folder / export.name)
    export.save(path, Jobs(), lambda: None, refuse)
    return load_file(path, Job())


def test_what_is_saved_opens_again(start, tmp_path):
    session = start()
    session.games.start(WALL), session.games.game.open(12), session.games.game.flag(1)
    deal, replays, position = (
        saved_and_loaded(export(session), session, tmp_path) for export in EXPORTS.values()
    )
    (replay,) = replays.recordings
    assert (deal.layout, position) == (WALL.layout, session.games.game.position())
    assert replay.game().tiles == session.games.game.tiles


@pytest.mark.parametrize("export", EXPORTS)
def test_saving_an_unfinished_game_keeps_its_record(start, clock, export, tmp_path):
    session = start()
    begin(session)
    saved_and_loaded(EXPORTS[export](session), session, tmp_path)
    assert win(session, clock, 1).record


@pytest.mark.parametrize("own", [True, False])
@pytest.mark.parametrize(
    ("export", "command"), [("board", "clicks"), ("replay", "review"), ("position", "analyze")]
)
def test_a_command_helps_the_game_that_it_studies(start, clock, export, command, own, tmp_path):
    session = start()
    begin(session)
    file = EXPORTS[export](session)
    saved_and_loaded(file, session, tmp_path)
    if not own:
        session.games.start(WALL), session.games.game.open(12)
        saved_and_loaded(file := EXPORTS[export](session), session, tmp_path)
        session.games.new_game(), begin(session)
    session.store.saver.flush()
    assert main([command, str(tmp_path / file.name), "--json"]) == 0
    assert win(session, clock, 1).record != own


def test_printing_the_mines_of_a_copied_code_helps_its_game(start, clock):
    session = start()
    code = write_code(begin(session).deal)
    session.store.saver.flush()
    assert main(["generate", "--code", code]) == 0
    assert not win(session, clock, 1).record


@pytest.mark.parametrize("by_command", [True, False])
def test_a_first_number_from_another_game_that_fits_by_chance_costs_no_record(
    start, clock, by_command, tmp_path
):
    session = start()
    deal = begin(session).deal
    other = Game(deal)
    other.open(next(cell for cell, number in enumerate(deal.layout.numbers()) if 0 < number < 9))
    if by_command:
        session.store.saver.flush()
        (path := tmp_path / "other.mine").write_bytes(write_mine(other.position()))
        assert main(["analyze", str(path), "--json"]) == 0
    else:
        session.games.record_help(other.position())
    assert win(session, clock, 1).record


def test_a_command_on_another_board_does_not_wait_to_write(start, monkeypatch):
    session = start()
    begin(session), session.close()
    monkeypatch.setattr("sweeper.storage.database.Database.write", pytest.fail)
    assert main(["clicks", "--code", write_code(WALL)]) == 0


def test_a_replays_name_says_its_level_time_and_date(start, clock):
    session = start()
    session.games.start(WALL), session.games.game.open(12)
    clock.now += 1.5
    recording = replace(session.games.autosave.recording(), started=1_592_222_400_000)
    assert sharing.replay_export(recording).name.startswith("5x3-2_1.500s_2020-06-1")
    assert sharing.replay_export(replace(recording, started=0)).name == "5x3-2_1.500s.evf"


def test_what_cannot_be_saved_or_opened_is_refused_in_a_sentence(start, tmp_path):
    session = start()
    session.games.start(WALL), session.games.game.open(12), session.games.game.undo()
    with pytest.raises(SweeperError, match=r"[Uu]ndo"):
        EXPORTS["replay"](session)
    with pytest.raises(SweeperError, match="absent"):
        saved_and_loaded(EXPORTS["board"](session), session, tmp_path / "absent")


def test_a_replay_of_ones_own_is_signed_and_an_imported_one_keeps_its_player(start, tmp_path):
    session = start()
    session.games.start(WALL), session.games.game.open(12)
    for player, signed in ((None, "Me"), ("Ann", "Ann"), ("", "")):
        export = sharing.replay_export(
            replace(session.games.autosave.recording(), player=player), "Me"
        )
        assert saved_and_loaded(export, session, tmp_path).recordings[0].player == signed
