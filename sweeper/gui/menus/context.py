"""The parts of the program that menu commands work on."""

from dataclasses import dataclass, field

from sweeper.controller.history.bookmark import Bookmark
from sweeper.controller.history.housekeeping import Housekeeping
from sweeper.controller.playing.play import Play
from sweeper.controller.session import Session
from sweeper.gui.dialogs.dialog import DialogHost
from sweeper.gui.editor.opener import Opener
from sweeper.gui.sharing import Sharing
from sweeper.gui.stage import Stage
from sweeper.gui.window import Window


@dataclass(frozen=True)
class Context:
    """The parts that each function which lists a menu's entries is handed."""

    window: Window
    session: Session
    stage: Stage
    dialogs: DialogHost
    sharing: Sharing
    opener: Opener
    housekeeping: Housekeeping
    bookmark: Bookmark = field(default_factory=Bookmark)

    @property
    def play(self) -> Play:
        return self.stage.game_scene.play

    def playing(self) -> bool:
        """Whether the player's own game is on the board."""
        return self.stage.scene is self.stage.game_scene
