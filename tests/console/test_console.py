import json
import os
import re
import select
import signal
import subprocess
import sys
import time

import pytest

from sweeper.console.render import say
from sweeper.formats.boards.code import write_code
from sweeper.storage.database import Database
from sweeper.storage.games.history import load_game
from tests.support import ROOT, SWEEPER, board, seeded, sweeper, winning_clicks

WALL = ("console", "--code", write_code(board(".*.*. ..... .....", start=12)))
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX terminals and signals")


def test_a_seeded_game_is_won_with_the_models_own_board():
    dealer = seeded(3)
    moves = [dealer.shape.grid.label(cell) for cell in winning_clicks(dealer, 40)]
    result = sweeper("console", "--seed", 3, typed="\n".join(moves))
    assert (result.returncode, result.stdout.isascii(), "\x1b" in result.stdout) == (0, True, False)
    assert "10 mines" in result.stdout
    assert result.stdout.count("left to open") == len(moves)
    assert "You won" in result.stdout
    assert result.stdout.count("*") == 10


def test_every_command():
    typed = "(3, 3)\nFLAG 1,2\nHint\nhint\nodds\nchord 2 1\nundo\ncheat\nhelp\n1 4\n"
    output = sweeper(*WALL, typed=typed).stdout
    expected = [
        "Start at (3, 3)",
        "   1 2 3 4 5\n1  # # # # #\n2  1 1 2 1 1\n3  . . . . .\n3 cells left",
        "1  # F # # #",
        "There is a safe move",
        "already touches 1 mine",
        "0% 100%   0% 100%   0%",
        "1  1 F # # #",
        "1  # F # # #",
        "1  # F # * #",
        "Open a mine, and you lose",
        "flag ROW COL",
        "1  # F # X #",
        "You lost",
        "proved that (1, 4) was a mine",
        "Mines: (1, 4)",
    ]
    assert re.search(".*".join(map(re.escape, expected)), output, re.DOTALL)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (b"3 3", "already"),
        (b"flag 3 3", "already"),
        (b"0 1", "outside"),
        (b"-1,99", "outside"),
        (b"chord 1 1", "A chord needs"),
        (b"why 3 3", "ask about a covered one"),
        (b"next", "no hint"),
        (b"back", "no hint"),
        *(
            (line, "not a move")
            for line in (b"", b"flag", b"1 2 3", b"\xff\x00", b"9" * 5000 + b" 1")
        ),
    ],
    ids=lambda value: repr(value)[:14],
)
def test_bad_input_gets_a_sentence_and_a_new_prompt(line, words):
    result = sweeper(*WALL, typed=b"3 3\n" + line + b"\n1 1\n1 3\n1 5\n")
    assert words in result.stdout
    assert "You won" in result.stdout


def answers(*lines):
    """What follows each line, on the board WALL after its first click."""
    return sweeper(*WALL, typed="\n".join(["3 3", *lines])).stdout.split("> \n")[2:]


def test_a_hint_is_read_forwards_and_backwards_and_outlasts_a_flag_on_its_mine():
    nudge, first, second, again, _, still, rest, end, *_ = answers(
        "hint", "next", "n", "back", "flag 1 2", "next", "hint", "next"
    )
    assert "There is a safe move" in nudge
    assert first == again
    assert [page[:9] for page in (first, second, still)] == ["Step 1 of", *["Step 2 of"] * 2]
    assert "Ticked, and safe" in rest
    assert "Step 2" not in rest
    assert "last page" in end


def test_why_proves_a_mine_and_a_safe_cell():
    mine, safe, _ = answers("why 1 2", "why 1,3")
    assert mine.startswith("The circled cell is a mine.")
    assert safe.startswith("The circled cell is safe.")
    assert re.search(r"Ticked, and safe: .*\(1, 3\)", safe)


@pytest.mark.parametrize("line_break", ["\r", "\r\n"])
def test_typing_from_other_systems_and_keyboards_is_understood(line_break):
    lines = ["\ufeff3 3", "\uff11\uff0c\uff11", " 1\t3 ", "1 5"]
    environment = os.environ | {"PYTHONUTF8": "1"}
    assert "You won" in sweeper(*WALL, typed=line_break.join(lines), env=environment).stdout


@pytest.mark.parametrize(("interruption", "paused"), [("", False), ("quit\n2\n", True)])
def test_a_game_left_in_mid_play_sets_a_best_time_that_says_so(home, interruption, paused):
    with subprocess.Popen([*SWEEPER, "console"], cwd=ROOT, text=True, **PIPES) as process:
        print("1\n4\n5 5", file=process.stdin, flush=True)
        deadline = time.monotonic() + 30
        while not (home / "sweeper.db").exists() or not (game := load_game(Database(home), 1)):
            assert time.monotonic() < deadline
            time.sleep(0.02)
        layout = game.deal.layout
        safe = [layout.grid.label(cell) for cell, mined in enumerate(layout.mined) if not mined]
        typed = interruption + "\n".join(safe)
        assert "You won" in process.communicate(typed)[0]
    (level,) = json.loads(sweeper("stats", "--json").stdout)["levels"]
    assert (level["won"], level["best_times_paused"]) == (1, [paused])


def test_on_a_terminal_sentences_break_between_words_and_drawings_do_not(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "12")
    say("one two three four")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    say("one two three four\n  1 2 3 4 5 6 7")
    assert capsys.readouterr().out == "one two three four\none two\nthree four\n  1 2 3 4 5 6 7\n"


def test_the_menu_plays_resumes_and_exits():
    assert sweeper(*WALL, typed="3 3\nquit\n").returncode == 0
    result = sweeper("console", typed="7\n2\n1 1\n1 3\n1 5\n1\n5\n1\n2\n3\n6\n5\n1 1\n0\n")
    assert (result.returncode, result.stdout.count("You won")) == (0, 2)
    assert result.stdout.count("Resume") == 1
    assert "2 rows, 3 columns and 5 mines" in result.stdout
    assert "Type a whole number from 1 to 5" in result.stdout


def test_the_menu_offers_evil_after_the_numbers_that_scripts_type():
    assert "20 rows, 30 columns and 130 mines" in sweeper("console", typed="1\n6\nquit\n").stdout


def test_the_menu_can_undo_a_loss():
    sweeper(*WALL, typed="3 3\n")
    output = sweeper("console", typed="2\n1 2\nu\n1 1\n1 3\n1 5\n").stdout
    assert output.index("You lost") < output.index("You won")


def test_columns_stay_aligned_past_nine():
    lines = sweeper("console", "--size", "101x12", "--mines", 1).stdout.splitlines()[1:14]
    assert len({len(line) for line in lines}) == 1


def test_no_guess_says_when_it_cannot_deal_and_offers_an_ordinary_board():
    options = ("--size", "3x3", "--mines", 1, "--mode", "no-guess")
    output = sweeper("console", *options, typed="cheat\n2 2\nyes\n").stdout
    assert "are laid at the first click" in output
    assert "ordinary board" in output
    assert "7 cells left" in output


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_console_starts():
    result = sweeper(typed="0\n")
    assert (result.returncode, result.stderr.count("\n")) == (0, 1)
    assert "no display" in result.stderr
    assert "1  Play" in result.stdout


def test_without_tk_the_console_starts():
    script = "import sys; sys.modules['_tkinter'] = None; from sweeper.cli import main; main([])"
    result = sweeper("-c", script, command=[sys.executable])
    assert "no Tk" in result.stderr
    assert "1  Play" in result.stdout


@posix
@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_only_on_a_terminal(no_color):
    ours, theirs = os.openpty()
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm", "LANGUAGE": "en"}
    environment.pop("COLUMNS", None)  # the terminal has no size either
    subprocess.run([*SWEEPER, *WALL], input=b"3 3\n", stdout=theirs, cwd=ROOT, env=environment)
    output = b""
    while b"3 cells left" not in output:
        assert select.select([ours], [], [], 10)[0], output
        output += os.read(ours, 10000)
    os.close(ours), os.close(theirs)
    assert (b"\x1b[" in output) == (not no_color)


@posix
@pytest.mark.parametrize("ending", ["interrupt", "closed pipe"])
def test_quiet_exits(ending):
    def heed_ctrl_c():
        """A shell that runs the tests in the background has them ignore it."""
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen([*SWEEPER, *WALL], cwd=ROOT, preexec_fn=heed_ctrl_c, **PIPES) as process:
        assert any(b"left to open" in line for line in process.stdout)
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
            process.stdin.write(b"3 3\nhelp\n")
            process.stdin.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


def leave_unfinished(start):
    window = start()
    window.games.start(board(".*.*. ..... ....."))
    window.games.game.open(12)
    window.close()


def test_a_win_that_was_paused_says_so(start):
    leave_unfinished(start)
    assert "s (paused), 3BV" in sweeper("console", typed="2\n1 1\n1 3\n1 5\n").stdout


def test_the_menu_alone_shows_nothing_of_the_unfinished_game(start):
    leave_unfinished(start)
    assert "Resume" in sweeper("console", typed="0\n").stdout
    window = start()
    assert window.games.resume() and not window.games.game.assisted
