"""`analyze` and `open` on pictures, parts of boards and text from other programs."""

import json
import sys
from dataclasses import replace

import pytest
from PIL import Image

from sweeper.cli.commands.analyze import print_study
from sweeper.controller.features.study.opening import Screenshot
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


def test_an_assumed_total_proves_nothing_until_it_is_stated(tmp_path):
    with Image.open(FIXTURES / "pictures" / "eleven-mines.png") as image:
        left, top, right, bottom = read_picture(as_file(image)).box
        picture = tmp_path / "no-counter.png"
        image.crop((left - 40, top - 8, right + 40, bottom + 60)).save(picture)
    assumed = sweeper("analyze", "--json", picture)
    found = json.loads(assumed.stdout)
    assert not found["exact"] and found["hint"]["kind"] == "guess"
    assert all(0 < chance < 1 for row in found["probabilities"][7:] for chance in row[7:])
    assert "--mines 10" in assumed.stderr
    stated = sweeper("analyze", "--json", "--mines", "11", picture)
    found = json.loads(stated.stdout)
    assert found["exact"] and found["probabilities"][8][7:] == [0.5, 0.5] and not stated.stderr


def test_a_stated_total_replaces_the_one_in_a_file_and_must_fit():
    text = "5x1x1\nH1HHH\n"
    found = json.loads(sweeper("--mines", "3", "analyze", "--json", "-", typed=text).stdout)
    assert found["probabilities"] == [[0.5, None, 0.5, 1, 1]]
    refused = sweeper("analyze", "--mines", "4", "-", typed=text)
    assert refused.returncode == 1 and "mine total of 4" in refused.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_replay_as_text_is_opened_but_not_analysed():
    path = FIXTURES / "pasted" / "tiny.rawvf"
    assert "1.200" in sweeper("open", path).stdout
    assert "not a position" in sweeper("analyze", path).stderr
