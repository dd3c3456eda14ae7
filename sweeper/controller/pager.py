"""Reading the coach's pages one at a time."""

from collections.abc import Sequence

from sweeper.coach.pages import Page
from sweeper.controller.observable import Observable
from sweeper.locale import gettext


class Pager(Observable):
    """Some pages, and which of them is open. It notifies at each turn."""

    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Page] = ()
        self.index = 0

    @property
    def can_go_on(self) -> bool:
        return self.has_next_page

    @property
    def can_go_back(self) -> bool:
        return self.index > 0

    @property
    def page_number(self) -> str:
        """Such as "Step 2 of 3". The first page only leads in, and is not counted."""
        if not self.index or len(self.pages) <= 2:
            return ""
        return gettext("Step {number} of {count}").format(
            number=self.index, count=len(self.pages) - 1
        )

    def go_on(self) -> None:
        if self.has_next_page:
            self._turn_to(self.index + 1)

    def back(self) -> None:
        if self.index:
            self._turn_to(self.index - 1)

    @property
    def has_next_page(self) -> bool:
        return self.index + 1 < len(self.pages)

    def _turn_to(self, index: int) -> None:
        self.index = index
        self._notify()
