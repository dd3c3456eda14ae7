"""The real window in this process, worked through Tk's own events."""

import ctypes
import os
import subprocess
import sys
import time
import tkinter as tk
import weakref
from contextlib import contextmanager
from unittest.mock import patch

from sweeper.controller.core.session import Session
from sweeper.gui.app import open_shell
from sweeper.gui.features import daily, learn, study
from sweeper.locale import gettext
from sweeper.model.input.mouse import Button
from tests.gui.widgets import entries
from tests.sessions import source_of

_interpreters = []


def new_root(display):
    """Tcl aborts if the garbage collector frees it on a worker's thread, so it is freed here."""
    _interpreters[:] = [(tcl, root) for tcl, root in _interpreters if root()]
    root = tk.Tk(screenName=display, className="Sweeper")
    _interpreters.append((root.tk, weakref.ref(root)))
    return root


@contextmanager
def _spy(feature, name):
    """Collects what a feature's `setup` makes with this class or function, and keeps to itself."""
    made, make = [], getattr(feature, name)
    with patch.object(feature, name, lambda *parts: made.append(make(*parts)) or made[-1]):
        yield made


class Driver:
    def __init__(self, display, clock=time.perf_counter):
        self.root = new_root(display)
        self._park_pointer()
        self.errors = []
        self.root.createcommand("bgerror", lambda message: self.errors.append(tk.TclError(message)))
        self.root.report_callback_exception = self._keep_error
        self.session = Session(self.root, clock)
        with (
            _spy(learn, "Suggestions") as suggestions,
            _spy(daily, "follow_daily_boards") as dailies,
            _spy(study, "Opener") as openers,
        ):
            self.shell = open_shell(self.root, self.session)
        self.learn, self.daily, self.opener = *suggestions, *dailies, *openers
        self.window = self.shell.window
        self.report = self.root.report_callback_exception  # the shell's own
        self.root.report_callback_exception = self._keep_error
        self.board, self.card, self.strip = self.window.board, self.window.card, self.window.strip
        self.stage = self.shell.stage
        self.mac = self.window.theme.platform.mac
        self.closed = False
        self.root.update()
        self.root.focus_force()
        self.settle()

    def _keep_error(self, kind, error, trace):
        self.errors.append(error)

    def close(self):
        if not self.closed:
            self.closed = True
            if not self.shell.dialogs.closed:
                self.root.update_idletasks()
                self.root.focus_force()  # or Tk may keep a dead window as the display's focus
                self.shell.close()
            self.session.close()
        if self.errors:
            raise self.errors[0]

    @property
    def game(self):
        return self.session.games.game

    @property
    def scene(self):
        return self.stage.scene

    @property
    def headline(self):
        return str(self.strip.headline["text"])

    @property
    def detail(self):
        return str(self.strip.detail["text"])

    @property
    def note(self):
        return str(self.strip.note["text"]) if self.strip.note else ""

    @property
    def offers(self):
        return [offer.label for offer in self.card.message.offers]

    @property
    def link(self):
        return self.card.message.link and self.card.message.link.label

    def settle(self):
        """Until the scene has drawn what happened so far."""
        self.root.update()
        if self.scene.timers.busy("draw"):
            while self.scene.timers.busy("draw"):
                self.root.tk.dooneevent()
            self.root.update_idletasks()
        if self.errors:
            raise self.errors.pop()

    def until(self, condition, seconds=20):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, f"gave up waiting; the card says {self.card.text!r}"
            time.sleep(0.002)
            self.settle()
        return result

    def until_card(self, words):
        self.until(lambda: words in self.card.text)

    def play(self, dealer):
        self.session.games.start(source_of(dealer))
        self.settle()

    def _park_pointer(self):
        """In the screen's corner, where no key can act at it."""
        if sys.platform == "win32":
            ctypes.windll.user32.SetCursorPos(0, 0)
        elif sys.platform == "linux" and self.root.winfo_pointerxy() != (0, 0):
            environment = os.environ | {"DISPLAY": self.root.winfo_screen()}
            subprocess.run(["xdotool", "mousemove", "0", "0"], env=environment, check=True)

    def point(self, cell):
        if cell is None:
            return self.board.winfo_rootx() - 5, self.board.winfo_rooty() + 5
        row, column = self.board.field.grid.locate(cell)
        size, view = self.board.sprites.size, self.board.viewport
        x, y = (column - view.left) * size + size // 2, (row - view.top) * size + size // 2
        return self.board.winfo_rootx() + x, self.board.winfo_rooty() + y

    def mouse(self, action, cell, button=Button.LEFT):
        self.root.tk.call(self.mouse_command(action, cell, button))

    def mouse_command(self, action, cell, button=Button.LEFT):
        """Every event goes to the first Button, as it would during a grab."""
        platform = self.window.theme.platform
        number = next(n for n in (1, 2, 3) if platform.button(n, 0) is button)
        name = {"down": "<ButtonPress-{}>", "up": "<ButtonRelease-{}>", "move": "<B{}-Motion>"}
        x, y = self.point(cell)
        event = name[action].format(number)
        return "event", "generate", str(self.board.buttons[0]), event, "-rootx", x, "-rooty", y

    def click(self, cell, button=Button.LEFT):
        self.mouse("down", cell, button)
        self.mouse("up", cell, button)
        self.settle()

    def keys(self, *names, widget=None):
        target = widget or self.root
        for name in names:
            target.focus_force()
            self.settle()
            press = name if name.startswith("<") else f"<Key-{name}>"
            target.event_generate(press)
            if target.winfo_exists():  # on Windows, a press without a release is a held key
                target.event_generate(press.replace("Key-", "KeyRelease-"))
            self.settle()

    def shortcut(self, key):
        self.keys(f"<{'Mod1' if self.mac else 'Control'}-Key-{key}>")

    def tap(self, widget, x=2, y=2):
        for event in ("<Enter>", "<ButtonPress-1>", "<ButtonRelease-1>"):
            widget.event_generate(event, x=round(x), y=round(y))
        self.settle()

    def open_tab(self, notebook, title):
        """Click a tab, where it is drawn."""
        self.settle()
        index = [notebook.tab(tab, "text") for tab in notebook.tabs()].index(title)
        spots = range(8, notebook.winfo_width(), 8)
        x = next(
            x
            for x in spots
            if str(notebook.tk.call(notebook, "identify", "tab", x, 8)) == str(index)
        )
        self.tap(notebook, x, 8)

    def choose(self, chooser, label):
        chooser.current(
            self.until(lambda: label in chooser["values"] and chooser["values"]).index(label)
        )
        chooser.event_generate("<<ComboboxSelected>>")
        self.settle()

    def find_entry(self, *labels):
        """Each label is the start of an entry's, or a whole one in English."""
        menu = self.window.menu_bar
        if self.mac and labels[-1].startswith("About"):
            return menu.nametowidget("apple"), 0
        for label in labels:
            starts = (label, gettext(label).rstrip("…"))
            index = next(
                at
                for at in entries(menu)
                if menu.entrycget(at, "label").lstrip().startswith(starts)
            )
            if menu.type(index) == "cascade":
                menu = self.root.nametowidget(menu.entrycget(index, "menu"))
        return menu, index

    def menu(self, *labels):
        if self.mac and labels[-1].startswith("Preferences"):  # the system's own entry
            self.root.tk.call("::tk::mac::ShowPreferences")
        else:
            menu, index = self.find_entry(*labels)
            assert menu.entrycget(index, "state") != "disabled"
            menu.invoke(index)
        self.settle()

    def press(self, label):
        """Press the card's button with this label, or follow its link."""
        if label == self.link:
            self.tap(self.card.link)
        else:
            self.button(label).invoke()
        self.settle()

    def button(self, label):
        return self.card.buttons[self.offers.index(label)]

    def dialogs(self):
        return self.shell.dialogs.open_dialogs

    def open_dialog(self, *labels):
        self.menu(*labels)
        return self.dialogs()[-1]

    def save_or_share(self, label):
        self.press_in(self.open_dialog("Game", "Save or Share"), label)

    def import_replays(self, label):
        """Returns the dialog that follows, if any."""
        self.press_in(self.open_dialog("Game", "Import"), label)
        return next(reversed(self.dialogs()), None)

    def preferences(self):
        return self.open_dialog("Game", "Preferences…")

    def flip(self, setting):
        dialog = self.preferences()
        dialog.switches[setting].invoke()
        dialog.close()
        self.settle()

    def use_theme(self, name):
        dialog = self.preferences()
        dialog.themes.choices[name].invoke()
        dialog.close()
        self.settle()

    def press_in(self, dialog, label):
        (button,) = [button for button in dialog.buttons if str(button["text"]) == label]
        assert button.instate(["!disabled"])
        button.invoke()
        self.settle()

    def message(self):
        """Wait for a message, close it and return its text."""
        (dialog,) = self.until(lambda: [d for d in self.dialogs() if "text" in d.body.children])
        text = str(dialog.body.children["text"].cget("text"))
        dialog.close()
        return text

    def win(self):
        for cell in range(self.game.grid.size):
            if not self.game.over and not self.game.deal.layout.mined[cell]:
                self.game.open(cell)
        self.settle()

    def lose(self):
        self.click(self.game.deal.layout.mines()[0])
        self.until(lambda: self.scene.play.debrief.loss)
        self.settle()

    def finish_review(self):
        """Wait for the replay to be on the board with all its verdicts, and return it."""
        self.until(lambda: hasattr(self.scene, "playback") and self.scene.playback.progress is None)
        self.settle()
        return self.scene.playback

    def read_page(self):
        """Wait for the coach's answer."""
        page = self.until(lambda: self.scene.hints.page)
        self.settle()
        return page

    def shows(self, cell, look):
        """Whether the cell has this look once the board is at rest."""
        self.board.motion.end()
        slot = self.board.viewport.cells(self.board.field.grid).index(cell)
        return str(self.board.buttons[slot].cget("image")) == self.board.sprites.image(look)
