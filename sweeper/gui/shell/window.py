"""The main window: makes its parts, and puts each where the plan says."""

import tkinter as tk
from dataclasses import replace

from sweeper.controller.core.settings import Setting, Settings, switch
from sweeper.gui.board.area import BoardArea
from sweeper.gui.board.input.pointer import DoubleClicks
from sweeper.gui.board.motion.animator import ANIMATIONS
from sweeper.gui.board.view import FADE_FINISHED
from sweeper.gui.board.viewport import MARGIN, RIM
from sweeper.gui.kit.artwork.palettes import palette_name
from sweeper.gui.kit.monitors import Box, Size
from sweeper.gui.kit.platform import hand_clipboard_over
from sweeper.gui.kit.theme import Theme
from sweeper.gui.shell.card import Card
from sweeper.gui.shell.header import Header
from sweeper.gui.shell.menu_titles import add_menu_titles
from sweeper.gui.shell.readouts import Counters, Strip
from sweeper.gui.shell.room.plan import COUNTERS, COUNTERS_HEIGHT, NARROWEST_HEADER, Plan, Side
from sweeper.gui.shell.room.sizing import Sizing, parse_pixels
from sweeper.model.field import Field

THEME = Setting("theme", "system", str)
DARK_DESKTOP = switch("dark_desktop", False)  # when last asked, since asking would slow the start
ZOOM = Setting("zoom", 0, parse_pixels)  # a cell's side in pixels, or 0 to fit the window
SHOW_COACH = switch("coach", True)
SHOW_COUNTERS = switch("counters", False)
_CARD_MARGIN = 8
_EXERCISE_ROOM = 472  # enough for a drill or a puzzle with the largest tiles that they get
_CLOSE_UP_ROW = 132  # the least height of a card below the board in which a close-up helps


def _theme_name(settings: Settings) -> str:
    if settings[THEME] == "system":
        return "dark" if settings[DARK_DESKTOP] else "light"
    return settings[THEME]


class Window:
    """The header, the board, the strip under it and the coach's card."""

    def __init__(self, root: tk.Tk, settings: Settings, field: Field) -> None:
        self.root = root
        self.theme = theme = Theme(root, _theme_name(settings))
        root.title("Sweeper")
        self.menu_bar = add_menu_titles(root, theme)
        self.area = BoardArea(root, theme, field, self._hug_board)
        self.board = self.area.board
        self.header = Header(root, theme)
        self.counters = Counters(root, theme)
        self.strip = Strip(root, theme, self.header)
        self.double_clicks = DoubleClicks(theme.scale)
        self.card = Card(root, theme, self.board, self.double_clicks, self._place_card)
        self._settings = settings
        self._grid = field.grid  # the one that the window is laid out for
        self._exercise = self._card_needed = False
        self._beside: tk.Widget | None = None
        self.sizing = Sizing(root, theme, self._plan, settings, self._follow_size)
        self.placement = self.sizing.placement
        self._arrange()
        self.area.show(field, settings[ZOOM])
        self._follow_animations()
        self._follow_fading()
        settings.watch(self._follow_theme, THEME, DARK_DESKTOP)
        settings.watch(self._follow_layout, SHOW_COACH, SHOW_COUNTERS, ZOOM)
        settings.watch(self._follow_animations, ANIMATIONS)
        settings.watch(self._follow_fading, FADE_FINISHED)

    def show(self, field: Field, exercise: bool = False, beside: tk.Widget | None = None) -> None:
        """Put a board in the window, with a child of the root `beside` it if one is given.

        Another size of board gets its own size of window, unless it is an `exercise`.
        """
        if self._beside and self._beside is not beside and self._beside.winfo_exists():
            self._beside.place_forget()
        self._exercise, self._beside = exercise, beside
        if not exercise:
            self._grid = field.grid
            self.sizing.suit(self._plan)
        self._arrange()
        self.area.show(field, 0 if exercise else self._settings[ZOOM], exercise=exercise)

    def copy(self, text: str) -> None:
        """Put text on the clipboard."""
        self.root.clipboard_clear()
        self.root.clipboard_append(text)
        hand_clipboard_over()

    @property
    def shows_counters(self) -> bool:
        return self._settings[SHOW_COUNTERS]

    def _follow_theme(self) -> None:
        if palette_name(_theme_name(self._settings)) != self.theme.name:
            self.theme.use(_theme_name(self._settings))
            self.header.restyle()
            self.area.refit()

    def _follow_layout(self) -> None:
        self.sizing.replan(self._plan, self.board.sprites.size)
        self._arrange()
        self.area.show(self.board.field, self._settings[ZOOM], exercise=self._exercise)
        self.need_card(self._card_needed)

    def _follow_animations(self) -> None:
        self.board.motion.enabled = self._settings[ANIMATIONS]

    def _follow_fading(self) -> None:
        self.board.fade_finished(self._settings[FADE_FINISHED])

    def need_card(self, needed: bool) -> None:
        """Bring out a card that has no place: below the window, or else over the board's edge."""
        self._card_needed = needed
        self._borrow_for_card()
        self._place_card()

    def _borrow_for_card(self) -> None:
        """Grow downward for a card with no place, or a review's high one: the board stays put."""
        plan, width = self._plan, self.sizing.size[0]
        if self._usual.side is Side.BELOW:
            self.sizing.borrow(plan.card_height(width) - self._usual.card.height)
        elif self._usual.side is Side.NOWHERE and self._card_needed:
            self.sizing.borrow(plan.card_height(width))
        else:
            self.sizing.borrow(0)

    @property
    def _plan(self) -> Plan:
        return Plan(
            self._grid,
            self.theme.scale,
            zoom=self._settings[ZOOM],
            coach=self._settings[SHOW_COACH],
            counters=self._settings[SHOW_COUNTERS] and not self._exercise,  # a lesson has none
            picture=self._beside is not None,
            controls=self.strip.has_controls,
            exercise=self._exercise,
        )

    def _follow_size(self) -> None:
        self._arrange()
        self.area.refit_soon()

    def _arrange(self) -> None:
        plan, (width, height) = self._plan, self.sizing.size
        self._usual = replace(plan, controls=False).arrange((width, height))  # outside a review
        if self._usual.side is Side.BELOW:
            self._borrow_for_card()
            height += self.sizing.borrowed
        self.arrangement = parts = plan.arrange((width, height))
        self.area.put(parts.area)
        if self._beside and self._beside.winfo_exists():
            self._beside.place(parts.picture._asdict())
        self._hug_board()

    def _hug_board(self) -> None:
        """Keep the header, the counters and the card near the board, where the player looks."""
        px, area = self.theme.px, self.arrangement.area
        width = min(area.width, max(self.area.used[0], px(NARROWEST_HEADER)))
        header = Box(area.x + (area.width - width) // 2, self._slack, width, area.y)
        self.header.place(header._asdict())
        self.strip.place(self._strip_box._asdict())
        y = area.y + self._slack + px(RIM)
        if not self._plan.counters:
            self.counters.place_forget()
        elif self.arrangement.side is Side.BESIDE:
            column = self._column
            self.counters.place(x=column.x + px(14), y=y, width=column.width - px(16))
        else:
            self.counters.place(x=header.right, y=y, width=px(COUNTERS))
        self.card.fit_again()

    @property
    def _board_room(self) -> Size:
        """The size that the other parts keep close to. Exercises vary, so they share one."""
        least = self.theme.px(_EXERCISE_ROOM) if self._exercise else 0
        width, height = self.area.used
        return max(least, width), max(least, height)

    @property
    def _slack(self) -> int:
        """The empty height above the board, and below it, that the header and strip move into."""
        if self._beside:
            return 0
        px = self.theme.px
        used = max(self._board_room[1], px(COUNTERS_HEIGHT) if self._plan.counters else 0)
        return max(0, (self.arrangement.area.height - used) // 2 - px(RIM))

    @property
    def _strip_box(self) -> Box:
        return self.arrangement.strip._replace(y=self.arrangement.strip.y - self._slack)

    @property
    def _column(self) -> Box:
        """The room beside the board. It ends level with the board."""
        area, card = self.arrangement.area, self.arrangement.card
        used = self._board_room
        x = card.x - max(0, area.width - used[0]) // 2
        bottom = area.bottom - max(0, area.height - used[1]) // 2
        return Box(x, 0, card.width - self.theme.px(MARGIN), bottom)

    def _place_card(self) -> None:
        """Put the card in its place. One that needs more room grows upward, and moves nothing."""
        side, (width, height) = self.arrangement.side, self.sizing.size
        margin, borrowed = self.theme.px(_CARD_MARGIN), self.sizing.borrowed
        if side is Side.BESIDE:
            column = self._column
            needed = self.card.lay_out(column.width)
            box = Box(column.x, max(margin, column.bottom - needed), column.width, needed)
            self.card.place(box.pushed_into(Box(0, 0, width, height))._asdict())
        elif side is Side.BELOW or borrowed:
            own = (self.arrangement.card.height or borrowed) - margin
            self._place_card_below(
                Box(margin, height + borrowed - margin - own, width - 2 * margin, own)
            )
        elif self._card_needed:
            self._lay_card_over_board(width, height)
        else:
            self.card.place_forget()

    def _place_card_below(self, own: Box) -> None:
        """Put the card below the board. A high one covers the strip, or pushes up its controls."""
        over_strip = own.bottom - self._strip_box.y
        roomy = self.strip.has_controls or own.height >= self.theme.px(_CLOSE_UP_ROW)
        needed = self.card.lay_out(own.width, own.height if roomy else over_strip)
        if needed > own.bottom - self._strip_box.bottom and not self.strip.has_controls:
            needed = max(needed, over_strip)
        height = max(own.height, needed)
        self.card.place(x=own.x, y=own.bottom - height, width=own.width, height=height)
        if self.strip.has_controls:
            strip = self._strip_box
            self.strip.place(y=min(strip.y, own.bottom - height - strip.height))

    def _lay_card_over_board(self, width: int, height: int) -> None:
        """Put the card over the board, clear of the coach's marks and a replay's controls."""
        needed, area = self.card.lay_out(width, self.theme.px(_CLOSE_UP_ROW)), self.arrangement.area
        low, controls = self.area.marks_are_low(), self.strip.has_controls
        room_above = area.y + (area.height - self.area.used[1]) // 2
        if low or (controls and (low is None or needed <= room_above)):
            y = 0
        else:
            y = (self._strip_box.y if controls else height) - needed
        self.card.place(x=0, y=y, width=width, height=needed)
