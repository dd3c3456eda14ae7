"""Plays a run of drills at a prompt."""

from contextlib import suppress

from sweeper.console.pages import draw_page
from sweeper.console.prompts import QUIT, ask, at_keyboard, parse_cell
from sweeper.console.render import draw_tiles, say
from sweeper.controller.features.learn.practice import Phase, Practice
from sweeper.locale import gettext, ngettext
from sweeper.model.errors import SweeperError
from sweeper.model.tiles import COVERED


def play_drills(run: Practice) -> None:
    """Play until the score is told, the player quits or the input ends."""
    say(gettext("Type ROW COL to open a cell, or quit. # is covered, . blank and F a mine."))
    say(gettext("Type hint to be shown the move, which counts as a miss."))
    with suppress(EOFError, KeyboardInterrupt):
        while not run.finished:
            _show_task(run)
            _take_answer(run)
            _explain(run)
        say(f"\n{run.page.text}")


def _show_task(run: Practice) -> None:
    field, left = run.field, run.field.mines_left
    say("\n" + gettext("{title}, {progress}").format(title=run.title, progress=run.progress))
    say(run.page.text)
    print(draw_tiles(field.grid, field.shown))
    text = ngettext("{count} mine is not flagged.", "{count} mines are not flagged.", left)
    say(text.format(count=left))


def _take_answer(run: Practice) -> None:
    while (line := ask("> ")) not in QUIT:
        if line == "hint":
            run.hint()
            return
        try:
            cell = parse_cell(line.removeprefix("open"), run.field.grid)
        except SweeperError as error:
            say(str(error))
            continue
        if cell is not None and run.field.tiles[cell] == COVERED:
            run.open(cell)
            return
        say(gettext("Type the row and the column of a cell marked #, such as 3 4, or quit."))
    raise EOFError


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
