"""A dialog that offers a few ways to go on, each as a button with a line of explanation."""

from collections.abc import Sequence
from functools import partial
from tkinter import ttk

from sweeper.gui.dialogs.dialog import Dialog, DialogHost
from sweeper.gui.widgets.card import Offer
from sweeper.locale import gettext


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
