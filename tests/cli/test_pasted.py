"""`analyze` and `open` on pictures, parts of boards and text from other programs."""

import json
import sys
from dataclasses import replace

import pytest

from sweeper.cli.commands.analyze import print_study
from sweeper.controller.study.screenshots import Screenshot
from sweeper.pictures import read_picture
from tests.pictures.painting import as_file, in_window, make_rows, make_skin, paint_board
from tests.support import FIXTURES, sweeper

PART = "4x2x?\nHHHH\n1121\ncut: top right\n"


def test_a_part_is_analysed_in_its_own_rows_and_columns():
    found = json.loads(sweeper("analyze", "--json", "-", typed=PART).stdout)
    assert not found["exact"] and found["hint"]["cell"] == [1, 1]
    assert found["probabilities"] == [[0, 1, 0, 1], [None] * 4]
    assert "estimate" in sweeper("analyze", "-", typed=PART).stdout


def test_the_numbers_that_clash_are_named():
    result = sweeper("analyze", "-", typed="2x2x?\nHH\n12\n")
    assert result.returncode == 1 and "clash: (2, 1), (2, 2)." in result.stderr


def test_a_picture_is_analysed_with_warnings_on_standard_error(tmp_path, capsys):
    skin = make_skin(1, "bevelled")
    data = as_file(in_window(paint_board(make_rows(3, 9, 9, 10), skin, 24), skin, 0))
    result = sweeper("analyze", "--json", "-", typed=data)
    assert len(json.loads(result.stdout)["probabilities"]) == 9
    assert "10 mines is assumed" in result.stderr
    doubted = replace(read_picture(data), doubtful=frozenset([10]))
    print_study("a.png", Screenshot(data, doubted), as_json=True)
    assert "misread: (2, 2)" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_replay_as_text_is_opened_but_not_analysed():
    path = FIXTURES / "pasted" / "tiny.rawvf"
    assert "1.200" in sweeper("open", path).stdout
    assert "not a position" in sweeper("analyze", path).stderr
