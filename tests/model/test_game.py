import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.model.errors import SweeperError
from sweeper.model.field import WhatIf
from sweeper.model.game import Deal, Game, Status
from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout
from sweeper.model.options import Mode, custom_shape
from sweeper.model.played.bbbv import three_bv
from sweeper.model.played.metrics import figures_of
from sweeper.model.played.recording import record
from sweeper.model.tiles import COVERED, MINE
from tests.support import Clock, board, boards, picture, random_play, seeded

CORNERS = "*... .... ...* .*.."


def test_a_blank_spreads_to_the_numbers_around_it():
    game = Game(board(CORNERS))
    game.open(3)
    assert picture(game) == "#100 #111 #### ####"
    assert (game.status, game.cells_left) == (Status.PLAYING, 7)


def test_a_flag_protects_from_clicks_and_blanks_but_a_question_mark_does_not():
    game = Game(board("*.... ....."))
    game.flag(3)
    game.flag(8, question_marks=True)
    game.flag(8, question_marks=True)
    game.open(3)
    assert picture(game) == "###F# ###?#"
    game.open(4)
    assert picture(game) == "#10F0 #1000"


def test_marks_cycle():
    game, seen = Game(board("*. ..")), []
    for question_marks in (True, True, True, False, False):
        game.flag(0, question_marks)
        seen.append((picture(game)[0], game.mines_left))
    assert seen == [("F", 0), ("?", 1), ("#", 1), ("F", 0), ("#", 1)]


def test_a_chord_needs_its_flags():
    game = Game(board("*.. ... ..*"))
    game.open(1)
    game.chord(1)
    assert picture(game) == "#1# ### ###"
    game.flag(0)
    game.chord(1)
    assert picture(game) == "F10 121 ###"


def test_a_chord_with_too_many_flags_opens_nothing():
    game = Game(board("*.. ... ..*"))
    game.open(1), game.flag(0), game.flag(2), game.chord(1)
    assert picture(game) == "F1F ### ###"


def test_a_wrong_flag_makes_a_chord_lose_and_the_loss_shows_everything():
    game = Game(board("*.. ... *.*"))
    game.open(1)
    game.flag(3)
    game.flag(6)
    game.chord(1)
    assert (game.status, picture(game)) == (Status.LOST, "X10 !31 F#*")
    assert game.mines_left == 1  # the counter stays as it was


@pytest.mark.parametrize("last", [0, 3])
def test_nothing_changes_after_the_end(last):
    game = Game(board("*. .."))
    for cell in (1, 2, last):
        game.open(cell)
    before = (picture(game), game.status, len(game.moves), game.ms)
    for cell in range(4):
        game.open(cell), game.flag(cell), game.chord(cell)
    assert game.over
    assert (picture(game), game.status, len(game.moves), game.ms) == before


def test_one_mine_on_the_largest_board_is_one_event():
    game, events = Game(Deal(Layout.of(grid_of(255, 255), [30000]))), []
    game.subscribe(events.append)
    game.open(0)
    assert game.status is Status.WON
    assert [len(event.cells) for event in events] == [255 * 255]


def test_the_clock_runs_from_the_first_opened_cell_and_not_in_a_pause():
    clock = Clock()
    game = Game(board(CORNERS), clock)
    game.flag(0)
    clock.now += 5
    game.open(3)
    clock.now += 1234.567
    game.set_paused(True)
    clock.now += 60
    game.open(4)
    assert (game.ms, game.tiles[4]) == (1234567, COVERED)
    game.set_paused(False)
    clock.now += 0.001
    game.open(11)
    clock.now += 9
    assert (game.status, game.ms) == (Status.LOST, 1234568)
    game.undo()
    clock.now += 1
    assert (game.status, game.ms, game.assisted, game.ever_lost) == (
        Status.PLAYING,
        1235568,
        True,
        True,
    )


def test_cheat_shows_the_mines_before_the_first_click_and_can_be_switched_off():
    game = Game(seeded(4))
    game.set_cheat(True)
    assert picture(game).count("@") == 10
    game.open(picture(game).replace(" ", "").index("@"))
    shown = [cell for cell, symbol in enumerate(picture(game).replace(" ", "")) if symbol == "@"]
    assert shown == game.deal.layout.mines()
    game.set_cheat(False)
    assert "@" not in picture(game)
    assert game.assisted


def test_no_guess_has_no_mines_to_show_before_the_first_click():
    game = Game(seeded(4, mode=Mode.NO_GUESS))
    game.set_cheat(True)
    assert "@" not in picture(game)


def test_looking_at_a_finished_game_does_not_make_it_assisted():
    game = Game(board("*... ...."))
    game.open(3), game.open(4)
    game.set_cheat(True), game.undo()
    assert (game.status, game.assisted) == (Status.WON, False)


@given(boards())
def test_numbers_count_the_neighbouring_mines(dealt):
    layout = dealt.layout
    for cell, number in enumerate(layout.numbers()):
        near = sum(layout.grid.distance(cell, mine) == 1 for mine in layout.mines())
        assert number == (MINE if layout.mined[cell] else near)


@given(boards(), st.integers())
def test_any_play_keeps_its_counts_and_replays_to_the_same_game(dealt, seed):
    game = random_play(dealt, seed, undo=True)
    opened = [cell for cell, tile in enumerate(game.tiles) if tile < COVERED]
    assert all(game.tiles[cell] == dealt.layout.numbers()[cell] for cell in opened)
    assert game.cells_left == game.grid.size - game.shape.mines - len(opened)
    again = record(game).game()
    assert (again.tiles, figures_of(again)) == (game.tiles, figures_of(game))


@given(boards(), st.integers())
def test_events_name_every_change_and_undo_takes_all_back(dealt, seed):
    game = Game(dealt)
    mirror = bytearray(game.tiles)

    def copy(change):
        for cell in change.cells:
            mirror[cell] = game.tiles[cell]

    game.subscribe(copy)
    game.replay(random_play(dealt, seed).moves)
    assert mirror == game.tiles
    while game.can_undo:
        game.undo()
    assert mirror == game.tiles
    assert game.status is Status.WON or set(game.tiles) == {COVERED}


@given(boards(longest=12))
def test_3bv_is_the_fewest_clicks(dealt):
    game, numbers = Game(dealt), dealt.layout.numbers()
    total = three_bv(dealt.layout)[0]
    for cell in sorted(range(game.grid.size), key=numbers.__getitem__):
        if numbers[cell] != MINE and game.tiles[cell] == COVERED:
            game.open(cell)
            assert three_bv(dealt.layout, game.tiles) == (total, len(game.moves))
    assert len(game.moves) == total


def test_help_dates_from_the_first_time():
    game = Game(board(CORNERS))
    game.open(3), game.mark_assisted(), game.flag(0), game.mark_assisted(), game.undo()
    assert game.help.since == 1


def test_a_position_comes_from_a_layout_only_by_its_numbers():
    dealt = board(CORNERS)
    game = Game(dealt)
    game.flag(0)
    assert not dealt.layout.gives(game.position())
    game.open(3)
    assert dealt.layout.gives(game.position())
    assert not board("*... .... ..*. .*..").layout.gives(game.position())


def test_a_custom_board_has_at_least_one_mine_and_one_safe_cell():
    assert [custom_shape(2, 255, mines).mines for mines in (1, 509)] == [1, 509]
    for refused in [(2, 255, 0), (2, 255, 510), (1, 9, 1), (9, 256, 1)]:
        with pytest.raises(SweeperError):
            custom_shape(*refused)


def test_what_if_marks_are_no_moves_no_flags_and_no_help():
    game, changes = Game(board(CORNERS)), []
    game.open(3)
    game.subscribe(changes.append)
    game.pencil(0, WhatIf.SAFE)
    game.pencil(0, WhatIf.MINE)
    game.pencil(4, WhatIf.SAFE)
    game.pencil(3, WhatIf.MINE)
    assert game.what_ifs == {0: WhatIf.MINE, 4: WhatIf.SAFE}
    assert [(each.cells, each.pencilled) for each in changes] == [((), [0]), ((), [0]), ((), [4])]
    assert (len(game.moves), game.mines_left, game.assisted) == (1, 3, False)
    game.chord(1)
    assert picture(game) == "#100 #111 #### ####"
    game.open(4)
    assert (game.what_if(4), game.has_what_ifs) == (None, True)
    game.pencil(0, WhatIf.MINE)
    assert not game.has_what_ifs
    game.pencil(8, WhatIf.MINE)
    game.wipe_what_ifs()
    assert not game.what_ifs and 8 in changes[-1].pencilled


def test_a_number_flags_its_neighbours_only_if_they_must_all_be_mines():
    game = Game(board("**... ..... ....*"))
    game.open(10)
    game.flag_around(2)
    assert not game.flagged_by_number
    game.flag_around(5)
    assert picture(game).startswith("FF") and game.flagged_by_number
    assert (figures_of(game).right, game.assisted) == (2, False)
    assert [game.is_finished(cell) for cell in (5, 6, 10)] == [True, False, False]
