"""Files, screenshots and pasted text: opening them, and the scene that studies a position."""

from sweeper.controller.features.study.editor import Editor
from sweeper.controller.features.study.opening import Screenshot
from sweeper.gui.features.study.dialogs import BoardDialog
from sweeper.gui.features.study.opener import Opener
from sweeper.gui.features.study.scene import PositionScene
from sweeper.gui.shell.menus import Entry, Item, Section
from sweeper.gui.shell.shell import Shell
from sweeper.locale import gettext
from sweeper.model.position import Position

_FIRST_PAINT_MS = 300  # loading tkdnd waits for the board to be on the screen


def setup(shell: Shell) -> None:
    stage, dialogs, games = shell.stage, shell.dialogs, shell.session.games
    documents = shell.session.documents
    opener = Opener(documents, dialogs)

    def study(source: Position | Screenshot) -> None:
        stage.show(PositionScene(stage, Editor(games, shell.jobs.separate(), source), dialogs))

    def set_up_position() -> None:
        """Edit the position that is being studied, or else begin with an empty board."""
        scene = stage.scene
        if isinstance(scene, PositionScene) and not scene.editor.editing:
            scene.editor.start_editing()
        else:
            like = scene.field if isinstance(scene, PositionScene) else games.game
            BoardDialog(dialogs, like.position().without_margin(), study)

    def menu_entries() -> list[Entry]:
        return [
            Item(gettext("Open File…"), opener.open_file, "o"),
            Item(gettext("Paste a Screenshot or Board"), opener.paste, "v"),
            Item(gettext("Set Up a Position…"), set_up_position),
        ]

    documents.add_viewer(Position, study)
    documents.add_viewer(Screenshot, study)
    shell.menus.add(Section.OPEN, menu_entries)
    shell.answer_macos("OpenDocument", opener.load)
    shell.jobs.later("drops", _FIRST_PAINT_MS, opener.accept_drops)
