"""What the pointer and the keys act on."""

from abc import abstractmethod

from sweeper.controller.core.settings import switch
from sweeper.model.field import Field
from sweeper.model.input.mouse import Target

CLICK_CHORDS = switch("click_chords", True)


class InputTarget:
    """Whatever has the board. This base class ignores all input."""

    moves: Target | None = None  # what opens, flags and chords go to

    @property
    @abstractmethod
    def field(self) -> Field:
        """What is on the board."""

    @property
    def takes_moves(self) -> bool:
        return self.moves is not None

    @property
    def live(self) -> bool:
        """Whether a move can be made right now."""
        return self.takes_moves

    @property
    def choosing_cell(self) -> bool:
        """Whether a click asks about its cell."""
        return False

    def interrupt(self) -> bool:
        """Stop what a click or a key should stop. If something was, the input is used up."""
        return False

    def key(self, name: str, repeated: bool) -> bool:
        """Act on a key that has a meaning of its own here. False passes it on to the play keys."""
        return False

    @abstractmethod
    def dismiss(self) -> None:
        """Put something away or go back, as Escape does."""

    @abstractmethod
    def turn_page(self, forward: bool) -> None:
        """Go to the coach's next page, or the one before."""

    @abstractmethod
    def explain(self, cell: int | None) -> None:
        """Ask the coach about a covered cell. Given none, let the player click one."""

    def start_anew(self) -> None:
        """Act on the play key for a new game."""

    def show_pressing(self, pressing: bool) -> None:
        """React to a mouse button that is held over a cell."""

    def track_pointer(self, x: int, y: int, buttons: int) -> None:
        """Note where the pointer is, in the pixels of a replay."""
