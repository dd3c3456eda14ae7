"""Prints the coach's hints and odds."""

from sweeper.console.pages import draw_page
from sweeper.console.render import draw_odds, say
from sweeper.controller.core.hints import Hints
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError


class ConsoleCoach:
    """One method for each command that asks the coach."""

    def __init__(self, hints: Hints) -> None:
        self._hints = hints

    def hint(self) -> None:
        """Print where to look. Asked again, print all the reasoning that is still unread."""
        hints = self._hints
        if hints.can_go_on:
            self._print_the_rest()
            return
        hints.dismiss()
        hints.ask()
        self._print_page()
        if hints.can_go_on:
            say(gettext("Type hint again for the reasoning, or next for one step of it."))

    def why(self, cell: int) -> None:
        self._hints.why(cell)
        self._print_page()
        self._print_the_rest()

    def go_on(self) -> None:
        self._require_pages()
        if not self._hints.can_go_on:
            raise SweeperError(gettext("That was the last page; make a move, or type back."))
        self._hints.go_on()
        self._print_page()

    def back(self) -> None:
        self._require_pages()
        self._hints.back()
        self._print_page()

    def odds(self) -> None:
        hints = self._hints
        hints.want_odds(True)
        print(draw_odds(hints.field.position(), hints.odds) if hints.odds else hints.odds_note)
        hints.want_odds(False)

    def _require_pages(self) -> None:
        if not self._hints.pages:
            raise SweeperError(gettext("There is no hint to read; type hint for one."))

    def _print_the_rest(self) -> None:
        while self._hints.can_go_on:
            print()
            self.go_on()

    def _print_page(self) -> None:
        hints = self._hints
        if hints.page_number:
            say(hints.page_number)
        say(draw_page(hints.pages[hints.index], hints.field.position()))
