from sweeper.dealing.rules import resume_game, start_game
from sweeper.formats.boards.code import read_code, write_code
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.formats.replays.recognise import read_replay
from sweeper.model.field import WhatIf
from sweeper.model.game import Status
from sweeper.model.played.metrics import figures_of
from sweeper.model.played.recording import record
from sweeper.model.played.rewind import RewindableGame
from sweeper.model.standing import Standing
from sweeper.review.judgements import Verdict
from sweeper.review.verdicts import judge_moves
from sweeper.solver.odds import Solver
from sweeper.storage.database import Database
from sweeper.storage.games.history import insert_game, load_game
from tests.support import Clock, board, picture

FORGIVING = board("*... .... ...* .*..", start=3)._replace(forgiving=True)


def after_a_mine(deal=FORGIVING):
    game = start_game(deal, Clock())
    game.open(3)
    game.open(0)
    return game


def through_the_history(game, folder):
    database, recording = Database(folder, print), record(game)
    row = database.write(lambda db: insert_game(db, recording, figures_of(game), Standing.UNRANKED))
    return resume_game(load_game(database, row), Clock())


def test_a_forgiven_mine_is_marked_and_counted_and_play_goes_on():
    game = after_a_mine()
    assert picture(game) == "X100 #111 #### ####"
    assert (game.status, game.mistakes, game.mines_left) == (Status.PLAYING, 1, 2)
    assert game.position().flags() == {0}
    game.flag(0)
    game.open(0)
    game.chord(1)
    assert picture(game) == "X100 1111 #### ####"
    for cell in (8, 9, 10, 12, 14, 15):
        game.open(cell)
    assert picture(game) == "X100 1111 112F 1F21"
    assert (game.status, game.mistakes, game.ever_lost) == (Status.WON, 1, False)


def test_an_undo_takes_no_mistake_back_but_rewinding_does():
    game = after_a_mine()
    game.undo()
    assert (picture(game), game.mistakes) == ("#100 #111 #### ####", 1)
    replay = RewindableGame(game.deal, game.moves)
    replay.wind_to(2)
    assert (replay.status, replay.mistakes) == (Status.PLAYING, 1)
    replay.wind_to(1)
    assert replay.mistakes == 0


def test_a_board_still_forgives_after_a_code_and_after_resuming(tmp_path):
    game = through_the_history(after_a_mine(read_code(write_code(FORGIVING))), tmp_path)
    game.open(11)
    assert (game.status, game.mistakes) == (Status.PLAYING, 2)


def test_as_evf_a_game_that_went_on_after_a_mine_is_lost_there():
    game = after_a_mine()
    game.open(4)
    replay = read_replay(write_evf(record(game)))
    assert (replay.figures.result, replay.recording.moves) == ("lost", tuple(game.moves[:2]))


def test_what_if_marks_are_kept_with_an_unfinished_game_only(tmp_path):
    game = start_game(FORGIVING._replace(forgiving=False), Clock())
    game.open(3)
    game.pencil(0, WhatIf.MINE)
    game.pencil(4, WhatIf.SAFE)
    assert through_the_history(game, tmp_path).what_ifs == {0: WhatIf.MINE, 4: WhatIf.SAFE}
    game.open(0)
    assert not through_the_history(game, tmp_path).what_ifs


def test_the_review_counts_a_forgiven_mine_as_known():
    game = start_game(board("*. .. .. .. *.", start=4)._replace(forgiving=True), Clock())
    for cell in (4, 0, 1):
        game.open(cell)
    verdicts = [each.verdict for each in judge_moves(record(game), Solver())]
    assert verdicts == [Verdict.SAFE, Verdict.FORCED_GUESS, Verdict.SAFE]
