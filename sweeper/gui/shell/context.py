"""The parts of the program that menu commands work on."""

from dataclasses import dataclass, field

from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.session import Session
from sweeper.controller.features.play.play import Play
from sweeper.controller.features.records.bookmark import Bookmark
from sweeper.gui.features.play.sharing import Sharing
from sweeper.gui.features.study.opener import Opener
from sweeper.gui.kit.dialogs import DialogHost
from sweeper.gui.shell.stage import Stage
from sweeper.gui.shell.window import Window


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
