"""What every dialog shares: the theme, its place, Enter and Escape, and a stopped clock."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from sweeper.controller.core.jobs import Jobs
from sweeper.gui.kit.monitors import Box, monitor_of
from sweeper.gui.kit.theme import Theme
from sweeper.locale import gettext

_TITLE_AND_TASK_BAR = 70


class Offer(NamedTuple):
    """A button or a link."""

    label: str
    run: Callable[[], object]
    main: bool = True  # whether it stands out when it is the last
    enabled: bool = True


class DialogHost:
    """Opens and closes the main window's dialogs. `hold` pauses, and returns a way to resume."""

    def __init__(
        self, root: tk.Tk, theme: Theme, hold: Callable[[], Callable[[], None]], jobs: Jobs
    ) -> None:
        self.root = root
        self.theme = theme
        self.hold = hold
        self.jobs = jobs
        self.closed = False

    @property
    def open_dialogs(self) -> list["Dialog"]:
        children: list[tk.Misc] = [*self.root.children.values()]
        return [child for child in children if isinstance(child, Dialog)]

    def tell(self, title: str, text: str) -> None:
        self._say(title, text).finish(closing=gettext("OK"))

    def confirm(self, title: str, text: str, action: Offer) -> None:
        """Ask before an action. Enter cancels, so that nothing is lost to a habit."""
        dialog = self._say(title, text)

        def agree() -> None:
            dialog.close()
            action.run()

        dialog.finish(Offer(action.label, agree), Offer(gettext("Cancel"), dialog.close))

    def close_all(self) -> None:
        """Close the dialogs that stop the game. An import goes on."""
        for dialog in self.open_dialogs:
            if dialog.holds_game:
                dialog.destroy()

    def close(self) -> None:
        self.closed = True
        self.jobs.cancel_all()
        for dialog in self.open_dialogs:
            dialog.destroy()

    def _say(self, title: str, text: str) -> "Dialog":
        dialog = Dialog(self, "message", title)
        ttk.Label(dialog.body, name="text", text=text, wraplength=self.theme.px(420)).pack()
        return dialog


class Dialog(tk.Toplevel):
    """A dialog, which replaces any open one of its name. Fill `body`, then call `finish`."""

    holds_game = True

    def __init__(self, host: DialogHost, name: str, title: str) -> None:
        release = host.hold() if self.holds_game else None  # before the one it replaces lets go
        super().__init__(host.root, name=f"dialog_{name}")
        self.host = host
        self.theme = host.theme
        self.jobs = host.jobs.separate()
        self._release = release
        self._frame = ttk.Frame(self, padding=self.theme.px(18))
        self._frame.pack(fill="both", expand=True)
        self.body = ttk.Frame(self._frame)
        self.body.pack(fill="both", expand=True)
        self.buttons: list[ttk.Button] = []
        self.withdraw()
        self.title(title)
        self.resizable(False, False)
        self.bind("<Escape>", lambda event: self.close())
        if self.theme.platform.mac:
            self.bind("<Mod1-Key-w>", lambda event: self.close())  # Mod1 is Command there
        self.protocol("WM_DELETE_WINDOW", self.close)

    def finish(self, *offers: Offer, closing: str = "", focus: tk.Widget | None = None) -> None:
        """Add the buttons and show it. Enter presses the last. Without offers, one closes."""
        px, row = self.theme.px, ttk.Frame(self._frame)
        row.pack(anchor="e", pady=(px(16), 0))
        for offer in offers or [Offer(closing or gettext("Close"), self.close)]:
            self.buttons.append(ttk.Button(row, text=offer.label, command=offer.run, width=-7))
            self.buttons[-1].pack(side="left", padx=(px(8), 0))
        main = self.buttons[-1]
        if not offers or offers[-1].main:
            main.configure(style="Accent.TButton")

        def press(event: "tk.Event[tk.Misc]") -> None:
            (event.widget if isinstance(event.widget, ttk.Button) else main).invoke()

        self.bind("<Return>", press)
        self.bind("<KP_Enter>", press)
        self._place()
        self.deiconify()
        if self.holds_game:
            (focus or main).focus_force()

    def keep_on_screen(self) -> None:
        """Move it back onto the monitor after it has grown."""
        self.update_idletasks()
        self._move_to(self.winfo_x(), self.winfo_y())

    def close(self) -> None:
        self.destroy()
        others = [dialog for dialog in self.host.open_dialogs if dialog.holds_game]
        (others[-1] if others else self.host.root).focus_force()

    def destroy(self) -> None:
        self.jobs.cancel_all()
        super().destroy()
        release, self._release = self._release, None
        if release:
            release()

    def _place(self) -> None:
        root = self.host.root
        self.update_idletasks()
        width, height = self.winfo_reqwidth(), self.winfo_reqheight()
        x = root.winfo_rootx() + (root.winfo_width() - width) // 2
        y = root.winfo_rooty() + (root.winfo_height() - height) // 3
        if not self.holds_game:  # clear of the board, which is still in play
            x, y = self._beside_window(width)
        self._move_to(x, y)
        if root.winfo_viewable():  # a dialog tied to a hidden window would be hidden too
            self.transient(root)

    def _beside_window(self, width: int) -> tuple[int, int]:
        """A place to the right, to the left or else below, as far as the monitor allows."""
        window, monitor, gap = self._window_box(), self._monitor(), self.theme.px(12)
        for x in (window.right + gap, window.x - width - gap):
            if monitor.x <= x <= monitor.right - width:
                return x, window.y
        return window.x + (window.width - width) // 2, window.bottom

    def _move_to(self, x: int, y: int) -> None:
        height = self.winfo_reqheight() + self.theme.px(_TITLE_AND_TASK_BAR)
        box = Box(x, y, self.winfo_reqwidth(), height).pushed_into(self._monitor())
        self.geometry(f"+{box.x}+{box.y}")

    def _window_box(self) -> Box:
        root = self.host.root
        return Box(root.winfo_rootx(), root.winfo_rooty(), root.winfo_width(), root.winfo_height())

    def _monitor(self) -> Box:
        return monitor_of(self, self._window_box())


class ProgressDialog(Dialog):
    """Shows a bar and Cancel. The bar swings until it is told how much of the work is done."""

    def __init__(self, host: DialogHost, text: str, cancel: Callable[[], None]) -> None:
        super().__init__(host, "progress", "Sweeper")
        self._cancel = cancel
        ttk.Label(self.body, text=text).pack(anchor="w")
        bar = self._bar = ttk.Progressbar(
            self.body, mode="indeterminate", length=self.theme.px(300)
        )
        bar.pack(pady=(self.theme.px(10), 0))
        bar.start()
        self.finish(closing=gettext("Cancel"))

    def show(self, done: float) -> None:
        self._bar.stop()
        self._bar.configure(mode="determinate", value=100 * done)

    def close(self) -> None:
        super().close()
        self._cancel()


class OptionsDialog(Dialog):
    """Lists the offers, and closes before the chosen one runs."""

    def __init__(self, host: DialogHost, title: str, options: Sequence[tuple[Offer, str]]) -> None:
        super().__init__(host, "options", title)
        px, choices = self.theme.px, []
        for row, (offer, explanation) in enumerate(options):
            button = ttk.Button(self.body, text=offer.label, command=partial(self._choose, offer))
            button.state(["!disabled" if offer.enabled else "disabled"])
            button.grid(row=row, column=0, sticky="ew", pady=px(5))
            label = ttk.Label(self.body, text=explanation, style="Faint.TLabel", wraplength=px(300))
            label.grid(row=row, column=1, sticky="w", padx=(px(14), 0))
            choices.append(button)
        first = next(button for button in choices if button.instate(["!disabled"]))
        self.finish(Offer(gettext("Cancel"), self.close, main=False), focus=first)
        self.buttons[:0] = choices

    def _choose(self, offer: Offer) -> None:
        self.close()
        offer.run()
