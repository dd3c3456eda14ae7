"""Importing replays: what to import, its progress, and what came of it."""

import tkinter as tk
from collections.abc import Callable, Sequence
from itertools import count
from tkinter import ttk

from sweeper.controller.core.documents import ReplayFiles
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.history.importing import (
    CODE_PAGES,
    ImportReport,
    describe_code_page,
    list_names,
)
from sweeper.controller.features.records.records import Records
from sweeper.formats.documents import REPLAY_ENDINGS
from sweeper.formats.files import complaint_about
from sweeper.formats.replays.names import Name
from sweeper.gui.kit import file_dialogs
from sweeper.gui.kit.dialogs import Dialog, DialogHost, Offer, OptionsDialog
from sweeper.gui.kit.fonts import BOLD, SMALL
from sweeper.gui.kit.widgets import Chooser
from sweeper.locale import gettext

_LINES = 6
_serial_numbers = count()


class ImportDialog(Dialog):
    """Runs an import while the game stays playable. Closing it cancels, and keeps what is done."""

    holds_game = False

    def __init__(
        self, host: DialogHost, games: Games, paths: Sequence[str], done: Callable[[], object]
    ) -> None:
        super().__init__(host, f"import{next(_serial_numbers)}", gettext("Import"))
        self._done = done
        self._paths = paths
        self._records = Records(games, self.jobs)
        self.code_pages: dict[str, Chooser[str]] = {}  # by the one that was assumed
        width = self.theme.px(440)
        text = gettext("Importing. You can play meanwhile.")
        self.label = ttk.Label(self.body, text=text, wraplength=width)
        self.label.pack(anchor="w")
        self.bar = ttk.Progressbar(self.body, maximum=1, length=width)
        self.bar.pack(pady=(self.theme.px(10), 0))
        ttk.Frame(self.body, width=width).pack()  # keeps the width once the bar has gone
        self.finish(closing=gettext("Cancel"))
        self._records.import_files(paths, self._report, self._show_progress)

    def close(self) -> None:
        super().close()
        self._done()

    def _show_progress(self, share: float) -> None:
        self.bar.configure(value=share)

    def _set_busy(self, busy: bool) -> None:
        if busy:
            self.bar.configure(value=0)
            self.bar.pack(after=self.label, pady=(self.theme.px(10), 0))
        else:
            self.bar.pack_forget()
        self.buttons[-1]["text"] = gettext("Cancel") if busy else gettext("Close")
        for chooser in self.code_pages.values():
            chooser.state(["disabled" if busy else "!disabled"])

    def _report(self, report: ImportReport) -> None:
        self._set_busy(False)
        self.label["text"] = report.summary
        if report.imported or report.duplicates:
            text = gettext(
                "To see the games, or to say that they are yours, choose the player in Records."
            )
            label = ttk.Label(self.body, text=text, font=SMALL, wraplength=self.theme.px(440))
            label.pack(anchor="w", pady=(self.theme.px(6), 0))
        if report.assumed:
            text = gettext(
                "A code page was assumed for these names. If they look wrong, pick another."
            )
            label = ttk.Label(self.body, text=text, wraplength=self.theme.px(440))
            label.pack(anchor="w", pady=(self.theme.px(14), 0))
        for assumed, names in report.assumed.items():
            self._offer_code_pages(assumed, names)
        if report.refused:
            self._list_refusals([complaint_about(name, why) for name, why in report.refused])
        self.keep_on_screen()
        self._done()

    def _offer_code_pages(self, assumed: str, names: set[Name]) -> None:
        """Show the names that got an assumed code page. Choosing another reads them again."""

        def read_again() -> None:
            self._set_busy(True)
            self._records.import_files(
                self._paths, show_names, self._show_progress, chooser.value, assumed
            )

        def show_names(report: ImportReport) -> None:
            self._set_busy(False)
            shown["text"] = report.trouble or list_names(names, chooser.value)

        px, row, pages = self.theme.px, ttk.Frame(self.body), list(CODE_PAGES)
        row.pack(fill="x", pady=(px(6), 0))
        chooser = Chooser(row, describe_code_page, read_again, pages)
        chooser.offer(pages, assumed)
        chooser.configure(height=len(pages))
        chooser.pack(side="left", anchor="n")
        shown = ttk.Label(row, text=list_names(names, assumed), font=BOLD, wraplength=px(220))
        shown.pack(side="left", padx=(px(12), 0))
        self.code_pages[assumed] = chooser

    def _list_refusals(self, lines: Sequence[str]) -> None:
        frame, colours, px = ttk.Frame(self.body), self.theme.colours, self.theme.px
        frame.pack(fill="x", pady=(px(8), 0))
        text = self.refusals = tk.Text(frame, font=SMALL, wrap="word", width=1, height=_LINES)
        bar = ttk.Scrollbar(frame, command=text.yview, takefocus=0)
        text.insert("end", "\n".join(lines))
        text.configure(state="disabled", yscrollcommand=bar.set, padx=px(6), spacing1=px(4))
        text.configure(background=colours.card, foreground=colours.text)
        text.configure(borderwidth=0, highlightthickness=0)
        bar.pack(side="right", fill="y")
        text.pack(fill="x")


def ask_what_to_import(dialogs: DialogHost, start: Callable[[ReplayFiles], object]) -> None:
    """Offer to choose files or a folder, and hand over the choice."""

    def choose_files() -> None:
        if paths := file_dialogs.ask_for_several(dialogs, (*REPLAY_ENDINGS, ".zip")):
            start(ReplayFiles(paths))

    def choose_folder() -> None:
        if folder := file_dialogs.ask_for_folder(dialogs):
            start(ReplayFiles([folder]))

    files = Offer(gettext("Replays or Zip Files…"), choose_files)
    folder = Offer(gettext("A Whole Folder…"), choose_folder)
    options = [
        (files, gettext("Games that another Minesweeper has saved.")),
        (folder, gettext("All the replays in it and in its subfolders.")),
    ]
    OptionsDialog(dialogs, gettext("Import"), options)
