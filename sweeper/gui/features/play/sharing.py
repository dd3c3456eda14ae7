"""The commands that copy a result or a board code, and save files."""

from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.settings import Settings
from sweeper.controller.features.play import sharing
from sweeper.controller.features.play.results import result_message
from sweeper.controller.features.play.sharing import Export
from sweeper.formats.boards.code import write_code
from sweeper.gui.kit import file_dialogs
from sweeper.gui.kit.dialogs import DialogHost, Offer, OptionsDialog
from sweeper.gui.shell.menus import Entry, Item
from sweeper.gui.shell.stage import Stage
from sweeper.gui.shell.window import Window
from sweeper.locale import gettext, join_sentences
from sweeper.model.errors import SweeperError
from sweeper.model.played.recording import Recording


class Sharing:
    """Asks where things should go, and confirms in the strip that they went."""

    def __init__(self, stage: Stage, dialogs: DialogHost, games: Games, settings: Settings) -> None:
        self._window = stage.window
        self._stage = stage
        self._dialogs = dialogs
        self._games = games
        self._settings = settings

    def menu_entries(self) -> list[Entry]:
        stage = self._stage

        def has_recording() -> bool:
            return stage.scene.has_recording

        def has_mines() -> bool:
            """Whether the board has mines or will get them. Before they exist, Copy says so."""
            return stage.at_game or has_recording()

        return [
            Item(
                gettext("Copy Result"),
                lambda: copy_result(self._window, self._games, stage.scene.recording()),
                enabled=lambda: stage.scene.has_result,
            ),
            Item(gettext("Save or Share…"), self.offer, enabled=lambda: stage.scene.shows_board),
            Item(gettext("Copy Board Code"), self.copy_code, "c", has_mines, in_menu=False),
            Item(gettext("Save Replay…"), self.save_replay, "s", has_recording, in_menu=False),
        ]

    def offer(self) -> None:
        dealt = self._stage.scene.has_recording
        options = [
            (
                Offer(gettext("Copy Board Code"), self.copy_code, enabled=dealt),
                gettext("A line of text that gives a friend this board."),
            ),
            (
                Offer(gettext("Save Replay…"), self.save_replay, enabled=dealt),
                gettext("Every move, to watch again."),
            ),
            (
                Offer(gettext("Save Board…"), self.save_board, enabled=dealt),
                gettext("The mines, to play again."),
            ),
            (
                Offer(gettext("Save Position…"), self.save_position),
                gettext("Only what you see now, to study."),
            ),
        ]
        OptionsDialog(self._dialogs, gettext("Save or Share"), options)

    def copy_code(self) -> None:
        recording = self._stage.scene.recording()
        if not recording:
            text = gettext("There is no board yet; the first click deals it.")
            self._dialogs.tell(gettext("Copy Board Code"), text)
            return
        self._window.copy(write_code(recording.deal))
        self._window.strip.confirm(gettext("Board code copied."))

    def save_board(self) -> None:
        if recording := self._stage.scene.recording():
            self._save(sharing.board_export(recording))

    def save_position(self) -> None:
        self._save(sharing.position_export(self._stage.scene.field.position()))

    def save_replay(self) -> None:
        try:
            if recording := self._stage.scene.recording():
                self._save(sharing.replay_export(recording, self._settings[sharing.PLAYER_NAME]))
        except SweeperError as error:
            self._dialogs.tell(gettext("Save"), str(error))

    def _save(self, export: Export) -> None:
        if path := file_dialogs.ask_to_save(self._dialogs, export.name):
            saved = join_sentences(gettext("The file was saved."), export.omission)
            export.save(
                path,
                self._dialogs.jobs,
                done=lambda: self._window.strip.confirm(saved),
                failed=lambda error: self._dialogs.tell(gettext("Save"), str(error)),
            )


def copy_result(window: Window, games: Games, recording: Recording | None) -> None:
    """Put a finished game on the clipboard, as a message to share."""
    if recording:
        window.copy(result_message(games, recording))
        window.strip.confirm(gettext("Result copied. Paste it into a chat."))
