"""Before quitting: games that could not be saved, and what can still be done for them."""

from collections.abc import Callable, Sequence
from tkinter import ttk

from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.games.unsaved import save_elsewhere, unsaved_games, unsaved_warning
from sweeper.gui.kit.dialogs import Dialog, DialogHost, Offer
from sweeper.gui.kit.file_dialogs import ask_for_folder
from sweeper.locale import gettext
from sweeper.model.played.recording import Recording

_WAIT_SECONDS = 1  # only another program's lock takes longer, and the window stays alive meanwhile


def quit_when_saved(host: DialogHost, games: Games, quit: Callable[[], None]) -> None:
    """Quit at once if every game is saved, and otherwise ask the player."""

    def decide(unsaved: Sequence[Recording]) -> None:
        if unsaved:
            UnsavedDialog(host, games, unsaved, quit)
        else:
            quit()

    games.clock.pause()
    host.jobs.start(
        "quit", lambda job: unsaved_games(games.store.saver), decide, wait=_WAIT_SECONDS
    )


class UnsavedDialog(Dialog):
    """Offers to try again, save elsewhere or quit. Escape goes back to the game."""

    def __init__(
        self,
        host: DialogHost,
        games: Games,
        unsaved: Sequence[Recording],
        quit: Callable[[], None],
    ) -> None:
        super().__init__(host, "unsaved", gettext("Saved Games"))
        self._unsaved = unsaved
        self._quit = quit
        text = "\n\n".join([unsaved_warning(unsaved), *games.store.notices.take()])
        self.label = ttk.Label(self.body, text=text, wraplength=self.theme.px(440))
        self.label.pack(anchor="w")
        self.finish(
            Offer(gettext("Quit"), quit),
            Offer(gettext("Save Elsewhere…"), self._save_elsewhere),
            Offer(gettext("Try Again"), lambda: quit_when_saved(host, games, quit)),
        )

    def _save_elsewhere(self) -> None:
        if folder := ask_for_folder(self.host, gettext("Save")):
            self.jobs.start(
                "save",
                lambda job: save_elsewhere(self._unsaved, folder),
                self._tell_saved,
                failed=lambda error: self.label.configure(text=str(error)),
            )

    def _tell_saved(self, sentence: str) -> None:
        self.label["text"] = sentence
        for button in self.buttons[1:]:
            button.pack_forget()
        self.buttons[0].focus_set()
