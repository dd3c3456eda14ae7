"""A position from a file, a picture or the player's own hand, to check, edit and study."""

from dataclasses import replace

from sweeper.controller.features.study.editor import Editor
from sweeper.controller.features.study.overview import describe_board, overview, total_question
from sweeper.gui.features.study.dialogs import BoardDialog, MarkBoardDialog
from sweeper.gui.features.study.picture import PicturePane
from sweeper.gui.features.study.tile_picker import TilePicker
from sweeper.gui.kit.dialogs import DialogHost, Offer
from sweeper.gui.shell.card import Message
from sweeper.gui.shell.stage import Scene, Stage
from sweeper.locale import gettext
from sweeper.model.field import Study
from sweeper.model.grid import Grid
from sweeper.model.tiles import COVERED

_TILE_KEYS = {
    **{key: number for number in range(9) for key in (str(number), f"KP_{number}")},
    **dict.fromkeys(("Delete", "BackSpace", "KP_Delete"), COVERED),
}


class PositionScene(Scene):
    """Draws an Editor. The board's cursor is the cell that a picked or typed tile goes to."""

    def __init__(self, stage: Stage, editor: Editor, dialogs: DialogHost) -> None:
        super().__init__(stage, editor)
        self.moves = self
        self.editor = editor
        self.hints = editor.hints
        self.picker: TilePicker | None = None
        self.pane: PicturePane | None = None
        self._dialogs = dialogs
        self._field = editor.field  # the one on the board, until the next drawing
        self._to_open: frozenset[int] = frozenset()

    @property
    def field(self) -> Study:
        return self._field

    @property
    def grid(self) -> Grid:
        return self._field.grid

    @property
    def tiles(self) -> bytearray:
        return self._field.tiles

    @property
    def takes_moves(self) -> bool:
        return self._field is self.editor.field

    @property
    def can_hint(self) -> bool:
        return self.editor.can_hint

    def take_board(self) -> None:
        editor, window = self.editor, self.window
        self._field, self.hints = editor.field, editor.hints
        self.stage.offer_odds()
        if editor.editing and not self.picker:
            self.picker = TilePicker(window.strip, window.theme, self._pick, self._middle)
            self.picker.place(relwidth=1, relheight=1)
        if editor.screenshot:
            self.pane = self.beside = self.pane or PicturePane(
                window.root, window.theme, editor.read_again, self._mark_board
            )
            self.pane.show(editor.screenshot.data, editor.screenshot.reading)
        super().take_board()
        window.board.show_cut(editor.position.cut_names())

    def leave(self) -> None:
        super().leave()
        for widget in filter(None, (self.picker, self.pane)):
            widget.destroy()
        self.picker = self.pane = self.beside = None
        self.window.board.set_cursor(None)

    def retranslate(self) -> None:
        super().retranslate()
        if self.picker:
            self.picker.draw()
        if self.pane:
            self.pane.retranslate()

    def ask(self) -> None:
        self.editor.ask()

    def open(self, cell: int | None) -> None:
        if cell is not None and self.editor.editing:
            self._choose(cell)
        elif cell is not None:
            self.explain(cell)

    def chord(self, cell: int) -> None:
        if self.editor.editing:  # with Left Click Chords, a click on a number arrives here
            self._choose(cell)

    def flag(self, cell: int | None) -> None:
        if cell is not None:
            self.editor.toggle_flag(cell)

    def key(self, name: str, repeated: bool) -> bool:
        self.on_change()  # an arrow is about to move the cursor, which the picture follows
        if name in _TILE_KEYS and not repeated:
            self._pick(_TILE_KEYS[name], or_pointed_at=True)
        return name in _TILE_KEYS or super().key(name, repeated)

    def dismiss(self) -> None:
        if self.editor.progress is not None:
            self.editor.stop_reading()
        elif self.editor.look_alikes:
            self.editor.keep_look_alikes()
        elif self.editor.hints.active:
            self.editor.hints.dismiss()
        else:
            self._close()

    def draw(self) -> None:
        window, editor = self.window, self.editor
        if self._field is not editor.field or (editor.editing and not self.picker):
            self.take_board()
        window.header.show_mood("smile")
        window.header.show(self.field.mines_left if editor.position.complete else None, None)
        window.counters.show([])
        window.strip.show(gettext("Studying a position"), describe_board(editor))
        if message := self.hint_message():
            if editor.doubtful and editor.hints.page and not message.heading:
                message = replace(
                    message, heading=gettext("If the cells in doubt were read right:")
                )
            self.present(message, editor.hints.page)
        else:
            page, shown = overview(editor), window.board.page
            # The same page again would scroll a large board back to its marks.
            self.present(self._message(page.text), shown if page == shown else page)
        self._aim_at_the_hint()
        self._outline_in_picture()

    def _aim_at_the_hint(self) -> None:
        """Put the cursor on a cell that the hint said to open, so that its number can be typed."""
        to_open, board = self.editor.to_open, self.window.board
        if to_open != self._to_open and to_open and board.cursor not in to_open and self.picker:
            board.set_cursor(min(to_open))
        self._to_open = to_open

    def _message(self, text: str) -> Message:
        editor = self.editor
        if editor.progress is not None:
            cancel = Offer(gettext("Cancel"), editor.stop_reading, main=False)
            return Message(text, [cancel], progress=editor.progress, asked_for=True)
        if editor.look_alikes:
            offers = [
                Offer(gettext("Only this one"), editor.keep_look_alikes),
                Offer(gettext("Change all"), editor.correct_look_alikes),
            ]
            return Message(text, offers, asked_for=True, takes_enter=True)
        if total_question(editor):
            # Hint stays last, for Enter: a habit must not vouch for a total.
            offers = [
                Offer(gettext("Yes"), editor.confirm_total),
                Offer(gettext("No…"), self._reshape),
                Offer(gettext("Hint"), editor.ask),
            ]
            link = Offer(gettext("Close"), self._close)
            return Message(
                text, offers, describe_board(editor), link, asked_for=True, takes_enter=True
            )
        offers = [
            Offer(gettext("Close"), self._close),
            Offer(gettext("Hint"), editor.ask, enabled=editor.can_hint),
        ]
        if not editor.editing:
            link = Offer(gettext("Edit the position"), editor.start_editing)
            return Message(text, offers, link=link, asked_for=True)
        link = Offer(gettext("Size, mines and edges…"), self._reshape)
        return Message(text, offers, describe_board(editor), link, asked_for=True, takes_enter=True)

    def _outline_in_picture(self) -> None:
        """Outline in the picture the wrong and doubtful cells, the cursor and a hint's cells."""
        if self.pane:
            editor, colours = self.editor, self.window.theme.colours
            cells = dict.fromkeys(editor.doubtful, colours.highlight)
            cells |= dict.fromkeys(editor.faults.clash | editor.faults.wrong_flags, colours.bad)
            cells |= dict.fromkeys(editor.to_open, colours.good)
            if (cursor := self.window.board.cursor) is not None:
                cells[cursor] = colours.accent
            boxes = ((editor.box_of(cell), colour) for cell, colour in cells.items())
            self.pane.view.outline([(box, colour) for box, colour in boxes if box])

    def _middle(self) -> int:
        area = self.window.arrangement.area
        return area.x + area.width // 2

    def _choose(self, cell: int) -> None:
        if cell not in self.field.margin:
            self.window.board.set_cursor(cell)
        self.on_change()

    def _pick(self, tile: int, or_pointed_at: bool = False) -> None:
        board = self.window.board
        cell = board.cursor
        if cell is None and or_pointed_at:
            cell = board.cell_at(*board.winfo_pointerxy())
        if cell is None:
            self.window.strip.confirm(gettext("Click a cell first."))
        elif self.takes_moves:
            self.editor.set_tile(cell, tile)

    def _reshape(self) -> None:
        BoardDialog(self._dialogs, self.editor.position, self.editor.reshape)

    def _mark_board(self) -> None:
        if self.editor.screenshot:
            text = gettext("Drag a box round the board's cells.")
            MarkBoardDialog(
                self._dialogs, self.editor.screenshot.data, text, self.editor.read_again
            )

    def _close(self) -> None:
        if self.editor.much_edited:
            text = gettext("Your changes to this position will be lost, unless you have saved it.")
            close = Offer(gettext("Close"), self.stage.go_back)
            self._dialogs.confirm(gettext("Studying a position"), text, close)
        else:
            self.stage.go_back()
