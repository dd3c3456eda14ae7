"""The main window's parts, and where each stands."""

import tkinter as tk
from collections.abc import Callable
from typing import Any

from sweeper.gui import layout
from sweeper.gui.board.area import BoardArea
from sweeper.gui.input.double_click import DoubleClicks
from sweeper.gui.layout import Size, WindowPlan
from sweeper.gui.look.theme import Theme
from sweeper.gui.menus.titles import add_menu_titles
from sweeper.gui.placement import NORMAL, Placement
from sweeper.gui.widgets.card import Card
from sweeper.gui.widgets.counters import Counters
from sweeper.gui.widgets.header import Header
from sweeper.gui.widgets.strip import Strip
from sweeper.model.field import Field
from sweeper.storage.settings import Settings

_REMEMBERED_SIZES = 12


def theme_name(settings: Settings) -> str:
    if settings.theme == "system":
        return "dark" if settings.dark_desktop else "light"
    return settings.theme


class Window:
    """The header, the board, the strip under it and the coach's card."""

    def __init__(self, root: tk.Tk, settings: Settings, field: Field) -> None:
        self.root = root
        self.theme = theme = Theme(root, theme_name(settings))
        root.title("Sweeper")
        self.menu_bar = add_menu_titles(root, theme)
        self.header = Header(root, theme)
        self.area = BoardArea(root, theme, field, self._hug_board)
        self.board = self.area.board
        self.counters = Counters(root, theme)
        self.strip = Strip(root, theme, self.header)
        self.double_clicks = DoubleClicks(theme.scale)
        self.card = Card(root, theme, self.double_clicks, self._place_card)
        self.placement = Placement(root, theme)
        self.on_moved: Callable[[], object] = lambda: None
        self._settings = settings
        self._sized_for = field.grid
        self._card_needed = False
        self._beside: tk.Widget | None = None
        self._borrowed = 0  # height added for a card while the coach is hidden
        self._size = self._asked = self.placement.put(self._wanted_size(), settings.window_place)
        self.placement.restore_state(settings.window_state)
        self._arrange()
        self.area.show(field, settings.zoom)
        self.header.show(field.mines_left, 0)
        # A tag of its own, since a binding on the root would hear of each Button too.
        root.bindtags(("SweeperWindow", *root.bindtags()))
        for event in ("<Configure>", "<Map>"):  # one that starts maximised has its size by then
            root.bind_class("SweeperWindow", event, self._on_configure)

    @property
    def _plan(self) -> WindowPlan:
        return WindowPlan(self.theme.px, self._settings.coach, self._settings.counters)

    def show(self, field: Field, passing: bool = False, beside: tk.Widget | None = None) -> None:
        """Put a board in the window, with a child of the root `beside` it if one is given.

        Another size of board gets its own size of window, unless it is only `passing`.
        """
        if beside is not self._beside:
            if self._beside and self._beside.winfo_exists():
                self._beside.place_forget()
            self._beside = beside
            self._arrange()
        sides = (field.grid.width, field.grid.height)
        if not passing and sides != (self._sized_for.width, self._sized_for.height):
            self._sized_for = field.grid
            self._resize(self._wanted_size(), centred=True)
        self.area.show(field, 0 if passing else self._settings.zoom, modest=passing)

    def apply(self, settings: Settings) -> None:
        old, area = self._settings, self._area_size()
        self._settings = settings
        if theme_name(settings) != theme_name(old):
            self.theme.use(theme_name(settings))
            self.header.restyle()
            self.area.refit()
        if settings.zoom != old.zoom:
            if settings.zoom:
                size = self._plan.first_window(
                    self._sized_for, settings.zoom, self.placement.screen
                )
                self._resize(size, centred=True)
            self.area.show(self.board.field, settings.zoom)
        if (settings.coach, settings.counters) != (old.coach, old.counters):
            self._resize(self._plan.window_for(area))
            self.need_card(self._card_needed)

    def need_card(self, needed: bool) -> None:
        """A hidden coach's card comes out below the window, or else over the board's edge."""
        self._card_needed = needed
        width, height = self._size[0], self._size[1] - self._borrowed
        extra = self._plan.card_height(width) if needed and not self._settings.coach else 0
        if extra != self._borrowed and (not extra or self.placement.has_room_below(height + extra)):
            self._borrowed, self._size = extra, (width, height + extra)
            self.root.geometry(f"{width}x{height + extra}")
            self.root.update_idletasks()  # or the old size may be taken for the player's choice
        self._place_card()

    def placement_changes(self) -> dict[str, Any]:
        """The settings that would bring the window back as it is now."""
        settings, state = self._settings, self.placement.state
        now: dict[str, Any] = {"window_state": state}
        if state == NORMAL and self.root.state() == "normal":
            now["window_place"] = self.placement.place or settings.window_place
            if (self._size[0], self._size[1] - self._borrowed) != self._asked:
                sides = (self._sized_for.width, self._sized_for.height)
                others = [entry for entry in settings.window_sizes if entry[0] != sides]
                now["window_sizes"] = ((sides, self._area_size()), *others)[:_REMEMBERED_SIZES]
        return {name: value for name, value in now.items() if value != getattr(settings, name)}

    def _wanted_size(self) -> Size:
        grid, settings = self._sized_for, self._settings
        if area := dict(settings.window_sizes).get((grid.width, grid.height)):
            return self._plan.window_for(area)
        return self._plan.first_window(grid, settings.zoom, self.placement.screen)

    def _resize(self, size: Size, centred: bool = False) -> None:
        if self.placement.state == NORMAL:
            placement, self._borrowed = self.placement, 0
            if centred:
                self._size = self._asked = placement.put_centred(size, self._size[0])
            else:
                self._size = self._asked = placement.put(size, placement.place)
            # A tiling window manager says no by saying nothing.
            self.area.soon("size", 300, self._take_real_size)
        self._arrange()

    def _on_configure(self, event: "tk.Event[tk.Misc]") -> None:
        self._take_real_size()
        self.on_moved()

    def _take_real_size(self) -> None:
        size = self.root.winfo_width(), self.root.winfo_height()
        if size != self._size and self.root.winfo_ismapped():
            self._size = size
            self._arrange()
            self.area.refit_soon()

    def _area_size(self) -> Size:
        return self._plan.area_in((self._size[0], self._size[1] - self._borrowed))

    def _arrange(self) -> None:
        px, (width, height) = self.theme.px, self._area_size()
        self.root.minsize(*self._plan.window_for((0, 0)))
        top = px(layout.HEADER)
        left = width * 2 // 5 if self._beside else 0
        if self._beside:
            self._beside.place(x=0, y=top, width=left, height=height)
        self.area.put(top, width - left, height)
        self.area.place(x=left)
        self._hug_board()
        strip_width = width if width >= px(layout.NARROWEST) else self._size[0]
        self.strip.place(x=0, y=top + height, width=strip_width, height=px(layout.STRIP))
        self.card.set_width(self._size[0], wide=self._size[0] >= px(layout.WIDE))
        self._place_card()

    def _hug_board(self) -> None:
        """In a wide window, the header and the counters stay where the player is looking."""
        px, room, used = self.theme.px, self._area_size(), self.area.used
        width, top = min(room[0], max(used[0], px(layout.NARROWEST_HEADER))), px(layout.HEADER)
        self.header.place(x=(room[0] - width) // 2, y=0, width=width, height=top)
        if self._settings.counters:
            y = top + max(0, room[1] - max(used[1], px(layout.COUNTERS_HEIGHT))) // 2
            self.counters.place(x=(room[0] + width) // 2, y=y, width=self._plan.beside)
        else:
            self.counters.place_forget()

    def _place_card(self) -> None:
        """A text that needs more room covers the strip. It never pushes the board."""
        height = self.card.needed_height
        if self._settings.coach or self._borrowed:
            height = max(height, self._plan.card_height(self._size[0]))
            self.card.place(x=0, y=0, rely=1, anchor="sw", relwidth=1, height=height)
        elif self._card_needed:
            self._lay_card_over_board(height)
        else:
            self.card.place_forget()

    def _lay_card_over_board(self, height: int) -> None:
        """Away from the coach's marks, and never over a replay's controls."""
        low, controls = self.area.marks_are_low(), self.strip.has_controls
        room_above = self.theme.px(layout.HEADER) + (self._area_size()[1] - self.area.used[1]) // 2
        if low or (controls and (low is None or height <= room_above)):
            self.card.place(x=0, y=0, rely=0, anchor="nw", relwidth=1, height=height)
        else:
            y = -self.theme.px(layout.STRIP) if controls else 0
            self.card.place(x=0, y=y, rely=1, anchor="sw", relwidth=1, height=height)
