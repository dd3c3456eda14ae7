"""Asks for a custom board."""

import re
from collections.abc import Callable
from tkinter import ttk

from sweeper.gui.dialogs.dialog import Dialog, DialogHost
from sweeper.gui.widgets.card import Offer
from sweeper.locale import N_, gettext
from sweeper.locale.figures import figure
from sweeper.model.errors import SweeperError
from sweeper.model.options import MAX_SIDE, MIN_SIDE, STANDARD_SHAPES, Shape, custom_shape

_FIELDS = {
    "width": (N_("Width"), MIN_SIDE, MAX_SIDE),
    "height": (N_("Height"), MIN_SIDE, MAX_SIDE),
    "mines": (N_("Mines"), 1, MAX_SIDE**2 - 1),
}


class CustomDialog(Dialog):
    """Checks the three numbers as they are typed."""

    def __init__(self, host: DialogHost, shape: Shape, choose: Callable[[Shape], None]) -> None:
        super().__init__(host, "custom", gettext("Custom Board"))
        self._choose = choose
        px = self.theme.px
        self.fields: dict[str, ttk.Spinbox] = {}
        for column, (name, (label, least, most)) in enumerate(_FIELDS.items()):
            gap = (px(12) if column else 0, 0)
            ttk.Label(self.body, text=gettext(label)).grid(
                row=0, column=column, sticky="w", padx=gap
            )
            field = ttk.Spinbox(self.body, from_=least, to=most, width=8)
            field["textvariable"] = f"custom{name}"
            field.set(shape[column])
            field.grid(row=1, column=column, padx=gap, pady=px(4), sticky="ew")
            self.fields[name] = field
        self.body.columnconfigure((0, 1, 2), weight=1)
        self.verdict = ttk.Label(self.body, wraplength=px(350), anchor="nw", width=1)
        self.verdict.grid(row=2, column=0, columnspan=3, sticky="nsew", pady=(px(6), 0))
        self.body.rowconfigure(2, minsize=px(48))
        ttk.Frame(self.body, width=px(360)).grid(row=3, column=0, columnspan=3)
        self._trace = self.register(lambda *details: self._check())
        self._watch_fields("add")
        self.fields["width"].selection_range(0, "end")
        offers = Offer(gettext("Cancel"), self.close), Offer(gettext("Play"), self._play)
        self.finish(*offers, focus=self.fields["width"])
        self._check()

    def destroy(self) -> None:
        self._watch_fields("remove")
        super().destroy()

    def _watch_fields(self, change: str) -> None:
        for name in _FIELDS:
            self.tk.call("trace", change, "variable", f"::custom{name}", "write", self._trace)

    def _shape(self) -> Shape:
        texts = [field.get().strip() for field in self.fields.values()]
        if not all(re.fullmatch(r"-?\d{1,9}", text) for text in texts):
            raise SweeperError(gettext("Type a whole number in each box."))
        return custom_shape(*map(int, texts))

    def _check(self) -> None:
        try:
            shape = self._shape()
        except SweeperError as error:
            self.verdict.configure(text=str(error), style="Bad.TLabel")
            self.buttons[-1].state(["disabled"])
        else:
            text = gettext("{share} of the cells are mines. Beginner has {low}, Expert {high}.")
            low, high = _density(STANDARD_SHAPES["beginner"]), _density(STANDARD_SHAPES["expert"])
            text = text.format(share=_density(shape), low=low, high=high)
            self.verdict.configure(text=text, style="Faint.TLabel")
            self.buttons[-1].state(["!disabled"])

    def _play(self) -> None:
        self._choose(self._shape())
        self.close()


def _density(shape: Shape) -> str:
    return figure(shape.mines / (shape.width * shape.height), ".1%")
