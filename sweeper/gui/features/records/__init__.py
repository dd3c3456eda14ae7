"""The Records window with its pages, and importing replays into the history."""

from functools import partial

from sweeper.controller.core.documents import ReplayFiles
from sweeper.controller.features.records.bookmark import Bookmark
from sweeper.gui.features.records.importing import ImportDialog, ask_what_to_import
from sweeper.gui.features.records.window import RecordsWindow
from sweeper.gui.shell.menus import Entry, Item, Section
from sweeper.gui.shell.shell import Shell
from sweeper.locale import gettext


def setup(shell: Shell) -> None:
    dialogs, games, documents = shell.dialogs, shell.session.games, shell.session.documents
    show = partial(RecordsWindow, dialogs, games, Bookmark(), shell.housekeeping, documents)

    def import_files(files: ReplayFiles) -> None:
        ImportDialog(dialogs, games, files.paths, shell.housekeeping.hurry)

    def history_entries() -> list[Entry]:
        return [
            Item(gettext("Records…"), show, "t"),
            Item(gettext("History…"), partial(show, history=True), "y", in_menu=False),
        ]

    def import_entries() -> list[Entry]:
        return [
            Item(gettext("Import Replays…"), partial(ask_what_to_import, dialogs, import_files))
        ]

    documents.add_viewer(ReplayFiles, import_files)
    shell.menus.add(Section.HISTORY, history_entries)
    shell.menus.add(Section.OPEN, import_entries)
