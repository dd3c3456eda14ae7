"""The editor's two dialogs: a board's size, mines and cut edges, and where it is in a picture."""

import re
from collections.abc import Callable
from tkinter import ttk

from sweeper.gui.features.study.picture import PictureView
from sweeper.gui.kit.dialogs import Dialog, DialogHost, Offer
from sweeper.locale import N_, gettext, pgettext
from sweeper.model.errors import SweeperError
from sweeper.model.options import MAX_SIDE
from sweeper.model.position import Edge, Position, empty_position
from sweeper.pictures import Box

_FIELDS = {"width": N_("Width"), "height": N_("Height"), "mines": N_("Mines")}
_PICTURE_ROOM, _AROUND_PICTURE = (1000, 620), (80, 240)


class BoardDialog(Dialog):
    """Starts from a position's size, total and cut, and hands over an empty board."""

    def __init__(
        self, host: DialogHost, position: Position, choose: Callable[[Position], object]
    ) -> None:
        super().__init__(host, "board", gettext("Size, Mines and Edges"))
        self._choose = choose
        px, body = self.theme.px, self.body
        self.fields: dict[str, ttk.Spinbox] = {}
        values = (*position.shape[:2], "" if position.total is None else position.total)
        for column, (name, label) in enumerate(_FIELDS.items()):
            gap = (px(12) if column else 0, 0)
            ttk.Label(body, text=gettext(label)).grid(row=0, column=column, sticky="w", padx=gap)
            most = MAX_SIDE**2 if name == "mines" else MAX_SIDE
            field = self.fields[name] = ttk.Spinbox(body, from_=1, to=most, width=9)
            field.set(values[column])
            field.grid(row=1, column=column, padx=gap, pady=px(4), sticky="ew")
        body.columnconfigure((0, 1, 2), weight=1)
        self._line(
            2, gettext("Leave the mines empty if you do not know the total."), "Faint.TLabel"
        )
        self._line(3, gettext("The board goes on, out of view, past these edges:"), above=px(14))
        row = ttk.Frame(body)
        row.grid(row=4, column=0, columnspan=3, sticky="w", pady=px(4))
        self.edges = {edge: ttk.Checkbutton(row, text=_edge_name(edge)) for edge in Edge}
        for edge, box in self.edges.items():
            box.state(["!alternate", "selected" if edge in position.cut else "!selected"])
            box.pack(side="left", padx=(0, px(14)))
        self.complaint = self._line(5, "", "Bad.TLabel")
        self.fields["mines"].selection_range(0, "end")
        offers = Offer(gettext("Cancel"), self.close), Offer(gettext("OK"), self._accept)
        self.finish(*offers, focus=self.fields["mines"])

    def _line(self, row: int, text: str, style: str = "TLabel", above: int = 0) -> ttk.Label:
        label = ttk.Label(self.body, text=text, style=style, wraplength=self.theme.px(360))
        label.grid(row=row, column=0, columnspan=3, sticky="w", pady=(above, 0))
        return label

    def _accept(self) -> None:
        try:
            board = self._board()
        except SweeperError as error:
            self.complaint.configure(text=str(error))
        else:
            self.close()
            self._choose(board)

    def _board(self) -> Position:
        width, height, mines = (field.get().strip() for field in self.fields.values())
        unknown = mines in ("", "?")
        typed = (width, height) if unknown else (width, height, mines)
        if not all(re.fullmatch(r"\d{1,9}", text) for text in typed):
            raise SweeperError(gettext("Type a whole number in each box."))
        cut = [edge for edge, box in self.edges.items() if box.instate(["selected"])]
        return empty_position(int(width), int(height), None if unknown else int(mines), cut)


def _edge_name(edge: Edge) -> str:
    match edge:
        case Edge.TOP:
            return pgettext("edge", "Top")
        case Edge.BOTTOM:
            return pgettext("edge", "Bottom")
        case Edge.LEFT:
            return pgettext("edge", "Left")
        case Edge.RIGHT:
            return pgettext("edge", "Right")


class MarkBoardDialog(Dialog):
    """Shows a whole picture large, and hands over the box that the player drags in it."""

    def __init__(
        self, host: DialogHost, data: bytes, text: str, choose: Callable[[Box], object]
    ) -> None:
        super().__init__(host, "mark", gettext("Mark the Board"))
        self._choose = choose
        px, screen = self.theme.px, (self.winfo_screenwidth(), self.winfo_screenheight())
        width, height = (
            min(px(room), length - px(around))
            for room, length, around in zip(_PICTURE_ROOM, screen, _AROUND_PICTURE, strict=True)
        )
        ttk.Label(self.body, name="text", text=text, wraplength=width).pack(pady=(0, px(10)))
        self.view = PictureView(self.body, self.theme, self._take)
        self.view.configure(width=width, height=height)
        self.view.pack()
        self.view.show(data)
        self.finish(closing=gettext("Cancel"))

    def _take(self, box: Box) -> None:
        self.close()
        self._choose(box)
