"""Plays the session's game at a prompt."""

from collections.abc import Callable

from sweeper.console.coach import ConsoleCoach
from sweeper.console.pages import draw_page
from sweeper.console.prompts import QUIT, ask, ask_yes, parse_cell, split_command
from sweeper.console.render import ProgressBar, draw_table, draw_tiles, say
from sweeper.controller.core import labels
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.settings import Settings
from sweeper.controller.core.store import Store
from sweeper.controller.features.play.play import Play
from sweeper.controller.features.play.results import game_title, has_occasion, outcome
from sweeper.locale import N_, gettext, join_phrases, join_sentences, ngettext
from sweeper.model.errors import SweeperError
from sweeper.model.game import Game, Status
from sweeper.model.moves import Action
from sweeper.model.played.metrics import Figures, Result
from sweeper.model.text import printable
from sweeper.model.tiles import COVERED, EXPLODED, FLAG, MINE
from sweeper.solver.odds import Solver

_COMMANDS = {
    "ROW COL": N_("open a cell, for example 3 4"),
    "flag ROW COL": N_("put a flag on a cell, or take it off"),
    "chord ROW COL": N_("open the neighbours of a number that has all its flags"),
    "hint": N_("say where to look; ask again for the reasoning"),
    "next, back": N_("turn the pages of a hint, one at a time"),
    "why ROW COL": N_("explain why a cell is safe, a mine or a risk"),
    "odds": N_("show each cell's chance of a mine"),
    "undo": N_("take back a move"),
    "cheat": N_("show or hide the mines"),
    "quit": N_("stop; the game is kept for next time"),
}


def tell_notices(store: Store) -> None:
    store.fetch_news()
    for notice in store.notices.take():
        say(printable(notice))


class ConsoleGame:
    """Turns typed lines into requests to the controller, and prints what comes of them."""

    def __init__(self, games: Games, settings: Settings) -> None:
        self._games = games
        self._settings = settings
        self._play = self._new_play()
        self._told_standing = ""

    @property
    def _game(self) -> Game:
        return self._play.game

    def play(self) -> None:
        """Take commands until the game ends or the player quits."""
        game = self._game
        self._games.clock.resume()
        if has_occasion(self._games):
            say(game_title(self._games))
        size = ngettext(
            "{rows} rows, {columns} columns and {count} mine.",
            "{rows} rows, {columns} columns and {count} mines.",
            game.shape.mines,
        ).format(rows=game.shape.height, columns=game.shape.width, count=game.shape.mines)
        say(join_sentences(size, gettext("Type ROW COL to open a cell, or help.")))
        if rule := self._play.special_rule:
            say(rule)
        if game.marked_start is not None:
            say(gettext("Start at {cell}.").format(cell=game.grid.label(game.marked_start)))
        self._draw()
        while not self._play.figures:
            self._tell_news()
            if (line := ask("> ")) in QUIT:
                break
            try:
                self._obey(line)
            except SweeperError as error:
                say(str(error))
        else:
            self._conclude(self._play.figures)
        self._play.close()

    def _new_play(self) -> Play:
        jobs = Jobs(notices=self._games.store.notices)
        return Play(self._games, self._settings, jobs, coordinates=True)

    def _tell_news(self) -> None:
        tell_notices(self._games.store)
        if (note := self._play.standing_note) != self._told_standing:
            self._told_standing = note
            if note:
                say(note)

    def _obey(self, line: str) -> None:
        coach = ConsoleCoach(self._play.hints)
        plain = {"help": _help, "?": _help, "hint": coach.hint, "odds": coach.odds}
        plain |= {"undo": self._undo, "cheat": self._cheat}
        plain |= {"next": coach.go_on, "n": coach.go_on, "back": coach.back, "b": coach.back}
        moves: dict[str, Callable[[int], None]] = {"": self._open, "open": self._open}
        moves |= {"flag": self._flag, "f": self._flag, "chord": self._chord, "c": self._chord}
        if line in plain:
            plain[line]()
            return
        word, rest = split_command(line)
        cell = parse_cell(rest, self._game.grid) if word in (*moves, "why") else None
        if cell is None:
            raise SweeperError(
                gettext("That is not a move; type a row and a column such as 3 4, or help.")
            )
        if word == "why":
            coach.why(cell)
            return
        moves[word](cell)
        if not self._game.over:
            self._draw()
        if spared := self._play.spared:
            say(spared.text)
        if self._play.forgiven:
            say(gettext("A mine! It is marked, so play on."))

    def _open(self, cell: int) -> None:
        self._require_covered(cell)
        if self._game.tiles[cell] == FLAG:
            text = gettext("{cell} is protected by a flag; flag it again to take that off.")
            raise SweeperError(text.format(cell=self._game.grid.label(cell)))
        moves = self._play.moves
        with ProgressBar(gettext("Dealing")) as bar:
            unsubscribe = moves.subscribe(lambda: bar(moves.progress or 0))
            try:
                moves.open(cell)
            except KeyboardInterrupt:
                if self._game.deal:
                    raise
                raise SweeperError(gettext("Cancelled; choose a cell to try again.")) from None
            finally:
                unsubscribe()
        if moves.refusal:
            say(moves.refusal)
            if not ask_yes(gettext("Play an ordinary board instead? (yes/no)")):
                raise SweeperError(gettext("Choose another cell to try again, or quit."))
            self._play.close()
            moves.play_ordinary_board()
            self._play = self._new_play()

    def _flag(self, cell: int) -> None:
        self._require_covered(cell)
        self._game.flag(cell)  # with no question mark in between

    def _require_covered(self, cell: int) -> None:
        if self._game.tiles[cell] < COVERED or self._game.tiles[cell] == EXPLODED:
            text = gettext("{cell} is already open; choose another.")
            raise SweeperError(text.format(cell=self._game.grid.label(cell)))

    def _chord(self, cell: int) -> None:
        if not self._game.targets(Action.CHORD, cell):
            raise SweeperError(
                gettext(
                    "A chord needs an open number with that many flags around it "
                    "and a cell to open."
                )
            )
        self._play.moves.chord(cell)

    def _undo(self) -> None:
        if not self._play.can_undo:
            raise SweeperError(gettext("There is no move to undo."))
        self._play.undo()
        if self._games.game is not self._game:
            self._play.close()
            self._play = self._new_play()
            self._games.clock.resume()
        self._draw()

    def _cheat(self) -> None:
        self._play.toggle_cheat()
        if self._game.cheating:
            say(self._play.cheat_note or gettext("Cheat is on: * is a mine."))
        else:
            say(gettext("Cheat is off."))
        self._draw()

    def _draw(self) -> None:
        game = self._game
        print(draw_tiles(game.grid, game.shown))
        text = ngettext(
            "{count} cell left to open, {mines} to flag.",
            "{count} cells left to open, {mines} to flag.",
            game.cells_left,
        )
        say(text.format(count=game.cells_left, mines=game.mines_left))

    def _conclude(self, figures: Figures) -> None:
        game, debrief = self._game, self._play.debrief
        won = game.status is Status.WON
        self._games.store.saver.flush()  # what is announced is on the disk
        tiles = game.tiles.replace(bytes([FLAG]), bytes([MINE])) if won else game.tiles
        print(draw_tiles(game.grid, tiles.__getitem__))
        phrases = labels.figure_phrases(figures)
        if figures.result is Result.CLEARED:
            line = gettext("You cleared it in {time}, {figures}.")
            phrases.insert(0, labels.mistakes(game.mistakes))
        elif won:
            line = gettext("You won in {time}, {figures}.")
        else:
            line = gettext("You lost after {time}, {figures}.")
        time = labels.result_time(figures, game.ever_paused)
        say(line.format(time=time, figures=join_phrases(*phrases)))
        if debrief.page.text:
            say(debrief.page.text)
        if debrief.loss and debrief.recording:
            position = debrief.recording.game(debrief.loss.move).position()
            for page in debrief.missed_reasoning(Solver()):
                say("\n" + draw_page(page, position))
        if not won and (text := outcome(self._games)):  # a win's is in its debrief
            say(text)
        tell_notices(self._games.store)


def _help() -> None:
    say(
        gettext(
            "Open every cell that is not a mine. A number says how many of the eight cells "
            "around it are mines. Open a mine, and you lose, unless the board forgives it."
        )
    )
    print(draw_table([(command, gettext(text)) for command, text in _COMMANDS.items()]))
    say(gettext("# covered, . blank, F flag, * mine, X the mine you hit, ! wrong flag"))
