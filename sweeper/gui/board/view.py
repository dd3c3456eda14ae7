"""The Frame of Buttons. It observes a field, repaints what changed and decides no rule."""

import tkinter as tk
from collections.abc import Callable, Collection, Iterable, Sequence

from sweeper.coach.pages import OddsChart, Page
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.settings import switch
from sweeper.gui.board.motion.animator import Animator
from sweeper.gui.board.motion.lights import LIGHTS, lit_look
from sweeper.gui.board.pages import draw_page, torn_edges, with_odds
from sweeper.gui.board.trail import draw_trail
from sweeper.gui.board.viewport import Pieces, Surface, Viewport
from sweeper.gui.kit.artwork.sprites import Sprites
from sweeper.gui.kit.artwork.tiles import TILES, Look
from sweeper.model.field import Change, Field, WhatIf
from sweeper.model.input.pointer import PointerEvent
from sweeper.model.tiles import COVERED, PEEKED, QUESTION

FADE_FINISHED = switch("fade_finished", False)
_WHAT_IF_SPRITES = {WhatIf.MINE: "what-if-mine", WhatIf.SAFE: "what-if-safe"}
_WIDEST_RIM = 4
CELL_TAG = "SweeperCell"  # stands in for the Button class and its bindings
# One call for a whole move: each call lets a worker take the interpreter for a while.
_PROCEDURES = """
proc sweeper_paint pairs {foreach {button image} $pairs {$button configure -image $image}}
proc sweeper_place {buttons columns size} {
    set slot 0
    foreach button $buttons {
        place $button -width $size -height $size \\
            -x [expr {$slot % $columns * $size}] -y [expr {$slot / $columns * $size}]
        incr slot
    }
}
"""


class BoardView(tk.Frame):
    """One Button for each cell in view."""

    def __init__(self, parent: tk.Misc, field: Field, sprites: Sprites) -> None:
        super().__init__(parent, name="board")
        self.tk.eval(_PROCEDURES)
        self.field = field
        self.sprites = sprites
        self.viewport = Viewport()
        self.buttons: list[tk.Button] = []
        self.cursor: int | None = None
        self.page: Page | None = None
        self.odds: OddsChart | None = None
        self.trail: Sequence[PointerEvent] = ()
        self.on_scroll: Callable[[], None] = lambda: None
        self.motion = Animator(Jobs(self), self._paint)
        self._page_looks: dict[int, Look] = {}
        self._dimmed = False  # whether the cells that the page leaves out are dimmed
        self.cut: Collection[str] = ()
        self._pointer: Pieces = {}
        self._pressed: Sequence[int] = ()
        self._start: int | None = None
        self._hidden = self._over = self._fades = False
        self._rim: tk.Frame | None = None
        self._slots: dict[int, int] = {}  # cell -> index of its Button
        self._paths: list[str] = []
        self._looks: list[Look | str | None] = []
        self._unsubscribe = field.subscribe(self._on_change)

    def show(self, field: Field, sprites: Sprites, rows: int, columns: int) -> None:
        """Show this much of a field. The Buttons are reused, and touched only where they differ."""
        before, old_sprites = self.viewport, self.sprites
        if field is not self.field or sprites is not old_sprites:
            self.motion.drop()
        if field is not self.field:
            self._unsubscribe()
            self._unsubscribe = field.subscribe(self._on_change)
            self.page, self.odds, self._pressed = None, None, ()
            self.trail, self.cut = (), ()
        same_grid = field.grid is self.field.grid and bool(self.buttons)
        # Zooming keeps the middle of the view where it is.
        top = before.top + int((before.rows - rows) / 2) if same_grid else 0
        left = before.left + int((before.columns - columns) / 2) if same_grid else 0
        self.cursor = self.cursor if same_grid else None
        self.field, self.sprites = field, sprites
        self._start, self._hidden, self._over = field.marked_start, field.paused, field.over
        self.viewport = Viewport(rows, columns).scrolled(field.grid, top, left)
        if self.cursor is not None and sprites is not old_sprites:
            self.viewport = self.viewport.showing(field.grid, self.cursor)
        if (rows, columns, sprites) != (before.rows, before.columns, old_sprites):
            self._arrange_buttons()
            self._draw_rim()
        if self.viewport != before or not same_grid:
            self._map_cells()
        self._redraw()

    def destroy(self) -> None:
        self._unsubscribe()
        self.motion.drop()
        super().destroy()

    def cell_at(self, x_root: int, y_root: int) -> int | None:
        row = (y_root - self.winfo_rooty()) // self.sprites.size
        column = (x_root - self.winfo_rootx()) // self.sprites.size
        view = self.viewport
        if 0 <= row < view.rows and 0 <= column < view.columns:
            return self.field.grid.cell(view.top + row, view.left + column)
        return None

    def scroll_to(self, top: int, left: int) -> None:
        self.motion.end()
        self._move_view(self.viewport.scrolled(self.field.grid, top, left))

    def reveal(self, cell: int) -> None:
        self._move_view(self.viewport.showing(self.field.grid, cell))

    def in_view(self, cell: int) -> bool:
        return cell in self._slots

    def set_cursor(self, cell: int | None) -> None:
        old, self.cursor = self.cursor, cell
        self._paint(at for at in (old, cell) if at is not None)

    def set_pressed(self, cells: Sequence[int]) -> None:
        old, self._pressed = self._pressed, cells
        self._paint([*old, *cells])

    def show_page(self, page: Page | None) -> None:
        """Draw a page's marks in place of the last one's, and scroll to them."""
        self.page = page
        if page and page.focus is not None:
            self.reveal(page.focus)
        self._paint(self._draw_page())

    def show_cut(self, edges: Collection[str]) -> None:
        """Draw the outer line at these edges, such as "top", as torn off and unseen."""
        if edges != self.cut:
            self.cut = edges
            self._paint(self._slots)

    def show_odds(self, odds: OddsChart | None) -> None:
        if odds or self.odds:
            self.odds = odds
            self._paint(self._slots)

    def fade_finished(self, fades: bool) -> None:
        """Fade the numbers that have nothing left to open around them, or stop doing so."""
        self._fades = fades
        self._paint(self._slots)

    def show_pointer(self, trail: Sequence[PointerEvent]) -> None:
        """Draw a replay's pointer at the last event, with the others as its trail."""
        self.trail = trail
        self._paint(self._draw_pointer())

    def _on_change(self, change: Change) -> None:
        field, cells = self.field, [*change.cells, *change.pencilled]
        state = (field.marked_start, field.paused)
        everything = state != (self._start, self._hidden) or len(cells) > len(self._slots)
        everything |= bool(self._fades or field.what_ifs) and field.over != self._over
        (self._start, self._hidden), self._over = state, field.over
        if self._fades and not everything:
            cells += {other for cell in change.cells for other in field.grid.neighbours(cell)}
        animated = self.sprites.theme in LIGHTS
        lit = self.motion.follow(self.field, change, self._slots) if animated else []
        if self.page:  # its tags keep clear of flags
            self._paint(self._draw_page())
        self._paint(self._slots if everything else [*cells, *lit])

    def _redraw(self) -> None:
        self._draw_page()
        self._draw_pointer()
        self._paint(self._slots)

    def _draw_page(self) -> Iterable[int]:
        """Work out the page's looks, and return the cells that may now look different."""
        old, self._page_looks = self._page_looks, {}
        was_dimmed, self._dimmed = self._dimmed, bool(self.page and self.page.dims)
        if self.page:
            self._page_looks = draw_page(self.page, self.field.tiles, self._surface())
        return self._slots if was_dimmed != self._dimmed else [*old, *self._page_looks]

    def _draw_pointer(self) -> list[int]:
        old, self._pointer = self._pointer, {}
        if self.trail:
            self._pointer = draw_trail(self.trail, self._surface())
        return [*old, *self._pointer]

    def _surface(self) -> Surface:
        return Surface(self.field.grid, self.viewport, self.sprites.size, self.sprites.colours)

    def _move_view(self, viewport: Viewport) -> None:
        if viewport != self.viewport:
            self.viewport = viewport
            self._map_cells()
            self._redraw()

    def _map_cells(self) -> None:
        self._slots = {cell: slot for slot, cell in enumerate(self.viewport.cells(self.field.grid))}
        self.on_scroll()

    def _arrange_buttons(self) -> None:
        rows, columns, size = self.viewport.rows, self.viewport.columns, self.sprites.size
        while len(self.buttons) > rows * columns:
            self.buttons.pop().destroy()
        covered = self.sprites.image("covered")
        self._looks = [None] * len(self.buttons)
        while len(self.buttons) < rows * columns:
            button = tk.Button(
                self, image=covered, borderwidth=0, highlightthickness=0, takefocus=0, relief="flat"
            )
            button.bindtags((str(button), CELL_TAG, ".", "all"))
            self.buttons.append(button)
            self._looks.append("covered")
        self._paths = [str(button) for button in self.buttons]
        self.tk.call("sweeper_place", self._paths, columns, size)
        self.configure(width=columns * size, height=rows * size)

    def _draw_rim(self) -> None:
        """Draw the sunken rim of the classic board. It lies behind, in the parent's margin."""
        if self._rim and not self.sprites.colours.bevelled:
            self._rim.destroy()
            self._rim = None
        elif self.sprites.colours.bevelled:
            if not self._rim:
                self._rim = tk.Frame(
                    self.master, background=self.sprites.colours.window, relief="sunken"
                )
                self._rim.bindtags((str(self.master), ".", "all"))
                self._rim.lower()
            width = min(_WIDEST_RIM, max(2, self.sprites.size // 12))
            self._rim.configure(borderwidth=width)
            self._rim.place(
                in_=self,
                x=-width,
                y=-width,
                relwidth=1,
                relheight=1,
                width=2 * width,
                height=2 * width,
            )

    def _paint(self, cells: Iterable[int]) -> None:
        pairs: list[str] = []
        slots, looks, paths, image = self._slots, self._looks, self._paths, self.sprites.image
        lit, theme, size = self.motion.lit, self.sprites.theme, self.sprites.size
        for cell in cells:
            if (slot := slots.get(cell)) is None:
                continue
            look = self._look(cell)
            if cell in lit:
                look = lit_look(look, lit[cell], theme, size)
            if look != looks[slot]:
                looks[slot] = look
                pairs += (paths[slot], image(look))
        if pairs:
            self.tk.call("sweeper_paint", pairs)
            self.sprites.trim()

    def _look(self, cell: int) -> Look | str:
        if self._hidden:
            return "covered"
        tile = self.field.tiles[cell]
        faded = self._fades and self.field.is_finished(cell)
        if tile < COVERED and not (self.page or self.trail or self.cut) and cell != self.cursor:
            base = TILES[tile]
            return Look(base, faded=True, kept=True) if faded else base  # most cells of a flood
        tile = self.field.shown(cell)
        base = TILES[tile]
        if cell in self._pressed and tile in (COVERED, QUESTION, PEEKED):
            base = "pressed"
        drawn, what_if = self._page_looks.get(cell), self.field.what_if(cell)
        board_wide = self._dimmed or self._fades or self.odds or self.cut or self.field.what_ifs
        if not (drawn or board_wide or cell in self._pointer or cell in (self.cursor, self._start)):
            return base
        look = drawn._replace(base=base) if drawn else Look(base, dim=self._dimmed)
        if faded and not drawn:
            look = look._replace(faded=True)
        if self.cut:
            look = look._replace(torn=torn_edges(cell, self.field.grid, self.cut))
        if cell == self._start and not look.overlays:
            look = look._replace(overlays=("start",))
        marked = look.overlays or look.wash or look.tag
        if what_if and not marked and tile != PEEKED and not self.field.over:
            look = look._replace(overlays=(_WHAT_IF_SPRITES[what_if],))
        if self.odds:
            look = with_odds(look, cell, self.odds)
        if cell == self.cursor:
            look = look._replace(overlays=(*look.overlays, "cursor"))
        if cell in self._pointer:
            look = look._replace(on_top=look.on_top + self._pointer[cell])
        return base if look == Look(base) else look
