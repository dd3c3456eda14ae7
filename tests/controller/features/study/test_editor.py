"""Checking and editing a position. The readings are made by hand, so that they can be wrong."""

from dataclasses import replace

import pytest

from sweeper.coach.pages import Mark
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.study import opening as screenshots
from sweeper.controller.features.study.editor import Editor
from sweeper.controller.features.study.opening import Screenshot
from sweeper.controller.features.study.overview import describe_board, overview, total_question
from sweeper.formats.boards.mine import write_mine
from sweeper.model.errors import SweeperError
from sweeper.model.position import Edge, Position, empty_position
from sweeper.model.tiles import COVERED, FLAG
from sweeper.pictures import Box, NoBoardError, Reading
from tests.support import board, picture, position

BOX = Box(100, 50, 200, 110)


def screenshot(rows, mines=2, doubtful=(), cut=()):
    read = position(rows, mines).assuming(mines)._replace(cut=frozenset(cut))
    return Screenshot(b"", Reading(read, frozenset(doubtful), tuple(read.tiles), BOX))


@pytest.fixture
def edit(start):
    return lambda source: Editor(start().games, Jobs(), source)


def marked(editor, mark):
    return {cell for cell, its in overview(editor).marks.items() if its is mark}


def read_to_the_end(editor):
    editor.ask()
    while editor.hints.can_go_on:
        editor.hints.go_on()
    editor.hints.dismiss()


def test_a_misread_digit_clashes_until_it_and_its_look_alikes_are_corrected(edit):
    editor = edit(screenshot("##### 77277 00000", doubtful=[5, 6]))
    assert marked(editor, Mark.BROKEN) and not editor.can_hint
    editor.ask()
    assert not editor.hints.active
    editor.set_tile(5, 1)
    assert marked(editor, Mark.CLICKED) == {6, 8, 9} and "3 circled" in overview(editor).text
    editor.correct_look_alikes()
    assert picture(editor.field) == "##### 11211 00000"
    assert editor.can_hint and not overview(editor).marks


def test_look_alikes_can_be_left_and_a_doubt_confirmed(edit):
    editor = edit(screenshot("##### 11211 00000", doubtful=[5, 7]))
    editor.set_tile(7, 2)
    assert marked(editor, Mark.DOUBTFUL) == {5} and not editor.look_alikes
    editor.set_tile(9, 0)
    editor.keep_look_alikes()
    assert picture(editor.field) == "##### 11210 00000" and not editor.look_alikes


def test_playing_on_offers_no_look_alikes_but_a_blank_taken_for_covered_does(edit):
    editor = edit(screenshot("##### 11211 00000"))
    read_to_the_end(editor)
    assert marked(editor, Mark.CLICKED) == editor.to_open <= {0, 2, 4}
    cell = min(editor.to_open)
    editor.set_tile(cell, 2 if cell == 2 else 1)
    assert cell not in editor.to_open and not editor.look_alikes and editor.can_hint
    editor = edit(screenshot("##### 11211 #####"))
    editor.set_tile(0, 1)
    assert not editor.look_alikes
    editor.set_tile(10, 0)
    assert editor.look_alikes.tile == 0


def test_wrong_flags_and_a_wrong_total_are_pointed_out(edit):
    editor = edit(position("FF### 11211 00000", 2))
    assert marked(editor, Mark.WRONG) == {0} and not editor.editing
    editor.toggle_flag(0)
    assert not overview(editor).marks
    assert "too many" in overview(edit(position("FF 11", 1))).text
    editor = edit(position("##### 11211 00000", 3))
    assert "total of 3" in overview(editor).text and editor.editing
    editor.reshape(empty_position(5, 3, None))
    assert editor.can_hint and describe_board(editor) == "5x3, mines unknown"


def test_an_assumed_total_is_asked_about_only_when_it_would_settle_a_cell(edit):
    assert not total_question(edit(screenshot("##### 11211 00000")))
    editor = edit(screenshot("#1###", mines=1, doubtful=[1]))
    assert "Does this board have 1 mine?" in overview(editor).text
    editor.hints.want_odds(True)
    assert not editor.hints.odds.safe and write_mine(editor.position).startswith(b"5x1x?")
    editor.confirm_total()
    assert not total_question(editor) and editor.doubtful == {1}
    editor.hints.want_odds(True)
    assert editor.hints.odds.safe == {3, 4} and write_mine(editor.position).startswith(b"5x1x1")


def test_a_cut_edge_adds_a_margin_that_cannot_be_edited(edit):
    editor = edit(screenshot("##### 11211 00000", doubtful=[5]))
    assert describe_board(editor) == "5x3, 2 mines assumed"
    editor.reshape(empty_position(5, 3, 2, [Edge.LEFT]))
    editor.set_tile(0, 1), editor.toggle_flag(6), editor.set_tile(1, FLAG)
    assert picture(editor.field) == "#F#### #11211 #00000"
    assert editor.position.tiles[0] == FLAG and editor.position.shape.width == 5
    assert editor.doubtful == {7}
    assert (editor.box_of(7), editor.box_of(6)) == (Box(100, 70, 120, 90), None)


def test_another_size_keeps_the_cells_that_fit(edit):
    editor = edit(screenshot("##### 11211 00000", doubtful=[14]))
    editor.reshape(empty_position(2, 4, 1))
    assert picture(editor.field) == "## 11 00 ##"
    assert not editor.doubtful and editor.box_of(0) is None


@pytest.mark.parametrize("numbers", [(0, 3, 1), (3, 256, 1), (3, 3, 10)])
def test_an_impossible_size_is_refused(numbers):
    with pytest.raises(SweeperError):
        empty_position(*numbers)


def test_a_box_is_read_again_and_a_failure_keeps_the_reading(edit, monkeypatch):
    def read_picture(data, progress, box):
        if box != BOX:
            raise NoBoardError
        return screenshot("## 11", 1).reading

    monkeypatch.setattr(screenshots, "read_picture", read_picture)
    editor = edit(screenshot("##### 11211 00000"))
    editor.read_again(Box(0, 0, 9, 9))
    assert "No board" in overview(editor).text and editor.position.shape.width == 5
    editor.read_again(BOX)
    assert picture(editor.field) == "## 11" and editor.can_hint and not editor.notice


@pytest.mark.parametrize("typed", [False, True])
def test_a_part_of_ones_own_game_makes_it_assisted(start, typed):
    session = start()
    session.games.start(board(".*.*.*. ....... .......")), session.games.game.open(17)
    part = Position.of(
        5, 2, None, bytes(session.games.game.tiles[1:6] + session.games.game.tiles[8:13]), Edge
    )
    other = part._replace(tiles=bytes([COVERED] * 5 + [1] * 5))
    editor = Editor(session.games, Jobs(), other)
    editor.ask()
    assert not session.games.game.assisted
    if typed:
        for cell, tile in zip(part.with_margin().in_view(), part.tiles, strict=True):
            editor.set_tile(cell, tile)
        assert not session.games.game.assisted
        editor.ask()
    else:
        Editor(
            session.games, Jobs(), Screenshot(b"", replace(screenshot("##").reading, position=part))
        )
    assert session.games.game.assisted
