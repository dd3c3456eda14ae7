"""A scene that fills the window with widgets of its own, in place of the board."""

from tkinter import ttk

from sweeper.gui.scenes.scene import Scene
from sweeper.model.field import Field

_LEAST_WIDTH, _LEAST_HEIGHT = 800, 560


class FullWindowScene(Scene):
    """A subclass fills `frame` in `draw`. The frame is made anew each time the scene is entered.

    It is drawn again when its subject, the theme or the language changes. Escape leaves it.
    """

    shows_board = False
    frame: ttk.Frame

    @property
    def field(self) -> Field:
        """The board that lies hidden under the frame."""
        return self.window.board.field

    def enter(self) -> None:
        self.frame = ttk.Frame(self.window.root)
        self.frame.place(relwidth=1, relheight=1)
        super().enter()

    def leave(self) -> None:
        super().leave()
        self.frame.destroy()

    def take_board(self) -> None:
        self.window.make_room(
            (self.window.theme.px(_LEAST_WIDTH), self.window.theme.px(_LEAST_HEIGHT))
        )
