"""Plays drills and puzzles at a prompt."""

from contextlib import suppress

from sweeper.console.pages import draw_page
from sweeper.console.prompts import QUIT, ask, at_keyboard, parse_cell, split_command
from sweeper.console.render import draw_tiles, say
from sweeper.controller.features.learn.practice import Phase, Practice
from sweeper.controller.features.learn.puzzles import PuzzleRun
from sweeper.locale import gettext, ngettext
from sweeper.model.errors import SweeperError
from sweeper.model.moves import Action


def play_drills(run: Practice) -> None:
    """Play until the score is told, the player quits or the input ends."""
    _introduce()
    with suppress(EOFError, KeyboardInterrupt):
        while not run.finished:
            say(
                "\n" + gettext("{title}, {progress}").format(title=run.title, progress=run.progress)
            )
            say(run.page.text)
            _play_a_move(run)
        say(f"\n{run.page.text}")


def play_puzzles(run: PuzzleRun) -> None:
    """Play until enough are solved, the player quits or the input ends. Then tell the rating."""
    _introduce()
    with suppress(EOFError, KeyboardInterrupt):
        while not run.finished and (puzzle := run.puzzle):
            print(f"\n{run.title}\n{puzzle.code}")
            say(run.page.text)
            while run.puzzle is puzzle and not run.finished:
                say(run.progress)
                _play_a_move(run)
    say(f"\n{run.summary().text}")


def _introduce() -> None:
    say(gettext("Type ROW COL to open a cell, or quit. # is covered, . blank and F a mine."))
    # Translators: flag, chord and hint are typed as they stand.
    say(gettext("You can also type flag ROW COL or chord ROW COL."))
    say(gettext("Type hint to be shown the move, which counts as a miss."))


def _play_a_move(run: Practice) -> None:
    field, left = run.field, run.field.mines_left
    print(draw_tiles(field.grid, field.shown))
    text = ngettext("{count} mine is not flagged.", "{count} mines are not flagged.", left)
    say(text.format(count=left))
    while (line := ask("> ")) not in QUIT:
        try:
            _obey(run, line)
        except SweeperError as error:
            say(str(error))
        else:
            _explain(run)
            return
    raise EOFError


def _obey(run: Practice, line: str) -> None:
    if line == "hint":
        run.hint()
        return
    word, rest = split_command(line)
    cell = parse_cell(rest, run.grid)
    if cell is not None and word in ("flag", "f"):
        run.flag(cell)
    elif cell is not None and word in ("chord", "c"):
        run.chord(cell)
    elif cell is not None and word in ("open", "") and run.field.targets(Action.OPEN, cell):
        run.open(cell)
    else:
        raise SweeperError(
            gettext("Type the row and the column of a cell marked #, such as 3 4, or quit.")
        )


def _explain(run: Practice) -> None:
    """Say that the answer is right, or else show the pages that follow a miss."""
    if run.phase is Phase.RIGHT:
        say(run.page.text)
        run.go_on()
    elif run.phase is Phase.WRONG:
        say(gettext("Not that one"))
    while run.can_go_on:
        print()
        if run.page_number:
            say(run.page_number)
        say(draw_page(run.page, run.field.position()))
        # Translators: skip is typed as it stands.
        line = ask(gettext("Press Enter to go on, or type skip.") + " ") if at_keyboard() else ""
        if line in QUIT:
            raise EOFError
        (run.leave_pages if line == "skip" else run.go_on)()
