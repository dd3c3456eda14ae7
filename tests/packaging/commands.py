"""The commands that need a module, a codec or a file that a build could leave out.

Each check is given a function that runs the built program, and a scratch folder.
"""

import json
import zipfile

from tests.formats.encoders import Play, avf
from tests.locale.catalogues import PACKAGE, codes
from tests.pictures.painting import in_window, make_rows, make_skin, paint_board
from tests.support import sweeper


def imports_a_zip(run, folder):
    """As a Chinese Windows packs one: the names are in GBK, and the zip file does not say so."""
    path, name = folder / "games.zip", "扫雷".encode("gbk")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("NAME.avf", avf(Play(name="张三".encode("gbk"))))
        archive.writestr("western.avf", avf(Play(name="Zoë".encode("cp1252"), step=200)))
        archive.writestr("NAME.rmv", b"not a replay")
    path.write_bytes(path.read_bytes().replace(b"NAME", name))

    first, again = (json.loads(run("import", "--json", path.name).stdout) for _ in range(2))
    assert (first["imported"], len(first["refused"]), again["duplicates"]) == (2, 1, 2), first
    for player in ("张三", "Zoë"):
        assert json.loads(run("stats", "--json", "--player", player).stdout)["won"] == 1


def plays_a_drill(run, folder):
    words = ("drill", "--count", 1, "--seed", 7)
    drill = json.loads(run(*words, "--json").stdout)
    assert drill == json.loads(sweeper(*words, "--json").stdout)
    assert "1 of 1 right" in run(*words, typed="{} {}\n".format(*drill["safe"][0])).stdout


def speaks_every_language(run, folder):
    words = ("console", "--size", "2x2", "--mines", 3)
    assert "You won" in run(*words, "--language", "en", typed="1 1\n").stdout
    for code in codes(PACKAGE):
        said = run("--language", code, "--help").stdout
        assert said == sweeper("--language", code, "--help").stdout != sweeper("--help").stdout


def reads_every_kind_of_picture(run, folder):
    skin, rows = make_skin(1, "bevelled"), make_rows(3, 9, 9, 10)
    picture = in_window(paint_board(rows, skin, 24), skin, 0)
    names = [f"board.{ending}" for ending in ("png", "jpg", "webp", "gif", "bmp")]
    for name in names:
        picture.save(folder / name)
    readings = run("read", "--json", *names).stdout.splitlines()
    assert [json.loads(reading)["rows"] for reading in readings] == [list(rows)] * len(names)


def deals_the_same_day_and_route(run, folder):
    day = ("daily", "--date", "2026-12-21", "--json")
    route = ("clicks", "--json", "--code", json.loads(run(*day).stdout)["code"])
    for words in (day, route):
        assert run(*words).stdout == sweeper(*words).stdout != ""


CHECKS = (
    imports_a_zip,
    plays_a_drill,
    speaks_every_language,
    reads_every_kind_of_picture,
    deals_the_same_day_and_route,
)
