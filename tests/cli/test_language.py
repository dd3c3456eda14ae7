import io
import json
import sqlite3
import struct
import sys

import pytest

from sweeper import locale
from sweeper.cli import main
from sweeper.cli.commands.generate import generate
from sweeper.cli.commands.review import print_review
from sweeper.controller.core.games.sources import Request
from sweeper.locale import choice, use_language
from sweeper.model.options import STANDARD_SHAPES, Level
from sweeper.storage.database import Database
from sweeper.storage.settings import store_setting
from tests.sessions import WALL
from tests.training.players import played

MARKED = (
    "Played {played}, won {won}.",
    "print your statistics",
    "usage:",
    "generate needs the first click; add --start ROW,COL.",
    "There is a safe move.",
    "There is no hint to read; type hint for one.",
    "There is no display to open a window on.",
)


def write_catalogue(folder, code):
    """Each marked message gets the language's code in front."""
    messages = {"": "Content-Type: text/plain; charset=UTF-8\n"}
    messages |= {message: f"«{code}» {message}" for message in sorted(MARKED)}
    count, table, texts = len(messages), b"", b""
    for text in map(str.encode, (*messages, *messages.values())):
        table += struct.pack("<2I", len(text), 28 + 16 * count + len(texts))
        texts += text + b"\0"
    header = struct.pack("<7I", 0x950412DE, 0, count, 28, 28 + 8 * count, 0, 0)
    path = folder / code / "LC_MESSAGES" / "sweeper.mo"
    path.parent.mkdir(parents=True)
    path.write_bytes(header + table + texts)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """On a Spanish system, with German and Spanish catalogues."""

    def output(words, terminal=False, typed=""):
        locale.use_language("en")
        monkeypatch.setattr(choice, "_asked_for", False)
        monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        main(words.split())
        return "".join(capsys.readouterr())

    for code in ("de", "es"):
        write_catalogue(tmp_path / "catalogues", code)
    for module in (locale, choice):
        monkeypatch.setattr(module, "FOLDER", str(tmp_path / "catalogues"))
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.mine").write_text("3x2x1\n1HH\nHHH\n")
    yield output
    locale.use_language("en")


@pytest.mark.parametrize(
    "words",
    [
        "--language de stats",
        "stats --language=DE",
        "--help --language de",
        "generate --language de",
    ],
)
def test_the_option_counts_anywhere_for_output_help_and_errors(run, words):
    assert "«de»" in run(words)
    assert "«es»" not in run(words, terminal=True)


def test_a_terminal_follows_the_setting_and_then_the_system(run, home):
    assert run("stats", terminal=True).startswith("«es»")
    Database(str(home)).write(lambda connection: store_setting(connection, "language", "de"))
    assert run("stats", terminal=True).startswith("«de»")
    assert run("stats --language en", terminal=True).startswith("Played")
    assert run("stats").startswith("Played")


def test_json_is_english_unless_asked_and_then_only_its_sentences_change(run):
    english = run("analyze a.mine --json", terminal=True)
    german = json.loads(run("analyze a.mine --json --language de"))
    assert "There is a safe move." in english
    assert "«" not in json.dumps(json.loads(english), ensure_ascii=False)
    assert german["hint"]["text"].startswith("«de»")
    assert json.dumps(german).replace("\\u00abde\\u00bb ", "") == english.strip()


def test_english_console_commands_work_in_any_language(run):
    assert "«de» There is no hint" in run("console --seed 1 --language de", typed="next\n")


def test_the_console_that_replaces_the_window_follows_the_terminal(run, monkeypatch):
    monkeypatch.setattr("sweeper.gui.app.run_window", lambda document: "no display name")
    assert "«es» There is no display" in run("", terminal=True)
    assert "«" not in run("")


def test_a_window_that_cannot_open_says_why(run, monkeypatch):
    complaint = "Can't find a usable init.tcl in the following directories: \n    /nowhere"
    monkeypatch.setattr("sweeper.gui.app.run_window", lambda document: complaint)
    assert "cannot open: Can't find a usable init.tcl in the following" in run("")


def test_the_window_keeps_the_language_asked_for(run, monkeypatch):
    def window(subject):
        choice.follow("es")
        print(subject, locale.current_language())

    monkeypatch.setattr("sweeper.gui.app.run_window", window)
    assert (run("--language de"), run("")) == ("None de\n", "None es\n")


def test_an_unknown_code_gets_the_list(run):
    assert run("stats --language xx") == (
        "sweeper: There is no language 'xx'; choose from en, de, es.\n"
    )


def test_looking_for_the_setting_leaves_a_damaged_or_locked_history_alone(run, home):
    home.mkdir()
    (home / "sweeper.db").write_bytes(b"damage" * 100)
    assert run("--help", terminal=True).startswith("«es»")
    assert [path.name for path in home.iterdir()] == ["sweeper.db"]
    (home / "sweeper.db").unlink()
    other = sqlite3.connect(home / "sweeper.db")
    other.execute("BEGIN EXCLUSIVE")
    assert run("--help", terminal=True).startswith("«es»")
    other.close()


def test_generate_and_review_leave_no_english_in_a_translated_line(capsys):
    request = Request(Level(STANDARD_SHAPES["beginner"]), seed=1)
    generate(request, "1,1", 1, as_json=False)
    assert capsys.readouterr().out.startswith("beginner, start")
    use_language("zh_CN")
    try:
        generate(request, "1,1", 1, as_json=False)
        assert "beginner" not in capsys.readouterr().out
        print_review(played(WALL, 12), as_json=False, details=True)
        assert capsys.readouterr().out.splitlines()[0].endswith("%\u3002")
    finally:
        use_language("en")
