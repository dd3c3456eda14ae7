"""Runs the console: one requested game, or a menu of games."""

import ctypes
import sys
from contextlib import closing, suppress

from sweeper.console.play import ConsoleGame, tell_notices
from sweeper.console.prompts import QUIT, ask, ask_number, read_line
from sweeper.console.render import draw_table, say
from sweeper.controller.core import labels
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.quitting import (
    on_shutdown,
    save_elsewhere,
    unsaved_games,
    unsaved_warning,
)
from sweeper.controller.core.session import Session
from sweeper.controller.core.settings import Settings
from sweeper.controller.core.store import Store
from sweeper.controller.features.daily import follow_daily_boards
from sweeper.controller.features.play.play import Play
from sweeper.controller.features.play.results import result_message, worth_sharing
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.game import Status
from sweeper.model.options import EVIL, MAX_SIDE, MIN_SIDE, NAMED_SHAPES, STANDARD_SHAPES, Shape
from sweeper.model.text import printable

_WINDOWS_CLOSE_EVENT = 2  # logout and shutdown follow it; Ctrl+C and Ctrl+Break come before
_windows_handlers: list[object] = []  # so that they outlive their call


def run_console(board: object = None) -> None:
    """Play a board, which is any document that starts a game, or else offer the menu."""
    with closing(Session()) as session:
        follow_daily_boards(session, session.jobs)
        _quit_with_the_system(session)
        with suppress(EOFError, KeyboardInterrupt):
            _play(session, board)
        session.clock.pause()
        with suppress(EOFError, KeyboardInterrupt):
            _rescue_unsaved(session.store)
    tell_notices(session.store)


def _quit_with_the_system(session: Session) -> None:
    """Keep the game at a shutdown, a logout or a closed terminal, as quitting does."""
    on_shutdown(sys.exit)
    if sys.platform == "win32":  # it sends no signal, and ends the program once this returns

        def handle(event: int) -> bool:
            if event >= _WINDOWS_CLOSE_EVENT:
                session.close()
            return False

        _windows_handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_windows_handlers[-1], True)


def _play(session: Session, board: object) -> None:
    games, settings = session.games, session.settings
    if board:
        session.documents.show(board)
        _play_game(games, settings)
        return
    games.resume()
    while _choose_game(games, settings):
        _play_game(games, settings)
        games.clock.pause()


def _play_game(games: Games, settings: Settings) -> None:
    ConsoleGame(games, settings).play()
    if games.game.over and worth_sharing(games):
        _print_result(games)


def _print_result(games: Games) -> None:
    if recording := games.autosave.recording():
        print("\n" + result_message(games, recording))


def _rescue_unsaved(store: Store) -> None:
    """Offer another try or another folder, for as long as games cannot be saved."""
    while games := unsaved_games(store.saver):
        tell_notices(store)
        say(unsaved_warning(games))
        say(gettext("Press Enter to try again, type a folder to save in, or type quit."))
        folder = read_line("> ").strip("'\"")
        if folder.lower() in QUIT:
            return
        if folder:
            try:
                say(printable(save_elsewhere(games, folder)))
                return
            except SweeperError as error:
                say(str(error))


def _choose_game(games: Games, settings: Settings) -> bool:
    """Show the menu and start what is chosen. False if the player wants to exit."""
    game = games.game
    entries = {"1": gettext("Play")}
    if game.status is Status.PLAYING:
        entries["2"] = gettext("Resume the unfinished game ({level}, {time})").format(
            level=labels.shape_name(game.shape), time=labels.duration(game.ms, decimals=0)
        )
    if game.status is Status.LOST:
        entries["u"] = gettext("Undo the losing move")
    if game.over:
        entries["s"] = gettext("Show the result to share")
    entries["0"] = gettext("Exit")
    words = {"play": "1", "resume": "2", "undo": "u", "share": "s", **dict.fromkeys(QUIT, "0")}
    tell_notices(games.store)
    print(f"Sweeper\n{draw_table(list(entries.items()))}")
    while (choice := words.get(line := ask("> "), line)) not in entries:
        print(gettext("Type one of these: {choices}.").format(choices=", ".join(entries)))
    if choice == "s":
        _print_result(games)
        return _choose_game(games, settings)
    if choice == "1":
        games.choose(games.level._replace(shape=_choose_shape(games.level.shape)))
    elif choice == "u":
        with closing(Play(games, settings, Jobs(notices=games.store.notices))) as play:
            play.undo()
    return choice != "0"


def _choose_shape(usual: Shape) -> Shape:
    numbered = {str(number): shape for number, shape in enumerate(STANDARD_SHAPES.values(), 1)}
    custom = "5"  # scripts type these numbers, so a later level comes after it
    numbered["6"] = EVIL
    shapes = {"": usual, **NAMED_SHAPES, **numbered}
    prompt = gettext("Choose a level, or press Enter for {level}:")
    print(prompt.format(level=labels.shape_name(usual)))
    entries = [(number, labels.shape_details(shape)) for number, shape in numbered.items()]
    print(draw_table(sorted([*entries, (custom, gettext("Custom"))])))
    while (choice := ask("> ")) not in (custom, "custom"):
        if choice in shapes:
            return shapes[choice]
        if choice in ("0", *QUIT):
            raise EOFError
        choices = ", ".join(sorted([*numbered, custom]))
        print(gettext("Type one of these: {choices}.").format(choices=choices))
    rows = ask_number(gettext("Rows"), MIN_SIDE, MAX_SIDE)
    columns = ask_number(gettext("Columns"), MIN_SIDE, MAX_SIDE)
    return Shape(columns, rows, ask_number(gettext("Mines"), 1, rows * columns - 1))
