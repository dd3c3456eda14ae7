import json
import os
import struct
import subprocess
import sys
import zlib
from random import Random

import pytest
from PIL import Image, ImageGrab

from sweeper.cli import main
from sweeper.formats.boards.mine import rows_of
from sweeper.model.errors import SweeperError
from sweeper.pictures import (
    Box,
    clipboard_package,
    grab_clipboard,
    is_picture,
    preview,
    read_picture,
)
from tests.pictures.painting import as_file
from tests.pictures.test_reading import ROWS, changed, window
from tests.support import ROOT

KINDS = ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF"]


def rows_in(data):
    return rows_of(read_picture(data).position)


@pytest.mark.parametrize("kind", KINDS)
def test_each_format_is_known_and_read(kind):
    data = as_file(window(), kind)
    assert is_picture(data[:18])
    assert rows_in(data) == ROWS


@pytest.mark.skipif(".avif" not in Image.registered_extensions(), reason="this Pillow has no AVIF")
def test_avif_is_read_where_pillow_can():
    data = as_file(window(), "AVIF", speed=10)
    assert is_picture(data[:18])
    assert rows_in(data) == ROWS


@pytest.mark.parametrize("kind", ["heic", "avif"])
def test_a_kind_that_cannot_be_read_is_named(kind):
    data = b"\0\0\0\x18ftyp" + kind.encode() + b"\0\0\0\0mif1" + bytes(200)
    assert is_picture(data[:18])
    with pytest.raises(SweeperError, match=f"{kind.upper()} picture cannot be read; save it as"):
        read_picture(data)


def test_text_is_no_picture():
    assert not any(map(is_picture, [b"", b"9x9x10\n", b"BMW drivers play Minesweeper too"]))


def test_a_turned_photo_is_set_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert rows_in(as_file(window().rotate(90, expand=True), "JPEG", exif=exif)) == ROWS


def test_an_alpha_of_zero_throughout_is_ignored():
    image = window()
    image.putalpha(0)
    assert rows_in(as_file(image)) == ROWS


def test_sixteen_bits_of_grey_are_read():
    deep = window().convert("L").convert("I").point(lambda level: level * 257).convert("I;16")
    assert rows_in(as_file(deep)) == ROWS


@pytest.mark.parametrize("kind", KINDS)
def test_a_truncated_file_is_called_damaged(kind):
    data = as_file(window(), kind)
    with pytest.raises(SweeperError, match="damaged"):
        read_picture(data[: len(data) // 2])


@pytest.mark.parametrize("kind", KINDS)
def test_a_scrambled_file_gets_a_sentence(kind):
    random, sound = Random(1), as_file(Image.new("RGB", (12, 12), "teal"), kind)
    for _ in range(40):
        data = bytearray(sound)
        data[random.randrange(len(data))] ^= 1 << random.randrange(8)
        with pytest.raises(SweeperError):
            read_picture(bytes(data))


@pytest.mark.parametrize("side", [8001, 10_000, 60_000])
def test_too_many_pixels_are_refused_by_the_header_alone(side):
    data = as_file(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(SweeperError, match="over 64 million pixels"):
        read_picture(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_a_preview_fits_and_says_what_it_shows():
    data = as_file(Image.new("RGB", (400, 200), "red"))
    shown = preview(data, 100, 100, Box(200, -50, 900, 100))
    assert (shown.part, shown.scale) == (Box(200, 0, 400, 100), 0.5)
    assert shown.ppm == b"P6 100 50 255\n" + b"\xff\0\0" * 5000


def test_the_clipboard_gives_a_file_or_names(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(ImageGrab, "grabclipboard", window)
    assert rows_in(grab_clipboard()) == ROWS
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: ["board.png"])
    assert grab_clipboard() == ["board.png"]


def test_a_file_copied_in_the_finder_comes_before_its_icon(monkeypatch, tmp_path):
    path = tmp_path / "盘 1.png"
    answer = subprocess.CompletedProcess([], 0, os.fsencode(f"{path}\n"))
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "run", lambda *arguments, **options: answer)
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: Image.new("RGB", (9, 9)))
    assert is_picture(grab_clipboard())  # the path is only some text, made into one
    path.touch()
    assert grab_clipboard() == [str(path)]


def test_wayland_needs_its_own_clipboard_program(monkeypatch):
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    assert clipboard_package() == "xclip"
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert clipboard_package() == "wl-clipboard"


def test_without_pillow_the_player_is_told_how_to_get_it(tmp_path):
    (tmp_path / "board.png").write_bytes(as_file(window()))
    command = [sys.executable, "-S", "-m", "sweeper", "read", tmp_path / "board.png"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.strip().endswith("python -m pip install pillow")


def test_read_prints_mine_text(tmp_path, capsys):
    (tmp_path / "board.png").write_bytes(as_file(window()))
    assert main(["read", str(tmp_path / "board.png")]) == 0
    printed = capsys.readouterr()
    assert printed.out.split() == ["9x9x?", *ROWS]
    assert "10 mines is assumed" in printed.err


def test_read_prints_json_and_goes_on_past_a_bad_file(tmp_path, capsys):
    (tmp_path / "notes.png").write_text("no picture")
    (tmp_path / "lost.png").write_bytes(as_file(window(changed(5, 0, "*"))))
    assert main(["read", str(tmp_path / "notes.png"), str(tmp_path / "lost.png"), "--json"]) == 1
    printed = capsys.readouterr()
    assert "notes.png: This is not a picture" in printed.err
    assert json.loads(printed.out) == {
        "width": 9,
        "height": 9,
        "rows": ROWS,
        "mines": 10,
        "mines_assumed": True,
        "cut": [],
        "doubtful": [[6, 1]],
    }
